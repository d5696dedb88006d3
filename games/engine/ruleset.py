"""What never changes in a game: who sits where, what is in play, and each side's goal."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Final, NamedTuple

from collection.cards.card import Catalogue
from collection.cards.cardmap import CardMap, by_number
from games.engine.pending import DEFLECTED, HIT, WINDOWS

SEATS = "ABCDE"
SPOTS: Final = {seat: tuple(f"{seat}{n}" for n in (1, 2, 3, 4)) for seat in SEATS}
GUARD: Final = {seat: spots[0] for seat, spots in SPOTS.items()}
STANDARD, FRIENDLY, TEAM, GRANDMA = "standard", "friendly", "team", "grandma"
MODES = STANDARD, FRIENDLY, TEAM, GRANDMA
DRAW = "draw"
MAX_GOAL = 20
MAX_TURNS: Final = 500
QUIET_ROUNDS: Final = 3

Seats = tuple[str, ...]


class SetupError(ValueError):
    """A game can't be started or loaded as asked. The message says why."""


class _Mode(NamedTuple):
    goal: int = 5
    teams: bool = False
    has_hands: bool = True
    attacks_next_only: bool = False


_MODES = {
    STANDARD: _Mode(),
    FRIENDLY: _Mode(attacks_next_only=True),
    TEAM: _Mode(goal=7, teams=True),
    GRANDMA: _Mode(has_hands=False),
}


@dataclass(frozen=True, slots=True, eq=False)
class Ruleset:
    """Get one from `ruleset_for`, which makes each once. Every list of seats runs clockwise."""

    mode: str
    """Only a name. Ask the fields below what it means."""
    first_game: bool
    kinds: frozenset[str]
    """The types of card in play: creature, action, upgrade, reaction."""
    has_hands: bool
    """Without hands, each player has one Creature, turned up from the deck, which only attacks."""
    attacks_next_only: bool
    """Only the next opponent who has a Creature may be attacked."""
    goals: dict[str, int]
    """By side, how big a Victory Pile wins."""
    goal: int
    """The mode's usual goal, which a side's own may differ from."""
    seats: Seats
    next: dict[str, str]
    side: dict[str, str]
    """The letter of each seat's Victory Pile."""
    friends: dict[str, Seats]
    """Each seat, then its teammate."""
    opponents: dict[str, Seats]
    asked: dict[str, dict[str, dict[str, Seats]]]
    """Whom a window asks, in order: by window, whose turn it is, and the player it concerns."""

    @property
    def players(self) -> int:
        return len(self.seats)

    @property
    def spots(self) -> int:
        """How many spots each player can fill at the start."""
        return 3 if self.has_hands else 1

    def cards_in_play(self, deck: CardMap, catalogue: Catalogue) -> list[str]:
        """The deck's cards, less those that these rules take out."""
        cards = sorted(by_number(deck).elements())
        return [card for card in cards if catalogue[card].type.lower() in self.kinds]

    def to_json(self) -> dict[str, Any]:
        return {
            "mode": self.mode,
            "players": self.players,
            "first_game": self.first_game,
            "goals": dict(self.goals),
        }

    @staticmethod
    def from_json(data: Mapping[str, Any]) -> Ruleset:
        return ruleset_for(data["mode"], data["players"], data["first_game"], data.get("goals"))

    def __reduce__(self) -> tuple[Any, ...]:
        return ruleset_for, (self.mode, self.players, self.first_game, self.goals)


def ruleset_for(
    mode: Any, players: int, first_game: Any = False, goals: Mapping[Any, Any] | None = None
) -> Ruleset:
    """`goals` gives some sides a goal of their own. Raises SetupError.

    What is checked here is typed Any, or the compiled build would raise TypeError first.
    """
    if mode not in MODES:
        raise SetupError(f"There is no way to play called “{mode}”. Use {', '.join(MODES)}.")
    usual = _usual(str(mode), players, bool(first_game) and _MODES[mode].has_hands)
    if not goals or goals == usual.goals:
        return usual
    for side, goal in goals.items():
        if side not in usual.goals:
            sides = ", ".join(usual.goals)
            raise SetupError(f"There is no side “{side}” to give a goal. The sides are {sides}.")
        if type(goal) is not int or not 1 <= goal <= MAX_GOAL:
            raise SetupError(f"A goal is a whole number from 1 to {MAX_GOAL}, not “{goal}”.")
    own = {**usual.goals, **goals}
    return usual if own == usual.goals else _with_goals(usual, tuple(own.items()))


def side_of(mode: str, seat: str) -> str:
    """The letter of the Victory Pile that a seat scores in."""
    return SEATS[SEATS.index(seat) % 2] if _MODES[mode].teams else seat


@cache
def _with_goals(usual: Ruleset, goals: tuple[tuple[str, int], ...]) -> Ruleset:
    return replace(usual, goals=dict(goals))


@cache
def _usual(name: str, players: int, first_game: bool) -> Ruleset:
    mode = _MODES[name]
    if mode.teams and players != 4:
        raise SetupError(f"Team Brawl needs exactly 4 players, not {players}.")
    if not 2 <= players <= len(SEATS):
        raise SetupError(f"A game needs 2 to {len(SEATS)} players, not {players}.")
    kinds = ["creature"]
    if mode.has_hands:
        kinds += ["action"] if first_game else ["action", "upgrade", "reaction"]
    seats = tuple(SEATS[:players])
    side = {seat: side_of(name, seat) for seat in seats}
    rounds = {seat: seats[i:] + seats[:i] for i, seat in enumerate(seats)}

    def grouped(friendly: bool) -> dict[str, dict[str, Seats]]:
        return {
            first: {
                seat: tuple(other for other in order if (side[other] == side[seat]) == friendly)
                for seat in seats
            }
            for first, order in rounds.items()
        }

    friends_from, opponents_from = grouped(True), grouped(False)
    return Ruleset(
        mode=name,
        first_game=first_game,
        kinds=frozenset(kinds),
        has_hands=mode.has_hands,
        attacks_next_only=mode.attacks_next_only,
        goals=dict.fromkeys(side.values(), mode.goal),
        goal=mode.goal,
        seats=seats,
        next={seat: rounds[seat][1] for seat in seats},
        side=side,
        friends={seat: friends_from[seat][seat] for seat in seats},
        opponents={seat: opponents_from[seat][seat] for seat in seats},
        asked={w: friends_from if w in (HIT, DEFLECTED) else opponents_from for w in WINDOWS},
    )
