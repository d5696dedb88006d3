"""What follows the person who is playing: seats, Play now, the home page, packs and decks."""

import pytest
from django.urls import reverse

from collection.binders.profiles import binder_for
from collection.decks.models import Deck
from collection.decks.services import create_deck
from cubecreatures.household.services import add_person, remove_person
from games.models import Game

GAME = {"deck": "starter", "mode": "standard", "starts": 0, "player_0": "me"}


@pytest.fixture
def mia(parent):
    return add_person(parent, "Mia")


@pytest.fixture
def client(pages, parent, mia):
    client = pages(parent)
    client.post(f"/people/{mia.pk}/become/")
    return client


def play_now(client, **more):
    client.post("/games/play-now/", more)
    game = Game.objects.latest("pk")
    return game.deck_name, [seat.name for seat in game.seats.all()]


def test_unnamed_players_keep_their_names_and_faces_whoever_starts(pages):
    client = pages()
    for first in (0, 1):
        client.post("/games/new/", GAME | {"player_1": "here", "starts": first})
    one, two = ([(s.name, s.face_url) for s in g.seats.all()] for g in Game.objects.order_by("pk"))
    assert one == two[::-1] and [name for name, _ in one] == ["Player 1", "Player 2"]


def test_someone_removed_or_of_another_household_cannot_be_seated(client, parent, friend):
    key = (leo := add_person(parent, "Leo")).pk
    remove_person(leo)
    for pk in (key, friend.profile.pk):
        refused = client.post("/games/new/", GAME | {"player_1": f"profile-{pk}"})
        assert refused.status_code == 400 and "no longer here" in refused.text


def test_play_now_takes_the_deck_last_used_or_made(client, parent, starter):
    parent.device = None
    create_deck(parent, "Made", starter)
    create_deck(parent, "Unfinished", {"001": 1})
    assert play_now(client) == ("Made", ["Mia", "Pip"])
    client.post("/games/new/", GAME | {"player_1": "hard", "starts": 1})
    client.post("/games/guided/")
    assert play_now(client) == ("Starter Set", ["Mia", "Sage"])
    create_deck(parent, "Newer", starter)
    assert "Newer" in client.get("/").text and play_now(client) == ("Newer", ["Mia", "Sage"])


def test_play_now_is_each_persons_own(client, pages, parent):
    client.post("/decks/new/", {"start": "starter"})
    client.post("/games/new/", GAME | {"player_1": "hard"})
    assert "Sage" not in pages(parent).get("/").text
    assert play_now(pages(parent)) == ("Starter Set", ["Parent", "Pip"])


def test_play_now_seats_a_sibling_again_but_invites_no_friend(client, parent):
    client.post("/games/new/", GAME | {"player_1": f"profile-{parent.profile.pk}"})
    client.post("/games/new/", GAME | {"player_1": "invite"})
    assert play_now(client)[1] == ["Mia", "Parent"]
    assert play_now(client, deck="starter")[1] == ["Mia", "Pip"]


def test_logging_a_pack_shows_whose_it_is(client, mia, parent):
    page = client.get(reverse("binders:log_pack")).text
    assert f'href="?binder={binder_for(mia).pk}" aria-current' in page
    assert "Whose pack" in page and parent.profile.face_url in page


@pytest.mark.parametrize("start", ["empty", "starter"])
def test_a_new_deck_draws_on_its_builders_cards_until_switched(client, mia, start):
    builder = client.post("/decks/new/", {"start": start}).url
    assert Deck.objects.get().binders == [binder_for(mia).pk]
    assert 'value="mine" aria-pressed="true"' in client.get(builder).text
    client.post(f"{builder}whose/", {"value": "everyone"})
    assert Deck.objects.get().binders is None
    client.post(f"{builder}whose/", {"value": "mine"})
    assert Deck.objects.get().binders == [binder_for(mia).pk]


def test_a_deck_from_the_api_draws_on_every_binder(api, parent, mia):
    api(parent).post("/api/v1/decks/", {"name": "Ours", "cards": {"001": 1}})
    assert Deck.objects.get().binders is None
