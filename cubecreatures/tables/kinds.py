"""Games and drafts register here, so that this app can call them without importing them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from cubecreatures.tables.models import Table


class Standing(NamedTuple):
    """How a table in play stands, as anyone may know it."""

    turn: str
    scores: Mapping[str, int]
    """By seat."""
    way: str = ""
    """What tells it from the same players' other tables."""


def _nothing(*arguments: Any) -> None:
    pass


@dataclass(frozen=True)
class Kind:
    model: type[Table]
    has_secrets: bool
    """Whether a seat sees what others may not, which stops the host from taking it over."""
    seats_filled: Callable[[Any], None] = _nothing
    """Called in the lock when a waiting table has no open seat. To begin, it sets the table's
    status and decider; the caller saves the table."""
    seat_added: Callable[[Any], None] | None = None
    """Called in the lock after one more seat is saved, at any status; the caller saves the table.
    Without it, a table keeps the seats that it began with."""
    play_bot: Callable[[int, int, bool], None] = _nothing
    """Called outside any lock with (id, version, plain), and must be harmless twice. `plain`
    asks for any legal move, without thinking, after the bot has kept failing."""
    slow_bots: tuple[str, ...] = ()
    """The levels that think for so long that other bots must not wait behind them."""
    finished: Callable[[Any], None] | None = None
    """Called in the lock by the change that finishes a table, to `record_results`."""
    standings: Callable[[list[int]], Mapping[int, Standing]] | None = None
    """For the tables with these ids, by id. Without it, the turn is the decider's."""

    @property
    def has_bots(self) -> bool:
        return self.play_bot is not _nothing


KINDS: dict[str, Kind] = {}


def register(kind: Kind) -> None:
    KINDS[kind.model.__name__.lower()] = kind
