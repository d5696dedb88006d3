"""The one reader of card lists, for packs, binders and decks."""

from collections import Counter
from dataclasses import replace
from itertools import islice

from collection.cards.card import Catalogue
from collection.cards.cardmap import tidy
from collection.lists.claims import Claim, quoted, settle
from collection.lists.columns import read_header
from collection.lists.files import Row, check_file, decode, split_lines
from collection.lists.headings import Heading, under_headings
from collection.lists.names import CardIndex
from collection.lists.packs import packs_of
from collection.lists.reading import (
    MAX_COUNT,
    MAX_LINES,
    TOO_MANY_ENTRIES,
    ListRefused,
    Reading,
    Unread,
)
from collection.lists.rows import read_rows, split_rows
from collection.lists.workbooks import is_zip, read_sheets

# A row can hold both finishes, and a typed line any number of cards.
_MAX_ENTRIES = 3 * MAX_LINES


def read_list(data: bytes | str, catalogue: Catalogue) -> Reading:
    """Reads text, CSV, TSV or xlsx. The only error is ListRefused."""
    index, sheets = CardIndex(catalogue), _sheets(data)
    has_table = any(read_header(row.cells) for rows in sheets.values() for row in rows)
    cards: Counter[str] = Counter()
    settled = []
    for title, rows in sheets.items():
        where = f"On the sheet {quoted(title)}: " if len(sheets) > 1 else ""
        for claim in _claims(title, rows, has_table, index):
            key = settle(claim, index)
            if isinstance(key, Unread):
                # A huge number beside nothing like a card is no count at all.
                _check_count(claim.count if key.suggestions else 0, claim.line)
                key = replace(key, reason=where + key.reason) if where else key
            else:
                cards[key] += claim.count
                _check_count(cards[key], claim.line)
            settled.append((claim, key))
    if not settled:
        raise ListRefused("There are no cards in this list. Put one on each line, like “2x 017”.")
    packs, unread = packs_of(settled)
    return Reading(tidy(cards), unread, packs)


def _sheets(data: bytes | str) -> dict[str, list[Row]]:
    check_file(data.encode(errors="replace") if isinstance(data, str) else data)
    if isinstance(data, bytes) and is_zip(data):
        return {title: rows for title, rows in read_sheets(data).items() if rows}
    return {"": split_rows(split_lines(data if isinstance(data, str) else decode(data)))}


def _claims(title: str, rows: list[Row], has_table: bool, index: CardIndex) -> list[Claim]:
    entries = list(islice(read_rows(rows, has_table, index), _MAX_ENTRIES + 1))
    if len(entries) > _MAX_ENTRIES:
        raise ListRefused(TOO_MANY_ENTRIES)
    claims = under_headings(sorted(entries, key=lambda entry: entry.line))
    return list(under_headings([Heading(0, title), *(c for c in claims if c.count or c.doubt)]))


def _check_count(count: int, line: int) -> None:
    if count > MAX_COUNT:
        raise ListRefused(
            f"Line {line} takes a card's count over the limit of {MAX_COUNT:,}. Check that count."
        )
