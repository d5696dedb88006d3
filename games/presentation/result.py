"""How a game ended, for the panel that says so."""

from typing import NamedTuple, TypedDict

from django.utils.text import capfirst

from cubecreatures.tables.models import Seat
from games.engine import View
from games.models import Purpose
from games.presentation.words import Words, listed


class Score(NamedTuple):
    """A side's, since teammates share one Victory Pile."""

    seats: list[Seat]
    name: str
    score: int
    goal: int


class Result(TypedDict):
    title: str
    lost: bool
    cheers: bool
    scores: list[Score]
    what_next: list[str]
    """The first of these templates that exists offers what to do next."""


def result_of(view: View, words: Words) -> Result:
    game, you = words.game, words.viewer.you
    lost = bool(you and game.winners and game.side_of(you) != game.winner)
    piles = {player["side"]: len(player["pile"]) for player in view["players"]}
    return {
        "title": words.outcome(game.winner) if game.winner else "This game was ended",
        "lost": lost,
        "cheers": bool(game.winners) and not lost,
        "scores": [
            _score(side, piles[side], words) for side in sorted(piles, key=lambda s: -piles[s])
        ],
        "what_next": [f"games/playing/next/{name}.html" for name in (game.purpose, Purpose.PLAY)],
    }


def _score(side: str, score: int, words: Words) -> Score:
    letters = words.seats_on(side)
    name = capfirst(listed(map(words.who, letters)))
    seats = [words.seats[letter] for letter in letters]
    return Score(seats, name, score, words.game.ruleset.goals[side])
