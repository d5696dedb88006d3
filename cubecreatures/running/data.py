"""Getting the stored data ready for this release."""

import contextlib
import logging
import time
from collections.abc import Iterator

from django.conf import settings
from django.core.management.base import CommandError
from django.db import Error, OperationalError, connection
from django.utils import timezone

from cubecreatures.running.backups import write_backup
from cubecreatures.running.schema import Schema, changing_schema, migrate

logger = logging.getLogger(__name__)


def prepare_data() -> None:
    """Migrate, which also loads the built-in cards."""
    try:
        settings.DATA.mkdir(mode=0o700, parents=True, exist_ok=True)
        str(settings.SECRET_KEY)
    except OSError as error:
        raise CommandError(
            f"The data folder {settings.DATA} can't be written ({error.strerror}). "
            "Set CUBECREATURES_DATA to another folder."
        ) from error
    with database_errors_explained():
        _connect()
        with changing_schema():
            schema = known_schema()
            if schema.applied and schema.is_behind:
                _before_upgrade()
            migrate()


def known_schema() -> Schema:
    schema = Schema()
    if schema.is_newer:
        raise CommandError(
            f"{_database()} was last used by a newer release of Cube Creatures. "
            "Nothing was changed. Install that release, or a later one."
        )
    return schema


@contextlib.contextmanager
def database_errors_explained() -> Iterator[None]:
    try:
        yield
    except Error as error:
        cause = " ".join(str(error).split()).rstrip(".?")
        advice = (
            "If it is damaged, move it away and restore a backup."
            if connection.vendor == "sqlite"
            else "Check DATABASE_URL, and that PostgreSQL is running."
        )
        raise CommandError(f"{_database()} can't be used: {cause}. {advice}") from error


def _database() -> str:
    database = connection.settings_dict
    if connection.vendor == "sqlite":
        return f"The database {database['NAME']}"
    return f"The database {database['NAME']} at {database['HOST'] or 'localhost'}"


def _connect() -> None:
    # SQLite doesn't wait when two processes turn a new file to WAL at the same moment.
    for _ in range(10 if connection.vendor == "sqlite" else 0):
        with contextlib.suppress(OperationalError):
            return connection.ensure_connection()
        time.sleep(0.1)
    connection.ensure_connection()


def _before_upgrade() -> None:
    if connection.vendor != "sqlite":
        logger.warning("Upgrading the database.")
        return
    copy = settings.DATA / f"before-upgrade-{timezone.now():%Y-%m-%d-%H%M%S}.backup"
    write_backup(copy)
    logger.warning("Upgrading the database. A copy from before is kept in %s", copy)
