from collections import defaultdict

from collection.cards.effects import SHAPES, Sign, card_signs
from tests.support.sites import ROOT


def test_a_sign_has_the_cards_own_number(catalogue):
    assert card_signs(catalogue["071"]) == [Sign("sword", number="+9")]
    assert card_signs(catalogue["LE001"]) == [Sign("burst", number="3"), Sign("bin")]
    assert card_signs(catalogue["015"]) == []


def test_a_sign_shows_an_amount_exactly_when_its_effect_has_one():
    for name, shape in SHAPES.items():
        assert ("{n}" in shape.sign.number) == bool(shape.amounts), name


def test_only_effects_that_do_the_same_share_a_sign():
    sharing = defaultdict(set)
    for name, shape in SHAPES.items():
        sharing[shape.sign].add(name)
    shared = [names for names in sharing.values() if len(names) > 1]
    assert shared == [{"boost", "weapon"}, {"add_health", "armor"}]


def test_the_pictures_are_those_that_signs_use():
    drawn = {path.stem for path in (ROOT / "cubecreatures/static/signs").iterdir()}
    assert drawn == {name for shape in SHAPES.values() for name in shape.sign.pictures}
