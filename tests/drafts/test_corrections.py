import pytest

from collection.binders.changes import adjust, correct_pack
from collection.binders.services import cards_in, first_binder, packs_of
from collection.decks.models import Deck
from tests.support.drafting import CREATURE, OTHER

ROLY = "020"
PLENTY = f"30x {CREATURE}\n30x {OTHER}"


@pytest.fixture
def typo(create, api, friend):
    """Kim typed Roly into a logged pack, and picked it. Gives the host's draft, and Kim's."""
    draft = create("me", "invite", source="real", first="B", pairs=30)
    kim = draft.joined_by(api(friend), "Kim")
    kim.add("B", f"{ROLY}\n003\n{OTHER}", binder=first_binder(friend).pk)
    draft.begin_with(PLENTY)
    kim.pick(ROLY, OTHER)
    return draft, kim


def first_pick(draft):
    return draft["picks"][0]["id"]


@pytest.mark.parametrize("who", [0, 1], ids=["host", "owner"])
def test_a_picked_card_is_corrected_in_the_deck_the_list_and_the_binder(typo, friend, who):
    after = typo[who].correct(ROLY, pick=first_pick(typo[0]), really="002 foil").json()
    assert after["centre"] == after["sort_back"]["Kim"] == {"002 foil": 1, OTHER: 1}
    assert after["pools"][1] == {"003": 1}
    logged = {"002 foil": 1, "003": 1, OTHER: 1}
    assert packs_of(friend).get().cards == cards_in([first_binder(friend)]) == logged


def test_a_whole_pack_is_corrected_though_its_card_is_picked(typo):
    _, kim = typo
    path = f"packs/{kim['packs'][0]['id']}/"
    assert "which card" in kim.refuses(
        lambda: kim.send("put", path, list=f"002\n004\n{OTHER}"), "picked"
    )
    after = kim.send("put", path, list=f"002\n003\n{OTHER}\n092", owner="Gran").json()
    assert after["sort_back"] == {"Gran": {"002": 1, OTHER: 1}}


def test_a_card_of_the_other_kind_leaves_the_deck_and_a_chosen_one_takes_its_place(typo):
    _, kim = typo
    pick = first_pick(kim)
    kim.refuses(lambda: kim.correct(ROLY, pick=pick, really="080"), "wrong_kind")
    kim.refuses(lambda: kim.correct(ROLY, pick=pick, really="080", instead="004"), "not_in_pool")
    after = kim.correct(ROLY, pick=pick, really="080", instead="003").json()
    assert (after["centre"], after["pools"][1]) == ({"003": 1, OTHER: 1}, {"080": 1})


def test_one_card_changes_its_owner_and_keeps_them_when_it_is_taken_back(typo):
    _, kim = typo
    after = kim.correct(ROLY, pick=first_pick(kim), owner="parent").json()
    assert after["sort_back"] == {"Kim": {OTHER: 1}, "Parent": {ROLY: 1}}
    kim.take_back()
    assert kim.pick(ROLY, OTHER).json()["sort_back"] == after["sort_back"]


def test_nobody_but_the_host_corrects_anothers_card(typo):
    draft, kim = typo
    state = draft.pick().json()
    pick, pack = state["picks"][1]["id"], state["packs"][1]["id"]
    for attempt in (
        lambda: kim.correct(CREATURE, pick=pick, owner="Kim"),
        lambda: kim.correct(CREATURE, pack=pack, really="002"),
        lambda: kim.send("put", f"packs/{pack}/", list=PLENTY, owner="Kim"),
        lambda: kim.send("post", "owners/", owner="Parent", name="Kim"),
    ):
        kim.refuses(attempt, "not_your_card")


def test_a_bad_or_repeated_correction_changes_nothing(typo):
    draft, _ = typo
    pick, version = first_pick(draft), draft["version"]
    draft.refuses(lambda: draft.correct(ROLY, pick=pick, really="999"), "unknown_card")
    draft.refuses(lambda: draft.correct(ROLY, pick=pick, owner="a\nb"), "bad_name")
    draft.refuses(lambda: draft.correct(ROLY, pick=pick), "no_change")
    draft.correct(ROLY, pick=pick, really="002")
    again = {"pick": pick, "really": "002"}
    draft.refuses(lambda: draft.correct(ROLY, version=version, **again), "stale", 409)
    draft.refuses(lambda: draft.correct(ROLY, **again), "stale", 409)


def test_a_binder_that_cannot_follow_is_left_only_if_that_is_asked_for(typo, friend):
    draft, _ = typo
    adjust(first_binder(friend), {ROLY: -1})
    fix = {"pick": first_pick(draft), "really": "002"}
    draft.refuses(lambda: draft.correct(ROLY, **fix), "binder_differs")
    assert "002" in draft.correct(ROLY, in_binder=False, **fix).json()["centre"]


def test_a_pack_already_corrected_in_its_binder_is_left_as_it_is(typo, friend):
    draft, _ = typo
    logged = {"004": 1, "003": 1, OTHER: 1}
    correct_pack(packs_of(friend).get(), logged)
    assert "002" in draft.correct(ROLY, pick=first_pick(draft), really="002").json()["centre"]
    assert packs_of(friend).get().cards == cards_in([first_binder(friend)]) == logged


def test_with_twins_in_two_logged_packs_it_asks_which_was_mistyped(create, parent):
    draft = create("me", "me", source="real")
    for other in (OTHER, "092"):
        draft.add("A", f"{ROLY}\n{other}", binder=first_binder(parent).pk)
    draft.add("B", PLENTY)
    draft.begin_with().pick(ROLY, OTHER)
    fix = {"pick": first_pick(draft), "really": "002"}
    draft.refuses(lambda: draft.correct(ROLY, **fix), "which_pack")
    after = draft.correct(ROLY, pack=draft["packs"][1]["id"], **fix).json()
    assert (after["centre"], after["packs"][1]["cards"]) == (
        {"002": 1, OTHER: 1},
        {"002": 1, "092": 1},
    )


def test_a_card_on_the_table_is_corrected_even_when_the_draft_was_ended(create):
    draft = create("me", "me", source="table")
    draft.pick(ROLY, OTHER)
    draft.client.post(f"/api/v1/tables/{draft.id}/abandon/")
    draft.refuses(lambda: draft.correct(ROLY, pick=first_pick(draft), really="080"), "wrong_kind")
    after = draft.correct(ROLY, pick=first_pick(draft), really="002", owner="Gran").json()
    assert after["sort_back"] == {"Gran": {"002": 1}, "Parent": {OTHER: 1}}
    assert (after["status"], after["deck"]) == ("abandoned", None)


def test_a_pretend_card_stays_as_it_was_opened(create):
    draft = create("me", "me")
    card = draft.pick().json()["picks"][0]["creature"]["card"]
    draft.refuses(lambda: draft.correct(card, pick=first_pick(draft), really="002"), "not_real")


def test_after_the_end_only_unedited_copies_of_the_deck_follow(typo, parent, friend, run_bots):
    draft, kim = typo
    kim.give("B", "normal")
    draft.give("A", "normal")
    run_bots()
    edited = draft["centre"] | {"005": 1}
    Deck.objects.filter(owner=parent).update(cards=edited)
    after = kim.correct(ROLY, pick=first_pick(kim), really="002").json()
    assert (after["status"], ROLY in after["centre"]) == ("finished", False)
    decks = {deck.owner: deck.cards for deck in Deck.objects.all()}
    assert decks == {parent: edited, friend: after["centre"]}


def test_the_last_pair_is_taken_back_and_the_same_deck_follows(create):
    draft = create("me", "me", pairs=30)
    end = draft.finish()
    state = draft.take_back().json()
    assert (state["status"], state["turn"], len(state["picks"])) == ("playing", "B", 29)
    again = draft.pick(state["choices"]["creature"][-1]).json()
    assert (again["deck"], Deck.objects.get().cards) == (end["deck"], again["centre"])
    assert again["centre"] != end["centre"]


def test_a_draft_that_the_bots_finished_is_taken_back_with_the_seat(create, run_bots):
    draft = create("me", "easy")
    draft.pick()
    draft.give("A", "normal")
    run_bots()
    draft.take_back()
    run_bots()
    assert (draft["status"], draft["turn"], draft["picks"]) == ("playing", "A", [])


def test_equal_picks_ask_before_they_finish_and_never_go_backwards(create, pages, parent):
    draft = create(*["me"] * 5).pick_until(30)
    path = f"/drafts/{draft.id}/"
    assert 'data-confirm="Finish the deck with 30 pairs?"' in pages(parent).get(path).text
    draft.pick()
    assert "Equal picks for all: 35" in pages(parent).get(path).text
    assert draft.send("patch", pairs=31).json()["status"] == "finished"
    more = draft.send("patch", equal_picks=True).json()
    assert (more["status"], more["pairs"], more["turn"]) == ("playing", 35, "B")


def test_a_card_and_a_name_are_put_right_on_the_pages(typo, pages, friend):
    draft, client = typo[0], pages(friend)
    path = f"/drafts/{draft.id}/corrections/"
    link = f"?pick={first_pick(draft)}&card={ROLY}"
    assert link.replace("&", "&amp;") in client.get(path).text
    assert "Roly" in client.get(path + link).text
    assert "just one" in client.post(path + link, {"cards": "002\n003"}).text
    client.post(path + link, {"cards": "080", "instead": "003:B", "in_binder": "on"})
    client.post(f"/drafts/{draft.id}/owners/", {"owner": "Kim", "name": "Kimberly"})
    assert draft["sort_back"] == {"Kimberly": {"003": 1, OTHER: 1}}
