import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from collection.art import draw_card, draw_face
from collection.art.casting import card_recipe, table
from collection.art.moods import MOODS
from collection.art.parts import PARTS
from collection.art.pen import Pen
from collection.art.recipe import paint
from collection.cards.card import Card, CardType, Effect, Rarity
from collection.cards.setfile import built_in_cards
from collection.cards.wording import WORDINGS, Family

CARDS = built_in_cards()
NEW_CREATURE = Card("X001", "extra", "Señor {Wobble}", CardType.CREATURE, Rarity.COMMON, 3, 4)


def new_action(effect):
    return Card(
        "X002", "extra", "Surprise", CardType.ACTION, Rarity.RARE, effects=(Effect(effect),)
    )


def paint_small(recipe):
    paint(Pen.centred(Image.new("RGB", (160, 120)), 160), recipe)


@pytest.mark.slow
def test_every_card_has_a_picture_of_its_own():
    assert set(table("recipes")["cards"]) <= {f"{c.number} {c.name}" for c in CARDS.values()}
    pictures = {draw_card(card) for card in CARDS.values()}
    assert len(pictures) == len(CARDS)
    opened = [Image.open(BytesIO(picture)) for picture in pictures]
    assert {(image.format, image.size) for image in opened} == {("WEBP", (480, 360))}


def test_a_picture_is_the_same_from_any_thread():
    cards = [CARDS["001"], CARDS["076"], NEW_CREATURE] * 2
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(draw_card, cards)) == [draw_card(card) for card in cards]


def test_a_new_creature_looks_as_its_name_decides():
    assert draw_card(NEW_CREATURE) != draw_card(replace(NEW_CREATURE, name="Mrs Wobble"))


def test_a_new_printing_is_the_same_character_somewhere_else():
    reprint = replace(CARDS["022"], number="X003")
    assert "bunny_ears" in card_recipe(reprint)
    assert draw_card(reprint) != draw_card(CARDS["022"])


def test_a_card_that_takes_over_a_number_does_not_take_its_picture():
    assert draw_card(replace(CARDS["022"], name="Fresh Fox")) != draw_card(CARDS["022"])


def test_every_effect_has_a_symbol_or_falls_back_on_its_family():
    assert set(table("spares")["families"]) == set(Family.__members__)
    assert set(table("spares")["effects"]) < set(WORDINGS)
    for effect in WORDINGS:
        paint_small(card_recipe(new_action(effect)))
    assert "heart" in card_recipe(new_action("add_health"))


def test_every_spare_part_draws():
    spares = table("spares")
    lines = [*spares["face"].values(), *spares["figure"].values()]
    for line in (*lines, spares["scenes"], spares["backdrops"]):
        paint_small(" ".join(["cube:red", *line]))


def test_every_part_is_used():
    assert set(PARTS) <= set(re.findall(r"\w+", str([table("recipes"), table("spares"), MOODS])))


def test_an_unknown_part_is_named():
    with pytest.raises(ValueError, match="sombrero"):
        paint_small("cube:red sombrero")


def test_faces_differ_and_fit_on_a_clear_background():
    names = [*table("recipes")["faces"], "", "Zoë", *(f"Player {n}" for n in range(12))]
    faces = {draw_face(name) for name in names}
    assert len(faces) == len(names)
    for face in faces:
        image = Image.open(BytesIO(face))
        assert image.size == (192, 192)
        assert all(0 < edge < 192 for edge in image.getchannel("A").getbbox())
