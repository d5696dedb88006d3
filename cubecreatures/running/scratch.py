"""Folders for half-made copies of the data, which never outlive their use for long."""

import contextlib
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

if sys.platform != "win32":
    import fcntl

PREFIX = ".partial-backup-"
IN_USE = "in-use"


@contextlib.contextmanager
def scratch_in(folder: Path | None = None) -> Iterator[Path]:
    """By default among the system's temporary files."""
    clear_abandoned(folder or Path(tempfile.gettempdir()))
    with (
        tempfile.TemporaryDirectory(dir=folder, prefix=PREFIX) as scratch,
        using(Path(scratch)),
    ):
        yield Path(scratch)


def clear_abandoned(folder: Path) -> None:
    """What a kill or a power cut left behind."""
    with contextlib.suppress(OSError):
        for scratch in list(folder.glob(f"{PREFIX}*")):
            if not is_in_use(scratch):
                shutil.rmtree(scratch, ignore_errors=True)


@contextlib.contextmanager
def using(folder: Path) -> Iterator[None]:
    """Shows other processes that the folder is in use, until this one ends in any way."""
    with (folder / IN_USE).open("a+") as file:
        if sys.platform != "win32":
            with contextlib.suppress(OSError):  # Some network disks have no locks.
                fcntl.flock(file, fcntl.LOCK_SH)
        yield


def is_in_use(folder: Path) -> bool:
    try:
        if sys.platform == "win32":  # It won't delete a file that is open.
            (folder / IN_USE).unlink()
        else:
            with (folder / IN_USE).open("r+") as file:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return not isinstance(error, FileNotFoundError)
    return False
