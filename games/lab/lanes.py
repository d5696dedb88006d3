"""Playing for a set time, and stopping in the middle of a game if need be. No Django."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from time import monotonic
from typing import NamedTuple

from games.engine import Game, Move
from games.lab.measures import Recorder, Totals, total
from games.simulation import Match, play_games

LANES = 4
"""Each lane plays every fourth game, so that several processes can share an experiment."""


class Lane(NamedTuple):
    number: int
    """Of the game that it has reached."""
    begun: Sequence[Sequence[str]] = ()
    """That game's moves so far."""


class _TimeUpError(Exception):
    pass


def play_lane(match: Match, lane: Lane, games: int, seconds: float) -> tuple[Lane, Totals]:
    """Where the lane has got to, and the totals of the games that it finished on the way.
    It makes at least one new move, however slow the machine."""
    recorder, moves = Recorder(), list[Move]()
    to_replay, deadline = len(lane.begun), None

    def watch(game: Game, move: Move | None) -> None:
        nonlocal to_replay, deadline
        recorder(game, move)
        if move is None:
            moves.clear()
            return
        moves.append(move)
        if to_replay:
            to_replay -= 1
        elif deadline is None:
            deadline = monotonic() + seconds
        elif monotonic() >= deadline:
            raise _TimeUpError

    numbers, begun = range(lane.number, games, LANES), [tuple(move) for move in lane.begun]
    with suppress(_TimeUpError):
        for _ in play_games(match, numbers, watch, begun):
            pass
    deck = match.setup.ruleset.cards_in_play(match.setup.deck(match.catalogue), match.catalogue)
    reached = Lane(lane.number + LANES * len(recorder.records), moves)
    return reached, total(recorder.records, Counter(deck), match.catalogue)
