import csv
import io
from contextlib import suppress
from dataclasses import replace

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from collection.cards.cardmap import is_printed, key_of
from collection.cards.setfile import NUMBER, built_in_cards
from collection.lists import FORMATS, MAX_COUNT, ListRefused, find_cards, read_list, write_list

CARDS = built_in_cards()
seeded = settings(derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
AWKWARD = ["=Evil", "+1", "-2", "@SUM(A1)", "Foil", "x2", "Total", "Name", "17", "N/A", "No", "!"]
AWKWARD += ['Say "Hi", Bob', "A;B|C\tD\nE", "Roly foil", "Wish list:", "// Hi", "#N/A", "Zoë 猫"]
PIECES = [*" ,;\t\n\n\"'x#/*-.():0", "17", "2", "017", "102", "LE5", "Cubeman", "Beez Guts", "foil"]
PIECES += ["Name", "Number", "Qty", "Foil", "Standard", "Total", "Pack", "Date", "1/2/26", "²", "٣"]
PIECES += ["Mia", "Have", "Need", "✓", "[ ]", "[x]", "❌", "~", "TRUE", "10:17", "Foils", "Roly"]


def keys_of(catalogue):
    return [key_of(c.number, finish == "foil") for c in catalogue.values() for finish in c.finishes]


def collections(catalogue):
    keys = st.sampled_from(keys_of(catalogue))
    return st.dictionaries(keys, st.integers(1, MAX_COUNT), min_size=1)


def with_own_cards(names):
    return {number: replace(CARDS["017"], number=number, name=n) for number, n in names.items()}


def assert_survives(cards, catalogue, format):
    reading = read_list(write_list(cards, catalogue, format), catalogue)
    assert (reading.cards, reading.unread, reading.packs) == (cards, [], [])


@pytest.mark.parametrize("format", FORMATS)
def test_every_card_survives_export_and_import(format):
    catalogue = {**CARDS, **with_own_cards({f"S{2001 + n}": x for n, x in enumerate(AWKWARD)})}
    assert_survives({key: n for n, key in enumerate(keys_of(catalogue), 1)}, catalogue, format)


@pytest.mark.parametrize("format", FORMATS)
@settings(seeded, max_examples=60)
@given(st.data())
def test_any_collection_of_any_owners_cards_survives_export_and_import(format, data):
    numbers = st.from_regex(NUMBER, fullmatch=True).map(lambda n: n.zfill(3) if n.isdigit() else n)
    names = st.sampled_from(AWKWARD) | st.text(min_size=1, max_size=80)
    own = with_own_cards(data.draw(st.dictionaries(numbers, names, min_size=1, max_size=4)))
    catalogue = {**CARDS, **own}
    assert_survives(data.draw(collections(own) | collections(catalogue)), catalogue, format)


def test_no_exported_cell_can_run_as_a_formula():
    catalogue = with_own_cards({f"S{n}": name for n, name in enumerate([*AWKWARD, "\t=1", " =1"])})
    cards = dict.fromkeys(catalogue, 1)
    sheet = openpyxl.load_workbook(io.BytesIO(write_list(cards, catalogue, "xlsx"))).active
    assert {cell.data_type for row in sheet for cell in row} == {"s", "n"}
    rows = csv.reader(write_list(cards, catalogue, "csv").decode().splitlines())
    assert not [cell for row in rows for cell in row if cell[0] in "=+-@\t\r "]


@settings(seeded, max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join) | st.text() | st.binary())
def test_anything_gives_real_cards_and_questions_or_a_refusal(data):
    with suppress(ListRefused):
        reading = read_list(data, CARDS)
        keys = [*reading.cards, *(key for unread in reading.unread for key in unread.suggestions)]
        assert all(is_printed(key, CARDS) for key in keys)
        assert all(0 < count <= MAX_COUNT for count in reading.cards.values())
        assert all(unread.reason and unread.text for unread in reading.unread)


@seeded
@given(st.text())
def test_any_search_finds_each_card_at_most_once(text):
    found = find_cards(text, CARDS)
    assert len(found) == len(set(found))
