import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from collection.cards.setfile import built_in_cards
from games.engine.position import LineError
from games.engine.scenario import read_scenarios, run_scenario


class Command(BaseCommand):
    help = "Run scenario files through the rules engine. Exits 1 on any failure."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", metavar="FILE", type=Path)

    def handle(self, *args: Any, **options: Any) -> None:
        passed = failed = 0
        for path in options["files"]:
            for failure in _run(path):
                if failure:
                    self.stdout.write(failure)
                    failed += 1
                else:
                    passed += 1
        self.stdout.write(f"{passed} passed, {failed} failed")
        if failed:
            sys.exit(1)


def _run(path: Path) -> Iterator[str | None]:
    """For each scenario, where and why it failed, if it did. A bad file is one failure."""
    try:
        scenarios = read_scenarios(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        yield f"{path}: Can't open it: {error.strerror}."
    except UnicodeDecodeError:
        yield f"{path}: This isn't UTF-8 text."
    except LineError as failure:
        yield f"{path}:{failure.line}: {failure.reason}"
    else:
        if not scenarios:
            yield f"{path}: There is no scenario in this file. Each opens with “== title”."
        for scenario in scenarios:
            try:
                run_scenario(scenario, built_in_cards())
            except LineError as failure:
                yield f"{path}:{failure.line}: {scenario.title}\n  {failure.reason}"
            else:
                yield None
