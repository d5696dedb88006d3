"""What spreadsheets and collecting apps save. " / " stands for a new line."""

import datetime
import io

import openpyxl
import pytest

from collection.cards.setfile import built_in_cards
from collection.lists import Pack, read_list

MARCH_14 = datetime.date(2026, 3, 14)


def read(text):
    return read_list(text.replace(" / ", "\n"), built_in_cards())


def read_workbook(hidden="", **sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(file)
    return read_list(file.getvalue(), built_in_cards())


@pytest.mark.parametrize(
    "text",
    [
        "Name,Set code,Collector number,Foil,Rarity,Quantity,ManaBox ID,Purchase price"
        " / Cubeman,CC,17,normal,rare,2,123,0.5 / Roly,CC,20,foil,common,1,124,1",
        "Count,Tradelist Count,Name,Edition,Card Number,Condition,Foil,My Price"
        " / 2,0,Cubeman,Cube Creatures,17,Near Mint,,$0.00 / 1,1,Roly,Cube Creatures,20,,foil,$1",
        "Card #;Qty;Foil / 17.0;2,0;0 / '020;1;✓",
        'Number,Qty,Foil / ="017",2,n / 020/110,1,Y',
        "Name,Qty / Cubeman,2 / Roly (foil),1 / Total,3",
        "Name,Qty / Creatures, / Cubeman,2 / Foils, / Roly,1 / ,3",
        "Box,Number,Name,Qty / A,17,Cubeman,2 / A,20,Roly foil,1 / Total,37,,3",
        "```csv / Name,Qty / Cubeman,2 / Roly foil,1 / ```",
        "Name,Qty / Cubeman,2 / 1x Roly foil",
        "Name,Qty / Cubeman,2 / Foil,Number / yes,20",
        "Name,Qty,,Name,Qty / Cubeman,1,,Roly foil,1 / Cubeman,1,,,",
        "Name,Have,Foils,Want / Cubeman,2,, / Roly,,x, / Gary,,,1",
        "Name,Total,Standard,Foil / Cubeman,2,2,- / Roly,1,0,1",
        "#,Name,Notes / 1,Cubeman, / 2,Cubeman,bent / 3,Roly,foil",
        'Name,Notes,Qty,Foil / Cubeman,"bent,2,no / Roly,ok,1,yes',
        'Name,Notes,Qty,Foil / Cubeman,"bent / and chewed",2,no / Roly,,1,yes',
        "| Name | Qty | Foil | / |---|--:|---| / | Cubeman | 2 | | / | Roly | 1 | x |",
        "017,Cubeman,2,standard / 020,Roly,1,foil",
        "Cubeman\t17\t2.0\tplayed\t0.50\t / Roly\t20\t1.0\tgood\t1.25\tfoil",
        '"017","2","" / "020","1","foil"',
    ],
)
def test_ways_to_keep_two_cubemen_and_a_foil_roly(text):
    reading = read(text)
    assert (reading.cards, reading.unread) == ({"017": 2, "020 foil": 1}, [])


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("Name,Qty / Dance, Puppet!,2", {"102": 2}),
        ("Name,Attack / Beez Guts,16", {"010": 1}),
        ("Set code,Number / LE,5", {"LE005": 1}),
        ("Name,Foil / Cubeman,no / Take Backs,", {"017": 1, "LE024": 1}),
    ],
)
def test_the_rest_of_the_row_decides(text, cards):
    assert read(text).cards == cards


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Name,Qty / Cubeman,", "count is empty"),
        ("Name,Qty / Cubeman,lots", "“lots” isn't a count"),
        ("Name;Qty / Cubeman;1.000", "“1.000” isn't a count"),
        ("Name,Qty / Cubeman,1,5", "more cells than the header"),
        ("Name,Qty / 2x Cubeman,3", "count beside the card"),
        ("Name,Qty / ,4", "no card name or number"),
        ("Name,Sam / Cubeman,2", "Is the column “Sam” how many"),
        ("Name,Foil / Cubeman,maybe", "“maybe” means foil"),
        ("Name,Foil / Cubeman foil,no", "both foil and standard"),
        ("Name,Qty,Standard,Foil / Cubeman,3,1,", "don't add up"),
        ("Number,Name / 18,Cubeman", "018 is Cube Kidd"),
        ("Name,Foil / Cubemann,no", "No card is called “Cubemann”"),
        ("020,Roly,1,mint / 017,Cubeman,1.25,mint", "isn't a count"),
        ("Roly;20;1;FALSE / Cubeman;17;2;TRUE", "Does “true” mean foil"),
    ],
)
def test_an_unsure_row_is_handed_back(text, reason):
    [unread] = read(text).unread
    assert unread.line == 2
    assert reason in unread.reason


def test_a_column_of_strange_counts_is_not_taken_for_notes():
    reading = read("017,Cubeman,2E+00 / 020,Roly,3E+00")
    assert (reading.cards, len(reading.unread)) == ({}, 2)


def test_cards_above_the_header_are_not_taken_for_its_title():
    reading = read("Counted on Sunday / 2x Roly / Cubemann / Name,Qty / Gary,1")
    assert (reading.cards, [u.line for u in reading.unread]) == ({"020": 2, "030": 1}, [3])


def test_every_sheet_is_read_and_its_name_is_a_heading():
    reading = read_workbook(
        Box=[["Number", "Qty"], [17, 2.0]],
        Foils=[["Roly"]],
        Notes=[["Buy more sleeves"]],
        Wishlist=[["Gary"]],
        Lookup=[["Spark"]],
        hidden="Lookup",
    )
    assert reading.cards == {"017": 2, "020 foil": 1}
    assert [unread.text for unread in reading.unread] == ["Gary", "Spark"]
    assert "sheet “Wishlist”" in reading.unread[0].reason


def test_pack_and_date_columns_give_packs():
    rows = [["Pack", "Date", "Card"], [1, MARCH_14, 17], [1, None, 18], ["Gift", None, 17]]
    reading = read_workbook(Packs=[*rows, [None, None, 20]])
    assert reading.cards == {"017": 2, "018": 1, "020": 1}
    assert reading.packs == [
        Pack("1", MARCH_14, {"017": 1, "018": 1}),
        Pack("Gift", None, {"017": 1}),
    ]


@pytest.mark.parametrize(
    "date",
    [
        "2026-03-14T10:00:00Z",
        "14.3.26",
        "3/14/2026 9:05 PM",
        "March 14th, 2026",
        "14-Mar-26",
        "46095",
    ],
)
def test_ways_to_write_a_date(date):
    assert read(f"Card;Date / 17;{date}").packs == [Pack("", MARCH_14, {"017": 1})]


@pytest.mark.parametrize(("other", "month"), [("13/02/2026", 2), ("02/13/2026", 1)])
def test_the_other_dates_decide_whether_the_day_is_first(other, month):
    assert read(f"Card,Date / 17,01/02/2026 / 18,{other}").packs[0].date.month == month


@pytest.mark.parametrize(
    ("date", "problem"), [("01/02/2026", "2 January or 1 February"), ("31/02/2026", "isn't a date")]
)
def test_an_unclear_date_is_kept_as_written_and_never_guessed(date, problem):
    [pack] = read(f"Card,Pack,Date / 17,Gift,{date}").packs
    assert (pack.label, pack.date, pack.cards) == (f"Gift {date}", None, {"017": 1})
    assert problem in pack.date_problem
