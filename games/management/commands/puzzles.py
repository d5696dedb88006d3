from argparse import ArgumentParser
from itertools import islice
from secrets import randbits
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from collection.cards.setfile import built_in_cards
from games.bots.mining import FEWEST_STEPS, mine
from games.bots.solver import MOST_STEPS


class Command(BaseCommand):
    help = "Print new “win this turn” puzzles as scenarios, each with a shortest solution."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--count", type=int, required=True, help="How many.")
        parser.add_argument("--seed", type=int, help="The same seed gives the same puzzles.")
        lengths = range(FEWEST_STEPS, MOST_STEPS + 1)
        parser.add_argument("--steps", type=int, choices=lengths, help="The solution's moves.")

    def handle(self, *args: Any, count: int, seed: int | None, steps: int, **options: Any) -> None:
        if count < 1:
            raise CommandError(f"--count must be 1 or more, not {count}.", returncode=2)
        puzzles = mine(built_in_cards(), randbits(64) if seed is None else str(seed), steps)
        for puzzle in islice(puzzles, count):
            self.stdout.write(f"{puzzle.scenario}\n")
