"""What could decide if a card is owned is understood or asked. " / " stands for a new line."""

import datetime
import io
import json
import zipfile
from pathlib import Path

import openpyxl
import pytest
from openpyxl.styles import Font, PatternFill

from collection.cards.setfile import built_in_cards
from collection.lists import ListRefused, Pack, read_list

SAMPLES = Path(__file__).parent / "samples"
UNSURE = json.loads((SAMPLES / "unsure/expected.json").read_text())
RIGHT_ANSWERS = {
    "count-includes-foils.csv": "foils_within",
    "crosses-under-a-name.csv": "has",
    "foil-column-of-counts.csv": "foils_within",
    "have-beside-want.csv": "ignore",
    "looking-for.txt": "ignore",
    "missing-column.csv": "wants",
    "reference-sheet.xlsx": "ignore",
    "repeated-header.csv": "wants wants",
    "status-column.csv": "has",
    "struck-out-row.xlsx": "ignore",
    "ticks-under-a-new-header.csv": "has",
    "title-that-is-a-card.csv": "ignore",
    "wish-list-rows.csv": "wants ignore",
}
OWNED = {"017": 2, "020 foil": 1}
MARCH_14 = datetime.date(2026, 3, 14)


def read(data, answers=None):
    data = data.replace(" / ", "\n") if isinstance(data, str) else data
    return read_list(data, built_in_cards(), answers)


def answered(data, meanings, truth):
    """Answers the questions in order, checking that nothing beyond the truth is taken meanwhile."""
    answers = {}
    for meaning in meanings.split():
        reading = read(data, answers)
        assert all(count <= truth.get(key, 0) for key, count in reading.cards.items())
        answers[reading.unread[0].question.id] = meaning
    reading = read(data, answers)
    assert (reading.cards, reading.unread) == (truth, [])
    return reading


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def sheet_of(*rows):
    sheet = openpyxl.Workbook().active
    for row in rows:
        sheet.append(row)
    return sheet


@pytest.mark.parametrize("name", UNSURE)
def test_an_unsure_sample_gives_its_cards_once_it_is_answered(name):
    data, meanings = (SAMPLES / "unsure" / name).read_bytes(), RIGHT_ANSWERS.get(name, "")
    assert UNSURE[name].get("may_ask") or not meanings
    answered(data, meanings, UNSURE[name]["cards"])


@pytest.mark.parametrize(
    "text",
    [
        "☑ 2 Cubeman / ☐ Gary / ✅ Roly foil / ❌ Spark",
        "Cubeman x2 ✔️ / Gary ⬜ / Roly foil ✔️",
        "[x] 017 [ ] 018 [x] 017 / 2. [X] 020 foil",
        "Name,✓,Foil / Cubeman,✓, / Cubeman,✓, / Gary,x, / Roly,✓,yes",
        "Common: 1 / Roly foil / Uncommon - 2 / 2 Cubeman / Action: 0",
        "2 Cubeman / Foils: 1 / Roly",
        "14/03/2026, 10:17 - Gary: 2 Cubeman / 3/14/26, 9:05 PM - Mum: <Media omitted> / 20f",
        "Gary — Today at 10:17 / 2 Cubeman 10:18 / 9:05 pm / [10:20] William: Roly foil",
        "Name,Qty,Condition / Cubeman,2,Near Mint / Roly,1,Near Mint Foil",
        "Name,Qty,Variant,Owner / Cubeman,2,Normal,Mia / Roly,1,Reverse Holo,Mia",
        "Name,Qty,Foil,Location,Signed,Notes / Cubeman,2,0,Tin,no,bent / Roly,1,1,Box,yes,from Sam",
        "Name,Total,Foils,Wanted / Cubeman,2,0,0 / Roly,1,1,0 / Gary,0,0,1",
        "Sam's deck / Commons: / Roly foil / From grandma: / Cubeman / Page 2 / Cubeman",
        "Exported on 2026-03-01 / Name,Qty,Got on,£ / Cubeman,2,14 March,1 / Roly foil,1,2 May,2",
        "17,Cubeman,2,Box A, / 20,Roly,1,Box B,foil / 30,Gary,0,Box A,",
        "Creatures,Foils / Cubeman,Roly / Cubeman,",
        "2 Cubeman / // TODO / Roly foil",
        "Sam's binder / 2 Cubeman / Sam's binder / Page 2 / Roly foil",
        "Dad: 2 Cubeman / Dad: Roly foil",
        "Name,Qty,Bought at / Cubeman,1,Fair / Cubeman,1,Fair / Roly foil,1,Card shop",
        "Name,Qty,Date acquired,Box / Cubeman,2,2026-03-14,Shop tin box / Roly foil,1,,Red",
    ],
)
def test_what_is_plain_needs_no_question(text):
    answered(text, "", OWNED)


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("1–3, 17 and 20 to 21", ["001", "002", "003", "017", "020", "021"]),
        (
            "017 - 018 / LE5-LE6 / 8-9 foil",
            ["008 foil", "009 foil", "017", "018", "LE005", "LE006"],
        ),
    ],
)
def test_a_range_is_each_of_its_cards(text, cards):
    answered(text, "", dict.fromkeys(cards, 1))


@pytest.mark.parametrize("text", ["2-017", "2-17 / 1-20", "17-2 / 3-4"])
def test_a_count_and_a_card_with_a_dash_between_are_no_range(text):
    assert read(text).cards == {}


@pytest.mark.parametrize(
    ("text", "meanings"),
    [
        ("Name,David,Foil / Cubeman,2, / Gary,, / Roly,1,x", "count"),
        ("Name,Mia,Leo / Cubeman,x,x / Roly foil,x,", "has has"),
        ("Name,Qty,Qty / Cubeman,2,1 / Roly foil,1,0", "count ignore"),
        ("Name,Total,Mia,Leo / Cubeman,3,2,1 / Roly foil,1,1,", "count ignore ignore"),
        ("Name,Qty,Owned / Cubeman,2,yes / Gary,1,no / Roly foil,1,yes", "has"),
        ("Name,Qty,Wishlist / Cubeman,2,0 / Gary,1,1 / Roly foil,1,0", "wants"),
        ("Name,Qty,Notes / Cubeman,2,bent / Gary,1,sold / Roly foil,1,", "wants"),
        ("Name,Qty,Notes / Cubeman,2,bent / Roly,1,the shiny one", "foil"),
        ("Name,Qty,Sparkly / Cubeman,2, / Roly,1,✨", "foil foil"),
        ("Name,Qty,Fate / Cubeman,2,A / Gary,1,B / Roly foil,1,A", "has has ignore"),
        ("Name,Qty,Foil / Cubeman,2,0 / Roly,0,1", "foils_beside"),
        ("Name,Qty / Cubeman,2,x / Gary,1, / Roly foil,1,x", "has"),
        ("Cubeman,2,have / Gary,1,need / Roly foil,1,have", "has"),
        ("Cubeman,2,0 / Roly,0,1", "count foils_beside"),
        ("Creature,Mia / Cubeman,2 / Gary, / Roly foil,1", "count"),
        ("2 Cubeman / Don't have yet / Gary / Foils: / Spark / Mine: / Roly foil", "ignore"),
        ("2 Cubeman / Sparkly ones: / Roly", "foil"),
        ("Roly foil / 2 Cubeman /  / Dream team / Gary", "ignore"),
        ("Mia's cards / 2 Cubeman / Roly foil / Leo's cards / Gary", "has ignore"),
        ("Mia: 2 Cubeman / Leo: Gary / Mia: Roly foil", "has ignore"),
        ("Have: 017, 017, 20f / Need: 21-23 / 30", "ignore ignore"),
        ("Name,Qty / Cubeman,2 / Roly foil,1 / Leo, / Gary,1", "ignore"),
        ("Have,,,Want, / Name,Qty,,Name,Qty / Cubeman,2,,Gary,1 / Roly foil,1,,,", "ignore"),
        ("Got,Qty,Need,Qty / Cubeman,2,Gary,1 / Roly foil,1,,", "ignore"),
        ("Name,Qty / Cubeman,2 / Roly foil,1 / Wanted,Qty / Gary,1", "ignore"),
        ("2 Cubeman / Roly foil / Gary's wants / Spark / Sam has: / Gary", "ignore ignore"),
        ("Name,Qty,Finish / Cubeman,1,Matte / Cubeman,1,Matte / Roly,1,Glitter", "foil has foil"),
        ("William: / 2 Cubeman / Roly foil", "has"),
        ("Gary / 2x Cubeman / 1x Roly foil", "ignore"),
        ("2 Cubeman ✓ / Gary / Roly foil ✓", "ignore"),
        ("2 Cubeman / ~~Gary~~ / Roly foil", "ignore"),
        ("2 Cubeman / Roly foil / For Max / Gary", "ignore"),
        ("2 Cubeman / Roly foil / **Dream team** / Gary", "ignore"),
        ("2 Cubeman / 1 Roly foil / Max / Gary / Spark", "ignore"),
        ("2 Cubeman / Roly foil /  / Leo / Gary", "ignore"),
        ("Mia / 2 Cubeman / Roly foil / Leo / 1 Gary", "has ignore"),
        ("017, 017, 20f / Need 21 / 30", "ignore ignore"),
        ("✅ Cubeman / ✅ Cubeman / Gary / ❌ Spark / ✅ Roly foil", "ignore"),
        ("017 Cubeman x / 017 Cubeman x / 030 Gary / 020 Roly foil x", "has ignore"),
        ("2 Cubeman - got it / Gary / Roly foil (got)", "ignore"),
        ("Name,Qty,Location / Cubeman,2,Box / Gary,1,At the shop / Roly foil,1,Box", "has ignore"),
        ("Name,Qty,Purchased / Cubeman,2,yes / Gary,1,no / Roly foil,1,yes", "has"),
        ("Name,Qty,Notes / Cubeman,2, / Gary,1,to buy / Roly foil,1,", "wants"),
        ("Name,Date found / Cubeman,1/3/26 / Cubeman,2/3/26 / Gary, / Roly foil,2 May", "has"),
        ("🟢 2 Cubeman / 🔴 Gary / 🟢 Roly foil", "has ignore"),
    ],
)
def test_what_is_not_plain_is_asked_once(text, meanings):
    answered(text, meanings, OWNED)


@pytest.mark.parametrize(
    "text", ["Name,Need / Roly,x / Gary,x", "Name,Status / Roly,Wanted", "Name,In binder / Roly,no"]
)
def test_one_value_throughout_is_asked_about_if_it_suggests_not_owning(text):
    reading = read(text)
    assert (reading.cards, len(reading.questions)) == ({}, 1)


@pytest.mark.parametrize("line", ["Zork", "Purple Elephant", "Zombie at Doom"])
def test_a_stray_line_among_cards_holds_back_only_itself(line):
    reading = read(f"2 Cubeman / {line} / Roly foil")
    assert (reading.cards, [each.text for each in reading.unread]) == (OWNED, [line])


@pytest.mark.parametrize(("second", "meanings"), [("Sam's box", ""), ("Mia's box", "has has")])
def test_sheets_are_asked_about_only_if_they_name_different_owners(second, meanings):
    sheet = sheet_of(["Cubeman", 2])
    sheet.title = "Sam's binder"
    sheet.parent.create_sheet(second).append(["Roly foil", 1])
    answered(saved(sheet.parent), meanings, OWNED)


@pytest.mark.parametrize(
    ("text", "asked", "cards"),
    [
        ("2x 017 / Spares / 3x 020", ["heading-spares"], {"017": 2}),
        ("2x 017 / R\u0336o\u0336l\u0336y\u0336", ["struck-out"], {"017": 2}),
        ("Name,Qty,Sold / Cubeman,2,1 / Roly,1,0", ["column-C1"], {}),
        ("Name,Spares / Cubeman,2 / Roly,1", ["column-B1"], {}),
        ("Name,Qty,Spares / Cubeman,3,2 / Roly,1,0", [], {"017": 3, "020": 1}),
        ("Name,Qty,Box / Cubeman,3,2 / Roly,1,1", [], {"017": 3, "020": 1}),
        ("Name,Qty,Kept / Cubeman,3,3 / Roly,1,1", [], {"017": 3, "020": 1}),
        ("Name,Qty,Kept / Cubeman,3,Red box / Roly,1,Blue box", [], {"017": 3, "020": 1}),
        ("Name,Qty,Foils / Cubeman,3,yes / Roly,1,no", [], {"017 foil": 3, "020": 1}),
    ],
)
def test_only_what_could_change_the_count_is_asked_about(text, asked, cards):
    reading = read(text)
    assert ([unread.question.id for unread in reading.unread], reading.cards) == (asked, cards)


def test_an_answer_that_is_not_among_the_choices_is_refused():
    with pytest.raises(ListRefused, match="Choose from: has, foil, ignore"):
        read("Wants: / Roly", {"heading-wants": "count"})


def test_each_colour_is_asked_about_even_in_a_grid_of_numbers():
    sheet = sheet_of([16, 17, 18], [19, 20, 21])
    for cell in ("B1", "B2"):
        sheet[cell].fill = PatternFill("solid", fgColor="00B050")
    answered(saved(sheet.parent), "ignore has", {"017": 1, "020": 1})


def test_stripes_and_coloured_rarities_need_no_question():
    names = ["Inkblot", "Roly", "Gary", "Whirly"]
    sheet = sheet_of(["Name", "Rarity"], *([name, "Common"] for name in names))
    for cell in ("A2", "A4"):
        sheet[cell].fill = PatternFill("solid", fgColor="F3F3F3")
    sheet["B3"].font = Font(color="FF0000")
    answered(saved(sheet.parent), "", dict.fromkeys(["002", "020", "030", "031"], 1))


def test_pack_and_date_reach_down_from_a_packs_first_row_or_a_merged_cell():
    rows = [["Pack", "Date", "Card"], [1, MARCH_14, 17], [None, None, 18], [2, MARCH_14, 20]]
    sheet = sheet_of(*rows, [None, None, 21])
    packs = [Pack("1", MARCH_14, {"017": 1, "018": 1}), Pack("2", MARCH_14, {"020": 1, "021": 1})]
    assert read(saved(sheet.parent)).packs == packs
    sheet.merge_cells("A2:A3")
    sheet.merge_cells("A4:A5")
    sheet.merge_cells("B2:B5")
    assert read(saved(sheet.parent)).packs == packs


def test_an_old_excel_file_keeps_its_dates_merges_and_strikes():
    cards = {"015 foil": 1, "017": 2}
    reading = answered((SAMPLES / "old-excel.xls").read_bytes(), "ignore", cards)
    assert reading.packs == [Pack("Birthday", MARCH_14, cards)]


def ods_with(*changes):
    original, file = zipfile.ZipFile(SAMPLES / "unsure/binder.ods"), io.BytesIO()
    content = original.read("content.xml").decode()
    for old, new in changes:
        content = content.replace(old, new)
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("mimetype", original.read("mimetype"))
        archive.writestr("content.xml", content)
    return file.getvalue()


def test_an_ods_file_shows_its_strikes():
    style = (
        '<style:style xmlns:style="urn:oasis:names:tc:opendocument:xmlns:style:1.0" style:name="a">'
        '<style:text-properties style:text-line-through-style="solid"/></style:style>'
    )
    struck = ("cell><text:p>Cubeman", 'cell table:style-name="a"><text:p>Cubeman')
    answered(ods_with(("<office:automatic-styles/>", style), struck), "ignore", {"078": 3})


def test_an_ods_file_that_repeats_its_rows_without_end_is_refused():
    endless = ("<table:table-row>", '<table:table-row table:number-rows-repeated="999999999">')
    with pytest.raises(ListRefused, match="20,000 lines"):
        read(ods_with(endless))
