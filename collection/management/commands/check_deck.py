import json
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from collection.cards.cardmap import number_of
from collection.cards.deckrules import judge_deck
from collection.cards.setfile import built_in_cards
from collection.lists import MAX_BYTES, ListRefused, Reading, read_list

ILLEGAL, UNREAD = 1, 2


class Command(BaseCommand):
    help = (
        "Say whether a card list is a legal deck. "
        "Exits 0 if it is, 1 if not, and 2 if a line is unread, a question is open "
        "or the file is refused."
    )
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="text, CSV, TSV, xlsx, xls or ods; - is standard input")
        parser.add_argument("--json", action="store_true", help="answer in JSON")
        parser.add_argument(
            "--answer",
            action="append",
            default=[],
            metavar="QUESTION=CHOICE",
            help="say what a column, heading or sheet means",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        answers = dict(answer.partition("=")[::2] for answer in options["answer"])
        try:
            reading = read_list(_contents(options["file"]), built_in_cards(), answers)
        except ListRefused as refusal:
            if options["json"]:
                report = _report(Reading({}, [], [])) | {"problems": [str(refusal)]}
                self.stdout.write(json.dumps(report))
            raise CommandError(refusal, returncode=UNREAD) from refusal
        report = _report(reading)
        self.stdout.write(json.dumps(report) if options["json"] else _in_words(report))
        if reading.unread or not report["legal"]:
            sys.exit(UNREAD if reading.unread else ILLEGAL)


def _contents(name: str) -> bytes:
    try:
        if name == "-":
            return sys.stdin.buffer.read(MAX_BYTES + 1)
        with Path(name).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ListRefused(f"Can't open {name}: {error.strerror}.") from error


def _report(reading: Reading) -> dict[str, Any]:
    verdict = judge_deck(reading.cards, built_in_cards())
    return {
        "cards": reading.cards,
        "total": verdict.total,
        "creatures": verdict.creatures,
        "legal": verdict.legal,
        "problems": verdict.problems,
        "unread": [unread.as_json() for unread in reading.unread],
    }


def _in_words(report: dict[str, Any]) -> str:
    lines = [f"Cards: {report['total']}. Creatures: {report['creatures']}."]
    for unread in report["unread"]:
        lines += [f"Line {unread['line']}: {unread['text']}", f"  {unread['reason']}"]
        if "question" in unread:
            lines.append(
                f"  Say which: --answer {unread['question']}={'|'.join(unread['choices'])}"
            )
        elif keys := unread["suggestions"]:
            names = (f"{key} {built_in_cards()[number_of(key)].name}" for key in keys)
            lines.append(f"  Perhaps: {'; '.join(names)}")
    legal = "Without the unread lines, this" if report["unread"] else "This"
    return "\n".join([*lines, *(report["problems"] or [f"{legal} deck is legal."])])
