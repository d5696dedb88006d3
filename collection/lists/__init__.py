"""Reading and writing card lists, with no Django. docs/card-lists.md describes the formats.

Start at `reader.py`. `files/` turns bytes into rows, and `rows.py` hands them to `tables/` or to
`typed/`, which make a claim of each card. Headings, sheets and marks add their questions to the
claims (`sections.py`, `marks.py`), and `claims.py` settles which card each one is.
"""

from collection.lists.names import find_cards, printable
from collection.lists.reader import read_list, retyped
from collection.lists.reading import (
    MAX_BYTES,
    MAX_COUNT,
    MAX_LINES,
    MAX_UNPACKED_BYTES,
    ListRefused,
    Meaning,
    Pack,
    Question,
    Reading,
    Unread,
)
from collection.lists.writer import FORMATS, write_list

__all__ = [
    "FORMATS",
    "MAX_BYTES",
    "MAX_COUNT",
    "MAX_LINES",
    "MAX_UNPACKED_BYTES",
    "ListRefused",
    "Meaning",
    "Pack",
    "Question",
    "Reading",
    "Unread",
    "find_cards",
    "printable",
    "read_list",
    "retyped",
    "write_list",
]
