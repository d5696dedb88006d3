"""What reading a list gives back, and the limits beyond which it is refused."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import islice
from typing import TypeVar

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
WHAT_WE_READ = "Paste the list as text, or save it as CSV, .xlsx, .xls or .ods."


_Entry = TypeVar("_Entry")


def not_too_many(entries: Iterable[_Entry]) -> list[_Entry]:
    # A row can hold both finishes, and a typed line any number of cards.
    listed = list(islice(entries, 3 * MAX_LINES + 1))
    if len(listed) > 3 * MAX_LINES:
        raise ListRefused(TOO_MANY_ENTRIES)
    return listed


class Meaning(StrEnum):
    """What a person says that a column, or the rows under a heading, stand for."""

    COUNT = "count"
    HAS = "has"
    WANTS = "wants"
    FOIL = "foil"
    FOILS_WITHIN = "foils_within"
    FOILS_BESIDE = "foils_beside"
    IGNORE = "ignore"


@dataclass(frozen=True, slots=True)
class Question:
    """About a column, or about all the rows under a heading, on a sheet or with one mark."""

    id: str
    title: str
    reason: str
    choices: tuple[Meaning, ...]
    # The header, heading or sheet's name, which may be that of whoever owns the cards.
    name: str = ""
    # The first row that it bears on.
    line: int = 0
    text: str = ""
    # The first few rows. For a column, the header leads them, and `column` is its place in each.
    sample: tuple[tuple[str, ...], ...] = ()
    column: int | None = None
    answer: Meaning | None = None
    binder: int | None = None


# With slots, thousands of these are slow to pickle on their way from a child process.
@dataclass(frozen=True)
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
    foil: bool = False
    binder: int | None = None
    # Set if it is about more than a line. Only an answer settles it: it can't be skipped.
    question: Question | None = None

    def as_json(self) -> dict[str, object]:
        shown = ("line", "text", "reason", "suggestions", "count")
        fields = {name: getattr(self, name) for name in shown}
        if self.question:
            fields |= {"question": self.question.id, "choices": list(self.question.choices)}
        return fields


@dataclass(frozen=True, slots=True)
class Pack:
    label: str
    date: datetime.date | None
    # Empty if every one of its rows is unread.
    cards: dict[str, int]
    # Why a date that was given can't be used. The date then ends the label, as it was written.
    date_problem: str = ""
    binder: int | None = None


@dataclass(frozen=True, slots=True)
class Reading:
    cards: dict[str, int]
    unread: list[Unread]
    packs: list[Pack]
    # Answered or not. Those that aren't also lead `unread`.
    questions: list[Question] = field(default_factory=list)
    # By binder, the part of `cards` that the answers send to it.
    shares: dict[int, dict[str, int]] = field(default_factory=dict)
    title: str = ""
