from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from collection.decks.models import Deck
from collection.lists import FORMATS, read_list
from tests.support.drafting import Drafting
from tests.support.players import Player

DECKS = "/api/v1/decks/"


@pytest.fixture
def url(deck):
    return f"{DECKS}{deck.pk}/"


def test_a_list_becomes_a_deck_that_reads_back(api, parent):
    made = api(parent).post(DECKS, {"name": "Two cards", "list": "30x 017\n30 Fire Sword foil"})
    wanted = {"cards": {"017": 30, "078 foil": 30}, "total": 60, "creatures": 30, "legal": True}
    assert made.status_code == 201
    assert made.json().items() >= (wanted | {"problems": []}).items()
    assert api(parent).get(f"{DECKS}{made.json()['id']}/").json() == made.json()
    assert api(parent).get(DECKS).json()["results"][0].items() >= wanted.items()


def test_an_illegal_deck_saves_with_its_cure(api, parent):
    made = api(parent).post(DECKS, {"name": "Nearly", "list": "30x 017\n33x 078"})
    assert (made.status_code, made.json()["legal"]) == (201, False)
    assert made.json()["problems"][0].endswith("Add 3 Creatures, or take out 3 other cards.")


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"list": "2x 017\nBeez Guts"}, "unread"),
        ({"list": "601x 017"}, "too_big"),
        ({"name": "x" * 81}, "invalid"),
        ({"list": "2x 017", "starter": True}, "invalid"),
        ([], "invalid"),
    ],
)
def test_a_bad_deck_is_refused_and_nothing_is_saved(api, parent, body, code):
    answer = api(parent).post(DECKS, body)
    assert (answer.status_code, answer.json()["code"]) == (400, code)
    assert ("unread" in answer.json()) == (code == "unread")
    assert not Deck.objects.exists()


def test_the_other_ways_to_start(api, parent, deck, starter):
    def cards(body, **options):
        return api(parent).post(DECKS, body, **options).json()["cards"]

    assert cards({}) == {}
    assert cards({"starter": True}) == starter
    assert cards({"copy": deck.pk}) == deck.cards
    file = SimpleUploadedFile("deck.txt", "3x 078".encode("utf-16"))
    assert cards({"file": file}, format="multipart") == {"078": 3}


def test_an_edit_is_one_step_to_undo(api, parent, url):
    edited = api(parent).post(f"{url}edits/", {"cards": {"017": -2, "015 foil": 1}})
    assert edited.json()["cards"] == {"015 foil": 1}
    assert api(parent).post(f"{url}undo/").json()["cards"] == {"017": 2}


@pytest.mark.parametrize(
    "bad", [{"999": 1}, {"LE001": 1}, {"017": -3}, {"017": 598}, {"017": "x"}, {"\ud800": "x"}]
)
def test_a_bad_edit_changes_nothing(api, parent, url, bad):
    assert api(parent).post(f"{url}edits/", {"cards": {"078": 1} | bad}).status_code == 400
    assert api(parent).get(url).json()["cards"] == {"017": 2}


def test_edits_that_arrive_at_once_are_all_kept(site):
    player = Player.sign_up(site, "Quick")
    path = f"decks/{player.call('decks/', {'name': 'Quick'})['id']}/"
    with ThreadPoolExecutor(6) as pool:
        for key in ["017", "078"] * 15:
            pool.submit(Player(site, player.token).call, f"{path}edits/", {"cards": {key: 1}})
    assert player.call(path)["cards"] == {"017": 15, "078": 15}


def test_finishing_says_what_is_short_or_what_it_added(api, parent, url, binder_with):
    binder_with({"017": 27, "078": 30})
    short = api(parent).post(f"{url}finish/", {}).json()
    assert (short["code"], short["creatures"], short["others"]) == ("short", 3, 0)
    finished = api(parent).post(f"{url}finish/", {"only_owned": False}).json()
    assert (finished["legal"], sum(finished["added"].values())) == (True, 58)


def test_details_can_be_set_and_the_missing_cards_follow(api, parent, url, binder_with):
    binder, _ = binder_with({"017": 1}), binder_with({"017": 1})
    details = {"name": "Ωμέγα 🐉", "built": True, "binders": [binder.pk]}
    answer = api(parent).patch(url, details).json()
    assert answer.items() >= details.items()
    assert answer["missing"] == [{"number": "017", "not_owned": 1, "set_aside": 0}]


def test_a_link_shows_the_cards_alone_until_it_is_withdrawn(api, parent, friend, url):
    token = api(parent).patch(url, {"shared": True}).json()["share_token"]
    link = f"/api/v1/shared-decks/{token}/"
    assert set(api().get(link).json()) == {
        "name",
        "cards",
        "total",
        "creatures",
        "legal",
        "problems",
    }
    assert api().get(f"{link}hand/").json() == {"hand": ["017", "017"]}
    assert api(friend).post(DECKS, {"shared": token}).json()["cards"] == {"017": 2}
    api(parent).patch(url, {"shared": False})
    assert api().get(link).status_code == 404
    assert api(friend).post(DECKS, {"shared": token}).status_code == 404


def test_figures_count_copies(api, parent, url):
    api(parent).post(f"{url}edits/", {"cards": {"017 foil": 1, "076": 2, "LE008": 1}})
    assert api(parent).get(f"{url}figures/").json() == {
        "types": {"Creature": 4, "Action": 0, "Upgrade": 2, "Reaction": 0},
        "rarities": {"Common": 2, "Uncommon": 3, "Limited Edition": 1},
        "effects": {"Attacks harder": 3, "Protects": 2},
        "strengths": [{"attack": 6, "health": 10, "copies": 3}],
    }


def test_a_sample_hand_has_the_two_creatures_that_a_game_needs(api, parent, url):
    api(parent).post(f"{url}edits/", {"cards": {"078": 58}})
    assert api(parent).get(f"{url}hand/").json()["hand"] == ["017"] * 2 + ["078"] * 5


@pytest.mark.parametrize("format", FORMATS)
def test_an_export_reads_back(api, parent, url, catalogue, format):
    file = api(parent).get(f"{url}export/?format={format}", HTTP_ACCEPT=FORMATS[format])
    assert read_list(file.content, catalogue).cards == {"017": 2}


def test_editing_or_deleting_a_deck_leaves_its_game_alone(api, parent):
    client = api(parent)
    deck = client.post(DECKS, {"starter": True}).json()["id"]
    game = client.post("/api/v1/games/", {"deck": deck, "mode": "standard", "seats": ["me", "me"]})
    url = f"/api/v1/games/{game.json()['id']}/"
    before = client.get(url).json()
    assert client.post(f"{DECKS}{deck}/edits/", {"cards": {"001": 9}}).status_code == 200
    assert client.get(url).json() == before
    assert client.delete(f"{DECKS}{deck}/").status_code == 204
    assert client.get(url).json() == before
    move = {"version": before["version"], "move": before["moves"][0]}
    assert client.post(f"{url}moves/", move).status_code == 200


def test_editing_or_deleting_a_drafted_deck_leaves_its_draft_alone(api, parent, run_bots):
    client = api(parent)
    draft = Drafting.create(client, seats=("random", "random"))
    end = draft.finish(run_bots)
    assert client.post(f"{DECKS}{end['deck']}/edits/", {"cards": {"001": 9}}).status_code == 200
    assert draft.state == end
    assert client.delete(f"{DECKS}{end['deck']}/").status_code == 204
    assert draft.state == end | {"deck": None}


def test_only_its_owner_can_reach_a_deck(api, parent, outsider, deck, url):
    client = api(outsider)
    answers = [
        *(client.get(url + part) for part in ("", "figures/", "hand/", "export/")),
        *(client.post(url + part, {"cards": {}}) for part in ("edits/", "finish/", "undo/")),
        client.patch(url, {"shared": True}),
        client.post(DECKS, {"copy": deck.pk}),
        client.post(DECKS, {"copy": 10**30}),
        client.delete(url),
    ]
    assert {answer.status_code for answer in answers} == {404}
    assert client.get(DECKS).json()["count"] == 0
    assert api(parent).delete(url).status_code == 204
    assert not Deck.objects.exists()
