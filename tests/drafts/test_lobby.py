import pytest

from collection.binders.models import Count
from tests.support.drafting import CREATURE, OTHER


@pytest.mark.parametrize(("players", "packs"), [(2, 6), (3, 4), (4, 3), (5, 3)])
def test_the_defaults_follow_the_rules(create, players, packs):
    draft = create(*["me"] * players).state
    assert (draft["pairs"], draft["packs_each"], draft["turn"]) == (32, packs, "A")
    assert [sum(pool.values()) for pool in draft["pools"]] == [10 * packs] * players
    assert not Count.objects.exists()


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"pairs": 29}, "at least 60 cards"),
        ({"pairs": 10**30}, "at most 600 cards"),
        ({"packs_each": 0}, "1 to 30 packs"),
        ({"first": "C"}, "Nobody is in the seat"),
        ({"odds": {"rares": 0}}, "at least one Rare"),
        ({"odds": {"rares": 0}, "source": "real"}, "at least one Rare"),
        ({"source": "table"}, "A bot can't see"),
        ({"seats": ["me"]}, "2 to 5 players"),
    ],
)
def test_bad_settings_are_refused_with_the_reason(api, parent, settings, words):
    response = api(parent).post("/api/v1/drafts/", {"seats": ["me", "easy"], **settings})
    assert response.status_code == 400
    assert words in response.json()["detail"]
    assert api(parent).get("/api/v1/drafts/").json()["count"] == 0


def test_the_host_changes_the_settings_while_people_join(create, api, friend):
    draft = create("me", "invite", "invite")
    guest = draft.joined_by(api(friend))
    guest.refuses(lambda: guest.send("patch", pairs=40), "not_host")
    draft.send("patch", equal_picks=True, packs_each=5, first="B", odds={"commons": 1})
    draft.give("C", "easy")
    assert (guest["status"], guest["pairs"], guest["turn"]) == ("playing", 33, "B")
    assert [sum(pool.values()) for pool in guest["pools"]] == [25] * 3


def test_a_real_draft_waits_for_everyones_cards_and_then_the_host(create, api, friend):
    draft = create("me", "invite", source="real")
    draft.add("A", CREATURE)
    assert "Player 2 to join" in draft.refuses(lambda: draft.post("start/"), "not_ready")
    guest = draft.joined_by(api(friend))
    assert "cards for Friend" in draft.refuses(lambda: draft.post("start/"), "not_ready")
    guest.add("B", OTHER)
    guest.refuses(lambda: guest.post("start/"), "not_host")
    assert draft.post("start/").json()["status"] == "playing"


def test_the_lobby_warns_when_the_pools_cannot_fill_the_deck(create):
    draft = create("me", "me", source="real")
    draft.add("A", f"40x {CREATURE}\n9x LE008")
    assert draft["warning"] is None
    draft.add("B", f"31x {OTHER}")
    assert "it needs 1 more other card. More real packs" in draft["warning"]
    assert draft.send("patch", pairs=31).json()["warning"] is None
    assert "at least 44 more cards" in create("me", "invite", packs_each=1)["warning"]


def test_a_seat_with_real_packs_stays_real(create):
    draft = create("me", "me", source="real")
    draft.add("A", CREATURE)
    draft.refuses(lambda: draft.send("patch", sources=["simulated", "real"]), "has_packs")


def test_only_the_pairs_change_once_picking_has_begun(create):
    draft = create("me", "me")
    draft.refuses(lambda: draft.send("patch", first="B"), "started")
    state = draft.state
    for _ in range(31):
        state = draft.pick(state=state).json()
    assert "31 pairs" in draft.refuses(lambda: draft.send("patch", pairs=30), "bad_settings")
    assert draft.send("patch", pairs=31).json()["deck"]
