"""Telling a full disk, a read-only folder and a damaged database apart: each has its own cure."""

import contextlib
import errno
import os
import secrets
import sqlite3
import sys
import time
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from urllib.parse import quote

from django.conf import settings
from django.db import Error, connection

from cubecreatures.common.refusals import Refusal

# More than any one move needs.
ROOM_TO_WRITE = 128 * 2**10


class Trouble(StrEnum):
    FULL = "disk_full"
    READ_ONLY = "read_only"
    DAMAGED = "damaged"


ON_THE_PAGE = {
    Trouble.FULL: (
        "The disk is full on the computer that runs this site, so that wasn't saved. "
        "Everything from before is safe. Free some space there, then try again."
    ),
    Trouble.READ_ONLY: (
        "This site's data has become read-only, so that wasn't saved. Everything from before "
        "is safe. Let the site write to its folder again, then restart it."
    ),
    Trouble.DAMAGED: (
        "This site's database is damaged. Stop the site and start it again: "
        "it will say how to get everything back from a backup."
    ),
}
ERRNOS = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EFBIG), Trouble.FULL),
    errno.EROFS: Trouble.READ_ONLY,
}
# By their words, which are all that is left of an error that comes from a child process.
DATABASE_WORDS = {
    "database or disk is full": Trouble.FULL,
    "No space left on device": Trouble.FULL,
    "readonly database": Trouble.READ_ONLY,
    "read-only transaction": Trouble.READ_ONLY,
    "database disk image is malformed": Trouble.DAMAGED,
    "malformed database schema": Trouble.DAMAGED,
    "file is not a database": Trouble.DAMAGED,
    "invalid page in block": Trouble.DAMAGED,
}
VAGUE_WORDS = ("disk I/O error", "unable to open database", "no such table")

last_met: dict[Trouble, float] = {}
"""When a request of this process last ran into each."""


def sqlite_file() -> Path | None:
    return Path(connection.settings_dict["NAME"]) if connection.vendor == "sqlite" else None


def open_sqlite(path: Path) -> sqlite3.Connection:
    """Beside Django's own connection. It never makes a file that is missing."""
    address = f"file:{quote(os.fsencode(path))}?mode=rw"
    return sqlite3.connect(address, 20, uri=True, isolation_level=None)


def trouble_behind(error: BaseException | None, folder: Path | None = None) -> Trouble | None:
    """What an error comes down to. `folder` is where it was writing, if not with the data."""
    if error is None:
        return None
    if isinstance(error, OSError) and error.errno in ERRNOS:
        return ERRNOS[error.errno]
    if isinstance(error, Error | sqlite3.Error):
        for words, trouble in DATABASE_WORDS.items():
            if words in str(error):
                return trouble
    if isinstance(error, PermissionError) or _is_vague(error):
        return trouble_writing(folder or settings.DATA) or (
            Trouble.DAMAGED if _is_vague(error) and is_damaged() else None
        )
    return trouble_behind(error.__cause__ or error.__context__, folder)


def _is_vague(error: BaseException) -> bool:
    return isinstance(error, Error | sqlite3.Error) and any(w in str(error) for w in VAGUE_WORDS)


def trouble_writing(folder: Path) -> Trouble | None:
    """Tries it, since free space says nothing of quotas and permissions."""
    # Not by `tempfile`, which on Windows keeps trying other names in a forbidden folder.
    trial = folder / f".trial-{secrets.token_hex(8)}"
    try:
        try:
            trial.write_bytes(os.urandom(ROOM_TO_WRITE))
        finally:
            trial.unlink(missing_ok=True)
    except PermissionError:
        return Trouble.READ_ONLY
    except OSError as error:
        return ERRNOS.get(error.errno or 0)
    database = sqlite_file()
    files = [file for file in database_files(database) if file.exists()] if database else []
    if folder == settings.DATA and not all(os.access(file, os.W_OK) for file in files):
        return Trouble.READ_ONLY
    if any(file.stat().st_size + ROOM_TO_WRITE > _biggest_file_allowed() for file in files):
        return Trouble.FULL
    return None


def database_files(database: Path) -> list[Path]:
    return [Path(f"{database}{ending}") for ending in ("", "-wal", "-shm")]


def _biggest_file_allowed() -> float:
    if sys.platform != "win32":
        import resource

        if (limit := resource.getrlimit(resource.RLIMIT_FSIZE)[0]) != resource.RLIM_INFINITY:
            return limit
    return float("inf")


def is_damaged() -> bool:
    """Reads the whole of a SQLite database that is in use. One that has vanished counts."""
    if (path := sqlite_file()) is None:
        return False
    if not os.path.exists(path):  # noqa: PTH110 (it never raises)
        return True
    try:
        with contextlib.closing(open_sqlite(path)) as database:
            (verdict,) = database.execute("PRAGMA quick_check(1)").fetchone()
            return verdict != "ok" or not path.stat().st_size
    except sqlite3.Error as error:
        return not _is_vague(error) and trouble_behind(error) is Trouble.DAMAGED


def refusal_for(error: BaseException | None) -> Refusal | None:
    """What to tell the person whose request met this error, if storage is its cause."""
    if (trouble := trouble_behind(error)) is None:
        return None
    last_met[trouble] = time.monotonic()
    refusal = Refusal(ON_THE_PAGE[trouble], trouble.value)
    refusal.status = 507 if trouble is Trouble.FULL else 503
    return refusal


@contextlib.contextmanager
def unless_storage_fails() -> Iterator[None]:
    """For bookkeeping that a reader can do without, such as when they were last seen."""
    try:
        yield
    except (Error, OSError) as error:
        if trouble_behind(error) not in (Trouble.FULL, Trouble.READ_ONLY):
            raise
