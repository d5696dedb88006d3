"""Rows under a header: from cells to claims."""

import re
from collections.abc import Iterator
from dataclasses import replace

from collection.cards.card import FOIL, STANDARD
from collection.lists.claims import Claim, quoted, set_count
from collection.lists.columns import Columns
from collection.lists.files import Row
from collection.lists.habits import Line, of_kind
from collection.lists.headings import Heading, is_heading, is_total
from collection.lists.names import CardIndex, fold, squash
from collection.lists.phrases import claim_of
from collection.lists.tokens import NO, YES, tokenize

_BLANK = re.compile(r"[-–—:]*|n/?a|null|nan", re.IGNORECASE)
_MAX_CELL_LENGTH = 120
_COUNTS = ("count", "owned", "standard", "foils")
_SPILT = re.compile(r"\d+$|foil", re.IGNORECASE)
_HINTS = ("set", "rarity", "type", "attack", "health")
WHOLE = re.compile(r"([0-9]+)(?:[.,]00?)?")


def read_table(rows: list[Row], columns: Columns, index: CardIndex) -> Iterator[Claim | Heading]:
    rows = [row for row in rows if any(row.cells[columns.span.start : columns.span.stop])]
    at = dict(columns.at)
    if _numbers_its_rows(rows, at, index):
        del at["number"]
    # With no count column, a column of whole numbers under a strange header may well be one.
    suspects = [] if at.keys() & _COUNTS else [c for c in columns.unknown if _holds_counts(rows, c)]
    total = 0
    for row in rows:
        cells = _mended(row.cells, at.get("name"), index)
        cell = {role: cells[column] for role, column in at.items() if column < len(cells)}
        cell = {role: text for role, text in cell.items() if not _BLANK.fullmatch(text)}
        if _is_total_row(cells, cell, at, index):
            continue
        claim = _identity(row, cell, index)
        if isinstance(claim, Heading):
            yield claim
            continue
        if (
            not claim.name
            and not claim.number
            and _no_card(cells[columns.span.start :], cell, total, index)
        ):
            continue
        claim.hints += [(role, _hint(cell[role])) for role in _HINTS if role in cell]
        claim.pack, claim.date = cell.get("pack", ""), cell.get("date", "")
        _set_finish(claim, cells, cell, columns, index)
        if columns.is_last and any(_SPILT.match(text) for text in cells[columns.span.stop :]):
            claim.doubt = "This row has more cells than the header. Check its count and finish."
        for column in suspects:
            if (text := "".join(cells[column : column + 1])) != "1":
                set_count(claim, text or "1")
                header = quoted(columns.unknown[column])
                claim.doubt = f"Is the column {header} how many you have? If so, call it “Count”."
        for each in _counted(claim, cell, columns):
            total += each.count
            yield each


def _column(rows: list[Row], at: int) -> list[str]:
    return [row.cells[at] for row in rows if at < len(row.cells) and row.cells[at]]


def _runs_in_order(cells: list[str]) -> bool:
    first = 0 if cells[:1] == ["0"] else 1
    return len(cells) > 2 and all(cell == str(at) for at, cell in enumerate(cells, first))


def _numbers_its_rows(rows: list[Row], at: dict[str, int], index: CardIndex) -> bool:
    """Whether the "#" column just runs 1, 2, 3 beside the names of quite other cards."""
    if "name" not in at or "number" not in at:
        return False
    numbers, names = _column(rows, at["number"]), _column(rows, at["name"])
    return _runs_in_order(numbers) and len(names) >= len(numbers) > 2 * sum(
        index.numbered(number) in index.named.get(squash(name), ())
        for number, name in zip(numbers, names, strict=False)
    )


def _holds_counts(rows: list[Row], at: int) -> bool:
    cells = _column(rows, at)
    return bool(cells) and all(map(WHOLE.fullmatch, cells)) and not _runs_in_order(cells)


def _hint(cell: str) -> str:
    return match[1] if (match := WHOLE.fullmatch(cell)) else squash(cell)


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


def _identity(row: Row, cell: dict[str, str], index: CardIndex) -> Claim | Heading:
    name, number = cell.get("name", ""), cell.get("number", "")
    card = index.numbered(number) if number else None
    if (card or not number) and (not name or squash(name) in index.named):
        return Claim(row.line, row.text, name, number)
    text = f"{number} {name}".strip()
    if len(text) > _MAX_CELL_LENGTH:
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
    counts = [cell[role] for role in _COUNTS if role in cell]
    counted = sum(int(text) for text in counts if text.isdecimal() and len(text) < 10)
    mentions_a_card = any(index.resembles_a_name(text[:200]) for text in cells if text)
    return counted in (0, total) and not mentions_a_card


def _set_finish(
    claim: Claim, cells: list[str], cell: dict[str, str], columns: Columns, index: CardIndex
) -> None:
    said = {claim.finish}
    if not columns.at.keys() & {"finish", "foils"}:
        # Then "foil" may stand under any header: Variant, Notes, Special.
        said |= {FOIL for text in cells if text != claim.name and text.lower() in (FOIL, "holo")}
    if "count" in cell and "standard" not in columns.at and fold(cell.get("foils", "")) in YES:
        cell["finish"] = cell.pop("foils")
    if text := cell.get("finish"):
        word = match[1] if (match := WHOLE.fullmatch(text)) else fold(text)
        if word in YES or word == "1":
            said.add(FOIL)
        elif word in NO or word == "0":
            said.add(STANDARD)
        else:
            tokens = tokenize(text[:100], index)[1]
            said |= {token.value for token in of_kind(tokens, "finish")}
            if not tokens or of_kind(tokens, "finish") != tokens:
                claim.doubt = f"We can't tell whether {quoted(text)} means foil. Use yes or no."
                claim.finish_unsure = True
    said.discard("")
    if len(said) > 1:
        claim.doubt = "This row says both foil and standard. Which is it?"
        claim.finish_unsure = True
    claim.finish = min(said, default="")


def _counted(claim: Claim, cell: dict[str, str], columns: Columns) -> Iterator[Claim]:
    """The claim with its count, or one for each finish that has a column of its own."""
    main = next((role for role in ("standard", "count", "owned") if role in columns.at), "")
    if not main and "foils" not in columns.at:
        yield claim
        return
    if main == "count" and not cell.keys() & {"count", "foils"}:
        yield replace(claim, doubt=claim.doubt or "The count is empty. How many are there?")
        return
    claims = []
    for role, finish in ((main, STANDARD), ("foils", FOIL)):
        if role in cell:
            # A plain count beside a count of foils is of the card's plainest finish.
            each = (
                claim
                if role in ("count", "owned") and "foils" not in columns.at
                else replace(claim)
            )
            each.finish = finish if role in ("standard", "foils") else claim.finish
            word = fold(cell[role])
            set_count(each, "1" if word in YES else "0" if word in NO else cell[role])
            claims.append(each)
    # A Total or Quantity column beside one for each finish is their sum.
    total = cell.get("total") or (cell.get("count") if main == "standard" else "") or ""
    if "foils" in columns.at and total.isdecimal() and total != str(sum(c.count for c in claims)):
        doubt = f"The counts on this row don't add up to its total of {quoted(total)}. Check them."
        claims = [replace(c, doubt=doubt) for c in [c for c in claims if c.count] or [claim]]
    yield from claims
