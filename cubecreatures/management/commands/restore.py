import shutil
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from cubecreatures.running.restoring import restore
from cubecreatures.running.scratch import scratch_in
from cubecreatures.running.signals import interrupt_on_signals


class Command(BaseCommand):
    help = "Fill an empty or damaged site from a backup, made by this release or an earlier one."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="the backup; - is standard input")

    def handle(self, *, file: Path, **options: Any) -> str:
        interrupt_on_signals()
        try:
            with scratch_in() as scratch:
                if str(file) == "-":
                    file = scratch / "backup"
                    with file.open("wb") as received:
                        shutil.copyfileobj(sys.stdin.buffer, received)
                restore(file)
        except OSError as error:
            raise CommandError(f"{file} can't be restored: {error.strerror}.") from error
        except KeyboardInterrupt:
            raise CommandError("Stopped before the restore was finished.") from None
        return "Everything is restored."
