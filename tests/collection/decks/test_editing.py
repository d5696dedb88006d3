from collections import Counter

import pytest
from django.http import Http404

from collection.cards.cardmap import by_number
from collection.cards.deckrules import judge_deck
from collection.decks import editing
from collection.decks.models import Deck
from collection.decks.services import copy_deck, create_deck, deck_of
from cubecreatures.common.refusals import Refusal


def saved(deck):
    return Deck.objects.values("name", "cards", "added", "binders", "built").get(pk=deck.pk)


def test_edits_from_two_tabs_are_both_kept(deck, parent, catalogue):
    other_tab = deck_of(parent, deck.pk)
    editing.add_copy(deck, catalogue["078"])
    editing.describe(other_tab, name="Swords")
    editing.remove_copy(other_tab, catalogue["017"])
    editing.add_copy(deck, catalogue["078"])
    assert (saved(deck)["name"], saved(deck)["cards"]) == ("Swords", {"017": 1, "078": 2})


def test_every_kind_of_change_is_undone_in_turn(deck, catalogue, binder_with):
    binder_with({"017": 1})
    unwanted, states = binder_with({"017": 1}), []
    for change in (
        lambda: editing.add_copy(deck, catalogue["078"]),
        lambda: editing.finish(deck, catalogue, only_owned=False),
        lambda: editing.finish(deck, catalogue, only_owned=False),
        lambda: editing.describe(deck, name="新しい", built=True),
        lambda: editing.draw_on(deck, unwanted.pk, False),
        lambda: editing.remove_copy(deck, catalogue["017"]),
        lambda: editing.describe(deck, built=False),
    ):
        states.append(saved(deck))
        change()
        assert saved(deck) != states[-1]
    for state in reversed(states):
        editing.undo(deck)
        assert saved(deck) == state
    with pytest.raises(Refusal, match="nothing to undo"):
        editing.undo(deck)


def test_only_the_latest_steps_are_kept_for_undo(deck, catalogue, monkeypatch):
    monkeypatch.setattr(editing, "UNDO_STEPS", 2)
    for number in ("001", "002", "003"):
        editing.add_copy(deck, catalogue[number])
    assert [str(change) for change in deck.changes.all()] == ["Added Moon Pebble", "Added Inkblot"]


def test_a_tap_that_changes_nothing_is_no_step_to_undo(deck, catalogue):
    editing.remove_copy(deck, catalogue["078"])
    editing.describe(deck, name="Dragons", built=False)
    assert not deck.changes.exists()


def test_a_tap_takes_the_finish_that_is_owned(deck, catalogue, binder_with):
    binder_with({"015": 1, "015 foil": 1})
    for number in ("015", "015", "015", "LE001"):
        editing.add_copy(deck, catalogue[number])
    assert deck.cards == {"015": 2, "015 foil": 1, "017": 2, "LE001 foil": 1}
    editing.remove_copy(deck, catalogue["015"])
    assert (deck.cards["015"], deck.cards["015 foil"]) == (1, 1)


def test_the_601st_card_is_refused(parent, catalogue):
    full = create_deck(parent, "Huge", {"017": 300, "078": 300})
    with pytest.raises(Refusal, match="up to 600 cards"):
        editing.add_copy(full, catalogue["017"])
    assert saved(full)["cards"] == {"017": 300, "078": 300}


def test_editing_a_deck_that_another_tab_deleted_is_a_404(deck, catalogue):
    Deck.objects.all().delete()
    with pytest.raises(Http404):
        editing.add_copy(deck, catalogue["017"])


def test_finishing_uses_the_very_copies_that_are_owned(deck, catalogue, starter, binder_with):
    binder_with(starter)
    editing.finish(deck, catalogue, only_owned=True)
    assert deck.cards == starter
    assert deck.added == Counter(starter) - Counter({"017": 2})
    assert "no other way" in editing.finish(deck, catalogue, only_owned=True)


def test_finishing_again_offers_another_and_keeps_what_was_chosen(deck, catalogue):
    offers = []
    for _ in range(3):
        editing.finish(deck, catalogue, only_owned=False)
        assert judge_deck(deck.cards, catalogue).legal
        assert Counter(deck.cards) - Counter(deck.added) == {"017": 2}
        offers.append(deck.added)
    assert offers[0] != offers[1] != offers[2]


def test_after_a_change_by_hand_finishing_only_fills_the_gap(deck, catalogue):
    editing.finish(deck, catalogue, only_owned=False)
    editing.remove_copy(deck, catalogue["017"])
    chosen = by_number(deck.cards)
    editing.finish(deck, catalogue, only_owned=False)
    assert sum(deck.added.values()) == 1
    assert chosen < by_number(deck.cards)


@pytest.mark.parametrize("name", ["", "  ", "x" * 81, "two\nlines", "nul\0", "\ud800"])
def test_a_bad_name_is_refused(deck, name):
    with pytest.raises(Refusal, match="name"):
        editing.describe(deck, name=name)


def test_a_copy_gets_a_name_of_its_own_that_still_fits(parent):
    deck = create_deck(parent, "龍" * 80, {"017": 1})
    names = [copy_deck(parent, deck).name for _ in range(2)]
    assert names == ["龍" * 78 + " 2", "龍" * 78 + " 3"]
