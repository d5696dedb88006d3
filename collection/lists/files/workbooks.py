"""The rows of a workbook's sheets, whichever program saved it."""

import datetime
import io
import re
import zipfile
from collections.abc import Iterable, Iterator

from collection.lists.files.excel import xls_sheets, xlsx_sheets
from collection.lists.files.opendocument import ods_sheets
from collection.lists.files.text import STRUCK, Row, Sheet, refuse
from collection.lists.reading import (
    MAX_LINES,
    MAX_UNPACKED_BYTES,
    MEGABYTE,
    TOO_MANY_LINES,
    ListRefused,
)
from collection.lists.tokens import RARITY, TYPES

_TOO_BIG = (
    f"This workbook unpacks to over {MAX_UNPACKED_BYTES // MEGABYTE} MB. Save just the list as CSV."
)
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OTHER_ZIPS = {
    "content.xml": "an OpenDocument file other than a spreadsheet (.ods)",
    "word/document.xml": "a Word document",
    "Index/Document.iwa": "a Numbers or Pages file",
    "xl/workbook.bin": "a binary Excel (.xlsb) workbook",
}
# Such a cell is coloured for what it says, not for whether the card is owned.
_COLOURED_FOR_ITSELF = re.compile(
    rf"{RARITY.pattern}|{TYPES}|foil|standard|[$£€-]*\d+[.,]\d+", re.IGNORECASE
)


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\3\4", b"PK\5\6", _OLD_OFFICE))


def read_sheets(data: bytes) -> dict[str, list[Row]]:
    try:
        return dict(_rows(_sheets(data)))
    except ListRefused:
        raise
    except Exception as error:  # A broken zip or broken XML can raise nearly anything.
        if data.startswith(_OLD_OFFICE):
            kind = "a Word file, or a workbook (.xls) that is damaged or has a password"
            raise refuse(kind) from error
        raise ListRefused(
            "This workbook is damaged. Open it and save it again, or paste the list as text."
        ) from error


def _sheets(data: bytes) -> Iterator[Sheet]:
    if data.startswith(_OLD_OFFICE):
        return xls_sheets(data)
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        names = archive.namelist()
        is_ods = "mimetype" in names and b".spreadsheet" in archive.open("mimetype").read(100)
        if not is_ods and "xl/workbook.xml" not in names:
            kinds = (kind for name, kind in _OTHER_ZIPS.items() if name in names)
            raise refuse(next(kinds, "a zip archive"))
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise ListRefused(_TOO_BIG)
        # Asking for no more than the declared size keeps a lying member from being inflated.
        parts = {name: archive.open(name).read(archive.getinfo(name).file_size) for name in names}
    return ods_sheets(parts["content.xml"]) if is_ods else xlsx_sheets(parts)


def _rows(sheets: Iterable[Sheet]) -> Iterator[tuple[str, list[Row]]]:
    lines = size = 0
    for sheet in sheets:
        rows = []
        starts: dict[int, list[tuple[int, int]]] = {}
        for column, first, last in sheet.merges:
            starts.setdefault(first, []).append((column, last))
        merged: dict[int, tuple[int, str]] = {}
        for line, values, looks in sheet.rows:
            # Gaps and shared strings take no room in the file, so they are measured here.
            size += 10 + sum(len(value) + 1 if isinstance(value, str) else 4 for value in values)
            if size > MAX_UNPACKED_BYTES:
                raise ListRefused(_TOO_BIG)
            if not any(cells := [_text(value) for value in values]):
                continue
            # A cell that is merged down stands on each of its rows.
            merged = {at: held for at, held in merged.items() if held[0] >= line}
            for at, (_, text) in merged.items():
                cells += [""] * (at + 1 - len(cells))
                cells[at] = text
                size += at + len(text)
            merged |= {at: (last, cells[at]) for at, last in starts.get(line, ()) if cells[at:]}
            rows.append(Row(line, ", ".join(filter(None, cells)), cells, _telling(cells, looks)))
            if (lines := lines + 1) > MAX_LINES:
                raise ListRefused(TOO_MANY_LINES)
        yield sheet.title + (" (hidden)" if sheet.hidden else ""), rows


def _telling(cells: list[str], looks: list[str]) -> tuple[str, ...]:
    if not any(looks):
        return ()
    return tuple(
        "" if _COLOURED_FOR_ITSELF.fullmatch(cell) or (look == STRUCK and not cell) else look
        for cell, look in zip(cells, looks, strict=False)
    )


def _text(value: object) -> str:
    if isinstance(value, datetime.datetime):
        return value.date().isoformat()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else " ".join(str(value).split())
