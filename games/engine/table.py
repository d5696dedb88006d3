"""Who sits where, who is on whose side, and what the spots are called."""

from dataclasses import dataclass
from functools import cache

from games.engine.pending import DEFLECTED, HIT, WINDOWS

SEATS = "ABCDE"
SPOTS = {seat: tuple(f"{seat}{n}" for n in (1, 2, 3, 4)) for seat in SEATS}
GUARD = {seat: spots[0] for seat, spots in SPOTS.items()}
MODES = STANDARD, FRIENDLY, TEAM, GRANDMA = "standard", "friendly", "team", "grandma"
DRAW = "draw"
MAX_TURNS = 500
QUIET_ROUNDS = 3

Seats = tuple[str, ...]


class SetupError(ValueError):
    """A game can't be started or loaded as asked. The message says why."""


@dataclass(frozen=True, slots=True, eq=False)
class Table:
    """What never changes in a game. Every list of seats runs clockwise."""

    mode: str
    first_game: bool
    goal: int
    seats: Seats
    next: dict[str, str]
    side: dict[str, str]
    """The letter of each seat's Victory Pile."""
    friends: dict[str, Seats]
    """Each seat, then its teammate."""
    opponents: dict[str, Seats]
    asked: dict[str, dict[str, dict[str, Seats]]]
    """Whom a window asks, in order: by window, whose turn it is, and the player it concerns."""


def side_of(mode: str, seat: str) -> str:
    """The letter of the Victory Pile that a seat scores in."""
    return SEATS[SEATS.index(seat) % 2] if mode == TEAM else seat


@cache
def table_for(mode: str, players: int, first_game: bool = False) -> Table:
    if mode not in MODES:
        raise SetupError(f"There is no way to play called “{mode}”. Use {', '.join(MODES)}.")
    if mode == TEAM and players != 4:
        raise SetupError(f"Team Brawl needs exactly 4 players, not {players}.")
    if not 2 <= players <= len(SEATS):
        raise SetupError(f"A game needs 2 to {len(SEATS)} players, not {players}.")
    seats = tuple(SEATS[:players])
    side = {seat: side_of(mode, seat) for seat in seats}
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
    return Table(
        mode=mode,
        first_game=first_game and mode != GRANDMA,
        goal=7 if mode == TEAM else 5,
        seats=seats,
        next={seat: rounds[seat][1] for seat in seats},
        side=side,
        friends={seat: friends_from[seat][seat] for seat in seats},
        opponents={seat: opponents_from[seat][seat] for seat in seats},
        asked={w: friends_from if w in (HIT, DEFLECTED) else opponents_from for w in WINDOWS},
    )
