"""Bots playing seeded games against each other. No Django.

Game number `n` of a Match is the same game wherever and whenever it is played, so a run can be
cut into ranges, resumed, or shared between processes.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from math import sqrt
from multiprocessing import get_context
from multiprocessing.synchronize import Barrier
from time import perf_counter
from typing import NamedTuple

from collection.cards.card import Card
from collection.cards.cardmap import by_number
from games.bots.levels import Level, thinker
from games.bots.playing import Watcher, play_game
from games.bots.rivals import Rival
from games.engine import DRAW, Move, SeededLuck, Setup, SetupError
from games.engine.setups import quick_starter
from games.engine.specs import specs_of

Z_95 = 1.96


@dataclass(frozen=True)
class Match:
    """What to play: one bot level for each player. Raises SetupError if it can't be played."""

    catalogue: dict[str, Card]
    setup: Setup
    bots: tuple[Level, ...]
    seed: int = 0
    rotates: bool = True
    """Whether the bots move on one seat with each game."""

    def __post_init__(self) -> None:
        for bot in self.bots:
            thinker(bot)
        if len(self.bots) != (players := self.setup.ruleset.players):
            raise SetupError(f"This game needs {players} bots, not {len(self.bots)}.")
        self.setup.check(self.catalogue)


def rival_match(catalogue: dict[str, Card], rival: Rival, player: Level, seed: int) -> Match:
    """A bot in the player's seat of an adventure's game."""
    bots = tuple(other.skill if other else player for other in rival.line_up)
    return Match(catalogue, rival.setup(catalogue), bots, seed, rotates=False)


class Outcome(NamedTuple):
    winner: str
    """A side's letter, or "draw"."""
    winning_bots: tuple[int, ...]
    """Indexes into the Match's bots."""
    turns: int
    decisions: int


def play_games(
    match: Match, numbers: Iterable[int], watch: Watcher | None = None, begun: Sequence[Move] = ()
) -> Iterator[Outcome]:
    """`begun` is the first game's moves so far, if it was interrupted: they need no thought."""
    rules, deck, players = match.setup.ruleset, match.setup.deck(match.catalogue), len(match.bots)
    specs = specs_of({number: match.catalogue[number] for number in by_number(deck)})
    begin = quick_starter(match.setup, match.catalogue)
    seatings = [
        {seat: (i - shift) % players for i, seat in enumerate(rules.seats)}
        for shift in range(players if match.rotates else 1)
    ]
    thinking = [
        {s: thinker(match.bots[bot]) for s, bot in seating.items() if match.bots[bot] != "random"}
        for seating in seatings
    ]
    for number in numbers:
        shift = number % len(seatings)
        seating, thinkers = seatings[shift], thinking[shift]
        seed = f"{match.seed} {number}"
        luck = SeededLuck(seed)
        game = begin(luck)
        decisions = play_game(game, thinkers, deck, specs, seed, luck.random, watch, begun)
        begun = ()
        winners = tuple([seating[seat] for seat in rules.friends.get(game.winner or DRAW, ())])
        yield Outcome(game.winner or DRAW, winners, game.turn_number, decisions)


@dataclass
class Tally:
    wins: list[int]
    games: int = 0
    draws: int = 0
    first_player_wins: int = 0
    turns: int = 0
    decisions: int = 0
    seconds: float = field(default=0.0, compare=False)

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        self.draws += outcome.winner == DRAW
        self.first_player_wins += outcome.winner == "A"
        self.turns += outcome.turns
        self.decisions += outcome.decisions
        for bot in outcome.winning_bots:
            self.wins[bot] += 1


def simulate(
    match: Match, games: int, jobs: int = 1, progress: Callable[[int], None] | None = None
) -> Tally:
    """Play games 0 to `games` - 1. `progress` is told how many are done."""
    tally = Tally([0] * len(match.bots))
    with _outcomes(match, games, min(jobs, games)) as outcomes:
        start = perf_counter()
        for outcome in outcomes:
            tally.add(outcome)
            if progress:
                progress(tally.games)
        tally.seconds = perf_counter() - start
    return tally


@contextmanager
def _outcomes(match: Match, games: int, jobs: int) -> Iterator[Iterator[Outcome]]:
    """Outcomes that start to be played on the first read, by workers that are already up."""
    if jobs <= 1:
        yield play_games(match, range(games))
        return
    # Short ranges keep every worker busy to the end; long ones cost less to hand over.
    size = max(1, min(500, games // (jobs * 40)))
    ranges = (range(start, min(start + size, games)) for start in range(0, games, size))
    context = get_context("spawn")
    pool = ProcessPoolExecutor(jobs, context, _meet, (context.Barrier(jobs),))

    def outcomes() -> Iterator[Outcome]:
        for played in pool.map(partial(_play_range, match), ranges):
            yield from played

    try:
        list(pool.map(int, range(jobs)))
        yield outcomes()
    finally:
        pool.shutdown(cancel_futures=True)


def _meet(everyone: Barrier) -> None:
    everyone.wait()


def _play_range(match: Match, numbers: range) -> list[Outcome]:
    return list(play_games(match, numbers))


def wilson_interval(wins: int, games: int, z: float = Z_95) -> tuple[float, float]:
    """The range of win rates that fits this count, 95% of the time by default."""
    middle, whole = wins + z * z / 2, games + z * z
    spread = z * sqrt(wins * (games - wins) / games + z * z / 4)
    return max(0.0, (middle - spread) / whole), min(1.0, (middle + spread) / whole)
