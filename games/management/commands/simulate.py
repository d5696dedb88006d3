import json
import secrets
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from pathlib import Path
from time import monotonic
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from collection.cards.cardmap import CardMap, starter_set
from collection.cards.setfile import built_in_cards
from collection.lists import MAX_BYTES, ListRefused, read_list
from games.bots import LEVELS
from games.bots.rivals import RIVALS, YOU
from games.engine import COMPILED, MODES, Deal, Setup, SetupError, ruleset_for
from games.simulation import Match, Tally, rival_match, simulate, wilson_interval

BAD_INPUT, INTERRUPTED = 2, 130
MAX_JOBS = 61  # The most that Windows allows in one pool.
BAR_WIDTH = 30

Players = dict[int, str]
"""Whose wins are reported, in order: each one's index among the Match's bots, and its name."""


class Command(BaseCommand):
    help = "Play seeded games between bots, which rotate through the seats."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--bots", required=True, metavar="A,B[,…]", help=f"2 to 5 of {', '.join(LEVELS)}")
        add("--games", required=True, metavar="N", type=partial(_count, most=10**9))
        add("--seed", type=int, metavar="S", help="the same seed gives the same games")
        add("--mode", choices=MODES)
        add("--first-game", action="store_true", help="without Reactions and Upgrades")
        add("--deck", metavar="FILE", help="a card list, or -; the Starter Set by default")
        add("--rival", metavar="ID", help="one bot plays this rival of the adventure")
        add("--jobs", type=partial(_count, most=MAX_JOBS), default=1, metavar="J", help="processes")
        add("--json", action="store_true", help="answer in JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        bots = tuple(bot.strip() for bot in options["bots"].split(","))
        seed = secrets.randbelow(10**9) if options["seed"] is None else options["seed"]
        try:
            prepare = _among_bots if options["rival"] is None else _against_rival
            match, players = prepare(bots, seed, options)
        except (ListRefused, SetupError) as error:
            raise CommandError(error, returncode=BAD_INPUT) from error
        progress = self._progress_bar(options["games"]) if self.stderr.isatty() else None
        try:
            tally = simulate(match, options["games"], options["jobs"], progress)
        except KeyboardInterrupt:
            raise CommandError("Stopped before the last game.", returncode=INTERRUPTED) from None
        except BrokenProcessPool as error:
            raise CommandError("One of the jobs was killed. Try fewer --jobs.") from error
        finally:
            if progress:
                self.stderr.write(f"\r{' ' * 70}\r", str, ending="")
        tally.wins = [tally.wins[index] for index in players]
        if options["json"]:
            self.stdout.write(json.dumps(_report(match, tally)))
        else:
            self.stdout.write(_in_words(match, tally, list(players.values())))

    def _progress_bar(self, games: int) -> Callable[[int], None]:
        due = 0.0

        def show(done: int) -> None:
            nonlocal due
            if monotonic() >= due:
                due = monotonic() + 0.1
                bar = ("#" * (BAR_WIDTH * done // games)).ljust(BAR_WIDTH, ".")
                self.stderr.write(f"\r[{bar}] {done:,} of {games:,} games", str, ending="")
                self.stderr.flush()

        return show


def _count(text: str, most: int) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= most):
        raise ArgumentTypeError(f"“{text}” isn't a whole number from 1 to {most:,}.")
    return int(text)


def _among_bots(bots: tuple[str, ...], seed: int, options: dict[str, Any]) -> tuple[Match, Players]:
    deck = _deck(options["deck"])
    ruleset = ruleset_for(options["mode"] or MODES[0], len(bots), options["first_game"])
    match = Match(dict(built_in_cards()), Setup(ruleset, Deal(deck)), bots, seed)
    return match, dict(enumerate(bots))


def _against_rival(
    bots: tuple[str, ...], seed: int, options: dict[str, Any]
) -> tuple[Match, Players]:
    rival = RIVALS.get(options["rival"])
    if rival is None:
        raise SetupError(f"There is no rival called “{options['rival']}”. Use {', '.join(RIVALS)}.")
    if len(bots) != 1:
        raise SetupError(f"With --rival, name one bot, not {len(bots)}.")
    if options["mode"] or options["first_game"] or options["deck"] is not None:
        raise SetupError("A rival has its own game. Leave out --mode, --first-game and --deck.")
    players = {rival.seats.index(YOU): bots[0], rival.seats.index(rival.id): rival.id}
    return rival_match(dict(built_in_cards()), rival, bots[0], seed), players


def _deck(name: str | None) -> CardMap:
    if name is None:
        return starter_set(built_in_cards())
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            reading = read_list(file.read(MAX_BYTES + 1), built_in_cards())
    except OSError as error:
        raise ListRefused(f"Can't open {name}: {error.strerror}.") from error
    if reading.unread:
        lines = (
            f"Line {unread.line}: {unread.text}\n  {unread.reason}" for unread in reading.unread
        )
        raise ListRefused("\n".join((f"Some of {name} can't be read.", *lines)))
    return reading.cards


def _report(match: Match, tally: Tally) -> dict[str, Any]:
    return {
        "games": tally.games,
        "wins": tally.wins,
        "win_intervals": [wilson_interval(wins, tally.games) for wins in tally.wins],
        "draws": tally.draws,
        "first_player_wins": tally.first_player_wins,
        "mean_turns": tally.turns / tally.games,
        "decisions": tally.decisions,
        "seconds": tally.seconds,
        "seed": match.seed,
        "compiled": COMPILED,
    }


def _in_words(match: Match, tally: Tally, names: list[str]) -> str:
    counts = [(f"{n}. {bot}", tally.wins[n - 1]) for n, bot in enumerate(names, 1)]
    width = max(12, *(len(label) for label, _ in counts))
    lines = [f"Games: {tally.games:,} ({match.setup.ruleset.mode}, seed {match.seed})"]
    lines.append(f"{'':{width}} {'wins':>9} {'rate':>7}  95% interval")
    for label, wins in (*counts, ("first player", tally.first_player_wins)):
        low, high = wilson_interval(wins, tally.games)
        rate = wins / tally.games
        lines.append(f"{label:{width}} {wins:9,} {rate:7.1%}  {low:.1%} to {high:.1%}")
    lines.append(f"Draws: {tally.draws:,}. Mean turns: {tally.turns / tally.games:.1f}.")
    lines.append(f"Decisions: {tally.decisions:,} in {tally.seconds:.2f} s.")
    return "\n".join(lines)
