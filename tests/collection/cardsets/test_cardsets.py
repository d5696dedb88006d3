from dataclasses import replace

import pytest
from django.utils import timezone

from collection.cards.card import Effect
from collection.cards.setfile import built_in_cards
from collection.cardsets import services
from collection.cardsets.models import CardSet
from collection.cardsets.services import cards_in, keep_cards
from cubecreatures.common.refusals import Refusal

CARDS = built_in_cards()


@pytest.fixture(autouse=True)
def nothing_remembered(db):
    cards_in.cache_clear()
    yield
    cards_in.cache_clear()


def test_the_same_cards_in_any_order_are_stored_once_and_come_back_whole():
    key = keep_cards(CARDS.values())
    assert keep_cards(reversed(list(CARDS.values()))) == key
    assert CardSet.objects.count() == 1
    assert cards_in(key) == CARDS


def test_a_corrected_card_makes_another_set():
    before, after = keep_cards([CARDS["017"]]), keep_cards([replace(CARDS["017"], attack=99)])
    assert (cards_in(before)["017"], cards_in(after)["017"].attack) == (CARDS["017"], 99)


def test_a_set_is_read_from_the_database_once(django_assert_num_queries):
    key = keep_cards(CARDS.values())
    with django_assert_num_queries(1):
        assert cards_in(key) == cards_in(key)


def test_an_older_format_is_upgraded_as_it_is_read(monkeypatch):
    key = keep_cards([CARDS["017"]])
    monkeypatch.setattr(services, "FORMAT", 2)
    monkeypatch.setitem(services.UPGRADES, 1, lambda row: {**row, "name": "Upgraded"})
    assert cards_in(key)["017"].name == "Upgraded"


def test_a_newer_format_is_refused():
    key = keep_cards([CARDS["017"]])
    CardSet.objects.update(format=services.FORMAT + 1)
    with pytest.raises(Refusal, match="newer release"):
        cards_in(key)


def test_cards_that_could_not_be_loaded_today_still_open():
    odd = [replace(CARDS["110"], effects=(Effect("reroll", 400),))]
    odd += [replace(CARDS["017"], effects=(Effect("long_forgotten", 2),))]
    assert set(cards_in(keep_cards(odd)).values()) == set(odd)


def test_an_old_set_that_is_asked_for_again_outlasts_the_sweep():
    wanted, _ = keep_cards([CARDS["017"]]), keep_cards([CARDS["001"]])
    CardSet.objects.update(asked_for=timezone.now() - 3 * services.DAY)
    keep_cards([CARDS["017"]])
    services.forget_unused_sets()
    assert CardSet.objects.get().key == wanted
