import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from collection.cards.card import Catalogue
from collection.cards.cardmap import number_of
from collection.cards.setfile import SetFileError, built_in_cards, read_set
from collection.photos.opening import MAX_BYTES, PhotoRefused
from collection.photos.reading import Findings, read_photo

REFUSED = 2


class Command(BaseCommand):
    help = "Find the cards in a photo. Exits 0, or 2 if the file is refused."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="a JPEG, HEIC, PNG or WebP")
        parser.add_argument("--cards", help="a set file, added to the built-in cards")
        parser.add_argument("--json", action="store_true", help="answer in JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            catalogue = _catalogue(options["cards"])
            with Path(options["file"]).open("rb") as file:
                data = file.read(MAX_BYTES + 1)
            findings = read_photo(data, catalogue)
        except OSError as error:
            message = f"Can't open {error.filename}: {error.strerror}."
            raise CommandError(message, returncode=REFUSED) from error
        except (PhotoRefused, SetFileError) as refusal:
            raise CommandError(refusal, returncode=REFUSED) from refusal
        if options["json"]:
            self.stdout.write(json.dumps(findings.as_json(catalogue)))
        else:
            self.stdout.write(_in_words(findings, catalogue))


def _catalogue(set_file: str | None) -> Catalogue:
    known = built_in_cards()
    if not set_file:
        return known
    try:
        return {**known, **read_set(Path(set_file).read_text("utf-8-sig"), known)}
    except UnicodeDecodeError as error:
        raise SetFileError([f"{set_file} isn't UTF-8 text."]) from error


def _in_words(findings: Findings, catalogue: Catalogue) -> str:
    """The sure cards are a card list, in which the rest are comments."""
    lines = [
        f"{count}x {key} {catalogue[number_of(key)].name}"
        for key, count in findings.sure_cards(catalogue).items()
    ]
    for found in findings.unsure:
        names = "; ".join(f"{number} {catalogue[number].name}" for number in found.suggestions)
        lines.append(f"# Not sure. Perhaps: {names}" if names else "# One card can't be read.")
    return "\n".join([*lines, f"# {findings.advice}"] if findings.advice else lines)
