"""Whose cards and whose picks they are, when players come and go."""

import pytest

from drafts.models import Draft
from drafts.services import lobby
from tests.support.drafting import CREATURE, OTHER

PAIR = f"{CREATURE}\n{OTHER}"


def test_a_newcomers_packs_are_their_own(create, api, pages, friend, outsider):
    draft = create("invite", "me", source="real")
    draft.joined_by(api(friend), "Kim").add("A", CREATURE)
    draft.add("B", PAIR)
    draft.begin_with().give("A", "invite")
    assert draft.add("A", "LE008").json()["packs"][-1]["owner"] != "Kim"
    lee = draft.joined_by(api(outsider), "Lee")
    form = pages(outsider).get(f"/drafts/{draft.id}/seats/A/packs/").context["form"]
    assert (form["owner"].value(), form["binder"].value()) == ("Lee", None)
    lee.add("A", OTHER)
    assert lee.pick().json()["sort_back"] == {"Kim": {CREATURE: 1}, "Lee": {OTHER: 1}}
    pick = lee["picks"][0]["id"]
    lee.refuses(lambda: lee.correct(CREATURE, pick=pick, owner="Lee"), "not_your_card")


def test_a_newcomer_is_asked_whose_the_cards_on_the_table_are(create, api, pages, friend, outsider):
    draft = create("invite", "me", source="table")
    draft.joined_by(api(friend), "Kim").pick(CREATURE, OTHER)
    draft.pick(CREATURE, OTHER)
    draft.give("A", "invite")
    lee = draft.joined_by(api(outsider), "Lee")
    assert "Whose are the cards" in pages(outsider).get(f"/drafts/{draft.id}/").text
    owed = lee.pick("002", "092", owner="Lee").json()["sort_back"]
    assert (owed["Kim"], owed["Lee"]) == ({CREATURE: 1, OTHER: 1}, {"002": 1, "092": 1})


def test_the_hosts_cards_have_one_name(create, run_bots):
    draft = create({"player": "me", "name": "Jo"}, "easy", source="real").begin_with(PAIR, PAIR)
    draft.pick()
    run_bots()
    assert draft["sort_back"] == {"Jo": {CREATURE: 2, OTHER: 2}}


def test_cards_stored_as_the_hosts_take_their_name_once_they_have_one(create, run_bots):
    draft = create("me", "easy", source="real").begin_with(PAIR, PAIR)
    Draft.objects.get().packs.filter(seat="B").update(owner="The host")
    draft.pick()
    run_bots()
    assert draft["sort_back"] == {"Parent": {CREATURE: 2, OTHER: 2}}


def test_a_bots_picks_are_logged_as_the_bots(create, run_bots):
    draft = create("me", "me")
    draft.give("A", "normal")
    run_bots()
    draft.give("A", "me")
    assert draft["picks"][0]["name"] == "Bolt for Parent"
    assert Draft.objects.get().log[0].face == "normal"


def test_a_latecomer_gets_packs_and_leaves_the_turn_where_it_was(create):
    draft = create("me", "me", "me").pick_until(4)
    table = Draft.objects.get()
    table.seats.create(letter="D", name="Late", user=table.host)
    lobby.seat_added(table)
    table.version += 1
    table.save()
    assert (draft["turn"], sum(draft["pools"][3].values())) == ("B", 40)
    draft.take_back()
    assert draft.take_back().json()["turn"] == "C"


def test_with_no_typing_anyone_moves_the_turn_on_and_no_deck_is_made(create, api, pages, friend):
    draft = create("me", "invite", source="untyped", pairs=30)
    kim, version = draft.joined_by(api(friend)), draft["version"]
    for anyone in (kim, draft):
        assert anyone.post("turns/", version=version).json()["turn"] == "B"
    draft.refuses(lambda: draft.pick(CREATURE, OTHER), "untyped")
    assert draft.take_back().json()["picks"] == []
    state = draft.state
    while state["status"] == "playing":
        state = kim.post("turns/", version=state["version"]).json()
    assert (len(state["picks"]), state["deck"], state["sort_back"]) == (30, None, {})
    page = pages(friend).get(f"/drafts/{draft.id}/").text
    assert ("on your table" in page, "Sort-back" in page) == (True, False)
    assert pages(friend).post(f"/drafts/{draft.id}/deck/").status_code == 400


@pytest.mark.parametrize(
    ("other", "words"), [("easy", "bots out"), ({"player": "me", "source": "real"}, "whole table")]
)
def test_no_typing_is_for_a_whole_table_of_people(api, parent, other, words):
    body = {"seats": ["me", other], "source": "untyped"}
    assert words in api(parent).post("/api/v1/drafts/", body).json()["detail"]
