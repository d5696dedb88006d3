"""The backups that a site keeps by itself: finding them, making one, and letting old ones go."""

import contextlib
import logging
import shutil
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError
from django.utils import timezone

from cubecreatures.common.storage import Trouble, database_files, sqlite_file, trouble_behind
from cubecreatures.running.advice import CAUSES, cause_of
from cubecreatures.running.backups import is_whole, read_about, write_backup

DAYS, MONTHS, ASKED_FOR = 7, 4, 5
SHARE_OF_THE_DISK = 0.1

logger = logging.getLogger(__name__)


class Reason(StrEnum):
    """How a backup's name begins. A file that begins otherwise is somebody's own."""

    AUTOMATIC = "automatic"
    ASKED = "asked-for"
    BEFORE_RESTORE = "before-restore"
    BEFORE_UPGRADE = "before-upgrade"


@dataclass(frozen=True)
class Backup:
    path: Path
    made: datetime
    size: int
    about: dict[str, Any] = field(compare=False, repr=False)

    @property
    def name(self) -> str:
        return self.path.name

    @property
    def reason(self) -> Reason | None:
        return next((reason for reason in Reason if self.name.startswith(f"{reason}-2")), None)

    @property
    def stands_in(self) -> bool:
        """It is with the data, though another folder was asked for."""
        return self.path.parent in backup_folders()[1:]


def backup_folders() -> list[Path]:
    """The second stands in while the first one's disk is away."""
    return list(dict.fromkeys([settings.BACKUPS, settings.DATA / "backups"]))


def kept_backups() -> list[Backup]:
    """The latest first."""
    return _backups_in(*backup_folders(), settings.DATA)


def latest_whole_backup() -> Backup | None:
    return next((backup for backup in kept_backups() if is_whole(backup.path)), None)


def _backups_in(*folders: Path) -> list[Backup]:
    found = []
    for folder in dict.fromkeys(folders):
        with contextlib.suppress(OSError):
            for path in folder.glob("*.backup"):
                with contextlib.suppress(KeyError, TypeError, ValueError, OSError):
                    about = read_about(path)
                    made = datetime.fromisoformat(about["made"]).astimezone()
                    found.append(Backup(path, made, path.stat().st_size, about))
    return sorted(found, key=lambda backup: backup.made, reverse=True)


def unused_path(folder: Path, beginning: str, ending: str = "") -> Path:
    stem, count = f"{beginning}-{timezone.now():%Y-%m-%d-%H%M%S}", 1
    path = folder / f"{stem}{ending}"
    while path.exists():
        path = folder / f"{stem}-{(count := count + 1)}{ending}"
    return path


def keep_backup(reason: Reason, **notes: str) -> Path:
    *chosen, last_resort = backup_folders()
    for folder in chosen:
        try:
            return _keep_in(folder, reason, notes)
        except CommandError as error:
            logger.warning("%s Meanwhile, backups go in %s", error, last_resort)
    return _keep_in(last_resort, reason, notes)


def _keep_in(folder: Path, reason: Reason, notes: dict[str, str]) -> Path:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Trying anyway would take the last of the room from people's moves.
        if shutil.disk_usage(folder).free < _room_needed():
            full = CAUSES[Trouble.FULL].format(folder=folder)
            raise CommandError(f"There is no room for a backup. {full}")
        write_backup(path := unused_path(folder, reason, ".backup"), **notes)
        # A restore may be about to read any of them.
        if reason is not Reason.BEFORE_RESTORE:
            room = shutil.disk_usage(folder).total * SHARE_OF_THE_DISK
            for backup in unwanted(_backups_in(folder), room):
                if backup.path != path:  # Even if a wrong clock makes it look old.
                    with contextlib.suppress(OSError):  # Windows, while it is being downloaded.
                        backup.path.unlink()
    except OSError as error:
        cause = cause_of(error, trouble_behind(error, folder.parent), folder)
        raise CommandError(f"No backup can be kept in {folder}. {cause}") from error
    return path


def _room_needed() -> int:
    """For a copy of the database, and the zip of that."""
    files = database_files(database) if (database := sqlite_file()) else []
    return 2 * max((file.stat().st_size for file in files if file.exists()), default=0)


def unwanted(backups: list[Backup], room: float) -> list[Backup]:
    """Of one folder's, latest first. Each site's latest stays, whatever room it takes."""
    ours = [backup for backup in backups if backup.reason not in (None, Reason.BEFORE_UPGRADE)]
    lasts = set(_first_of_each(ours, lambda backup: backup.about.get("site")))
    automatic = [backup for backup in ours if backup.reason is Reason.AUTOMATIC]
    daily = _first_of_each(automatic, lambda backup: (backup.about.get("site"), backup.made.date()))
    last_days = sorted({backup.made.date() for backup in daily})[-DAYS:]
    recent = [backup for backup in daily if backup.made.date() in last_days]
    monthly = _first_of_each(daily[len(recent) :][::-1], lambda backup: f"{backup.made:%Y-%m}")
    asked_for = [backup for backup in ours if backup.reason is Reason.ASKED]
    before_restores = [backup for backup in ours if backup.reason is Reason.BEFORE_RESTORE]
    wanted = {*recent, *monthly[-MONTHS:], *asked_for[:ASKED_FOR], *before_restores} - lasts
    room -= sum(backup.size for backup in lasts)
    staying = lasts | {b for b in ours if b in wanted and (room := room - b.size) >= 0}
    return [backup for backup in ours if backup not in staying]


def _first_of_each(backups: Iterable[Backup], group_of: Callable[[Backup], object]) -> list[Backup]:
    firsts: dict[object, Backup] = {}
    for backup in backups:
        firsts.setdefault(group_of(backup), backup)
    return list(firsts.values())
