"""Every sample reads as expected.json says, however it is saved again."""

import csv
import io
import json
from pathlib import Path

import openpyxl
import pytest

from collection.cards.setfile import built_in_cards
from collection.lists import read_list

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text())
TEXTS = [name for name in EXPECTED if not name.endswith(".xlsx")]
SEPARATORS = {name: "," for name in EXPECTED if name.endswith(".csv")}
SEPARATORS |= {"spreadsheet-semicolons.csv": ";", "utf16-tabs.txt": "\t"}
TABLES = [*SEPARATORS, "workbook.xlsx"]


def text_of(name):
    return (SAMPLES / name).read_text("utf-16" if name.startswith("utf16") else "utf-8-sig")


def rows_of(name):
    if name.endswith(".xlsx"):
        return list(openpyxl.load_workbook(SAMPLES / name).active.values)
    rows = csv.reader(text_of(name).splitlines(), delimiter=SEPARATORS[name])
    return [row for row in rows if row != ["sep=,"]]


def check(name, data, moved=lambda line: line):
    reading = read_list(data, built_in_cards())
    assert reading.cards == EXPECTED[name]["cards"]
    assert [u.line for u in reading.unread] == list(map(moved, EXPECTED[name]["unread_lines"]))


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_reads_as_expected(name):
    check(name, (SAMPLES / name).read_bytes())


@pytest.mark.parametrize("name", TEXTS)
def test_the_encoding_does_not_matter(name):
    for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"):
        check(name, text_of(name).encode(encoding))
    check(name, text_of(name).replace("×", "x").encode("mac-roman"))


@pytest.mark.parametrize("name", TEXTS)
def test_case_and_line_endings_do_not_matter(name):
    text = text_of(name)
    for saved in (text.upper(), text.lower(), text.replace("\n", "\r"), text.replace("\n", "\r\n")):
        check(name, saved)


@pytest.mark.parametrize("name", TEXTS)
def test_empty_lines_and_a_title_only_move_the_line_numbers(name):
    check(name, text_of(name).replace("\n", "\n\n"), lambda line: 2 * line - 1)
    check(name, f"Sam’s cards\n\n{text_of(name)}", lambda line: line + 2)


@pytest.mark.parametrize("name", TABLES)
def test_the_separator_and_a_title_above_the_header_do_not_matter(name):
    rows = [["Counted on a wet Sunday, by Sam", ""], [], ["", ""], *rows_of(name), ["", ""]]
    for separator in ",;\t|":
        for quoting in (csv.QUOTE_MINIMAL, csv.QUOTE_ALL):
            text = io.StringIO()
            csv.writer(text, delimiter=separator, quoting=quoting).writerows(rows)
            check(name, text.getvalue())


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_pasted_into_a_workbook_reads_the_same(name):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows_of(name) if name in TABLES else ([t] for t in text_of(name).splitlines()):
        book.active.append([int(cell) if str(cell).isdigit() else cell for cell in row])
    book.save(file)
    check(name, file.getvalue())
