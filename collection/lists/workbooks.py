"""The rows of an Excel workbook's sheets."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator

from collection.lists.files import Row, refuse
from collection.lists.reading import (
    MAX_LINES,
    MAX_UNPACKED_BYTES,
    MEGABYTE,
    TOO_MANY_LINES,
    ListRefused,
)

_TOO_BIG = (
    f"This workbook unpacks to over {MAX_UNPACKED_BYTES // MEGABYTE} MB. Save just the list as CSV."
)
_INLINE = re.compile(rb't="inlineStr"><is><t>([^<]*)</t></is>')
_OTHER_ZIPS = {
    "content.xml": "an OpenDocument (.ods or .odt) file",
    "word/document.xml": "a Word document",
    "Index/Document.iwa": "a Numbers or Pages file",
    "xl/workbook.bin": "a binary Excel (.xlsb) workbook",
}


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\3\4", b"PK\5\6"))


def read_sheets(data: bytes) -> dict[str, list[Row]]:
    try:
        _check_contents(data)
        return dict(_sheets(_unpacked(data)))
    except ListRefused:
        raise
    except Exception as error:  # A broken zip or broken XML can raise nearly anything.
        raise ListRefused(
            "This workbook is damaged. Open it and save it again, or paste the list as text."
        ) from error


def _check_contents(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        names = archive.namelist()
        # zipfile never gives more of a member than the size that it declares.
        size = sum(member.file_size for member in archive.infolist())
    if "xl/workbook.xml" not in names:
        kinds = (kind for name, kind in _OTHER_ZIPS.items() if name in names)
        raise refuse(next(kinds, "a zip archive"))
    if size > MAX_UNPACKED_BYTES:
        raise ListRefused(_TOO_BIG)


def _unpacked(data: bytes) -> io.BytesIO:
    """The workbook with its plain inline strings as values, which openpyxl reads far faster."""
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(file, "w") as unpacked:
        for name in dict.fromkeys(packed.namelist()):
            # Asking for no more than the declared size keeps a lying member from being inflated.
            with packed.open(name) as member:
                part = member.read(packed.getinfo(name).file_size)
            unpacked.writestr(name, _INLINE.sub(rb't="str"><v>\1</v>', part))
    return file


def _sheets(file: io.BytesIO) -> Iterator[tuple[str, list[Row]]]:
    from openpyxl import load_workbook  # Slow to import, and seldom needed.

    # It warns of styles and extensions that it drops, which say nothing about cards.
    warnings.filterwarnings("ignore", module="openpyxl")
    book = load_workbook(file, read_only=True, data_only=True, keep_links=False)
    lines = size = 0
    for sheet in book.worksheets:
        # Some apps record the wrong size, and openpyxl would stop there.
        sheet.reset_dimensions()
        rows = []
        for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
            # Gaps and shared strings take no room in the file, so they are measured here.
            size += 10 + sum(len(value) if isinstance(value, str) else 4 for value in values)
            if size > MAX_UNPACKED_BYTES:
                raise ListRefused(_TOO_BIG)
            if any(cells := [_text(value) for value in values]):
                rows.append(Row(line, ", ".join(filter(None, cells)), cells))
                if (lines := lines + 1) > MAX_LINES:
                    raise ListRefused(TOO_MANY_LINES)
        yield sheet.title + ("" if sheet.sheet_state == "visible" else " (hidden)"), rows


def _text(value: object) -> str:
    if isinstance(value, datetime.datetime):
        return value.date().isoformat()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else " ".join(str(value).split())
