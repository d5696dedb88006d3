"""Rows under a header: from cells to claims."""

import re
from collections.abc import Iterator
from itertools import pairwise

from collection.lists.claims import Claim
from collection.lists.files.text import Row
from collection.lists.headings import Entry, Heading, is_heading, is_total
from collection.lists.names import CardIndex, fold, squash
from collection.lists.owning import suggests_not_owning
from collection.lists.questions import Answers
from collection.lists.tables.cells import runs_in_order
from collection.lists.tables.columns import Columns
from collection.lists.tables.counts import counted
from collection.lists.tables.meanings import Layout
from collection.lists.tokens import SPILT, YES, Line, of_kind, tokenize, without_decimals
from collection.lists.typed.phrases import claim_of

_BLANK = re.compile(r"[-–—:]+|n/?a|null|nan", re.IGNORECASE)
_MAX_CELL_LENGTH = 120
_COUNTS = ("count", "owned", "standard", "foils")
_HINTS = ("set", "rarity", "type", "attack", "health")
Table = tuple[Columns, list[Row]]


def read_tables(tables: list[Table], index: CardIndex, answers: Answers) -> Iterator[Entry]:
    """A header that is repeated further down, as on each printed page, is asked about once."""
    alike: dict[object, tuple[Columns, list[Claim], list[Row]]] = {}
    for columns, rows in tables:
        key = columns.span, tuple(map(fold, columns.headers))
        _, claims, card_rows = alike.setdefault(key, (columns, [], []))
        for entry, row in _entries(rows, columns, index):
            if isinstance(entry, Heading):
                yield entry
            else:
                claims.append(entry)
                card_rows.append(row)
    for columns, claims, rows in alike.values():
        if rows:
            layout = Layout(columns, rows, answers)
            for at, claim in enumerate(claims):
                yield from counted(claim, at, layout, index)


def _entries(rows: list[Row], columns: Columns, index: CardIndex) -> Iterator[tuple[Entry, Row]]:
    """Each row's card, not yet counted, or its heading."""
    start, end = columns.span.start, None if columns.is_last else columns.span.stop
    rows = [row for row in rows if any(row.cells[start:end])]
    at = dict(columns.at)
    if _numbers_its_rows(rows, at, index):
        del at["number"]
    carries_packs = _names_each_pack_once(rows, at)
    total, pack = 0, ("", "")
    for row in rows:
        cells = _mended(row.cells, at.get("name"), index)
        cells = ["" if _BLANK.fullmatch(text) else text for text in cells]
        row = row if cells == row.cells else row._replace(cells=cells)
        cell = {role: cells[n] for role, n in at.items() if n < len(cells) and cells[n]}
        if _is_total_row(cells, cell, at, index):
            continue
        if cell.keys() & {"pack", "date"} or not carries_packs:
            pack = cell.get("pack", ""), cell.get("date", "")
        claim = _identity(row, cell, index)
        if isinstance(claim, Heading):
            yield claim, row
            continue
        filled = [text for text in cells[start:end] if text]
        if len(filled) == 1 and (heading := _lone_heading(claim, filled[0], cell, at, index)):
            yield heading, row
        elif claim.name and not claim.number and _heads_wants(filled, index):
            yield Heading(row.line, filled[0], tentative=True), row
        if not claim.name and not claim.number and _no_card(cells[start:], cell, total, index):
            continue
        claim.hints += [
            (role, squash(without_decimals(cell[role]))) for role in _HINTS if role in cell
        ]
        claim.pack, claim.date = pack
        claim.look = row.look(start, end)
        if columns.is_last and any(map(SPILT.match, cells[columns.span.stop :])):
            claim.doubt = "This row has more cells than the header. Check its count and finish."
        total += _stated(cell)
        yield claim, row


def _heads_wants(cells: list[str], index: CardIndex) -> bool:
    """Like "Wanted" in place of a card, with the other headers or a subtotal beside it."""
    return suggests_not_owning(cells[0]) and is_heading(cells[0], index)


def _lone_heading(
    claim: Claim, text: str, cell: dict[str, str], at: dict[str, int], index: CardIndex
) -> Heading | None:
    """A row's only cell may be a heading, in whichever column it stands."""
    if not claim.name and not claim.number:
        heads = suggests_not_owning(text) or (not cell and is_heading(text, index))
        return Heading(claim.line, text, tentative=True) if heads else None
    counts = at.keys() & {"count", "standard"} or {"name", "number"} <= at.keys()
    if counts and not re.search(r"\d", text) and not index.resembles_a_name(text[:200]):
        return Heading(claim.line, text, tentative=True)
    return None


def _names_each_pack_once(rows: list[Row], at: dict[str, int]) -> bool:
    """Whether Pack and Date stand only on a pack's first row. Otherwise a blank is no pack."""
    places = [at[role] for role in ("pack", "date") if role in at]
    labels = [tuple(map(row.cell, places)) for row in rows]
    return not any(one[0] and one[0] == other[0] for one, other in pairwise(filter(None, labels)))


def _numbers_its_rows(rows: list[Row], at: dict[str, int], index: CardIndex) -> bool:
    """Whether the "#" column just runs 1, 2, 3 beside the names of quite other cards."""
    if "name" not in at or "number" not in at:
        return False
    numbers, names = (
        [cell for row in rows if (cell := row.cell(at[role]))] for role in ("number", "name")
    )
    return runs_in_order(numbers) and len(names) >= len(numbers) > 2 * sum(
        index.numbered(number) in index.named.get(squash(name), ())
        for number, name in zip(numbers, names, strict=False)
    )


def _mended(cells: list[str], name_at: int | None, index: CardIndex) -> list[str]:
    """Joins "Dance" and "Puppet!" again where nobody quoted the comma."""
    if name_at is None or len(halves := cells[name_at : name_at + 2]) < 2:
        return cells
    if squash(halves[0]) in index.named or not all(map(squash, halves)):
        return cells
    name = ", ".join(halves)
    return [*cells[:name_at], name, *cells[name_at + 2 :]] if squash(name) in index.named else cells


def _is_total_row(
    cells: list[str], cell: dict[str, str], at: dict[str, int], index: CardIndex
) -> bool:
    """A spreadsheet's totals can add up the card numbers too, so a name is the better witness."""
    name, card = cell.get("name", ""), index.numbered(cell.get("number", ""))
    if name and (squash(name) in index.named or not is_total(name)):
        return False
    return (not card or "name" in at) and any(map(is_total, cells))


def _identity(row: Row, cell: dict[str, str], index: CardIndex) -> Entry:
    name, number = cell.get("name", ""), cell.get("number", "")
    card = index.numbered(number) if number else None
    is_plain = (card or not number) and (not name or squash(name) in index.named)
    if is_plain or len(text := f"{number} {name}".strip()) > _MAX_CELL_LENGTH:
        return Claim(row.line, row.text, name, number)
    if not card and len(cell) == 1 and is_heading(text, index):
        return Heading(row.line, text)
    # A cell can hold more than its header says: "015 foil", "Cubeman (017)".
    folded, tokens = tokenize(text, index)
    claim = claim_of(Line(row.line, row.text, folded, tokens), index)
    if name and not claim.name and not (claim.number and not number):
        claim.name = name
    if number and (card or not claim.number) and not of_kind(tokens, "name"):
        claim.number = number
    if of_kind(tokens, "count", "odd"):
        claim.doubt = claim.doubt or "There is a count beside the card. Move it to its own column."
    return claim


def _no_card(cells: list[str], cell: dict[str, str], total: int, index: CardIndex) -> bool:
    """Whether a row with no name or number is a sum, a note or the blank end of a form."""
    mentions_a_card = any(index.resembles_a_name(text[:200]) for text in cells if text)
    return _stated(cell) in (0, total) and not mentions_a_card


def _stated(cell: dict[str, str]) -> int:
    counts = (cell[role] for role in _COUNTS if role in cell)
    return sum(int(text[:10]) if text.isdecimal() else text.lower() in YES for text in counts)
