"""Writing card lists that read back unchanged."""

import csv
import io

from collection.cards.card import FOIL, STANDARD, Catalogue
from collection.cards.cardmap import CardMap, is_foil, number_of, tidy
from collection.lists.names import exported_name

FORMATS = {
    "txt": "text/plain; charset=utf-8",
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
"""The content type of each format, by its file extension."""

_HEADER = ("Number", "Name", "Quantity", "Finish", "Rarity", "Type")
_WIDTHS = {"A": 10, "B": 30, "C": 10, "D": 10, "E": 16, "F": 10}
_Row = tuple[str, str, int, str, str, str]


def write_list(cards: CardMap, catalogue: Catalogue, format: str) -> bytes:
    if format not in FORMATS:
        raise ValueError(f"“{format}” is not one of {', '.join(FORMATS)}.")
    rows = []
    for key, count in tidy(cards).items():
        card, finish = catalogue[number_of(key)], FOIL if is_foil(key) else STANDARD
        name = exported_name(card.name)
        rows.append((card.number, name, count, finish, card.rarity.value, card.type.value))
    return {"txt": _text, "csv": _csv, "xlsx": _workbook}[format](rows)


def _text(rows: list[_Row]) -> bytes:
    return "".join(
        f"{count}x {number} {name}{f' {FOIL}' if finish == FOIL else ''}\n"
        for number, name, count, finish, *_ in rows
    ).encode()


def _inert(name: str) -> str:
    """A leading apostrophe stops a spreadsheet from running the cell, and the reader ignores it."""
    return name if name[0].isalnum() else f"'{name}"


def _csv(rows: list[_Row]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([_HEADER, *((row[0], _inert(row[1]), *row[2:]) for row in rows)])
    # Without the byte order mark, Excel misreads accents.
    return text.getvalue().encode("utf-8-sig")


def _workbook(rows: list[_Row]) -> bytes:
    from openpyxl import Workbook  # Slow to import, and seldom needed.
    from openpyxl.styles import Font

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Cards", "A2"
    sheet.append(_HEADER)
    for column, width in _WIDTHS.items():
        sheet[f"{column}1"].font = Font(bold=True)
        sheet.column_dimensions[column].width = width
    for number, name, *rest in rows:
        sheet.append([number, _inert(name), *rest])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
