"""What the cells of one column hold: ticks, numbers, dates or words."""

import re
from functools import cached_property

from collection.cards.card import FOIL
from collection.lists.dates import MONTH
from collection.lists.files.text import Row
from collection.lists.names import fold
from collection.lists.owning import plain_words, ticks_among
from collection.lists.tokens import WHOLE, describes_a_card, finish_named

_LONGEST_CELL = 200
_CURRENCY = re.compile("[$£€]")
_NOTES = re.compile(r"\b(?:note|comment|remark|memo|description|detail|info|tag|label)s?\b")
DATE_OR_PRICE = re.compile(
    r".*[$£€%].*|[-\d.,/: tz]*\d[.,/:-]\d[-\d.,/: tz]*|https?:.*"
    rf"|(?=.*\d)[-\d. ]*(?:st |nd |rd |th )?(?:{MONTH})[a-z]*[-\d., ]*"
)


class Column:
    def __init__(self, at: int, header: str, rows: list[Row]) -> None:
        self.at, self.header = at, header
        self.cells = [row.cell(at)[:_LONGEST_CELL] for row in rows]
        self.values = set(self.cells)
        self.words = plain_words(
            _CURRENCY.sub(" price ", re.sub("(?<=[a-z])I[dD]$", " id", header))
        )
        self.is_notes = bool(_NOTES.search(self.words))

    @cached_property
    def ticks(self) -> dict[str, bool]:
        return ticks_among(self.values)

    @cached_property
    def numbers(self) -> dict[str, int]:
        return {v: int(match[1][:10]) for v in self.values if (match := WHOLE.fullmatch(v))}

    @cached_property
    def amounts(self) -> dict[str, int]:
        return {value: int(ticked) for value, ticked in self.ticks.items()} | self.numbers

    @cached_property
    def texts(self) -> set[str]:
        return self.values - self.amounts.keys()

    @cached_property
    def dates_and_prices(self) -> set[str]:
        return {value for value in self.texts if DATE_OR_PRICE.fullmatch(fold(value))}

    @cached_property
    def foil_values(self) -> set[str]:
        """The cells that name the foil finish, and nothing but other facts of a card."""
        return {v for v in self.texts if finish_named(v) == FOIL and describes_a_card(v)}

    @cached_property
    def is_uniform(self) -> bool:
        return len({fold(value) for value in self.values}) == 1

    @cached_property
    def most(self) -> int:
        return max(self.amounts.values(), default=0)

    def beside(self, other: "Column") -> set[tuple[int, int]]:
        """The pairs of amounts that the two columns hold, row by row."""
        pairs = set(zip(self.cells, other.cells, strict=True))
        return {(self.amounts.get(one, 1), other.amounts.get(two, 1)) for one, two in pairs}


def runs_in_order(cells: list[str]) -> bool:
    first = 0 if cells[:1] == ["0"] else 1
    return len(cells) > 2 and all(cell == str(at) for at, cell in enumerate(cells, first))
