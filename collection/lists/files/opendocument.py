"""The cells of an OpenDocument (.ods) spreadsheet."""

import io
from collections.abc import Iterator
from itertools import chain, islice, repeat
from xml.etree.ElementTree import Element, iterparse

from collection.lists.files.text import Cells, Sheet, look_of
from collection.lists.reading import MAX_COLUMNS, MAX_LINES

_TABLE, _OFFICE, _STYLE, _TEXT, _FO = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("table", "office", "style", "text", "xsl-fo-compatible")
)
# Wider than any table that we read.
_WIDEST = 2 * MAX_COLUMNS
_HIDDEN = "hidden"


def ods_sheets(content: bytes) -> Iterator[Sheet]:
    # No spreadsheet declares entities, and they can unpack without end.
    if b"<!ENTITY" in content.replace(b"\0", b""):
        raise ValueError("The file declares entities.")
    styles: dict[str, str] = {}
    column_styles: list[str] = []
    rows: list[Cells] = []
    merges: list[tuple[int, int, int]] = []
    line = 1
    for _, element in iterparse(io.BytesIO(content)):
        if element.tag == f"{_STYLE}style":
            styles[element.get(f"{_STYLE}name", "")] = _look(element)
        elif element.tag == f"{_TABLE}table-column":
            style = element.get(f"{_TABLE}default-cell-style-name", "")
            column_styles += [style] * min(_times(element, "columns-repeated"), _WIDEST)
            del column_styles[_WIDEST:]
        elif element.tag == f"{_TABLE}table-row":
            values, looks = list[object](), []
            cells = _cells(element)
            value_of = {cell: _value(cell) for cell in set(cells)}
            for at, cell in enumerate(cells):
                style = cell.get(f"{_TABLE}style-name") or "".join(column_styles[at : at + 1])
                values.append(value_of[cell])
                looks.append(styles.get(style, ""))
                if (height := _times(cell, "rows-spanned")) > 1 and len(merges) < MAX_LINES:
                    merges.append((at, line, line + height - 1))
            times = _times(element, "rows-repeated")
            if any(values):
                room = max(MAX_LINES + 1 - len(rows), 0)
                rows += [Cells(line + n, values, looks) for n in range(min(times, room))]
            line += times
            element.clear()
        elif element.tag == f"{_TABLE}table":
            hidden = styles.get(element.get(f"{_TABLE}style-name", "")) == _HIDDEN
            yield Sheet(element.get(f"{_TABLE}name", ""), hidden, rows, merges)
            column_styles, rows, merges, line = [], [], [], 1
            element.clear()


def _times(element: Element, what: str) -> int:
    return max(int(element.get(f"{_TABLE}number-{what}", "1")), 1)


def _cells(row: Element) -> list[Element]:
    """Less the empty ones at its end, which a sheet repeats up to its last column."""
    cells = list(row)
    while cells and not _value(cells[-1]) and _times(cells[-1], "columns-repeated") > 2:
        cells.pop()
    repeated = (repeat(cell, min(_times(cell, "columns-repeated"), _WIDEST)) for cell in cells)
    return list(islice(chain.from_iterable(repeated), _WIDEST))


def _value(cell: Element) -> object:
    if cell.get(f"{_OFFICE}value-type") == "float":
        return cell.get(f"{_OFFICE}value")
    for space in cell.iter(f"{_TEXT}s"):
        space.text = " "
    return (
        cell.get(f"{_OFFICE}date-value", "")[:10]
        or cell.get(f"{_OFFICE}boolean-value")
        or " ".join("".join(line.itertext()) for line in cell.findall(f"{_TEXT}p"))
    )


def _look(style: Element) -> str:
    said = {name: value for part in style for name, value in part.attrib.items()}
    if said.get(f"{_TABLE}display") == "false":
        return _HIDDEN
    return look_of(
        said.get(f"{_STYLE}text-line-through-style", "none") != "none",
        said.get(f"{_FO}background-color", "").replace("transparent", "").lstrip("#"),
        said.get(f"{_FO}color", "").lstrip("#"),
    )
