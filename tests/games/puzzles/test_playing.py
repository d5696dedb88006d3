import io
import json
from dataclasses import replace
from datetime import UTC, datetime
from zipfile import ZipFile

import pytest
from django.urls import reverse
from django.utils import timezone

from collection.catalogue.services import current_catalogue, store_cards
from cubecreatures.accounts.leaving import leave
from cubecreatures.common.refusals import Refusal
from cubecreatures.household.services import add_person, remove_person
from cubecreatures.tables.models import Result, Table
from cubecreatures.tables.seating import ME, SeatPlan
from cubecreatures.tables.turns import table_of
from games.bots.puzzles import IDEAS, Puzzle, shipped
from games.puzzles import services, tasks
from games.puzzles.models import Attempt, Effort, MissedWin
from games.puzzles.progress import Progress, puzzle_of_the_day
from games.services import view_for
from tests.support.tables import at_position, move

# Ember Kidd's 4, the Broken Sword's 2 and the die's 1 make 7.
SWORD = "A field 001!\nA hand 084\nA pile 001 001 001 001\nB field 002:7\ndice +1"
WINNING = ("play 084 A1", "attack A1 B1")


@pytest.fixture
def ship(monkeypatch):
    def add(position):
        puzzle = Puzzle(position, tuple(f"A {text}" for text in WINNING), "weapon", 1)
        monkeypatch.setitem(shipped(), puzzle.id, puzzle)
        return puzzle.id

    return add


@pytest.fixture
def attempt(parent, ship):
    return services.start(parent.profile, ship(SWORD))


def play(attempt, user, *moves):
    attempt = table_of(Attempt, attempt.pk, user)
    for text in moves:
        attempt = services.make_move(attempt.pk, user, attempt.version, text)
    return attempt


def follow_the_hints(attempt, user):
    for _ in range(7):
        attempt = play(attempt, user)
        if not attempt.is_over and (hint := services.hint(attempt, user)).move:
            play(attempt, user, hint.move)
    return play(attempt, user)


def test_a_win_is_earned_once_and_by_one_person(attempt, parent):
    child = add_person(parent, "Mia", "red-wink-grin-crown")
    assert play(attempt, parent, *WINNING).winner == "A"
    first = Effort.objects.get().solved
    play(services.start(parent.profile, attempt.puzzle.id), parent, "attack A1 B1", *WINNING)
    assert list(Effort.objects.values_list("solved", "misses")) == [(first, 0)]
    assert Progress(parent.profile).solved == {attempt.puzzle.id}
    assert Progress(child).solved == set()


def test_any_winning_line_counts(parent, ship):
    attempt = services.start(parent.profile, ship(SWORD.replace("001!", "001! 001!")))
    assert play(attempt, parent, "play 084 A2", "guard A2", "attack A1 B1").winner == "A"


def test_a_turn_that_does_not_win_begins_again_at_once(attempt, parent, pages):
    before, client = view_for(attempt, "A"), pages(parent)
    url, sent = reverse("puzzles:move", args=[attempt.pk]), {"version": 1, "move": "attack A1 B1"}
    for _ in range(2):
        screen = client.post(url, sent).json()
        assert screen["step"]["say"] == "Not quite. Win this turn! The die will roll +1."
    assert "draw" not in json.dumps([frame["beats"] for frame in screen["frames"]])
    assert view_for(play(attempt, parent), "A") == before
    assert Effort.objects.get().misses == 1


def test_the_task_is_still_said_after_a_move(attempt, parent, pages):
    url = reverse("puzzles:move", args=[attempt.pk])
    screen = pages(parent).post(url, {"version": 1, "move": "play 084 A1"}).json()
    assert screen["step"]["say"].startswith("Win this turn! ")


def test_starting_again_is_no_miss(attempt, parent):
    attempt = play(attempt, parent, WINNING[0])
    attempt = services.start_again(attempt.pk, parent, attempt.version)
    assert not services.has_just_missed(attempt)
    assert play(attempt, parent, *WINNING).is_over
    assert Effort.objects.get().misses == 0


def test_hints_give_the_idea_and_then_a_move_at_a_time(attempt, parent):
    assert services.hint(attempt, parent) == ("", IDEAS["weapon"])
    assert services.hint(play(attempt, parent), parent).move == WINNING[0]
    assert services.hint(play(attempt, parent, WINNING[0]), parent).move == WINNING[1]


def test_a_hint_says_when_the_way_is_lost(parent, ship):
    attempt = services.start(parent.profile, ship(SWORD.replace("001!", "001! 002!")))
    hint = services.hint(play(attempt, parent, "play 084 A2"), parent)
    assert not hint.move and "start again" in hint.reason


def test_the_other_side_makes_its_best_replies(parent):
    answered = [p for p in shipped().values() if any(step[0] == "B" for step in p.solution)]
    for puzzle in answered[:3]:
        attempt = follow_the_hints(services.start(parent.profile, puzzle.id), parent)
        assert attempt.winner == "A"
        assert attempt.rows.filter(seat="B", move__startswith="play").exists()
    assert answered


def test_a_hidden_card_is_refused(parent, ship, catalogue):
    draws = next(
        n for n, c in catalogue.items() if c.is_creature and "draw" in [e.name for e in c.effects]
    )
    attempt = services.start(parent.profile, ship(SWORD.replace("001!", f"001! {draws}")))
    with pytest.raises(Refusal, match="hidden card"):
        play(attempt, parent, "power A2")
    assert play(attempt, parent).version == 1


def test_a_puzzle_is_in_no_list_or_record_and_is_no_game(attempt, parent, pages):
    play(attempt, parent, *WINNING)
    assert not Table.objects.of(parent).exists() and not Result.objects.exists()
    assert pages(parent).get(reverse("games:table", args=[attempt.pk])).status_code == 404


def test_old_attempts_go_and_the_rest_go_with_their_person(attempt, parent):
    child = add_person(parent, "Mia", "red-wink-grin-crown")
    for _ in range(services.ATTEMPTS_KEPT + 1):
        services.start(child, attempt.puzzle.id)
    assert Table.objects.count() == services.ATTEMPTS_KEPT + 1
    remove_person(child)
    assert Table.objects.count() == 1
    leave(parent)
    assert not Table.objects.exists()


def test_a_corrected_card_changes_no_puzzle(parent, ship, catalogue):
    store_cards([replace(catalogue["001"], attack=1)])
    assert current_catalogue()["001"].attack == 1
    assert play(services.start(parent.profile, ship(SWORD)), parent, *WINNING).winner == "A"


def test_the_level_follows_the_person(parent):
    def do(**how):
        puzzle = Progress(parent.profile).next
        Effort.objects.create(profile=parent.profile, puzzle=puzzle.id, **how)
        return puzzle.level

    assert [do(solved=timezone.now(), hints=1) for _ in range(4)] == [1, 1, 1, 1]
    assert [do(solved=timezone.now()) for _ in range(7)] == [1, 1, 1, 2, 2, 2, 3]
    assert [do(misses=3) for _ in range(3)] == [3, 3, 2]
    parent.profile.cannot_read = True
    assert Progress(parent.profile).next.level == 1


def test_the_day_is_the_households_own(parent, friend, monkeypatch):
    parent.time_zone, friend.time_zone = "Pacific/Auckland", "America/Los_Angeles"

    def at(hour):
        monkeypatch.setattr(timezone, "now", lambda: datetime(2030, 1, 1, hour, tzinfo=UTC))
        return puzzle_of_the_day(parent), puzzle_of_the_day(friend)

    (ours, theirs), (ours_later, theirs_later) = at(10), at(12)
    assert ours == theirs == theirs_later != ours_later


def test_a_program_solves_a_puzzle_and_the_download_has_it(parent, api, pages, ship):
    client, key = api(parent), ship(SWORD)
    made = client.post(f"/api/v1/puzzles/{key}/attempts/").json()
    for text in ("attack A1 B1", *WINNING):
        assert text in made["view"]["moves"]
        sent = {"version": made["version"], "move": text}
        made = client.post(f"/api/v1/attempts/{made['id']}/moves/", sent).json()
    assert made["solved"]
    (effort,) = client.get(f"/api/v1/profiles/{parent.profile.pk}/puzzles/").json()["efforts"]
    assert (effort["puzzle"], effort["misses"]) == (key, 1) and effort["solved"]
    archive = ZipFile(io.BytesIO(pages(parent).get(reverse("download_data")).getvalue()))
    assert json.loads(archive.read(f"puzzles/{parent.profile.pk}.json"))["efforts"] == [effort]


def lose(parent, friend, hand):
    """The parent, as B, attacks for too little, and is then beaten."""
    position = f"B field 001:1!;B hand {hand};B goal 1;A field 002:7!;A goal 1;turn B;dice +1 +1"
    game = at_position(position, parent, friend, SeatPlan(ME, profile=parent.profile.pk))
    move(game, parent, "attack B1 A1")
    assert move(game, friend, "attack A1 B1").winner == "A"
    return game


def test_a_lost_game_offers_the_turn_that_could_have_won(parent, friend, pages):
    url = reverse("puzzles:after_game", args=[lose(parent, friend, "084").pk])
    assert "hx-get" in pages(parent).get(url).text
    for _ in range(2):
        tasks.look_for_a_win(MissedWin.objects.get().pk, 0)
    assert "There was a way to win" in pages(parent).get(url).text
    assert not pages(friend).get(url).text.strip()
    (missed,) = Progress(parent.profile).missed_wins
    start = reverse("puzzles:start", args=[missed.puzzle.id])
    assert pages(friend).post(start).status_code == 404
    assert "Friend" in pages(parent).post(start, follow=True).text
    assert play(Attempt.objects.get(), parent, *WINNING).winner == "A"
    assert Progress(parent.profile).missed_wins == []


def test_a_game_that_could_not_be_won_offers_nothing(parent, friend):
    lose(parent, friend, "002")
    tasks.look_for_a_win(MissedWin.objects.get().pk, 0)
    assert not MissedWin.objects.exists()


@pytest.mark.parametrize(("mode", "seats"), [("friendly", "ABC"), ("team", "ABCD")])
def test_a_missed_win_keeps_its_way_to_play_and_its_goals(parent, run_bots, mode, seats):
    fields = {"A": "002:1!", "B": "001:1!", "C": "002:7!", "D": "002:1!"}
    position = ";".join(f"{seat} field {fields[seat]}" for seat in seats)
    position += f";mode {mode};turn B;B hand 084;B goal 2;B pile 001;C goal 1;dice +1 +2"
    players = ["normal", SeatPlan(ME, profile=parent.profile.pk), "normal", "normal"]
    game = at_position(position, parent, *players[: len(seats)])
    move(game, parent, "attack B1 C1")
    run_bots()
    tasks.look_for_a_win(MissedWin.objects.get().pk, 0)
    attempt = services.start(parent.profile, MissedWin.objects.get().puzzle.id)
    assert (attempt.mode, attempt.ruleset.goals["A"], attempt.ruleset.goals["B"]) == (mode, 2, 1)
    assert follow_the_hints(attempt, parent).winner == "A"
