from collections import Counter
from dataclasses import replace
from functools import partial

import pytest

from collection.binders.services import cards_in, first_binder, log_pack, packs_of
from collection.cards.deckrules import judge_deck
from collection.cardsets.models import CardSet
from collection.catalogue.services import store_cards
from collection.decks.models import Deck
from drafts.models import Draft
from drafts.services.packs import add_pack
from tests.support.drafting import CREATURE, OTHER

PLENTY = f"20x {CREATURE}\n20x {OTHER}"


@pytest.fixture
def create(create):
    return partial(create, source="real")


@pytest.fixture
def binder(parent):
    return first_binder(parent)


def test_a_new_pack_goes_into_the_chosen_binder_once(create, binder):
    draft = create("me", "me")
    version = draft["version"]
    draft.add("B", "002")
    for _ in range(2):
        assert draft.add("A", CREATURE, binder=binder.pk, version=version).status_code == 201
    assert (draft["pools"], cards_in([binder])) == ([{CREATURE: 1}, {"002": 1}], {CREATURE: 1})
    assert draft.add("A", CREATURE).json()["pools"][0] == {CREATURE: 2}


def test_a_bad_pack_is_saved_nowhere(create, binder, friend):
    draft = create("me", {"player": "me", "source": "simulated"})
    draft.refuses(lambda: draft.add("A", "001\nzzzzzz", binder=binder.pk), "unread")
    draft.refuses(lambda: draft.add("A", "3001x 001", binder=binder.pk), "too_many")
    draft.refuses(lambda: draft.add("A", "001", binder=first_binder(friend).pk), "not_found", 404)
    draft.refuses(lambda: draft.add("B", "001", binder=binder.pk), "not_real")
    assert cards_in([binder]) == {}


def test_a_logged_pack_is_used_once_and_outlives_its_binder(create, binder, friend):
    draft, pack = create("me", "me"), log_pack(binder, {CREATURE: 2}).pk
    others = log_pack(first_binder(friend), {OTHER: 1}).pk
    draft.post("packs/", seat="A", pack=pack)
    draft.post("packs/", seat="A", pack=pack)
    draft.refuses(lambda: draft.post("packs/", seat="B", pack=pack), "pack_in_use")
    draft.refuses(lambda: draft.post("packs/", seat="B", pack=others), "not_found", 404)
    assert cards_in([binder]) == {CREATURE: 2}
    binder.delete()
    assert draft["pools"] == [{CREATURE: 2}, {}]


def test_the_host_enters_a_guests_packs_and_they_stay_the_guests(create, api, friend, run_bots):
    draft = create("me", "invite")
    draft.add("B", "20x 002 foil\n20x 092")
    guest = draft.joined_by(api(friend), "Kim")
    guest.refuses(lambda: guest.add("A", CREATURE), "not_your_seat")
    draft.begin_with(PLENTY).give("B", "invite")
    draft.give("B", "easy")
    assert draft.finish(run_bots)["sort_back"] == {
        "Kim": {"002 foil": 16, "092": 16},
        "Parent": {CREATURE: 16, OTHER: 16},
    }


def test_a_pack_for_a_seat_that_is_changing_hands_still_has_an_owner(create):
    draft = create("me", "me").begin_with(CREATURE, OTHER)
    draft.give("B", "invite")
    assert draft.add("B", "002").json()["packs"][-1]["owner"] == "Player 2"


def test_the_starter_set_can_be_dealt_and_dealt_again(create, starter, run_bots):
    draft = create("me", "easy", "hard")
    draft.post("deal/")
    assert "2 more Creatures and 2 more other cards" in draft.post("deal/").json()["warning"]
    draft.send("patch", pairs=30)
    assert draft.begin_with().finish(run_bots)["sort_back"] == {"The Starter Set": starter}


def test_a_binder_deals_only_what_is_not_in_a_pool_already(create, binder):
    draft = create("me", "me")
    log_pack(binder, {CREATURE: 10})
    draft.add("A", f"4x {OTHER}", binder=binder.pk)
    pools = draft.post("deal/", binder=binder.pk).json()["pools"]
    assert pools == [{CREATURE: 5, OTHER: 4}, {CREATURE: 5}]
    assert cards_in([binder]) == {CREATURE: 10, OTHER: 4}


def test_an_empty_binder_cannot_be_dealt(create, binder):
    draft = create("me", "me")
    draft.refuses(lambda: draft.post("deal/", binder=binder.pk), "no_cards")


def test_the_shortage_rule_offers_the_other_pools_and_remembers_whose(create):
    draft = create("me", "me", "me").begin_with(OTHER, "002\n092", "002\n003")
    assert draft["choices"] == {"creature": ["002", "003"], "other": [OTHER]}
    draft.refuses(lambda: draft.pick("002", "092", other_from="B"), "not_in_pool")
    after = draft.pick("002", OTHER, creature_from="C").json()
    assert after["sort_back"] == {"Parent": {OTHER: 1}, "Player 3": {"002": 1}}


def test_an_all_real_draft_asks_for_a_real_pack_even_for_a_bot(create, run_bots):
    draft = create("easy", "me").begin_with(CREATURE, CREATURE)
    run_bots()
    assert (draft["needs_pack"], draft["turn"]) == (True, "A")
    draft.refuses(lambda: draft.post("simulated-packs/"), "all_real")
    draft.add("A", OTHER)
    run_bots()
    assert draft["sort_back"] == {"Parent": {CREATURE: 1, OTHER: 1}}


def test_simulated_pools_that_run_dry_open_more_packs(create, run_bots, catalogue):
    end = create("me", "easy", source="simulated", packs_each=1, pairs=40).finish(run_bots)
    verdict = judge_deck(end["centre"], catalogue)
    assert (verdict.legal, verdict.total) == (True, 80)
    opened = sum((Counter(pack["cards"]) for pack in end["packs"]), Counter())
    assert opened == sum(map(Counter, [*end["pools"], end["centre"]]), Counter())


def test_cards_on_the_table_are_entered_as_they_are_picked(create):
    draft = create("me", "me", {"player": "me", "source": "real"}, source="table")
    draft.add("C", f"003\n{OTHER}")
    draft.begin_with().refuses(lambda: draft.pick("LE008", OTHER), "art_only")
    draft.refuses(lambda: draft.pick("004", OTHER, creature_from="C"), "not_in_pool")
    draft.pick("001 foil", "092", other_from="B")
    draft.pick("003", "093", creature_from="C")
    draft.refuses(lambda: draft.pick("005", OTHER), "not_in_pool")
    assert draft.pick("005", OTHER, creature_from="A").json()["sort_back"] == {
        "Parent": {"001 foil": 1, "005": 1},
        "Player 2": {"092": 1, "093": 1},
        "Player 3": {"003": 1, OTHER: 1},
    }


def test_a_person_may_open_a_pretend_pack_only_when_no_known_pool_will_do(create):
    only_ultras = {"commons": 0, "uncommons": 0, "ultra_rare_one_in": 1}
    seats = {"player": "me", "source": "simulated"}, "me"
    draft = create(*seats, source="table", packs_each=1, odds=only_ultras)
    while draft["needs_pack"]:
        assert draft.post("simulated-packs/").status_code == 201
    draft.refuses(lambda: draft.post("simulated-packs/"), "not_needed")


def test_the_host_picks_for_a_bot_that_took_over_cards_on_the_table(create, run_bots):
    draft = create("me", "me", source="table")
    draft.give("A", "normal")
    run_bots()
    assert draft.pick(CREATURE, OTHER).json()["turn"] == "B"


def test_nobody_else_picks_for_that_bot(create, run_bots, api, friend):
    draft = create("me", "invite", source="table")
    guest = draft.joined_by(api(friend))
    draft.give("A", "normal")
    run_bots()
    guest.refuses(lambda: guest.pick(CREATURE, OTHER), "not_your_turn")


def test_the_host_corrects_a_card_that_is_still_in_a_pool(create, binder, parent, api, friend):
    draft = create("me", "invite")
    guest = draft.joined_by(api(friend))
    draft.add("A", f"2x {CREATURE}\n{OTHER}", binder=binder.pk)
    guest.add("B", PLENTY)
    draft.begin_with().pick()
    own, guests = (f"packs/{pack['id']}/" for pack in draft["packs"])
    guest.refuses(lambda: guest.send("put", own, list="002"), "not_your_card")
    assert guest.send("put", guests, list="002").json()["pools"][1] == {"002": 1}
    draft.refuses(lambda: draft.send("put", own, list=f"2x {CREATURE}\n002"), "picked")
    draft.refuses(lambda: draft.send("delete", own), "picked")
    fixed = draft.send("put", own, list=f"{CREATURE}\n002\n{OTHER}", in_binder=True).json()
    assert fixed["pools"][0] == {"002": 1}
    assert packs_of(parent).get().cards == cards_in([binder]) == {CREATURE: 1, "002": 1, OTHER: 1}


def test_a_draft_outlives_its_deck_and_its_host(create, api, parent, friend, run_bots):
    draft = create("me", "invite", source="simulated")
    guest = draft.joined_by(api(friend))
    draft.pick()
    parent.delete()
    end = guest.finish(run_bots)
    Deck.objects.get().delete()
    assert guest.state == end | {"deck": None}


def test_drafts_share_a_set_and_keep_each_card_as_it_entered(create, parent, catalogue):
    draft = create("me", "me", source="real")
    create("me", "easy")
    add_pack(draft.id, parent, "A", {CREATURE: 1}, "one")
    assert CardSet.objects.count() == 1
    store_cards([replace(catalogue[number], name="Corrected") for number in (CREATURE, OTHER)])
    add_pack(draft.id, parent, "B", {CREATURE: 1, OTHER: 1}, "two")
    names = {number: card.name for number, card in Draft.objects.get(pk=draft.id).cards.items()}
    assert names == {CREATURE: catalogue[CREATURE].name, OTHER: "Corrected"}
