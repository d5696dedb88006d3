import shutil
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from cubecreatures.running import losses
from cubecreatures.running.advice import Stuck
from cubecreatures.running.backups import looks_like_backup, read_about, site_id, write_backup
from cubecreatures.running.data import known_schema, storage_errors_explained
from cubecreatures.running.kept import unused_path
from cubecreatures.running.logins import find_key, signs_logins
from cubecreatures.running.scratch import scratch_in
from cubecreatures.running.signals import interrupt_on_signals
from cubecreatures.secret import make_key


class Command(BaseCommand):
    help = "Save all the site's data in one file. The site can keep running."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="where to write; - is standard output")

    def handle(self, *, file: Path, **options: Any) -> str | None:
        interrupt_on_signals()
        try:
            with storage_errors_explained():
                self.check_site()
                if str(file) == "-":
                    self.send()
                    return None
                self.save(file)
        except KeyboardInterrupt:
            raise CommandError("Stopped before the backup was finished.") from None
        return f"Everything is saved in {file}. It holds people's logins, so keep it private."

    def check_site(self) -> None:
        problem = losses.file_problem()
        if problem == losses.DAMAGED:
            raise losses.lost(problem)
        if problem or not known_schema().applied:
            if losses.had_data():
                raise losses.lost(losses.MISSING)
            raise CommandError(
                "There is nothing to back up: no site has used the database "
                f"{settings.DATABASES['default']['NAME']}. "
                "Set CUBECREATURES_DATA or DATABASE_URL as they are for `serve`."
            )
        try:
            find_key()
        except Stuck:  # The cards and games are still worth saving.
            settings.SECRET_KEY = make_key()
        if not signs_logins(str(settings.SECRET_KEY)):
            self.stderr.write(
                "Warning: this isn't the secret key that the site uses, so restoring this "
                "backup would sign everyone out. Set CUBECREATURES_DATA or "
                "CUBECREATURES_SECRET_KEY as they are for `serve`."
            )

    def save(self, file: Path) -> None:
        try:
            aside = self.place_for_what_is_in(file)
        except OSError as error:
            raise CommandError(f"{file} can't be replaced: {error.strerror}.") from error
        write_backup(file, aside)
        if aside:
            self.stdout.write(
                f"{file} held a backup of another site, or of this one before it was restored or "
                f"upgraded. That backup was set aside as {aside}"
            )

    def place_for_what_is_in(self, file: Path) -> Path | None:
        """None if it holds nothing, or only an earlier backup of this very site."""
        if file.is_dir():
            raise CommandError(f"{file} is a folder. Give the backup a file's name.")
        if not file.exists() or not file.stat().st_size:
            return None
        if not looks_like_backup(file):
            raise CommandError(f"{file} is not a backup, so it was not replaced.")
        if not known_schema().is_behind and losses.site_is_empty():
            raise CommandError(f"This site is empty, so {file} was not replaced.")
        if read_about(file).get("site") == site_id():
            return None
        return unused_path(file.parent, f"{file.stem}-set-aside", file.suffix)

    def send(self) -> None:
        try:
            with scratch_in() as scratch:
                write_backup(scratch / "backup")
                with (scratch / "backup").open("rb") as backup:
                    shutil.copyfileobj(backup, sys.stdout.buffer)
                sys.stdout.buffer.flush()
        except OSError as error:
            raise CommandError(f"The backup can't be sent: {error.strerror}.") from error
