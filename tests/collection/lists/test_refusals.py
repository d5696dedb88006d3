import io
import zipfile
from pathlib import Path

import pytest

from collection.cards.setfile import built_in_cards
from collection.lists import MAX_BYTES, MAX_LINES, MAX_UNPACKED_BYTES, ListRefused, read_list

WORKBOOK = (Path(__file__).parent / "samples/workbook.xlsx").read_bytes()
SHEET = "xl/worksheets/sheet1.xml"


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in members.items():
            archive.writestr(name, contents)
    return file.getvalue()


def workbook_with(rows):
    archive = zipfile.ZipFile(io.BytesIO(WORKBOOK))
    members = {name: archive.read(name) for name in archive.namelist()}
    start = members[SHEET].partition(b"<sheetData>")[0]
    return zipped(members | {SHEET: start + f"<sheetData>{rows}</sheetData></worksheet>".encode()})


REFUSED = {
    "over 2 MB": [lambda: b"a" * (MAX_BYTES + 1), lambda: "é" * (MAX_BYTES // 2 + 1)],
    "20,000 lines": [
        lambda: "17\n" * (MAX_LINES + 1),
        lambda: ("17 " * 1000 + "\n") * 61,
        lambda: workbook_with("<row><c><v>17</v></c></row>" * (MAX_LINES + 1)),
    ],
    "over 20 MB": [
        lambda: workbook_with(" " * MAX_UNPACKED_BYTES),
        lambda: workbook_with("".join(f'<row><c r="XFD{n}"/></row>' for n in range(1, 999))),
    ],
    "9,999": [
        lambda: "10000x Cubeman",
        lambda: "10000 Cubemann",
        lambda: "5000x 017\n5000 Cubeman",
        lambda: "Name,Qty\nCubeman," + "9" * 5000,
    ],
    "a PDF": [lambda: b"%PDF-1.7\n" + b"17\n" * MAX_BYTES],
    "a picture": [lambda: b"\x89PNG\r\n", lambda: b"\xff\xd8\xff", lambda: b"\0\0\0\x18ftypheic"],
    r"\.xls\)": [lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"],
    r"\.ods": [lambda: zipped({"content.xml": ""})],
    "Numbers": [lambda: zipped({"Index/Document.iwa": ""})],
    "Word": [lambda: zipped({"word/document.xml": ""})],
    "binary": [lambda: bytes(range(256))],
    "damaged": [lambda: WORKBOOK[:3000], lambda: workbook_with("<row>")],
    "no cards": [lambda: b"", lambda: "Name,Qty\n", lambda: "// Deck\n", lambda: "0x 017"],
}


@pytest.mark.parametrize(
    ("cause", "make"), [(cause, make) for cause, makers in REFUSED.items() for make in makers]
)
def test_a_refusal_names_its_cause(cause, make):
    with pytest.raises(ListRefused, match=cause):
        read_list(make(), built_in_cards())


def test_a_list_at_the_limits_is_read():
    text = "1x 017 Cubeman\n" * 9999 + "\n" * (MAX_LINES - 10000) + "Roly\n"
    assert read_list(text.ljust(MAX_BYTES), built_in_cards()).cards == {"017": 9999, "020": 1}
