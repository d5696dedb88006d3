from random import Random

import pytest
from django.urls import reverse

from collection.decks.services import create_deck
from cubecreatures.tables.models import Status
from cubecreatures.tables.seating import SeatPlan, accept_invitation
from drafts.models import Draft
from drafts.services import lobby
from games.scoreboards import services
from games.scoreboards.models import Scoreboard
from games.services.offers import chosen_deck

CHOICES = {"player_0": "me", "player_1": "here", "name_1": "Gran", "starts": "0"}
CHOICES |= {"mode": "standard", "deck": "starter"}


def names_at(scoreboard):
    return [seat.name for seat in scoreboard.seats.all()]


def test_a_result_alone_goes_to_the_face_that_was_tapped_whoever_starts(pages, parent):
    client = pages(parent)
    client.post("/scoreboards/new/", CHOICES | {"starts": "1", "winner": "0"})
    assert [seat.name for seat in Scoreboard.objects.get().winners] == ["Parent"]
    assert "1 of 1 with real cards" in client.get(f"/people/{parent.profile.pk}/").text
    assert client.post("/scoreboards/new/", CHOICES | {"winner": "3"}).status_code == 400


def test_an_attacks_sum_stays_over_its_answers(pages, parent):
    board = services.start(
        parent, [SeatPlan("me"), SeatPlan("me")], "standard", chosen_deck(parent)
    )
    for step in ("place A1 054", "place B1 054", "attack A1 B1 -2"):
        sent = {"version": Scoreboard.objects.get().version, "step": step}
        screen = pages(parent).post(reverse("scoreboards:step", args=[board.pk]), sent).json()
    assert screen["overAnswers"] == "9 − 2 = 7. Any Reaction?"


def test_a_decks_page_starts_one_with_its_cards_and_the_last_players(pages, parent):
    client, deck = pages(parent), create_deck(parent, "Ours", {"017": 30, "078 foil": 30})
    client.post("/scoreboards/new/", CHOICES | {"winner": "0"})
    assert "/scoreboards/from-deck/" in client.get(f"/decks/{deck.pk}/").text
    client.post("/scoreboards/from-deck/", {"deck": deck.pk})
    started = Scoreboard.objects.latest("pk")
    assert (started.deck, started.status) == (["017", "078"], "playing")
    assert names_at(started) == ["Parent", "Gran"]


def test_everyone_at_a_draft_lands_on_one_scoreboard_without_its_bots(
    pages, parent, friend, monkeypatch
):
    seats = [SeatPlan("me"), SeatPlan("normal"), SeatPlan("invite")]
    draft = lobby.create_draft(parent, seats, lobby.Settings(sources=["simulated"] * 3))
    accept_invitation(draft.seat("C").invitation, friend, "Kim")
    url = f"/scoreboards/from-draft/{draft.pk}/"
    assert pages(parent).post(url).status_code == 400
    Draft.objects.update(status=Status.FINISHED)
    monkeypatch.setattr(Draft, "centre", {"017": 2})
    assert pages(friend).post(url).url == pages(parent).post(url).url
    started = Scoreboard.objects.get()
    assert (names_at(started), started.deck) == (["Parent", "Kim"], ["017"])

    services.take_step(started.pk, parent, started.version, "win A")
    result = pages(friend).get(started.get_absolute_url()).context["screen"]["html"]
    assert f'href="{draft.get_absolute_url()}"' in result
    second = services.from_draft(draft.pk, parent, "standard")
    assert second != started and second.seat("B").is_open


def test_playing_again_seats_another_household_only_when_they_ask(pages, parent, friend):
    seats = [SeatPlan("me"), SeatPlan("invite")]
    first = services.start(parent, seats, "grandma", chosen_deck(parent))
    version = accept_invitation(first.seat("B").invitation, friend, "Kim").version
    services.take_step(first.pk, friend, version, "win A")
    second = services.play_again(first.pk, parent)
    assert second.seat("B").is_open
    joined = services.play_again(first.pk, friend)
    assert (joined, joined.seat("B").user, joined.mode) == (second, friend, "grandma")
    showing = [
        pages(one).get(joined.get_absolute_url()).context["showing"] for one in (parent, friend)
    ]
    assert showing == ["round", "B"]


def test_playing_again_is_heard_at_the_last_scoreboard_which_can_still_be_undone(pages, parent):
    seats = [SeatPlan("me"), SeatPlan("invite")]
    first = services.start(parent, seats, "grandma", chosen_deck(parent), winner="A")
    services.play_again(first.pk, parent)
    page = pages(parent).get(first.get_absolute_url()).context
    assert (page["screen"]["version"], page["invites"]) == (first.version + 1, False)
    assert not services.take_step(first.pk, parent, first.version + 1, "undo").is_over


def test_a_link_shows_the_game_and_offers_no_step(pages, parent):
    started = services.start(parent, [SeatPlan("me")] * 2, "standard", chosen_deck(parent))
    services.take_step(started.pk, parent, started.version, "place A1 009")
    started.set_shared(True)
    screen = pages().get(f"/scoreboards/watch/{started.share_token}/?version=0").json()
    assert "Beez Guts" in screen["html"]
    assert (screen["taps"], screen["canUndo"]) == ({}, False)


def step_down(tool, chance, catalogue):
    """Any step that the tool can lead to, found as the page would find it."""
    answers = []
    while "step" not in tool:
        if "groups" in tool:
            tools = [one for group in tool["groups"] for one in group["tools"]]
            tool = chance.choice([one for one in tools if not {"spins"} & one.keys()])
        elif "others" in tool and chance.random() < 0.2:
            tool = chance.choice(tool["others"])
        else:
            cards = [n for n, c in catalogue.items() if c.type == tool.get("cards") and c.playable]
            answers.append(chance.choice(tool.get("places") or cards or ["1"]))
            tool = tool["next"]
    step = tool["step"]
    for answer in answers:
        step = step.replace("#", answer.removeprefix("player-"), 1)
    return step


@pytest.mark.parametrize(("mode", "players"), [("team", 4), ("grandma", 2)])
def test_every_button_leads_to_a_step_that_is_taken(pages, parent, catalogue, mode, players):
    started = services.start(parent, [SeatPlan("me")] * players, mode, chosen_deck(parent))
    client, url, chance = pages(parent), started.get_absolute_url(), Random(1)
    screen = client.get(f"{url}?version=0").json()
    for _ in range(50):
        tools = [*screen["taps"].values(), *screen["answers"] * 4]
        step = "undo" if screen["over"] else step_down(chance.choice(tools), chance, catalogue)
        answer = client.post(f"{url}step/", {"version": screen["version"], "step": step})
        assert answer.status_code == 200, step
        screen = answer.json()
        assert screen["say"]
