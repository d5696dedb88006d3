"""The backup file: a zip of a small JSON file and a SQLite database, whichever kind the site uses.

The database keeps its record of migrations, so a later release can bring it up to date. The zip's
checksums show damage that SQLite wouldn't notice.
"""

import contextlib
import json
import os
import shutil
import sqlite3
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError
from django.db import DatabaseError, Error, connection, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from cubecreatures.common.children import progress
from cubecreatures.common.storage import Trouble, open_sqlite, trouble_behind
from cubecreatures.running.advice import cause_of
from cubecreatures.running.copying import copy_rows, sqlite_as
from cubecreatures.running.schema import Schema, changing_schema
from cubecreatures.running.scratch import scratch_in

FORMAT = 1
ABOUT, DATABASE = "cubecreatures.json", "data.sqlite3"
NEWER = "This backup is from a newer release of Cube Creatures. Install that one, or a later one."
DAMAGED = "This backup is damaged or cut short. Try another copy of it."
UNREADABLE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    KeyError,
    TypeError,
    ValueError,
    RuntimeError,
)


def site_id() -> str:
    """Tells this database from any other: it is when its first table was made, or last restored."""
    first = MigrationRecorder(connection).migration_qs.order_by("pk").first()
    return first.applied.isoformat() if first else ""


def renew_site_id() -> None:
    """A restored site parts ways with the one that was backed up, and never replaces its files."""
    MigrationRecorder(connection).migration_qs.update(applied=timezone.now())


def write_backup(path: Path, aside: Path | None = None, /, **notes: str) -> None:
    """All the data as it was at one moment. The file appears whole or not at all, and what was
    there goes to `aside`."""
    about = {
        "format": FORMAT,
        "made": timezone.now().isoformat(),
        # Logins are signed with it.
        "secret_key": str(settings.SECRET_KEY),
        "site": site_id(),
        **notes,
    }
    # A failure is looked into while the half-made copy still takes up its room.
    with contextlib.ExitStack() as clean_up, _failure_explained(path):
        draft = clean_up.enter_context(scratch_in(path.parent)) / "draft"
        _write_zip(draft, about)
        if aside:
            path.rename(aside)
        draft.replace(path)


def _write_zip(draft: Path, about: dict[str, Any]) -> None:
    database = draft.with_name(DATABASE)
    (_copy_sqlite if connection.vendor == "sqlite" else _copy_postgresql)(database)
    progress(1, 2)
    draft.touch(0o600)
    with draft.open("wb") as file:
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr(ABOUT, json.dumps(about, indent=2))
            archive.write(database, DATABASE)
        file.flush()
        os.fsync(file.fileno())


@contextlib.contextmanager
def _failure_explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error, Error) as error:
        trouble = trouble_behind(error, path.parent)
        if trouble is Trouble.DAMAGED:
            raise DatabaseError(str(error)) from error
        if trouble is None and isinstance(error, Error):
            raise
        cause = cause_of(error, trouble, path.parent)
        raise CommandError(f"The backup {path} can't be written. {cause}") from error


def _copy_sqlite(copy: Path) -> None:
    with contextlib.closing(open_sqlite(connection.settings_dict["NAME"])) as database:
        database.execute("VACUUM INTO ?", [str(copy.absolute())])


def _copy_postgresql(copy: Path) -> None:
    with transaction.atomic():
        with connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        schema = Schema()
        # As the default database, so that no data migration can reach the site's by mistake.
        with sqlite_as("default", copy), changing_schema():
            schema.build_in("default")
        with sqlite_as("backup", copy), transaction.atomic("backup"):
            copy_rows(schema.apps, "default", "backup")


def looks_like_backup(path: Path) -> bool:
    """By the name of its first member, which even a backup that was cut short still has."""
    with path.open("rb") as file:
        start = file.read(30 + len(ABOUT))
    return start.startswith(b"PK") and start.endswith(ABOUT.encode())


def read_about(path: Path) -> dict[str, Any]:
    """What a backup says of itself, or nothing if it can't be read."""
    try:
        with zipfile.ZipFile(path) as archive:
            return dict(json.loads(archive.read(ABOUT)))
    except (OSError, *UNREADABLE):
        return {}


def is_whole(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.testzip() is None
    except (OSError, *UNREADABLE):
        return False


def unpack_backup(path: Path, database: Path) -> str:
    """Write out its database, and return its secret key."""
    if not looks_like_backup(path):
        raise CommandError("This file is not a backup. One is made by `cubecreatures backup FILE`.")
    with database.open("wb") as unpacked:
        try:
            with zipfile.ZipFile(path) as archive:
                about: dict[str, Any] = json.loads(archive.read(ABOUT))
                if about["format"] > FORMAT:
                    raise CommandError(NEWER)
                shutil.copyfileobj(archive.open(DATABASE), unpacked)
                return str(about["secret_key"])
        except UNREADABLE as error:
            raise CommandError(DAMAGED) from error
