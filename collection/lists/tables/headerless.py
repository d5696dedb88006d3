"""Rows of cells under no header that we know: lists side by side, a table, or just lines."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from collection.lists.files.text import Row
from collection.lists.names import CardIndex, fold, squash
from collection.lists.owning import CHECKS, CROSSES, EMPTY_BOXES, suggests_not_owning
from collection.lists.questions import Answers
from collection.lists.reading import MAX_COLUMNS
from collection.lists.tables.cells import Column
from collection.lists.tables.columns import Columns, columns_of, role_of
from collection.lists.tables.meanings import Layout
from collection.lists.tokens import (
    NO,
    RARITY,
    WHOLE,
    YES,
    finish_named,
    of_kind,
    tokenize,
    without_decimals,
)

_PRICE = re.compile(r".*[$£€].*|\d+[.,]\d\d?|0?")
_COUNT_LIKE = re.compile(r"(?!\d+[-/.]\d+[-/.]\d)\W?\d")
_COUNT = re.compile(r"[x×]? ?\d+(?:[.,]00?|e\+?\d+)? ?[x×]?|", re.IGNORECASE)
_BOXES = CHECKS | CROSSES | EMPTY_BOXES | {"", "[x]", "[ ]", "[]"}
# Enough rows to tell what a column holds.
_SAMPLE = 200


class Grid:
    """The rows of several cells, and their first if it holds headers of the person's own."""

    def __init__(self, rows: list[Row], index: CardIndex) -> None:
        self._index = index
        wide = [row for row in rows if 1 < len(row.cells) <= MAX_COLUMNS]
        first = next((row for row in wide if sum(map(bool, row.cells)) > 1), None)
        self.header = first if first and not any(map(self._is_data, first.cells)) else None
        start = self.header.line + 1 if self.header else first.line if first else 0
        # A row with no tick may stand above the first that has one.
        while not self.header and (earlier := self._card_above(rows, start)):
            start = earlier.line
        # Titles, and lines of words between the rows.
        self.above: list[Row] = []
        self.body: list[Row] = []
        for row in rows:
            if first and row.line >= start and (row.cells[1:] or self._is_data(row.cells[0])):
                self.body.append(row)
            elif row is not self.header:
                self.above.append(row)
        header = self.header or Row(0, "", [])
        width = max((len(row.cells) for row in wide), default=0)
        self._columns = [Column(at, header.cell(at), self.body[:_SAMPLE]) for at in range(width)]
        self._names = [column for column in self._columns if self._holds_names(column)]

    def _card_above(self, rows: list[Row], line: int) -> Row | None:
        row = next((row for row in reversed(rows[:_SAMPLE]) if row.line < line), None)
        return row if row and any(map(self._is_card, row.cells)) else None

    def _is_card(self, cell: str) -> bool:
        return self._index.has_a_name(cell) or bool(self._index.numbered(cell))

    def _is_data(self, cell: str) -> bool:
        if role_of(cell) or not cell:
            return False
        return cell[0].isdigit() or self._is_card(cell) or self._index.resembles_a_name(cell[:200])

    def _holds_names(self, column: Column) -> bool:
        cells = [cell for cell in column.cells if cell]
        return 2 * sum(map(self._index.has_a_name, cells)) >= len(cells) > 0

    def _holds_numbers(self, column: Column) -> bool:
        """Card numbers: those of the names beside them, or else too long to be counts."""
        cards = [self._index.numbered(cell) for cell in column.cells]
        filled = sum(map(bool, column.cells))
        if self._names:
            names = (self._index.named.get(squash(name), ()) for name in self._names[0].cells)
            return 2 * sum(card in named for card, named in zip(cards, names, strict=True)) > filled
        long = sum(len(cell) > 1 for cell, card in zip(column.cells, cards, strict=True) if card)
        return 2 * long > filled

    def lists(self) -> list[tuple[str, list[Row]]]:
        """Each heading with its rows, if lists stand side by side: Have beside Want."""
        if not self.header:
            return []
        starts = [column.at for column in self._names]
        if not starts:
            wanting = any(map(suggests_not_owning, self.header.cells))
            starts = [
                column.at
                for column in self._columns
                if role_of(column.header) in ("", "owned", "pack", "foils", "finish")
                and (self._holds_numbers(column) or (wanting and self._all_cards(column)))
            ]
        if len(starts) < 2:
            return []
        # Whatever leads the first list, such as its counts, leads the others too.
        lead = starts[0] if all(b - a > starts[0] for a, b in pairwise(starts)) else 0
        edges = [*(start - lead for start in starts), MAX_COLUMNS]
        lists = []
        for start, end in pairwise(edges):
            titles = [cell for cell in self.header.cells[start:end] if cell]
            title = " ".join(cell for cell in titles if role_of(cell) != "count")
            lists.append((title, [row.part(start, end) for row in self.body]))
        return lists

    def _all_cards(self, column: Column) -> bool:
        return any(column.values) and all(map(self._index.numbered, column.values - {""}))

    def table(self) -> Columns | None:
        """The columns, if some are ticks or need a question. Other rows read better as lines."""
        numbers = [column for column in self._columns if self._holds_numbers(column)]
        cards = self._names or numbers
        if len(cards) != 1 or len(self.body) < (1 if self._names or self.header else 2):
            return None
        names = {column.at: "Number" for column in numbers[:1]}
        names |= {column.at: "Name" for column in self._names}
        rest = [c for c in self._columns if c.at not in names and any(c.values)]
        if any(self._index.named.get(squash(cell)) for column in rest for cell in column.texts):
            return None
        names |= self._understood([column for column in rest if not column.header])
        headers = [column.header for column in self._columns]
        line = (self.header or self.body[0]).line
        meant = [names.get(at, text) for at, text in enumerate(headers)]
        columns = columns_of(meant, headers, line)
        rows = [row for row in self.body if any(map(self._is_card, row.cells[: len(headers)]))]
        if not rows or (not self._names and not self.header and all(c.numbers for c in rest)):
            return None
        asks = Layout(columns, rows, Answers({}, {})).questions
        return columns if asks or "owned" in columns.at else None

    def _understood(self, columns: list[Column]) -> dict[int, str]:
        """A header for each column whose cells leave no doubt."""
        names = {}
        counts = [c for c in columns if all(map(_COUNT.fullmatch, c.values))]
        ticks = [c for c in columns if not c.texts and not c.numbers]
        if len(counts) == 1:
            names[counts[0].at] = "Count"
        if len(ticks) == 1 and not counts:
            words = {fold(value) for value in ticks[0].values}
            if words <= _BOXES or (ticks[0].at == 0 and words <= {"true", "false"}):
                names[ticks[0].at] = "Have"
        for column in columns:
            if column.texts and all(map(RARITY.fullmatch, column.texts)):
                names[column.at] = "Rarity"
            elif column.texts and all(len(v.split()) < 3 and finish_named(v) for v in column.texts):
                names[column.at] = "Finish"
        return names


def as_lines(rows: list[Row], index: CardIndex) -> Iterator[Row]:
    """Each row as a typed line in one cell, less any columns of notes and prices."""
    width, alike = (Counter(len(row.cells) for row in rows).most_common(1) or [(0, 0)])[0]
    table = [row.cells for row in rows if len(row.cells) == width]
    idle = _idle_columns(table, index) if 2 < width <= MAX_COLUMNS and alike > 1 else set()
    for row in rows:
        cells = row.cells
        if len(cells) == 1 and not row.looks:
            yield row
            continue
        if _is_coloured_grid(row, index):
            yield from (row.part(at, at + 1) for at, cell in enumerate(cells) if cell)
            continue
        if len(cells) == width:
            cells = [cell for at, cell in enumerate(cells) if at not in idle]
        if 1 < len(cells) <= MAX_COLUMNS:
            cells = [
                without_decimals(cell) for cell in cells if len(cells) < 3 or fold(cell) not in NO
            ]
        yield Row(row.line, row.text, [",".join(filter(None, cells))], (row.look(),))


def _is_coloured_grid(row: Row, index: CardIndex) -> bool:
    """Whether each cell is a card with a look of its own, as in a grid of numbers to colour in."""
    if not any(row.looks):
        return False
    cells = [cell for cell in row.cells if cell]
    if len(cells) > 2 and all(map(index.numbered, cells)):
        return True
    return len(cells) > 1 and all(squash(cell) in index.named for cell in cells)


def _idle_columns(table: list[list[str]], index: CardIndex) -> set[int]:
    columns = [set(cells) for cells in zip(*table, strict=True)]
    of_names = sum(any(squash(cell) in index.named for cell in cells) for cells in columns)
    of_numbers = sum(
        all(len(cell) > 2 for cell in cells) and any(map(index.numbered, cells))
        for cells in columns
    )
    # Without just one column of cards, this is no table but lines of several cards each.
    if (of_names or of_numbers) != 1:
        return set()
    return {at for at, cells in enumerate(columns) if _is_idle(cells, index)}


def _is_idle(cells: set[str], index: CardIndex) -> bool:
    if all(map(_PRICE.fullmatch, cells)):
        return not all(map(WHOLE.fullmatch, cells - {""}))
    return not any(_may_matter(cell[:200], index) for cell in cells if cell)


def _may_matter(cell: str, index: CardIndex) -> bool:
    if _COUNT_LIKE.match(cell) or fold(cell) in YES or index.resembles_a_name(cell):
        return True
    tokens = tokenize(cell, index)[1]
    is_note = cell[0].isdigit() or not tokens or of_kind(tokens, "word")
    return not is_note or bool(of_kind(tokens, "finish"))
