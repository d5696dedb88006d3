"""What people type. In these tables " / " stands for a new line."""

import pytest

from collection.cards.cardmap import plainest_key
from collection.cards.setfile import built_in_cards
from collection.lists import find_cards, read_list

CARDS = built_in_cards()


def read(text):
    return read_list(text.replace(" / ", "\n"), CARDS)


@pytest.mark.parametrize(
    "text",
    """2xCubeman|Cubemanx2|Cubeman (2)|Cubeman - 2|Cubeman: 2|Cubeman *2|two Cubeman|x2 cube man
|2 copies of Cubeman|17 x 2|2 x 17|2x17|017x2|Cubeman 17 x2|2 Cubeman 17|17,Cubeman,2|2 #17
|2 017/110|017 (2)|017: 2|017 017|17.0 / '017|2 Cubeman (XYZ) 17|• 2 Cubeman NM $0.50|２ Cubeman
|2 Cubeman (not foil)|2 Cubeman # the best|[x] Cubeman and Cubeman|1. Cubeman / 2. Cubeman
|Qty Number / 2 17|Pack 1: 017 / Booster pack 2 / No. 17|Creatures: 2 / 2 Cubeman / Total: 2
|0x Beez Guts / 2 Cubeman""".replace("\n", "").split("|"),
)
def test_ways_to_say_two_cubemen(text):
    reading = read(text)
    assert (reading.cards, reading.unread) == ({"017": 2}, [])


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("2 Inkblot", {"002": 2}),
        ("78 Fire Sword", {"078": 1}),
        ("30 Gary / 30 Fire Sword", {"030": 30, "078": 30}),
        ("2 Inkblot / 3 Moon Pebble / 17 Cubeman", {"002": 1, "003": 1, "017": 1}),
        ("Beez Guts 9 / Beez Guts (UR)", {"009": 1, "010": 1}),
        ("Cubeman LE / Cubeman (limited) / 1 Cubeman (LE) 5", {"LE005": 3}),
        ("Cubeman cube rare", {"CR01 foil": 1}),
        ("Dance, Puppet!, Jelly & Jig and 2 Roly", {"102": 1, "066": 1, "020": 2}),
        ("15f 2x 16, 17 x3", {"015 foil": 1, "016": 2, "017": 3}),
        ("017 102", {"017": 1, "102": 1}),
        ("017,2 / 078,3", {"017": 2, "078": 3}),
        ("2 17 / 3 78 / 1 102", {"017": 2, "078": 3, "102": 1}),
        ("Foils: / Cubeman / Standard: / Roly", {"017 foil": 1, "020": 1}),
        ("Foil: Cubeman / Roly", {"017 foil": 1, "020": 1}),
        ("9999 Cubeman", {"017": 9999}),
    ],
)
def test_the_line_and_the_rest_of_the_list_decide(text, cards):
    reading = read(text)
    assert (reading.cards, reading.unread) == (cards, [])


@pytest.mark.parametrize(
    ("text", "first_suggestion", "count", "reason"),
    [
        ("3 Cubemann foil", "017 foil", 3, "No card is called “Cubemann”"),
        ("2 avacado", "040", 2, "No card is called"),
        ("017 Cubemann", "017", 1, "not “Cubemann”"),
        ("2 Earth Shield", "076", 2, "076 (Common) or 077 (Common)"),
        ("102 Fire Sword", "078", 1, "102 is Dance, Puppet!"),
        ("Fire Sword 17", "078", 1, "017 is Cubeman"),
        ("Cubeman rare", "017", 1, "No Cubeman fits"),
        ("CR01 standard", "CR01 foil", 1, "only printed as a foil"),
        ("017,2", "017", 2, "Write “2x 017”"),
        ("2 x 3", "003", 2, "Either number"),
        ("9, Beez Guts, 10", "010", 9, "Either number"),
        ("1.5x Cubeman", "017", 1, "“1.5” isn't a count"),
        ("1,5x Cubeman", "017", 1, "“1,5” isn't a count"),
        ("Cubeman -2", "017", 1, "“-2” isn't a count"),
        ("3 Ember Kidd (1 foil)", "001", 1, "foils on a line of their own"),
        ("Cubeman ✨", "017 foil", 1, "mean foil"),
        ("Cubeman (lent to Sam)", "017", 1, "“lent to sam”"),
        ("Cubeman Roly", "017", 1, "more than one card"),
        ("017, Cubeman, 078, Fire Sword", "017", 1, "more than one card"),
        ("Common,1", "001", 1, "Is that the card?"),
        ("// 2x Roly", "020", 2, "marked as a comment"),
        ("Wish list / Creatures / Roly", "020", 1, "under “Wish list”"),
        ("Foils: 2", "002 foil", 1, "tally"),
        ("Rare 3", "003", 1, "Moon Pebble (Common"),
        ("Shield", "073", 1, "No card is called"),
    ],
)
def test_what_is_unsure_is_asked_and_settled_by_one_tap(text, first_suggestion, count, reason):
    reading = read(text)
    [unread] = reading.unread
    assert (reading.cards, unread.suggestions[0], unread.count) == ({}, first_suggestion, count)
    assert reason in unread.reason


@pytest.mark.parametrize("text", ["10-1", "100 - 120", "017/111", "Zork", "foil", "x" * 6000])
def test_what_is_no_card_is_handed_back(text):
    reading = read(f"Roly / {text}")
    assert (reading.cards, [unread.line for unread in reading.unread]) == ({"020": 1}, [2])


def test_one_bad_card_in_a_line_of_several_is_asked_about_alone():
    reading = read("017 999 102 / Roly, Fire Swrod")
    assert reading.cards == {"017": 1, "020": 1, "102": 1}
    assert [(u.line, u.text) for u in reading.unread] == [(1, "999"), (2, "fire swrod")]


@pytest.mark.parametrize("form", ["3 {name} {number}", "{number} {name} x3", "{number},{name},3"])
def test_every_card_is_read_by_its_number_and_name(form):
    for card in CARDS.values():
        text = form.format(name=card.name, number=card.number)
        assert read(text).cards == {plainest_key(card): 3}, text


def test_no_name_is_dropped_for_want_of_a_letter():
    for card in CARDS.values():
        for at in range(len(card.name)):
            text = card.name[:at] + card.name[at + 1 :]
            reading = read_list(text, {card.number: card})
            assert reading.cards or reading.unread[0].suggestions, text


@pytest.mark.parametrize(
    ("text", "best"),
    [
        ("17", ["017"]),
        (" #017/110 ", ["017"]),
        ("le5", ["LE005"]),
        ("beez", ["009", "010", "LE013"]),
        ("CUBEMAN", ["017", "LE005", "CR01"]),
        ("chiggy’s", ["LE008"]),
        ("sword fire", ["078"]),
        ("fier sord", ["078"]),
        ("avacado", ["040"]),
        ("lightening", ["082", "083"]),
    ],
)
def test_find_cards_puts_the_best_first(text, best):
    assert [card.number for card in find_cards(text, CARDS)][: len(best)] == best


@pytest.mark.parametrize("text", ["", "?!", "999", "qqqq"])
def test_find_cards_can_find_nothing(text):
    assert find_cards(text, CARDS) == []
