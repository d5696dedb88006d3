import shutil
import sys
import tempfile
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from cubecreatures.running.restoring import restore


class Command(BaseCommand):
    help = "Fill an empty site from a backup, made by this release or an earlier one."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="the backup; - is standard input")

    def handle(self, *, file: Path, **options: Any) -> str:
        try:
            with tempfile.TemporaryDirectory() as scratch:
                if str(file) == "-":
                    file = Path(scratch, "backup")
                    with file.open("wb") as received:
                        shutil.copyfileobj(sys.stdin.buffer, received)
                restore(file)
        except OSError as error:
            raise CommandError(f"{file} can't be restored: {error.strerror}.") from error
        return "Everything is restored."
