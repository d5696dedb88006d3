from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from collection.cards.deckrules import judge_deck
from collection.catalogue.models import StoredCard
from collection.catalogue.services import load_built_in_cards
from collection.decks.models import Deck
from cubecreatures.tables.tasks import bot_turn
from drafts.models import Draft
from drafts.services.picks import play_bot
from tests.support.drafting import CREATURE, OTHER, Drafting


def test_four_players_add_eight_pairs_each(create, run_bots, catalogue, parent):
    draft = create("me", "easy", "normal", "hard")
    assert (draft["status"], draft["deck"]) == ("playing", None)
    assert [sum(pool.values()) for pool in draft["pools"]] == [30] * 4
    end = draft.finish(run_bots)
    assert Counter(pick["seat"] for pick in end["picks"]) == dict.fromkeys("ABCD", 8)
    verdict = judge_deck(end["centre"], catalogue)
    assert (verdict.legal, verdict.total) == (True, 64)
    deck = Deck.objects.get(pk=end["deck"])
    assert (deck.owner, deck.cards, deck.drafted) == (parent, end["centre"], True)
    assert (end["choices"], end["sort_back"]) == ({"creature": [], "other": []}, {})


def test_everyone_who_took_part_gets_their_own_deck(create, api, friend, outsider, run_bots):
    draft = create("invite", "normal")
    draft.joined_by(api(friend)).pick()
    draft.give("A", "invite")
    end = draft.joined_by(api(outsider), "Late").finish(run_bots)
    assert Deck.objects.get(pk=end["deck"]).owner == outsider
    decks = {str(deck.owner): deck.cards for deck in Deck.objects.all()}
    assert decks == dict.fromkeys(["Parent", "Friend", "Outsider"], end["centre"])


@pytest.mark.parametrize(
    ("creature", "other", "code", "words"),
    [
        (OTHER, CREATURE, "wrong_kind", "not a Creature"),
        (CREATURE, CREATURE, "wrong_kind", "is a Creature"),
        ("002", OTHER, "not_in_pool", "isn't among your cards"),
        (CREATURE, f"{OTHER} foil", "not_in_pool", "isn't among your cards"),
        ("LE008", OTHER, "art_only", "art-only"),
        (CREATURE, "999", "unknown_card", "no card"),
    ],
)
def test_a_bad_pick_changes_nothing_and_says_why(create, creature, other, code, words):
    draft = create("me", "me", source="real").begin_with(f"{CREATURE}\n{OTHER}\nLE008", "002")
    assert draft["choices"] == {"creature": [CREATURE], "other": [OTHER]}
    assert words in draft.refuses(lambda: draft.pick(creature, other), code)


def test_only_the_player_whose_turn_it_is_picks(create, api, friend):
    draft = create("invite", "me")
    draft.refuses(lambda: draft.pick(CREATURE, OTHER), "not_started")
    suggestion = draft.joined_by(api(friend))["suggestion"]
    assert (draft["choices"]["creature"], draft["suggestion"]) == ([], None)
    draft.refuses(lambda: draft.pick(suggestion["creature"], suggestion["other"]), "not_your_turn")


def test_an_outsider_finds_nothing(create, api, outsider):
    draft = Drafting(api(outsider), create("me", "me").id)
    assert draft.send("get").status_code == 404
    assert draft.send("post", "picks/", version=1, creature="1", other="2").status_code == 404
    assert api(outsider).get("/api/v1/drafts/").json()["results"] == []


def test_a_repeat_is_harmless_and_any_other_old_pick_is_stale(create, run_bots):
    draft = create("me", "normal")
    version, choices = draft["version"], draft["choices"]
    pair = choices["creature"][0], choices["other"][0]
    draft.pick(*pair)
    run_bots()
    before = draft.state
    assert draft.pick(*pair, version=version).json() == before
    draft.refuses(lambda: draft.pick(choices["creature"][1], version=version), "stale", 409)
    draft.refuses(lambda: draft.pick(version=version + 99), "stale", 409)


@pytest.mark.django_db(transaction=True)
def test_many_devices_at_once_make_one_pick(api, parent):
    load_built_in_cards()
    draft = Drafting.create(api(parent))
    state = draft.state
    devices = [(Drafting(api(parent), draft.id), key) for key in state["choices"]["creature"][:6]]

    def tap(device, creature):
        try:
            pair = {"creature": creature, "other": state["choices"]["other"][0]}
            return device.send("post", "picks/", version=state["version"], **pair).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(devices)) as threads:
        answers = sorted(threads.map(tap, *zip(*devices, strict=True)))
    assert (answers, len(draft["picks"])) == ([200, *[409] * 5], 1)


def test_a_bot_woken_twice_picks_once_and_picks_the_suggestion(create):
    draft = create("me", "me")
    suggestion = draft["suggestion"]
    version = draft.give("A", "hard").json()["version"]
    bot_turn(draft.id, version)
    play_bot(draft.id, version, False)
    [pick] = draft["picks"]
    assert [pick[half]["card"] for half in ("creature", "other")] == list(suggestion.values())[:2]


def test_a_failing_bot_can_pick_plainly(create):
    draft = create("normal", "me")
    play_bot(draft.id, draft["version"], True)
    assert draft["turn"] == "B"


def test_taking_back_a_pick_takes_back_the_bots_after_it(create, run_bots):
    draft = create("me", "easy", "hard")
    before = draft.state
    pick = draft.pick().json()["picks"][0]["id"]
    run_bots()
    after = draft.send("delete", f"picks/{pick}/").json()
    assert after == before | {"version": before["version"] + 4}
    draft.refuses(lambda: draft.send("delete", f"picks/{pick}/"), "stale", 409)


def test_a_pick_stays_once_another_person_has_picked(create, api, friend):
    draft = create("me", "invite")
    guest = draft.joined_by(api(friend))
    path = f"picks/{draft.pick().json()['picks'][0]['id']}/"
    guest.refuses(lambda: guest.send("delete", path), "not_your_pick")
    guest.pick()
    draft.refuses(lambda: draft.send("delete", path), "too_late")


def test_an_abandoned_draft_takes_no_pick_and_wakes_no_bot(create, run_bots):
    draft = create("normal", "me")
    draft.client.post(f"/api/v1/tables/{draft.id}/abandon/")
    run_bots()
    draft.refuses(lambda: draft.pick(CREATURE, OTHER), "over")
    assert (draft["status"], draft["picks"], draft["deck"]) == ("abandoned", [], None)


def test_a_corrected_catalogue_changes_no_draft(create):
    draft = create("me", "me", source="real").begin_with(f"{CREATURE}\n{OTHER}", "002")
    card = StoredCard.objects.get(pk=CREATURE)
    card.row = StoredCard.objects.get(pk=OTHER).row | {"number": CREATURE}
    card.save()
    assert draft.pick(CREATURE, OTHER).status_code == 200
    assert Draft.objects.get().cards[CREATURE].name == "Ember Kidd"


def test_a_pick_and_a_poll_take_a_fixed_number_of_queries(create, client):
    counts = set()
    for seats, packs in ((["me"] * 2, 6), (["me"] * 5, 12)):
        draft = create(*seats, packs_each=packs)
        state, poll = draft.state, Draft.objects.get(pk=draft.id).poll_url
        for _ in range(10):
            with CaptureQueriesContext(connection) as queries:
                state = draft.pick(state=state).json()
                picking = len(queries)
                assert client.get(poll, {"version": state["version"]}).status_code == 204
                counts.add((picking, len(queries) - picking))
    assert counts == {(11, 1)}
