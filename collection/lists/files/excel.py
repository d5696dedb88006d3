"""The cells of Excel workbooks, new (.xlsx) and old (.xls)."""

import io
import re
import warnings
from collections.abc import Iterator
from typing import Any
from zipfile import ZipFile

from collection.lists.files.text import Cells, Sheet, look_of

_INLINE = re.compile(rb't="inlineStr"><is><t>([^<]*)</t></is>')
_MERGE = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')
# The first two colours of every theme, and the system's own.
_PLAIN_COLOURS = {
    ("theme", 0): "FFFFFF",
    ("theme", 1): "000000",
    ("indexed", 8): "000000",
    ("indexed", 9): "FFFFFF",
    ("indexed", 64): "",
    ("indexed", 65): "",
    ("auto", True): "",
}


def xlsx_sheets(parts: dict[str, bytes]) -> Iterator[Sheet]:
    from openpyxl import load_workbook  # Slow to import, and seldom needed.
    from openpyxl.utils import column_index_from_string

    file = io.BytesIO()
    with ZipFile(file, "w") as archive:
        for name, part in parts.items():
            # openpyxl reads plain inline strings far faster as values.
            archive.writestr(name, _INLINE.sub(rb't="str"><v>\1</v>', part))
    # It warns of styles and extensions that it drops, which say nothing about cards.
    warnings.filterwarnings("ignore", module="openpyxl")
    book: Any = load_workbook(file, read_only=True, data_only=True, keep_links=False)
    for sheet in book.worksheets:
        # Some apps record the wrong size, and openpyxl would stop there.
        sheet.reset_dimensions()
        # Its fast mode passes over merged cells.
        merges = [
            (column_index_from_string(column.decode()) - 1, int(first), int(last))
            for column, first, last in _MERGE.findall(parts[sheet._worksheet_path])
        ]
        yield Sheet(sheet.title, sheet.sheet_state != "visible", _xlsx_rows(sheet), merges)


def _xlsx_rows(sheet: Any) -> Iterator[Cells]:
    book = sheet.parent
    coloured = any(
        getattr(fill, "patternType", None) not in (None, "gray125") for fill in book._fills
    )
    if not coloured and not any(look_of(f.strike, "", _colour(f.color)) for f in book._fonts):
        # With no look to see, bare values are much faster.
        for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
            yield Cells(line, values, [])
        return
    looks: dict[int, str] = {0: ""}
    for line, cells in enumerate(sheet.iter_rows(), 1):
        styles = [getattr(cell, "_style_id", 0) for cell in cells]
        for cell, style in zip(cells, styles, strict=True):
            if style not in looks:
                fill = cell.fill.fgColor if getattr(cell.fill, "patternType", None) else None
                looks[style] = look_of(cell.font.strike, _colour(fill), _colour(cell.font.color))
        yield Cells(line, [cell.value for cell in cells], [looks[style] for style in styles])


def _colour(colour: Any) -> str:
    if colour is None:
        return ""
    if colour.type == "rgb":
        return str(colour.rgb[-6:])
    if not colour.tint and (colour.type, colour.value) in _PLAIN_COLOURS:
        return _PLAIN_COLOURS[colour.type, colour.value]
    return f"{colour.type} {colour.value} {round(100 * colour.tint)}"


def xls_sheets(data: bytes) -> Iterator[Sheet]:
    import xlrd

    book = xlrd.open_workbook(
        file_contents=data,
        formatting_info=True,
        ragged_rows=True,
        on_demand=True,
        logfile=io.StringIO(),
    )

    def rgb(index: int) -> str:
        return bytes(book.colour_map.get(index) or ()).hex()

    looks = [
        look_of(
            bool(book.font_list[style.font_index].struck_out),
            rgb(style.background.pattern_colour_index) if style.background.fill_pattern else "",
            rgb(book.font_list[style.font_index].colour_index),
        )
        for style in book.xf_list
    ]

    def value(cell: Any) -> object:
        if cell.ctype == xlrd.XL_CELL_DATE:
            moment = xlrd.xldate_as_datetime(cell.value, book.datemode)
            return moment if cell.value >= 1 else moment.time()
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return xlrd.error_text_from_code[cell.value]
        return bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value

    for number in range(book.nsheets):
        sheet = book.sheet_by_index(number)
        rows = (
            Cells(line, [value(cell) for cell in cells], [looks[c.xf_index or 0] for c in cells])
            for line, cells in enumerate(sheet.get_rows(), 1)
        )
        merges = [(column, first + 1, last) for first, last, column, _ in sheet.merged_cells]
        yield Sheet(sheet.name, bool(sheet.visibility), rows, merges)
        book.unload_sheet(number)
