import shutil
import sys
import tempfile
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import connection

from cubecreatures.running.backups import looks_like_backup, write_backup
from cubecreatures.running.data import database_errors_explained, known_schema
from cubecreatures.running.restoring import key_signs_logins, site_is_empty


class Command(BaseCommand):
    help = "Save all the site's data in one file. The site can keep running."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="where to write; - is standard output")

    def handle(self, *, file: Path, **options: Any) -> str | None:
        database = connection.settings_dict["NAME"]
        with database_errors_explained():
            missing = connection.vendor == "sqlite" and not Path(database).exists()
            if missing or not (schema := known_schema()).applied:
                raise CommandError(
                    f"There is nothing to back up: no site has used the database {database}. "
                    "Set CUBECREATURES_DATA or DATABASE_URL as they are for `serve`."
                )
            if not schema.is_behind and not key_signs_logins():
                self.stderr.write(
                    "Warning: this isn't the secret key that the site uses, so restoring this "
                    "backup would sign everyone out. Set CUBECREATURES_DATA or "
                    "CUBECREATURES_SECRET_KEY as they are for `serve`."
                )
            if str(file) == "-":
                self.send()
                return None
            if file.is_dir():
                raise CommandError(f"{file} is a folder. Give the backup a file's name.")
            try:
                if file.exists() and file.stat().st_size:
                    if not looks_like_backup(file):
                        raise CommandError(f"{file} is not a backup, so it was not replaced.")
                    if not schema.is_behind and site_is_empty():
                        raise CommandError(f"This site is empty, so {file} was not replaced.")
            except OSError as error:
                raise CommandError(f"{file} can't be replaced: {error.strerror}.") from error
            write_backup(file)
        return f"Everything is saved in {file}. It holds people's logins, so keep it private."

    def send(self) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            write_backup(Path(scratch, "backup"))
            with Path(scratch, "backup").open("rb") as backup:
                shutil.copyfileobj(backup, sys.stdout.buffer)
