import re

import pytest

from collection.decks.services import create_deck
from cubecreatures.accounts.models import User
from games.models import Game

CHOICES = {
    "deck": "starter",
    "mode": "standard",
    "starts": "0",
    "player_0": "me",
    "player_1": "easy",
}


def ticked(response):
    """What the form's radio buttons, boxes and chairs would send."""
    inputs = re.findall(r'<input[^>]*name="(\w+)"(?: value="(.*?)")?[^>]* checked', response.text)
    chairs = re.findall(r'name="(player_\d)" value="(.*?)"', response.text)
    return dict(inputs + chairs)


def seats(game):
    return [(seat.name, seat.bot) for seat in game.seats.all()]


def test_looking_at_the_pages_makes_no_guest(pages):
    assert ticked(pages().get("/games/new/")).items() >= {"deck": "starter"}.items()
    assert "No games yet" in pages().get("/games/").text
    assert not User.objects.exists()


def test_the_play_tab_offers_the_same_first_opponent_as_play_now(pages):
    client = pages()
    client.post("/games/new/", ticked(client.get("/games/new/")))
    pages().post("/games/play-now/")
    assert [seats(game)[1] for game in Game.objects.all()] == [("Pip", "easy")] * 2


def test_a_guest_with_no_name_is_you_with_one_face_on_their_own_pages(pages):
    client = pages()
    face = re.search(
        r'data-kind="me".*?src="(.*?)".*?<b>You</b>', client.get("/games/new/").text, re.S
    )
    table = client.post("/games/play-now/").url
    for text in (client.get(url).text for url in (f"{table}players/", table, "/games/")):
        assert "You" in text and "Player 1" not in text and face[1] in text


def test_a_game_starts_as_chosen_and_the_choices_are_remembered(pages, parent, starter):
    deck, client = create_deck(parent, "Mine", starter), pages(parent)
    chosen = CHOICES | {"deck": str(deck.pk), "mode": "friendly", "starts": "2", "player_2": "here"}
    response = client.post("/games/new/", chosen | {"name_2": "Mia", "first_game": "on"})
    game = Game.objects.get()
    assert response.url == game.get_absolute_url()
    assert (game.deck_name, game.mode, game.first_game) == ("Mine", "friendly", True)
    assert seats(game) == [("Mia", ""), ("Parent", ""), ("Pip", "easy")]
    again = client.get("/games/new/")
    shown = chosen | {"first_game": "", "player_0": f"profile-{parent.profile.pk}"}
    assert ticked(again).items() >= shown.items() and "Mia" in again.text
    assert "open_hands" not in ticked(again)
    deck.delete()
    assert ticked(client.get("/games/new/"))["deck"] == "starter"


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"mode": "team"}, "exactly 4 players"),
        ({"player_1": ""}, "at least 2 players"),
        ({"deck": "999"}, "That deck has gone"),
        ({"deck": ""}, "Choose a deck"),
    ],
)
def test_an_error_says_why_and_keeps_what_was_typed(pages, change, said):
    response = pages().post("/games/new/", CHOICES | {"name_0": "Mia"} | change)
    assert response.status_code == 400 and said in response.text and "Mia" in response.text
    assert not Game.objects.exists()


def test_an_illegal_deck_is_shown_with_why_and_cannot_be_played(pages, parent):
    deck = create_deck(parent, "Tiny", {"001": 30, "076": 29})
    response = pages(parent).get(f"/games/new/?deck={deck.pk}")
    assert "Add 1 other card" in response.text and "deck" not in ticked(response)
    for path in ("new", "play-now"):
        refused = pages(parent).post(f"/games/{path}/", CHOICES | {"deck": deck.pk})
        assert refused.status_code == 400 and "Add 1 other card" in refused.text


def test_someone_elses_deck_is_offered_only_while_shared(pages, parent, starter):
    deck = create_deck(parent, "Lent", starter)
    assert pages().get(f"/games/new/?deck={deck.pk}").status_code == 404
    deck.set_shared(True)
    token = deck.share_token
    chosen = CHOICES | ticked(pages().get(f"/games/new/?shared={token}"))
    pages().post("/games/new/", chosen)
    pages().post("/games/play-now/", {"shared": token})
    assert [game.deck_name for game in Game.objects.all()] == ["Lent", "Lent"]
    deck.set_shared(False)
    assert pages().post("/games/new/", chosen).status_code == 400
    assert pages().post("/games/play-now/", {"shared": token}).status_code == 404


@pytest.mark.parametrize("asked", ["deck=x", "deck=" + "9" * 40, "shared=%00", "deck=²"])
def test_a_nonsense_deck_is_not_found(pages, asked):
    assert pages().get(f"/games/new/?{asked}").status_code == 404


@pytest.mark.parametrize("mode", ["standard", "grandma"])
def test_play_now_seats_a_guest_against_the_easy_bot(pages, starter, mode):
    response = pages().post("/games/play-now/", {"mode": mode})
    game = Game.objects.get()
    assert response.url == game.get_absolute_url() and game.host.is_guest
    assert (game.mode, game.cards, seats(game)[1]) == (mode, starter, ("Pip", "easy"))
