"""Filling a site from a backup, wholly or not at all."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from django.apps import apps
from django.core.management.base import CommandError
from django.db import DataError, Error, IntegrityError, connection, transaction

from cubecreatures.accounts.models import Code, User
from cubecreatures.common.storage import Trouble, trouble_behind
from cubecreatures.running import losses
from cubecreatures.running.advice import cause_of
from cubecreatures.running.backups import DAMAGED, DATABASE, NEWER, renew_site_id, unpack_backup
from cubecreatures.running.copying import copy_rows, models_of, sqlite_as
from cubecreatures.running.data import prepare_data, storage_errors_explained
from cubecreatures.running.kept import Reason, keep_backup
from cubecreatures.running.logins import find_key, sign_logins_again
from cubecreatures.running.schema import Schema, changing_schema, migrate
from cubecreatures.running.scratch import scratch_in


def restore(path: Path) -> None:
    """Into a site that is empty, or whose database is lost or damaged."""
    with _opened(path) as old_key, storage_errors_explained():
        if losses.had_data() and losses.file_problem():
            # If this fails, the empty database that it leaves must not pass for the site's.
            losses.remember_site("lost")
        prepare_data(afresh=True)
        find_key()
        with _one_transaction():
            if not losses.site_is_empty():
                raise CommandError(
                    "This site is not empty, so nothing was restored. At home, restore from the "
                    "owner's page, which first saves what is there. Or set CUBECREATURES_DATA to "
                    "a new folder, or DATABASE_URL to a new database, and restore into that."
                )
            _fill(old_key)


def restore_over(path: Path, owner_id: int) -> Path:
    """In place of all that the site has, which is saved first. Returns where."""
    with _opened(path) as old_key, _one_transaction():
        # Under the same lock as the restore, so that nothing slips in between the two.
        before = keep_backup(Reason.BEFORE_RESTORE)
        owner = User.objects.get(pk=owner_id)
        _fill(old_key, numbers_on=True)
        _keep_owner(owner)
        # They may have been used since.
        Code.objects.all().delete()
    return before


@contextlib.contextmanager
def _opened(path: Path) -> Iterator[str]:
    """As the database `backup`, in this release's shape. Gives its secret key."""
    with scratch_in() as scratch:
        try:
            old_key = unpack_backup(path, scratch / DATABASE)
            with sqlite_as("default", scratch / DATABASE):
                _bring_up_to_date()
        except (Error, OSError) as error:
            if (trouble := trouble_behind(error, scratch)) is Trouble.FULL:
                cause = cause_of(error, trouble, scratch.parent)
            elif isinstance(error, OSError):
                cause = f"{path} can't be read: {error.strerror}."
            else:
                cause = f"{DAMAGED} ({error})"
            raise CommandError(f"Nothing was restored. {cause}") from error
        with sqlite_as("backup", scratch / DATABASE):
            yield old_key


def _bring_up_to_date() -> None:
    schema = Schema()
    if not schema.applied:
        raise CommandError(DAMAGED)
    if schema.is_newer:
        raise CommandError(NEWER)
    with changing_schema():
        migrate()


@contextlib.contextmanager
def _one_transaction() -> Iterator[None]:
    try:
        with transaction.atomic():
            # Nobody may join between the look and the copy. SQLite's transaction is a lock already.
            if connection.vendor == "postgresql":
                names = (connection.ops.quote_name(m._meta.db_table) for m in models_of(apps))
                with connection.cursor() as cursor:
                    cursor.execute(f"LOCK TABLE {', '.join(names)} IN EXCLUSIVE MODE")
            yield
    except (DataError, IntegrityError) as error:
        cause = " ".join(str(error).split())
        raise CommandError(
            f"Nothing was restored, because the database refused a row: {cause}"
        ) from error
    # The next start does this too, so a failure here must not look like the restore's.
    with contextlib.suppress(OSError):
        losses.remember_site()


def _fill(old_key: str, numbers_on: bool = False) -> None:
    copy_rows(apps, "backup", "default", numbers_on)
    sign_logins_again(old_key)
    renew_site_id()


def _keep_owner(owner: User) -> None:
    """With today's name and password, so that they can undo it, unless it is another site's."""
    same_person = User.objects.filter(pk=owner.pk, joined=owner.joined)
    # The name may have been someone else's then.
    with contextlib.suppress(IntegrityError), transaction.atomic():
        same_person.update(username=owner.username, folded_name=owner.folded_name)
    same_person.update(password=owner.password, is_guest=False, is_owner=True)
