"""Rows under a header: from cells to claims."""

import re
from collections.abc import Iterator
from dataclasses import replace

from collection.cards.card import FOIL, STANDARD
from collection.lists.claims import Claim, quoted, set_count
from collection.lists.columns import Columns
from collection.lists.files import Row
from collection.lists.habits import Line, of_kind
from collection.lists.headings import is_heading, is_total
from collection.lists.lines import MAX_LINE_LENGTH, claim_of
from collection.lists.names import CardIndex, fold, squash
from collection.lists.tokens import tokenize

YES = {"yes", "y", "true", "x", "✓", "✔", "✅", "☑", "ja", "oui", "si", "wahr", "vrai"}
NO = {"no", "n", "false", "none", "✗", "❌", "☐", "nein", "non", "falsch", "faux"}
_BLANK = {"", "-", "--", "n/a", "na", "null", "nan"}
_HINTS = ("set", "rarity", "type", "attack", "health")
_WHOLE = re.compile(r"([0-9]+)(?:[.,]00?)?")


def read_table(rows: list[Row], columns: Columns, index: CardIndex) -> Iterator[Claim]:
    at = columns.at
    counted = bool(at.keys() & {"count", "owned", "standard", "foils"})
    # With no count column, a column of whole numbers under a strange header may well be one.
    suspects = [] if counted else [c for c in columns.unknown if _holds_counts(rows, c)]
    total = 0
    for row in rows:
        cells = _mended(row.cells, at.get("name"), index)
        cell = {role: cells[column] for role, column in at.items() if column < len(cells)}
        cell = {role: text for role, text in cell.items() if fold(text) not in _BLANK}
        claim = _identity(row, cell, index)
        if claim is None or (
            not claim.name and not claim.number and _no_card(row, cell, total, index)
        ):
            continue
        claim.hints += [(role, _hint(cell[role])) for role in _HINTS if role in cell]
        claim.pack, claim.date = cell.get("pack", ""), cell.get("date", "")
        _set_finish(claim, cell, index)
        for column in suspects:
            if (text := "".join(cells[column : column + 1])) != "1":
                set_count(claim, text or "1")
                header = quoted(columns.unknown[column])
                claim.doubt = f"Is the column {header} how many you have? If so, call it “Count”."
        for each in _counted(claim, cell, columns):
            total += each.count
            yield each


def _holds_counts(rows: list[Row], column: int) -> bool:
    cells = [row.cells[column] for row in rows if column < len(row.cells) and row.cells[column]]
    is_row_number = len(cells) > 2 and cells[1:3] in (["1", "2"], ["2", "3"])
    is_row_number = is_row_number and len(set(cells)) == len(cells)
    return bool(cells) and all(map(_WHOLE.fullmatch, cells)) and not is_row_number


def _hint(cell: str) -> str:
    return match[1] if (match := _WHOLE.fullmatch(cell)) else squash(cell)


def _mended(cells: list[str], name_at: int | None, index: CardIndex) -> list[str]:
    """Joins "Dance" and "Puppet!" again where nobody quoted the comma."""
    if name_at is None or len(halves := cells[name_at : name_at + 2]) < 2:
        return cells
    if squash(halves[0]) in index.named or not all(map(squash, halves)):
        return cells
    name = ", ".join(halves)
    return [*cells[:name_at], name, *cells[name_at + 2 :]] if squash(name) in index.named else cells


def _identity(row: Row, cell: dict[str, str], index: CardIndex) -> Claim | None:
    """The row's name and number, or None for a heading or a total."""
    name, number = cell.get("name", ""), cell.get("number", "")
    card = index.numbered(number) if number else None
    if (card or not number) and (not name or squash(name) in index.named):
        return Claim(row.line, row.text, name, number)
    text = f"{number} {name}".strip()
    if not card and (is_total(text) or (len(cell) == 1 and is_heading(text, index))):
        return None
    # A cell can hold more than its header says: "015 foil", "Cubeman (017)".
    folded, tokens = tokenize(text[:MAX_LINE_LENGTH], index)
    claim = claim_of(Line(row.line, row.text, folded, tokens, ""), index)
    if name and not claim.name and not (claim.number and not number):
        claim.name = name
    if number and (card or not claim.number) and not of_kind(tokens, "name"):
        claim.number = number
    if of_kind(tokens, "count", "odd"):
        claim.doubt = claim.doubt or "There is a count beside the card. Move it to its own column."
    return claim


def _no_card(row: Row, cell: dict[str, str], total: int, index: CardIndex) -> bool:
    """Whether a row with no name or number is a sum, a note or the blank end of a form."""
    if any(map(is_total, row.cells)):
        return True
    counts = [cell[role] for role in ("count", "owned", "standard", "foils") if role in cell]
    counted = sum(int(text) for text in counts if text.isdecimal() and len(text) < 10)
    mentions_a_card = any(index.resembles_a_name(text[:200]) for text in row.cells if text)
    return counted in (0, total) and not mentions_a_card


def _set_finish(claim: Claim, cell: dict[str, str], index: CardIndex) -> None:
    said = {claim.finish}
    for role in ("variant", "type", "rarity"):
        if role in cell and _hint(cell[role]) in ("foil", "holo", "rainbowfoil"):
            said.add(FOIL)
    if text := cell.get("finish"):
        word = match[1] if (match := _WHOLE.fullmatch(text)) else fold(text)
        if word in YES or word == "1":
            said.add(FOIL)
        elif word in NO or word == "0":
            said.add(STANDARD)
        else:
            tokens = tokenize(text[:100], index)[1]
            said |= {token.value for token in of_kind(tokens, "finish")}
            if not tokens or of_kind(tokens, "finish") != tokens:
                claim.doubt = f"We can't tell whether {quoted(text)} means foil. Use yes or no."
    said.discard("")
    if len(said) > 1:
        claim.doubt = "This row says both foil and standard. Which is it?"
    claim.finish = min(said, default="")


def _counted(claim: Claim, cell: dict[str, str], columns: Columns) -> Iterator[Claim]:
    """The claim with its count, or one for each finish that has a column of its own."""
    main = next((role for role in ("standard", "count", "owned") if role in columns.at), "")
    per_finish = main == "standard" or "foils" in columns.at
    if not main and not per_finish:
        yield claim
        return
    if main == "count" and not cell.keys() & {"count", "foils"}:
        yield replace(claim, doubt=claim.doubt or "The count is empty. How many are there?")
        return
    for role, finish in ((main, STANDARD), ("foils", FOIL)):
        if role in cell:
            # A plain count beside a count of foils is of the card's plainest finish.
            each = replace(claim, finish=finish if role in ("standard", "foils") else claim.finish)
            word = fold(cell[role])
            set_count(each, "1" if word in YES else "0" if word in NO else cell[role])
            yield each
