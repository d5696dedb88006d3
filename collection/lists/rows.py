"""Splitting text into cells, and finding the tables in a run of rows."""

import csv
import re
from collections import Counter
from collections.abc import Iterator

from collection.lists.claims import Claim, settle
from collection.lists.columns import Columns, read_header
from collection.lists.files import Row
from collection.lists.habits import of_kind
from collection.lists.headings import Heading
from collection.lists.lines import read_lines
from collection.lists.names import CardIndex, fold, squash
from collection.lists.reading import MAX_COLUMNS, Unread
from collection.lists.tables import WHOLE, read_table
from collection.lists.tokens import NO, YES, tokenize

_SEPARATORS = "\t;,|"
_SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t]*', re.IGNORECASE)
_HEADER_WITHIN = 100
_MAX_LINES_IN_A_ROW = 30
_PRICE = re.compile(r".*[$£€].*|\d+[.,]\d\d?|0?")
_COUNT_LIKE = re.compile(r"(?!\d+[-/.]\d+[-/.]\d)\W?\d")


def split_rows(lines: list[str]) -> list[Row]:
    """The lines as rows of cells. A typed list has one cell in each."""
    stated = ""
    if match := _SEP_LINE.fullmatch(lines[0].strip(" ")):
        stated, lines = match[1].strip('"'), ["", *lines[1:]]
    separator = _separator(lines, stated + _SEPARATORS)
    rows, at = [], 0
    while at < len(lines):
        cells, used = _record(lines[at : at + _MAX_LINES_IN_A_ROW], separator)
        if any(cells):
            rows.append(Row(at + 1, " ".join(lines[at : at + used]).strip(), cells))
        at += used
    return rows


def _separator(lines: list[str], choices: str) -> str:
    sample = [line for line in lines if line.strip(' ,;\t"')][:_HEADER_WITHIN]
    for line in sample:
        for separator in sorted(choices, key=line.count, reverse=True):
            if separator in line and read_header(_record([line], separator)[0]):
                return separator
    for separator in choices:
        if 2 * sum(separator in line for line in sample) > len(sample):
            return separator
    return ""


def _record(lines: list[str], separator: str) -> tuple[list[str], int]:
    """The first row's cells, and how many lines it took."""
    if not separator:
        return [lines[0].strip()], 1
    cells, used = lines[0].split(separator), 1
    if '"' in lines[0]:
        ended = (f"{line}\n" for line in lines)
        reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells, used = next(reader), reader.line_num
        except csv.Error:
            # A stray quote must not swallow the rows below it.
            cells = [cell.strip(' "') for cell in cells]
    return [" ".join(cell.split()) for cell in cells], used


def read_rows(rows: list[Row], has_table: bool, index: CardIndex) -> Iterator[Claim | Heading]:
    above: list[Row] = []
    tables: list[tuple[list[Columns], list[Row]]] = []
    typed = []
    for row in rows:
        if header := read_header(row.cells):
            tables.append((header, []))
        elif not tables:
            above.append(row)
        elif len(row.cells) == 1 and not _is_one_card(row, tables[-1][0], index):
            typed.append((row.line, row.text, row.cells[0]))
        else:
            tables[-1][1].append(row)
    entries = list(read_lines(_without_idle_columns(above, index), index))
    # What is nothing like a card is a title above a header, or a sheet of notes beside a table.
    if tables or (has_table and all(_is_prose(entry, index) for entry in entries)):
        entries = [e for e in entries if isinstance(e, Heading) or not _is_prose(e, index)]
    yield from entries
    yield from read_lines(typed, index)
    for header, body in tables:
        for columns in header:
            yield from read_table(body, columns, index)


def _is_one_card(row: Row, header: list[Columns], index: CardIndex) -> bool:
    """Whether a row of one cell was only cut short, rather than typed in under the table."""
    at = header[0].at
    if at.get("number") == 0:
        return index.numbered(row.cells[0]) is not None
    return at.get("name") == 0 and [t.kind for t in tokenize(row.text[:200], index)[1]] == ["name"]


def _is_prose(claim: Claim | Heading, index: CardIndex) -> bool:
    if isinstance(claim, Heading):
        return True
    if not isinstance(settle(claim, index), Unread) or re.search(r"\d ?[x×] ", claim.text):
        return False
    if claim.name:
        return not index.resembles_a_name(claim.name) and not claim.number.startswith("0")
    return not claim.number or (claim.number.isdigit() and len(claim.number) > 3)


def _without_idle_columns(rows: list[Row], index: CardIndex) -> Iterator[tuple[int, str, str]]:
    """A table with no header is read as typed lines, less its columns of notes and prices."""
    width, alike = (Counter(len(row.cells) for row in rows).most_common(1) or [(0, 0)])[0]
    table = [row.cells for row in rows if len(row.cells) == width]
    idle = _idle_columns(table, index) if 2 < width <= MAX_COLUMNS and alike > 1 else set()
    for row in rows:
        cells = row.cells
        if len(cells) == width:
            cells = [cell for at, cell in enumerate(cells) if at not in idle]
        if 1 < len(cells) <= MAX_COLUMNS:
            cells = [_plain(cell) for cell in cells if len(cells) < 3 or fold(cell) not in NO]
        yield row.line, row.text, ",".join(filter(None, cells))


def _plain(cell: str) -> str:
    return match[1] if (match := WHOLE.fullmatch(cell)) else cell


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
