"""Getting the stored data ready for this release."""

import contextlib
import logging
import time
from collections.abc import Iterator

from django.conf import settings
from django.core.management.base import CommandError
from django.db import Error, OperationalError, connection

from collection.catalogue.services import load_built_in_cards
from cubecreatures.common.storage import Trouble, sqlite_file, trouble_behind, trouble_writing
from cubecreatures.running import losses
from cubecreatures.running.advice import CAUSES, cause_of
from cubecreatures.running.backups import write_backup
from cubecreatures.running.kept import Reason, unused_path
from cubecreatures.running.logins import find_key
from cubecreatures.running.schema import Schema, changing_schema, migrate

ON_A_SERVER: dict[Trouble | None, str] = {
    Trouble.FULL: "PostgreSQL's disk is full. Free some space there, then try again.",
    Trouble.READ_ONLY: "PostgreSQL is read-only. Point DATABASE_URL at a server that takes writes.",
    Trouble.DAMAGED: "It is damaged. Keep it, and restore a backup into a new database.",
}

logger = logging.getLogger(__name__)


def prepare_data(afresh: bool = False, new_key: bool = False) -> None:
    """Migrate, and load the built-in cards. Unless `afresh`, stop if data has been lost."""
    with storage_errors_explained():
        settings.DATA.mkdir(mode=0o700, parents=True, exist_ok=True)
        # SQLite would open the database anyway, and fail at everyone's first move.
        if sqlite_file() and (trouble := trouble_writing(settings.DATA)):
            raise CommandError(CAUSES[trouble].format(folder=settings.DATA))
        expects_data = not afresh and losses.had_data()
        problem = losses.file_problem()
        if problem and (expects_data or (problem == losses.DAMAGED and not afresh)):
            raise losses.lost(problem)
        if problem and afresh and (folder := losses.set_database_aside()):
            logger.warning("What was left of the old database is kept in %s", folder)
        _connect()
        # Apart from the migrations, since undoing them must not undo a change of key.
        if known_schema().applied and (sqlite_file() or new_key):
            find_key(or_replace=new_key)
        with changing_schema():
            schema = known_schema()
            if schema.applied and schema.is_behind:
                _before_upgrade()
            if not schema.is_behind:
                # Django takes long to find that it has nothing to migrate.
                load_built_in_cards()
            elif schema.applied or not expects_data:
                migrate()
            if expects_data and (not schema.applied or losses.was_replaced()):
                raise losses.lost(losses.MISSING)


def known_schema() -> Schema:
    schema = Schema()
    if schema.is_newer:
        raise CommandError(
            f"{_database()} was last used by a newer release of Cube Creatures. "
            "Nothing was changed. Install that release, or a later one."
        )
    return schema


@contextlib.contextmanager
def storage_errors_explained() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = cause_of(error, trouble_behind(error), settings.DATA)
        raise CommandError(f"The data folder {settings.DATA} can't be used. {cause}") from error
    except Error as error:
        trouble, cause = trouble_behind(error), " ".join(str(error).split()).rstrip(".?")
        if not sqlite_file():
            advice = ON_A_SERVER.get(trouble, "Check DATABASE_URL, and that PostgreSQL is running.")
        elif trouble is Trouble.DAMAGED:
            raise losses.lost(losses.DAMAGED) from error
        elif trouble:
            advice = cause_of(error, trouble, settings.DATA)
        elif "locked" in cause:
            advice = "Another program has it open. Close that program, then try again."
        else:
            advice = "Nothing was changed. Leave the file where it is."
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
    copy = unused_path(settings.DATA, Reason.BEFORE_UPGRADE, ".backup")
    write_backup(copy)
    logger.warning("Upgrading the database. A copy from before is kept in %s", copy)
