"""Reading and writing card lists, with no Django. docs/card-lists.md describes the formats."""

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
