"""The one reader of card lists, for packs, binders and decks."""

import datetime
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import islice

from collection.cards.card import Catalogue
from collection.cards.cardmap import tidy
from collection.lists.claims import Claim, check_count, quoted, settle
from collection.lists.dates import read_dates
from collection.lists.files import Row, check_file, decode, split_lines
from collection.lists.names import CardIndex
from collection.lists.reading import MAX_LINES, TOO_MANY_LINES, ListRefused, Pack, Reading, Unread
from collection.lists.rows import read_rows, split_rows
from collection.lists.workbooks import is_zip, read_sheets

# A row can hold both finishes, and a typed line any number of cards.
_MAX_CLAIMS = 2 * MAX_LINES


def read_list(data: bytes | str, catalogue: Catalogue) -> Reading:
    """Reads text, CSV, TSV or xlsx. The only error is ListRefused."""
    index = CardIndex(catalogue)
    sheets = _sheets(data)
    cards: Counter[str] = Counter()
    packs: dict[tuple[str, datetime.date | None], Counter[str]] = defaultdict(Counter)
    unread = []
    for title, rows in sheets.items():
        claims = _claims(rows, index)
        dates = read_dates({claim.date for claim in claims if claim.date})
        for claim in claims:
            if isinstance(date := dates.get(claim.date), str):
                claim.doubt, date = claim.doubt or date, None
            if not claim.count and not claim.doubt:
                continue
            key = settle(claim, index)
            if isinstance(key, Unread):
                check_count(claim.count if key.suggestions else 0, claim.line)
                where = f"On the sheet {quoted(title)}: " if len(sheets) > 1 else ""
                unread.append(replace(key, reason=where + key.reason))
                continue
            cards[key] += claim.count
            check_count(cards[key], claim.line)
            if claim.pack or date:
                packs[claim.pack, date][key] += claim.count
    if not cards and not unread:
        raise ListRefused(
            "There are no cards in this list. Put one on each line, like “2x Cubeman”."
        )
    return Reading(tidy(cards), unread, [Pack(*pack, tidy(held)) for pack, held in packs.items()])


def _sheets(data: bytes | str) -> dict[str, list[Row]]:
    check_file(data.encode(errors="replace") if isinstance(data, str) else data)
    if isinstance(data, bytes) and is_zip(data):
        return {title: rows for title, rows in read_sheets(data).items() if rows}
    return {"": split_rows(split_lines(data if isinstance(data, str) else decode(data)))}


def _claims(rows: list[Row], index: CardIndex) -> list[Claim]:
    claims = list(islice(read_rows(rows, index), _MAX_CLAIMS + 1))
    if len(claims) > _MAX_CLAIMS:
        raise ListRefused(TOO_MANY_LINES)
    return sorted(claims, key=lambda claim: claim.line)
