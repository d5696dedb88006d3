"""What reading a list gives back, and the limits beyond which it is refused."""

import datetime
from dataclasses import dataclass

MEGABYTE = 1024 * 1024
MAX_BYTES = 2 * MEGABYTE
MAX_UNPACKED_BYTES = 20 * MEGABYTE
MAX_LINES = 20_000
MAX_COUNT = 9_999
MAX_LINE_LENGTH = 5_000
MAX_COLUMNS = 100


class ListRefused(ValueError):
    """Nothing was read. The message is a sentence for the person who brought the list."""


TOO_MANY_LINES = f"This list has more than {MAX_LINES:,} lines. Split it into smaller lists."
TOO_MANY_ENTRIES = (
    f"This list holds more than {MAX_LINES:,} lines' worth of cards. Split it into smaller lists."
)
WHAT_WE_READ = "Paste the list as text, or save it as CSV or Excel (.xlsx)."


@dataclass(frozen=True, slots=True)
class Unread:
    """Something a person must settle. None of it is in the reading's cards.

    A line that lists several cards can give several of these, each with its own piece as `text`.
    """

    line: int
    text: str
    reason: str
    suggestions: tuple[str, ...] = ()
    count: int = 1
    # The place among the reading's packs of the one that its row belongs to.
    pack: int | None = None

    def as_json(self) -> dict[str, object]:
        shown = ("line", "text", "reason", "suggestions", "count")
        return {name: getattr(self, name) for name in shown}


@dataclass(frozen=True, slots=True)
class Pack:
    label: str
    date: datetime.date | None
    # Empty if every one of its rows is unread.
    cards: dict[str, int]
    # Why a date that was given can't be used. The date then ends the label, as it was written.
    date_problem: str = ""


@dataclass(frozen=True, slots=True)
class Reading:
    cards: dict[str, int]
    unread: list[Unread]
    packs: list[Pack]
