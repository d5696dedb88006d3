import io
import sys
from datetime import timedelta

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.utils import timezone

from cubecreatures import environment
from cubecreatures.tables.models import Table
from tests.support.tables import start


@pytest.mark.parametrize(
    ("name", "value", "read"),
    [
        ("CUBECREATURES_URL", "cards.example.org", environment.site_url),
        ("CUBECREATURES_URL", "https://example.org/cards", environment.site_url),
        ("CUBECREATURES_URL", "https://example.org:port", environment.site_url),
        ("CUBECREATURES_PROXY", "10.0.0.0/8", lambda: environment.proxy("")),
        ("SOME_DAYS", "-3", lambda: environment.number("SOME_DAYS", 0)),
        ("REDIS_URL", "localhost:6379", environment.redis_url),
        ("DATABASE_URL", "mysql://me:hush@localhost/cards", environment.postgresql),
        ("DATABASE_URL", "postgres://me:hush@localhost", environment.postgresql),
    ],
)
def test_a_wrong_setting_is_named_without_its_password(monkeypatch, name, value, read):
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=name) as refusal:
        read()
    assert "hush" not in str(refusal.value)


def test_a_missing_driver_comes_with_the_command_that_installs_it(monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgres://localhost/cards")
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(ImproperlyConfigured, match=r"pip install .psycopg"):
        environment.postgresql()


def test_health_says_when_a_bot_is_late(parent, pages):
    start(parent, "normal", "normal")
    assert pages().get("/health/").json() == {"database": "ok", "bots": "ok"}
    Table.objects.update(changed=timezone.now() - timedelta(minutes=1))
    assert pages().get("/health/").json() == {"database": "ok", "bots": "late"}


def test_no_model_has_changed_without_a_migration(db):
    report = io.StringIO()
    call_command("makemigrations", dry_run=True, stdout=report)
    assert report.getvalue() == "No changes detected\n"
