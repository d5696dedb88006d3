"""Filling an empty site from a backup, wholly or not at all."""

import tempfile
from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core.management.base import CommandError
from django.core.signing import BadSignature, Signer
from django.db import DataError, Error, IntegrityError, connection, transaction

from collection.catalogue.models import StoredCard
from cubecreatures.accounts.models import User
from cubecreatures.running.backups import DAMAGED, DATABASE, NEWER, unpack_backup
from cubecreatures.running.copying import copy_rows, models_of, sqlite_as
from cubecreatures.running.data import database_errors_explained, prepare_data
from cubecreatures.running.schema import Schema, changing_schema, migrate


def site_is_empty() -> bool:
    """All else belongs to somebody, or is what a first start makes."""
    return not User.objects.exists() and not StoredCard.objects.filter(edited=True).exists()


def key_signs_logins() -> bool:
    latest = Session.objects.order_by("expire_date").last()
    try:
        if latest:
            Signer(salt=SessionStore().key_salt).unsign(latest.session_data)
    except BadSignature:
        return False
    return True


def restore(path: Path) -> None:
    with tempfile.TemporaryDirectory(prefix="cubecreatures-restore-") as scratch:
        database = Path(scratch, DATABASE)
        old_key = unpack_backup(path, database)
        with sqlite_as("default", database):
            _bring_up_to_date()
        prepare_data()
        with sqlite_as("backup", database), database_errors_explained():
            try:
                _fill(old_key)
            except (DataError, IntegrityError) as error:
                cause = " ".join(str(error).split())
                raise CommandError(
                    f"Nothing was restored, because the database refused a row: {cause}"
                ) from error


def _bring_up_to_date() -> None:
    try:
        schema = Schema()
        if not schema.applied:
            raise CommandError(DAMAGED)
        if schema.is_newer:
            raise CommandError(NEWER)
        with changing_schema():
            migrate()
    except Error as error:
        raise CommandError(f"{DAMAGED} ({error})") from error


def _fill(old_key: str) -> None:
    with transaction.atomic():
        # Nobody may join between the look and the copy. SQLite's transaction is a lock already.
        if connection.vendor == "postgresql":
            tables = ", ".join(connection.ops.quote_name(m._meta.db_table) for m in models_of(apps))
            with connection.cursor() as cursor:
                cursor.execute(f"LOCK TABLE {tables} IN EXCLUSIVE MODE")
        if not site_is_empty():
            raise CommandError(
                "This site is not empty, so nothing was restored. Set CUBECREATURES_DATA to a new "
                "folder, or DATABASE_URL to a new database, and restore into that."
            )
        copy_rows(apps, "backup", "default")
        _sign_logins_again(old_key)


def _sign_logins_again(old_key: str) -> None:
    """With this site's key, since a guest has nothing but a login."""
    settings.SECRET_KEY_FALLBACKS = [old_key]
    store = SessionStore()
    for key in list(Session.objects.values_list("pk", flat=True)):
        session = Session.objects.get(pk=key)
        data = store.decode(session.session_data)
        user = User.objects.filter(pk=data.get(SESSION_KEY, 0)).first()
        # A login from before a change of password stays dead.
        if user and data.get(HASH_SESSION_KEY, "") in user.get_session_auth_fallback_hash():
            data[HASH_SESSION_KEY] = user.get_session_auth_hash()
        session.session_data = store.encode(data)
        session.save()
