import json
import random

import pytest

from collection.decks.services import create_deck
from games.models import Game
from tests.support.drafting import Drafting
from tests.support.tables import at_position

A_MOVE = {"version": 1, "move": "end"}


def new(client, seats=("me", "me"), **body):
    response = client.post("/api/v1/games/", {"mode": "standard", "seats": list(seats), **body})
    assert response.status_code == 201, response.json()
    return response.json()


def look(client, game, path=""):
    return client.get(f"/api/v1/games/{game['id']}/{path}").json()


def send(client, game, move=None, path="moves/", **body):
    body = {"version": game["version"], "move": move or game["moves"][0], **body}
    return client.post(f"/api/v1/games/{game['id']}/{path}", body)


def join(client, game):
    link = next(seat["invitation"] for seat in game["seats"] if seat["invitation"])
    assert client.post(f"/api/v1/invitations/{link.split('/')[-2]}/").status_code == 200


def hands(game):
    return [player["seat"] for player in game["players"] if player["hand"] is not None]


def test_a_new_game_shows_your_hand_and_your_moves(api, parent):
    game = new(api(parent), ["me", {"player": "normal", "name": "Robo"}])
    mine, theirs = game["players"]
    assert (game["status"], game["you"], game["turn"], game["winner"]) == (
        "playing",
        "A",
        "A",
        None,
    )
    assert (game["deck_size"], game["discard"], game["deck_name"]) == (46, [], "Starter Set")
    assert theirs == {"seat": "B", "field": [None] * 3, "pile": [], "hand_size": 7, "hand": None}
    assert game["moves"] and {move.split()[1] for move in game["moves"]} <= set(mine["hand"])
    assert game["seats"][1]["name"] == "Robo"
    assert look(api(parent), game) == game


def test_a_played_creature_stands_on_the_field(api, parent, catalogue):
    game = new(api(parent))
    card = catalogue[game["moves"][0].split()[1]]
    assert send(api(parent), game).json()["players"][0]["field"][0] == {
        "card": card.number, "attack": card.attack, "health": card.health,
        "weapon": None, "armor": None, "power_used": False,
    }  # fmt: skip


def test_a_game_against_a_bot_is_played_to_the_end(api, parent, run_bots):
    client, luck = api(parent), random.Random(1)
    game = new(client, ["me", "random"], first_game=True)
    while game["status"] == "playing":
        assert send(client, game, luck.choice(game["moves"])).status_code == 200
        run_bots()
        game = look(client, game)
    assert (game["status"], game["moves"]) == ("finished", [])
    assert len(game["players"]["AB".index(game["winner"])]["pile"]) >= 5
    assert look(client, game, "log/")["events"][-1]["winner"] == game["winner"]


def test_repeating_a_move_changes_nothing_and_any_other_old_version_conflicts(api, parent):
    client = api(parent)
    game = new(client)
    after = send(client, game).json()
    assert after["version"] > game["version"]
    assert send(client, game).json() == after
    assert send(client, game, game["moves"][1]).status_code == 409
    for version in (-1, after["version"] + 1, 10**30):
        assert send(client, after, version=version).status_code == 409
    assert look(client, game) == after


@pytest.mark.parametrize("move", ["attack A1 B1", "dance", "play \0", "x" * 500, ["end"]])
def test_a_bad_move_changes_nothing(api, parent, move):
    game = new(api(parent))
    response = send(api(parent), game, move)
    assert response.status_code == 400 and response.json()["detail"]
    assert look(api(parent), game) == game


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ({"seats": ["me"]}, "2 to 5"),
        ({"seats": ["me", "wizard"]}, "A seat is one of"),
        ({"mode": "team"}, "exactly 4"),
        ({"mode": "chess"}, "A mode is one of"),
        ({"deck": "mine"}, "deck"),
        ({"deck": 1, "shared": "link"}, "not both"),
    ],
)
def test_a_bad_setup_says_why_and_starts_nothing(api, parent, body, said):
    response = api(parent).post("/api/v1/games/", {"seats": ["me", "easy"], **body})
    assert response.status_code == 400 and said in response.json()["detail"]
    assert not Game.objects.exists()


def test_a_deck_must_be_legal_and_yours_or_shared(api, parent, friend, starter):
    def start(user, **deck):
        return api(user).post("/api/v1/games/", {"seats": ["me", "me"], **deck})

    deck = create_deck(parent, "Big", starter | {"016": 1, "072": 1})
    assert start(parent, deck=deck.pk).json()["deck_size"] == 62 - 14
    assert start(friend, deck=deck.pk).status_code == start(parent, deck=10**30).status_code == 404
    deck.set_shared(True)
    assert start(friend, shared=deck.share_token).json()["deck_name"] == "Big"
    small = create_deck(parent, "Small", {"001": 1})
    assert start(parent, deck=small.pk).json()["code"] == "illegal_deck"


def test_on_a_shared_device_you_are_the_seat_that_decides_unless_you_ask(api, parent):
    client = api(parent)
    game = send(client, send(client, new(client)).json()).json()
    assert (game["you"], game["turn"], hands(game)) == ("B", "A", ["B"])
    asked = look(client, game, "?seat=A")
    assert (asked["you"], asked["moves"], hands(asked)) == ("A", [], ["A"])
    for seat in ("A", "C"):
        assert send(client, game, path=f"moves/?seat={seat}").status_code == 400
    assert look(client, game) == game


def test_a_host_without_a_seat_sees_no_hand(api, parent):
    game = new(api(parent), ["normal", "random"])
    assert (game["you"], game["moves"], hands(game)) == (None, [], [])
    assert look(api(parent), game, "?seat=A")["code"] == "not_your_seat"


def test_teammates_see_each_others_hands(api, parent):
    assert hands(new(api(parent), ["me", *["normal"] * 3], mode="team")) == ["A", "C"]


def test_you_have_no_moves_while_a_bot_stands_in(api, parent):
    game = new(api(parent), ["me", "normal"])
    api(parent).put(f"/api/v1/tables/{game['id']}/seats/A/", {"player": "normal"})
    assert look(api(parent), game)["moves"] == []


def test_a_game_waits_for_its_invitation(api, parent, friend):
    game = new(api(parent), ["me", "invite"])
    assert (game["status"], game["turn"], game["moves"]) == ("waiting", None, [])
    assert look(api(parent), game, "log/") == {"events": []}
    assert send(api(parent), game, "end").json()["code"] == "not_started"
    join(api(friend), game)
    theirs = look(api(friend), game)
    assert (theirs["status"], theirs["you"], hands(theirs)) == ("playing", "B", ["B"])
    move = look(api(parent), game)["moves"][0]
    assert send(api(friend), theirs, move).json()["code"] == "not_your_turn"


def test_nothing_names_a_card_that_the_viewer_has_not_seen(api, parent, friend):
    game = new(api(parent), ["me", "invite"])
    join(api(friend), game)
    state = Game.objects.get().snapshot
    for user, seat in ((parent, "A"), (friend, "B")):
        hidden = {*state["deck"], *state["hands"]["A"], *state["hands"]["B"]}
        hidden -= set(state["hands"][seat])
        told = json.dumps([look(api(user), game, path) for path in ("", "log/", "hint/")])
        assert [card for card in hidden if f'{card}"' in told] == []
        assert all(card in told for card in state["hands"][seat])


def test_nobody_learns_who_is_asked_for_a_reaction(api, parent, friend):
    position = "A field 017; B field 002; B hand 110; dice +1"
    game = look(api(parent), {"id": at_position(position, parent, parent, friend).pk})
    game = send(api(parent), game, "attack A1 B1").json()
    asked = look(api(friend), game)
    assert (game["turn"], game["moves"], asked["moves"]) == ("A", [], ["pass", "play 110"])
    send(api(friend), asked, "pass")
    passes = [
        [event for event in look(api(user), game, "log/")["events"] if event["type"] == "pass"]
        for user in (parent, friend)
    ]
    assert passes == [[], [{"type": "pass", "seat": "B"}]]


def test_a_hint_is_a_legal_move_and_an_undo_takes_it_back(api, parent):
    client = api(parent)
    game = new(client)
    hint = look(client, game, "hint/")
    assert hint["move"] in game["moves"] and hint["reason"]
    moved = send(client, game, hint["move"]).json()
    assert (game["can_undo"], moved["can_undo"]) == (False, True)
    assert send(client, moved, path="undo/").json() == game | {"version": moved["version"] + 1}


@pytest.mark.parametrize(
    "call", ["get ", "get log/", "get hint/", "post moves/", "post undo/", "post rematch/"]
)
def test_someone_elses_game_does_not_exist(api, parent, outsider, call):
    method, path = call.split(" ")
    url = f"/api/v1/games/{new(api(parent))['id']}/{path}"
    assert getattr(api(outsider), method)(url, A_MOVE).status_code == 404
    assert getattr(api(), method)(url, A_MOVE).status_code == 401


def test_the_list_is_your_own_games_in_fixed_queries(
    api, parent, outsider, django_assert_num_queries
):
    client = api(parent)
    ids = [new(client, ["me", "invite"])["id"] for _ in range(3)]
    new(api(outsider))
    with django_assert_num_queries(4):
        listed = client.get("/api/v1/games/").json()["results"]
    assert [game["id"] for game in listed] == ids[::-1]


def test_a_finished_draft_is_played_in_its_seats(api, parent, run_bots):
    draft = Drafting.create(api(parent), ["me", "random"])
    assert draft.send("post", "games/").json()["code"] == "not_finished"
    centre = draft.finish(run_bots)["centre"]
    started, joined = draft.send("post", "games/", mode="friendly"), draft.send("post", "games/")
    assert (started.status_code, joined.status_code) == (201, 200)
    assert started.json() == joined.json()
    assert [seat["bot"] for seat in joined.json()["seats"]] == [None, "random"]
    assert (Game.objects.get().cards, Game.objects.get().mode) == (centre, "friendly")


def test_the_schema_allows_an_empty_spot(api):
    schema = api().get("/api/v1/schema/", HTTP_ACCEPT="application/json").json()
    assert schema["components"]["schemas"]["Player"]["properties"]["field"]["items"]["nullable"]
