"""Who earned what at a finished table."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cubecreatures.tables.models import Bot, Result, Seat, SeatChange, Table

WEAKEST_FIRST = (Bot.RANDOM, Bot.EASY, Bot.NORMAL, Bot.HARD)
PERSON = ""


@dataclass
class Showing:
    """What one seat did."""

    movers: dict[int, str] = field(default_factory=dict)
    """By version, who made each of its moves: a bot's level, or PERSON."""
    best_hit: int = 0
    best_card: str = ""


def record_results(table: Table, winner: str, showings: Mapping[str, Showing]) -> None:
    """`winner` is a side's letter; anything else is a draw. It replaces earlier results."""
    forget_results(table)
    joinings = table.seat_changes.filter(what=SeatChange.What.JOINED)
    joined = dict(joinings.values_list("letter", "version"))
    sides = {seat: table.side_of(seat.letter) for seat in table.seats.all()}
    others = Result.Outcome.LOST if winner in sides.values() else Result.Outcome.DREW
    results = []
    for seat, side in sides.items():
        showing = showings.get(seat.letter, Showing())
        results.append(
            Result(
                seat=seat,
                side=side,
                outcome=Result.Outcome.WON if side == winner else others,
                by_person=_is_earned(seat, showing, joined.get(seat.letter, 0)),
                bot=_level(seat, showing),
                best_hit=showing.best_hit,
                best_card=showing.best_card,
            )
        )
    Result.objects.bulk_create(results)


def forget_results(table: Table) -> None:
    Result.objects.filter(seat__table=table).delete()


def _is_earned(seat: Seat, showing: Showing, joined: int) -> bool:
    """A person must see the game out, and make at least half of their seat's moves."""
    own = sum(mover == PERSON and version > joined for version, mover in showing.movers.items())
    return seat.user_id is not None and not seat.bot and 2 * own >= len(showing.movers)


def _level(seat: Seat, showing: Showing) -> str:
    """Where bots alone played a seat, it counts as the weakest of them."""
    movers = set(showing.movers.values()) or {seat.bot}
    if seat.user_id is not None or PERSON in movers:
        return ""
    return next(level for level in WEAKEST_FIRST if level in movers)
