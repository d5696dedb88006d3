import pytest

from collection.cards.effects import SHAPES
from collection.cards.setfile import (
    SetFileError,
    card_from_row,
    read_set,
    row_from_card,
    stored_card,
)
from collection.cards.wording import WORDINGS, card_text

HEADER = "number,set,name,type,rarity,attack,health,effect\n"


def test_the_real_cards_use_every_effect(catalogue):
    assert len(catalogue) >= 133
    assert {effect.name for card in catalogue.values() for effect in card.effects} == set(WORDINGS)


def test_commons_and_uncommons_get_no_cheer(catalogue):
    assert {card.rarity for card in catalogue.values() if not card.is_rare} == {
        "Common",
        "Uncommon",
    }


def test_the_starter_set_is_sixty_cards_with_two_foils(starter):
    assert sum(starter.values()) == 60
    assert [key for key in starter if "foil" in key] == ["015 foil", "025 foil"]


@pytest.mark.parametrize(
    ("number", "text"),
    [
        ("021", "Draw a card."),
        ("103", "Draw 3 cards."),
        ("037", "Deal 6 damage to a Guard. Then this Creature is discarded."),
        ("009", "This Creature can attack past the Guard this turn."),
        ("093", "Your attacker can attack past the Guard this turn."),
        ("015", ""),
        ("LE008", "An art card: for collecting, not for playing."),
    ],
)
def test_effects_are_worded_from_their_template(catalogue, number, text):
    assert card_text(catalogue[number]) == text


def test_every_card_survives_being_stored_as_a_row(catalogue):
    for card in catalogue.values():
        assert stored_card(row_from_card(card)) == card_from_row(row_from_card(card)) == card


def test_a_stored_card_is_not_checked_again(catalogue):
    row = row_from_card(catalogue["100"]) | {"effect": "boost 400", "name": "N" * 99}
    assert stored_card(row).effects == (("boost", 400),)


def test_each_effects_words_show_its_amount_if_it_has_one():
    shown = {name: "{n}" in w.template or "{cards}" in w.template for name, w in WORDINGS.items()}
    assert shown == {name: bool(shape.amounts) for name, shape in SHAPES.items()}


@pytest.mark.parametrize("name", [name for name, shape in SHAPES.items() if shape.amounts])
def test_an_amount_just_out_of_range_is_refused(name):
    (least, most), kind = SHAPES[name].amounts, min(SHAPES[name].types)
    stats = "1,1" if kind == "Creature" else ","
    for amount in (least - 1, most + 1):
        with pytest.raises(SetFileError, match=f"Line 2: .*{name}.* from {least} to {most}, not"):
            read_set(f"{HEADER}S1,two,Zap,{kind},Rare,{stats},{name} {amount}")


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("S2,two,Zap,Action,Rare,,,explode", "“explode” is not a known effect"),
        ("S1,two,Zap,Action,Rare,,,heal", "the number S1 is used twice"),
        ("S2,two,Zap,Action,Rare,,,draw", "draw takes an amount"),
        ("S2,two,Zap,Reaction,Rare,,,reroll 400", "from 1 to 10, not “400”"),
        ("S2,two,Zap,Creature,Rare,999,1,split_attack", "30 Attack at most, not 999"),
        ("S2,two,Zap,Creature,Rare,31,1,copy_power", "30 Attack at most, not 31"),
        ("S2,two,Zap,Action,Rare,,,heal 3", "heal takes no amount"),
        ("S2,two,Zap,Action,Rare,,,boost 3", "Action cards can't have the effect boost"),
        ("S2,two,Zap,Action,Rare,,,", "needs an effect"),
        ("S2,two,Zap,Action,Rare,1,1,heal", "only a Creature has Attack"),
        ("S2,two,Zap,Creature,Rare,1,,", "needs Attack and at least 1 Health"),
        ("S2,two,Zap,Creature,Rare,1,1,heal; draw 1", "a card has one effect"),
        ("S2,two,Zap,Creature,Shiny,1,1,", "“Shiny” is not one of Common"),
        ("S2,two,Zap,Creature,Rare,-1,1,", "Attack must be a whole number"),
        ("S2,two,,Creature,Rare,1,1,", "the name must have"),
        ("B1,two,Zap,Creature,Rare,1,1,", "is not a card number"),
        ("S2,two,Zap,Action,Rare,,,heal,spare", "more cells than columns"),
    ],
)
def test_a_bad_row_is_refused_by_line(row, cause):
    with pytest.raises(SetFileError) as refusal:
        read_set(f"{HEADER}S1,two,Pop,Creature,Common,1,2,\n{row}\n")
    (problem,) = refusal.value.problems
    assert problem.startswith("Line 3: ") and cause in problem
