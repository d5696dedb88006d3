from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from collection.catalogue.services import load_set
from cubecreatures.common.refusals import Refusal
from cubecreatures.running.data import prepare_data


class Command(BaseCommand):
    help = "Add or correct cards from a set file. If any line is wrong, nothing is loaded."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> str:
        prepare_data()
        try:
            return load_set(file.read_bytes())
        except OSError as error:
            raise CommandError(f"{file} can't be read: {error.strerror}.") from error
        except Refusal as refusal:
            raise CommandError(refusal.detail) from refusal
