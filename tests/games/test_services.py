from concurrent.futures import Future
from random import Random

import pytest
from django.db import transaction
from django.http import Http404
from django.utils import timezone

from collection.catalogue.models import StoredCard
from cubecreatures.common.refusals import Conflict, Refusal
from cubecreatures.tables import seating, tasks
from cubecreatures.tables.seating import SeatPlan
from games import services
from games.models import Game
from games.services import bots, storing
from tests.support.tables import at_position, fresh, move, start

DUEL = "A field 017 001; A hand 019 078; B field 002; dice +1"


def test_an_illegal_deck_is_refused_with_its_cure(parent):
    with pytest.raises(Refusal, match="at least 60 cards"):
        services.start_game(parent, {"017": 2}, "Tiny", "standard", [SeatPlan("me")] * 2)
    assert not Game.objects.exists()


def test_seats_must_fit_the_way_to_play(parent):
    with pytest.raises(Refusal, match="exactly 4 players"):
        start(parent, "me", "normal", mode="team")


def test_cards_are_dealt_when_the_last_invitation_is_answered(parent, friend):
    game = start(parent, "me", "invite")
    assert (game.status, services.view_for(game, "A")) == ("waiting", None)
    seating.accept_invitation(game.seat("B").invitation, friend, "Kim")
    game = fresh(game)
    assert (game.status, game.rows.get().version) == ("playing", game.version)
    assert len(services.view_for(game, "B")["players"][1]["hand"]) == 7


def test_repeating_a_move_changes_nothing(parent, friend):
    game = at_position(DUEL, parent, parent, friend)
    versions = [
        services.make_move(game.pk, parent, game.version, "play  019").version for _ in "12"
    ]
    assert versions == [game.version + 1] * 2


@pytest.mark.parametrize("shift", [-1, 1, 10**30, -(10**30)])
def test_any_other_wrong_version_is_a_conflict(parent, friend, shift):
    game = move(at_position(DUEL, parent, parent, friend), parent, "play 019")
    with pytest.raises(Conflict):
        services.make_move(game.pk, parent, game.version + shift, "guard A2")


def test_another_players_move_is_no_repeat(parent, friend):
    game = move(at_position(DUEL, parent, parent, friend), parent, "play 019")
    with pytest.raises(Conflict):
        services.make_move(game.pk, friend, game.version - 1, "play 019")


@pytest.mark.parametrize(("text", "code"), [("end", "illegal_move"), ("\0", "malformed_move")])
def test_a_bad_move_saves_nothing(parent, friend, text, code):
    game = at_position(DUEL, parent, parent, friend)
    with pytest.raises(Refusal) as refusal:
        move(game, parent, text)
    assert (refusal.value.code, fresh(game).version) == (code, game.version)


def test_only_the_decider_moves(parent, friend, outsider):
    game = at_position(DUEL, parent, parent, friend)
    with pytest.raises(Refusal, match="isn't your turn"):
        move(game, friend, "play 019")
    with pytest.raises(Http404):
        move(game, outsider, "play 019")


def test_nobody_moves_for_a_seat_while_a_bot_stands_in(parent, friend):
    game = at_position(DUEL, parent, parent, friend)
    seating.change_seat(game.pk, parent, "A", "normal")
    with pytest.raises(Refusal, match="Take your seat back"):
        move(fresh(game), parent, "play 019")


@pytest.mark.parametrize("mode", ["standard", "friendly", "team", "grandma"])
def test_bots_finish_a_game(parent, run_bots, mode):
    game = start(parent, *["normal", "random"] * (2 if mode == "team" else 1), mode=mode)
    run_bots()
    game = fresh(game)
    assert (game.status, len(game.winners)) == ("finished", 2 if mode == "team" else 1)


@pytest.mark.parametrize("plain", [False, True])
def test_a_bot_woken_twice_makes_its_run_of_moves_once(parent, plain):
    game = start(parent, "normal", "me")
    for _ in range(2):
        bots.play_bot(game.pk, game.version, plain)
    assert (fresh(game).version, fresh(game).decider) == (game.version + 2, "B")
    assert list(game.rows.values_list("version", "seat")) == [(1, ""), (2, "A"), (3, "A")]


def test_a_run_of_moves_is_the_same_game_as_one_move_at_a_time(parent, run_bots, monkeypatch):
    def played():
        with transaction.atomic():
            game = start(parent, "normal", "random", "easy")
            run_bots()
            rows = list(game.rows.values("version", "step", "move", "events", "view", "hands"))
            transaction.set_rollback(True)
        return rows

    monkeypatch.setattr(bots, "site_random", lambda *occasion: Random(occasion[-1]))
    monkeypatch.setattr(storing, "site_random", lambda *occasion: Random(occasion[-1]))
    in_runs = played()
    monkeypatch.setattr(bots, "LONGEST_RUN", 1)
    assert played() == in_runs and len(in_runs) > 40


def test_a_run_is_dropped_if_the_seat_was_taken_back_meanwhile(parent, friend, monkeypatch):
    def think_and_lose_the_seat(game, seat, view):
        if fresh(game).seat("A").bot:
            seating.change_seat(game.pk, parent, "A", "me")
        return view["moves"][0]

    game = at_position(DUEL, parent, parent, friend)
    seating.change_seat(game.pk, parent, "A", "normal")
    monkeypatch.setattr(bots, "_think", think_and_lose_the_seat)
    bots.play_bot(game.pk, fresh(game).version, False)
    assert (game.rows.count(), fresh(game).snapshot) == (1, game.snapshot)


@pytest.mark.parametrize("starting", [False, True])
def test_only_a_starting_sweep_wakes_a_bot_that_is_not_late(parent, monkeypatch, starting):
    game, woken = start(parent, "normal", "normal"), []
    Game.objects.update(wake_at=timezone.now() + tasks.PATIENCE)
    monkeypatch.setattr(tasks, "wake_bot", lambda *turn: woken.append(turn))
    tasks.wake_overdue_bots(starting)
    assert woken == [(game.pk, game.version)] * starting


def test_a_hard_bot_that_thinks_too_long_still_moves(parent, monkeypatch):
    monkeypatch.setattr(bots, "SECONDS_TO_THINK", 0)
    monkeypatch.setattr(bots.THINKERS, "submit", lambda *question: Future())
    game = at_position(DUEL, parent, "hard", "me")
    bots.play_bot(game.pk, game.version, False)
    assert fresh(game).version == game.version + 1


def test_correcting_a_card_leaves_a_game_alone(parent):
    game = start(parent, "me", "normal")
    stored = StoredCard.objects.get(pk="017")
    stored.row, stored.changed = stored.row | {"attack": "99"}, timezone.now()
    stored.save()
    assert fresh(game).catalogue["017"].attack == 6
    assert start(parent, "me", "normal").catalogue["017"].attack == 99


def test_a_hint_is_a_legal_move_with_a_reason(parent, friend):
    game = at_position(DUEL, parent, parent, friend)
    hint = services.hint(game, parent)
    assert hint.move in services.view_for(game, "A")["moves"]
    assert "because" in hint.reason
    with pytest.raises(Refusal):
        services.hint(game, friend)


def test_an_ended_game_offers_no_move(parent, friend):
    game = at_position(DUEL, parent, parent, friend)
    seating.abandon(game.pk, parent)
    assert services.view_for(fresh(game), "A")["moves"] == []
