"""Reading and writing card lists, with no Django. docs/card-lists.md describes the formats."""

from collection.lists.names import find_cards, printable
from collection.lists.reader import read_list
from collection.lists.reading import (
    MAX_BYTES,
    MAX_COUNT,
    MAX_LINES,
    MAX_UNPACKED_BYTES,
    ListRefused,
    Pack,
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
    "Pack",
    "Reading",
    "Unread",
    "find_cards",
    "printable",
    "read_list",
    "write_list",
]
