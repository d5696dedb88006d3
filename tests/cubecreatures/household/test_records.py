from importlib import import_module

import pytest
from django.forms import model_to_dict

from cubecreatures.household.services import add_person, change_person
from cubecreatures.tables import records
from cubecreatures.tables.models import Result
from cubecreatures.tables.seating import SeatPlan, change_seat
from games.bots.rivals import RIVALS
from games.models import Game
from games.services.moves import play_move
from games.services.rivals import seat_for
from games.services.storing import save_rows
from tests.support.results import finish
from tests.support.tables import at_position, fresh, move, start

POSITION = "A field 017 003 -; B field 002 003 -; dice +1 miss miss miss miss; deck" + " 078" * 8


@pytest.fixture
def mia(parent):
    return add_person(parent, "Mia")


def sits(profile):
    return SeatPlan("me", profile=profile.pk)


def take_turns(game, count):
    """Whoever has each seat attacks, and ends the turn if that takes a move."""
    for letter, other in ["AB", "BA"] * (count // 2):
        for text in (f"attack {letter}1 {other}1", "end"):
            if (game := fresh(game)).decider == letter:
                save_rows(game, [play_move(game, game.seat(letter), text)])


def test_only_the_winner_is_told_that_it_is_their_win(pages, parent, mia):
    finish(start(parent, sits(parent.profile), sits(mia)), "B")
    client = pages(parent)
    assert "Your win" not in client.get("/games/").text
    client.post(f"/people/{mia.pk}/become/")
    assert "Your win" in client.get("/games/").text


def test_the_page_and_the_api_say_how_siblings_stand(pages, api, parent, mia):
    for winner in ("A", "B", "B", "C"):
        finish(start(parent, sits(parent.profile), sits(mia), "easy"), winner)
    assert "Won 2 and lost 1 against Parent" in pages(parent).get(f"/people/{mia.pk}/").text
    record = api(parent).get(f"/api/v1/profiles/{mia.pk}/record/").json()
    assert record["people"] == [{"profile": parent.profile.pk, "played": 4, "won": 2, "lost": 1}]
    assert record["bots"][0] == {"bot": "easy", "played": 4, "won": 2}


@pytest.mark.parametrize("levels", [("easy", "hard"), ("hard", "easy")])
def test_a_win_counts_against_the_weakest_bot_that_played(parent, levels):
    game = at_position(POSITION, parent, "me", levels[0])
    for level in levels:
        change_seat(game.pk, parent, "B", level)
        take_turns(game, 2)
    change_seat(game.pk, parent, "B", "hard")
    finish(game, "A")
    wins = {bot: score.won for bot, score in records.against_bots(parent.profile).items()}
    assert wins == {"easy": 1, "normal": 0, "hard": 0}


@pytest.mark.parametrize("taker", ["a bot", "a sibling"])
def test_taking_a_seat_for_the_last_move_earns_nothing(parent, mia, taker):
    game = at_position(POSITION, parent, "me", "easy")
    if taker == "a bot":
        change_seat(game.pk, parent, "A", "hard")
    take_turns(game, 4)
    change_seat(game.pk, parent, "A", "me", profile=mia.pk if taker == "a sibling" else None)
    finish(move(game, parent, "attack A1 B1"), "A")
    assert records.record_of(parent.profile).won == records.record_of(mia).won == 0


def test_the_best_hit_is_kept_and_the_upgrade_finds_the_same(pages, api, parent):
    game = move(at_position(POSITION, parent, "me", "hard"), parent, "attack A1 B1")
    finish(game, "A")
    best = api(parent).get(f"/api/v1/profiles/{parent.profile.pk}/record/").json()["best_hit"]
    assert best == {"damage": game.catalogue["017"].attack + 1, "card": "017"}
    assert "with Cubeman" in pages(parent).get(f"/people/{parent.profile.pk}/").text
    upgrade = import_module("games.migrations.0004_results")._results(Game.objects.get())
    kept = Result.objects.order_by("pk")
    assert [model_to_dict(Result(**fields)) for fields in upgrade] == [*map(model_to_dict, kept)]


def test_a_friend_who_leaves_the_site_is_not_a_beaten_bot(parent, friend):
    finish(start(parent, "me", friend), "A")
    friend.delete()
    assert records.record_of(parent.profile).won == 1
    assert not any(score.played for score in records.against_bots(parent.profile).values())


def test_seats_follow_a_new_name_unless_someone_there_has_it(parent, mia):
    games = [start(parent, sits(mia), SeatPlan("me", name, face="B")) for name in ("Kim", "Mimi")]
    change_person(mia, name="Mimi")
    assert [fresh(game).seat("A").name for game in games] == ["Mimi", "Mia"]


def test_a_rival_swapped_for_the_plain_bot_of_its_level_is_no_win_against_that_level(parent):
    rival = RIVALS["button"]
    game = start(parent, "me", seat_for(rival))
    change_seat(game.pk, parent, "B", rival.level)
    finish(game, "A")
    assert not any(record.played for record in records.against_bots(parent.profile).values())
