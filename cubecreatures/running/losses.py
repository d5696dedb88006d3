"""Noticing that a folder's database is gone or damaged, before a new site grows in its place."""

import os
from pathlib import Path

from django.conf import settings
from django.core.management.base import CommandError
from django.db import connection
from django.utils.timesince import timesince

from collection.catalogue.models import StoredCard
from cubecreatures.accounts.models import HouseRules, User
from cubecreatures.common.storage import database_files, is_damaged, sqlite_file
from cubecreatures.running.advice import Stuck, WayOut
from cubecreatures.running.backups import site_id
from cubecreatures.running.kept import kept_backups, latest_whole_backup, unused_path
from cubecreatures.running.scratch import is_in_use
from cubecreatures.secret import KEY_FILE, SITE_FILE

MISSING = "The database {database} is missing or empty, but this folder had a site's data in it."
DAMAGED = "The database {database} can't be used, because it is damaged."


def site_is_empty() -> bool:
    """All else belongs to somebody, or is what a first start makes."""
    return not User.objects.exists() and not StoredCard.objects.filter(edited=True).exists()


def had_data() -> bool:
    """The first release left only its key to tell by."""
    if sqlite_file() is None:
        return False
    signs = (settings.DATA / SITE_FILE, settings.DATA / KEY_FILE)
    return any(sign.exists() for sign in signs) or bool(kept_backups())


def remember_site(site: str | None = None) -> None:
    path, site = settings.DATA / SITE_FILE, site_id() if site is None else site
    if sqlite_file() and _remembered() != site:
        draft = path.with_name(f".{SITE_FILE}-{os.getpid()}")
        try:
            draft.write_text(site)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def _remembered() -> str | None:
    path = settings.DATA / SITE_FILE
    return path.read_text(errors="replace") if path.exists() else None


def was_replaced() -> bool:
    """By an empty database, such as a failed restore or Django's `flush` leaves. A site whose
    people have all left is still itself, and still has its house rules."""
    if not sqlite_file() or (remembered := _remembered()) is None or not site_is_empty():
        return False
    return remembered != site_id() or not HouseRules.objects.exists()


def file_problem() -> str | None:
    """Found with no connection of Django's, which would make a file and delete its `-wal`."""
    if (database := sqlite_file()) is None:
        return None
    if not database.exists() or not database.stat().st_size:
        return MISSING
    return DAMAGED if is_damaged() else None


def lost(problem: str) -> Stuck:
    problem = problem.format(database=sqlite_file())
    afresh = WayOut("start afresh, with no cards or games", ("serve", "--start-afresh"))
    calm = "Nothing was changed. If you have a good copy of that file, put it back."
    if (backup := latest_whole_backup()) is None:
        return Stuck(
            f"{problem} {calm} There is no backup in {settings.BACKUPS}. If you have one "
            "elsewhere, put it there with a name that ends in .backup, and start again.",
            afresh,
        )
    age = timesince(backup.made).replace("\N{NO-BREAK SPACE}", " ")
    restore = WayOut(f"restore the latest backup, made {age} ago", ("restore", str(backup.path)))
    return Stuck(f"{problem} {calm}", restore, afresh)


def set_database_aside() -> Path | None:
    """Whatever is left of it goes into a folder of its own, in case someone can rescue it."""
    files = [file for file in database_files(connection.settings_dict["NAME"]) if file.exists()]
    if is_in_use(settings.DATA):
        raise CommandError("The site is still running on its broken database. Stop it first.")
    if not any(file.stat().st_size for file in files if not file.name.endswith("-shm")):
        return None
    connection.close()
    (folder := unused_path(settings.DATA, "set-aside")).mkdir(mode=0o700)
    for file in reversed(files):
        file.rename(folder / file.name)
    return folder
