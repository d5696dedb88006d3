"""The backup file: a zip of a small JSON file and a SQLite database, whichever kind the site uses.

The database keeps its record of migrations, so a later release can bring it up to date. The zip's
checksums show damage that SQLite wouldn't notice.
"""

import contextlib
import json
import os
import shutil
import sqlite3
import tempfile
import zipfile
import zlib
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError
from django.db import connection, transaction
from django.utils import timezone

from cubecreatures.running.copying import copy_rows, sqlite_as
from cubecreatures.running.schema import Schema, changing_schema

FORMAT = 1
ABOUT, DATABASE = "cubecreatures.json", "data.sqlite3"
NEWER = "This backup is from a newer release of Cube Creatures. Install that one, or a later one."
DAMAGED = "This backup is damaged or cut short. Try another copy of it."


def write_backup(path: Path) -> None:
    """All the data as it was at one moment. The file appears whole or not at all."""
    about = {
        "format": FORMAT,
        "made": timezone.now().isoformat(timespec="seconds"),
        # Logins are signed with it.
        "secret_key": str(settings.SECRET_KEY),
    }
    try:
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".partial-backup-") as scratch:
            database, draft = Path(scratch, DATABASE), Path(scratch, "draft")
            (_copy_sqlite if connection.vendor == "sqlite" else _copy_postgresql)(database)
            draft.touch(0o600)
            with draft.open("wb") as file:
                with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
                    archive.writestr(ABOUT, json.dumps(about, indent=2))
                    archive.write(database, DATABASE)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise CommandError(f"The backup {path} can't be written: {cause}.") from error


def _copy_sqlite(copy: Path) -> None:
    with contextlib.closing(sqlite3.connect(connection.settings_dict["NAME"], 20)) as database:
        database.execute("VACUUM INTO ?", [str(copy)])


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
        except (
            *(zipfile.BadZipFile, zlib.error, EOFError),
            *(KeyError, TypeError, ValueError, RuntimeError),
        ) as error:
            raise CommandError(DAMAGED) from error
