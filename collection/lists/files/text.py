"""From a file's bytes to its text or its sheets, refusing what isn't a list."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from collection.lists.reading import (
    MAX_BYTES,
    MAX_LINES,
    MEGABYTE,
    TOO_MANY_LINES,
    WHAT_WE_READ,
    ListRefused,
)

_NOT_LISTS = {
    "a PDF": rb"\s{0,9}%PDF-",
    "a picture": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0\0\0\0"
    rb"|....ftyp(?:hei|mif|avif)|<svg",
    "a rich text (.rtf) document": rb"\{\\rtf",
    "a web page or an XML file": rb"(?i)(?:\xef\xbb\xbf)?\s{0,9}<(?:!doctype|html|\?xml|table)",
    "a compressed archive": rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a",
}
# By which of every four bytes are zeros. The 32s lead, as one's mark starts with a 16's.
_WIDE = {
    "utf-32-le": (0, 1, 1, 1),
    "utf-32-be": (1, 1, 1, 0),
    "utf-16-le": (0, 1, 0, 1),
    "utf-16-be": (1, 0, 1, 0),
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\ud800-\udfff]")
_LINE_END = re.compile(r"\r\r?\n|[\r\n\v\f\x85\u2028\u2029]")
STRUCK, COLOUR = "struck out", "colour"


class Row(NamedTuple):
    line: int
    text: str
    cells: list[str]
    # For each cell: STRUCK, a COLOUR, a typed mark or nothing. A plain row has none at all.
    looks: tuple[str, ...] = ()

    def cell(self, at: int) -> str:
        return self.cells[at] if at < len(self.cells) else ""

    def look(self, start: int = 0, end: int | None = None) -> str:
        looks = set(self.looks[start:end]) - {""}
        return STRUCK if STRUCK in looks else " ".join(sorted(looks))

    def part(self, start: int, end: int) -> "Row":
        """Some of its cells, as a typed line."""
        text = ", ".join(filter(None, self.cells[start:end]))
        return Row(self.line, text, [text], (self.look(start, end),))


class Cells(NamedTuple):
    """A workbook's row, as its program saved it."""

    line: int
    values: list[object]
    looks: list[str]


class Sheet(NamedTuple):
    title: str
    hidden: bool
    rows: Iterable[Cells]
    # The column, first line and last line of each merged cell.
    merges: list[tuple[int, int, int]]


def look_of(struck: bool, fill: str, ink: str) -> str:
    """A cell's look. Black on white is none."""
    fill, ink = fill.upper().replace("FFFFFF", ""), ink.upper().replace("000000", "")
    if struck:
        return STRUCK
    return f"{COLOUR} {fill or 'white'} {ink or 'black'}" if fill or ink else ""


def refuse(kind: str) -> ListRefused:
    return ListRefused(f"This is {kind}, which we can't read as a card list. {WHAT_WE_READ}")


def check_file(data: bytes) -> None:
    for kind, start in _NOT_LISTS.items():
        if re.match(start, data, re.DOTALL):
            raise refuse(kind)
    if len(data) > MAX_BYTES:
        raise ListRefused(
            f"This list is over {MAX_BYTES // MEGABYTE} MB. Split it into smaller lists."
        )


def decode(data: bytes) -> str:
    text = data.decode(_encoding(data), errors="replace").rstrip("\0\x1a")
    if len(_CONTROL.findall(text)) > max(2, len(text) // 50):
        raise refuse("a binary file")
    return text


def _encoding(data: bytes) -> str:
    # A list is nearly all ASCII, so its zero bytes give away a wide encoding that has no mark.
    start = data[:400]
    zeros = tuple(2 * start[at::4].count(0) > len(start[at::4]) for at in range(4))
    marked = [name for name in _WIDE if data.startswith("\ufeff".encode(name))]
    if wide := marked or [name for name in _WIDE if _WIDE[name] == zeros]:
        return wide[0]
    text = data.decode(errors="replace")
    if 2 * text.count("\ufffd") <= len(text) - len(text.encode("ascii", "ignore")):
        return "utf-8"
    # Excel on a Mac writes ’ as D5 and é as 8E, which on Windows are the rare Õ and Ž.
    return "mac-roman" if re.search(rb"[a-z][\xd5\x8e\xca]", data) else "cp1252"


def split_lines(text: str) -> list[str]:
    text = _CONTROL.sub(" ", text).replace("\ufeff", "").rstrip()
    lines = _LINE_END.split(text, maxsplit=MAX_LINES)
    if len(lines) > MAX_LINES:
        raise ListRefused(TOO_MANY_LINES)
    return lines
