"""The `simulate` and `scenario` commands. Neither may touch the database."""

import io
import json
from math import sqrt
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from games.bots import LEVELS, hard
from games.engine import COMPILED, Deal, Setup, SetupError, ruleset_for
from games.simulation import Match, play_games, wilson_interval

POSITION = "== Mine\nA field 017\nB field 002\n"


def simulate(options, **streams):
    call_command("simulate", *options.split(), stdout=(out := io.StringIO()), **streams)
    return out.getvalue()


def match_of(catalogue, deck, bots, **ruleset):
    setup = Setup(ruleset_for("standard", len(bots), **ruleset), Deal(deck))
    return Match(dict(catalogue), setup, bots)


def report(options):
    return json.loads(simulate(f"{options} --json"))


@pytest.mark.parametrize(("mode", "turns"), [("standard", 19.7), ("grandma", 18.2)])
def test_random_games_agree_with_a_second_implementation(mode, turns):
    found = report(f"--bots random,random --games 2000 --seed 1 --mode {mode}")
    assert found["first_player_wins"] / 2000 == pytest.approx(
        0.54, abs=4 * sqrt(0.54 * 0.46 / 2000)
    )
    assert found["mean_turns"] == pytest.approx(turns, abs=4 * 5.9 / sqrt(2000))
    assert sum(found["wins"]) + found["draws"] == found["games"] == 2000


def test_a_seed_gives_the_same_games_with_any_number_of_jobs():
    one, two, other = (
        report(f"--bots easy,normal,random --games 12 {options}") | {"seconds": 0, "seed": 0}
        for options in ("--seed 5", "--seed 5 --jobs 2", "--seed 6")
    )
    assert one == two != other


@pytest.mark.parametrize(
    ("options", "wins", "decisions"),
    [
        ("random,random --games 200", [109, 91], 12902),
        ("random,random,random --games 50 --mode grandma", [18, 15, 17], 1123),
        ("easy,normal,easy --games 4 --mode friendly", [0, 4, 0], 270),
        ("normal,easy,random,easy --games 3 --mode team --first-game", [3, 0, 3, 0], 163),
    ],
)
def test_a_seed_gives_the_first_releases_games(options, wins, decisions):
    found = report(f"--seed 7 --bots {options}")
    assert (found["wins"], found["decisions"]) == (wins, decisions)


def test_the_quick_thought_that_rivals_use_is_the_first_releases_hard(monkeypatch):
    monkeypatch.setitem(LEVELS, "hard", hard.think_quickly)
    found = report("--seed 7 --bots hard,normal --games 1")
    assert (found["wins"], found["decisions"]) == ([0, 1], 44)


def test_the_report_says_whether_the_engine_is_compiled():
    assert report("--bots random,random --games 1")["compiled"] is COMPILED


def test_bots_play_to_each_sides_own_goal(catalogue, starter):
    goals, ends = {"A": 2, "B": 3}, []
    match = match_of(catalogue, starter, ("normal", "easy"), goals=goals)
    list(play_games(match, range(8), lambda game, move: move or ends.append(game)))
    assert {(game.winner, len(game.piles[game.winner])) for game in ends} == set(goals.items())


def test_bots_play_from_a_position(catalogue):
    setup = Setup.from_position("A field 017\nA goal 1\nB field 001:1\ndice +1")
    outcomes = play_games(Match(dict(catalogue), setup, ("hard", "normal")), range(2))
    assert [(outcome.winner, outcome.turns) for outcome in outcomes] == [("A", 1)] * 2
    with pytest.raises(SetupError, match="needs 2 bots, not 1"):
        Match(dict(catalogue), setup, ("hard",))


def test_an_interrupted_game_goes_on_as_it_would_have(catalogue, starter):
    moves, match = [], match_of(catalogue, starter, ("easy", "normal"))
    whole = list(play_games(match, range(2), lambda game, move: moves.append(move)))
    assert list(play_games(match, range(2), begun=moves[:30])) == whole


def test_both_teammates_count_a_win():
    found = report("--bots normal,random,normal,random --games 8 --seed 1 --mode team")
    assert found["wins"][0] == found["wins"][2] > found["wins"][1] == found["wins"][3]


def test_bots_rotate_through_the_seats(catalogue, starter):
    match = match_of(catalogue, starter, ("random",) * 3)
    for number, outcome in enumerate(play_games(match, range(9))):
        assert outcome.winning_bots == (("ABC".index(outcome.winner) - number) % 3,)


def test_a_watcher_sees_the_deal_each_move_and_the_end(catalogue, starter):
    seen, match = [], match_of(catalogue, starter, ("random", "random"))
    (outcome,) = play_games(match, [3], lambda game, move: seen.append((game.clone(), move)))
    assert [len(hand) for hand in seen[0][0].hands.values()] == [7, 7]
    assert (len(seen), seen[-1][1]) == (outcome.decisions + 1, None)
    assert len(seen[-1][0].piles[outcome.winner]) >= 5
    assert outcome == list(play_games(match, range(4)))[3]


def test_each_win_rate_has_its_interval():
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert "100.0%  34.2% to 100.0%" in simulate("--bots normal,random --games 2 --seed 1")


@pytest.mark.parametrize("terminal", [True, False])
def test_progress_shows_only_on_a_terminal(terminal):
    errors = io.StringIO()
    errors.isatty = lambda: terminal
    simulate("--bots random,random --games 3", stderr=errors)
    assert ("1 of 3 games" in errors.getvalue()) is terminal


def test_a_deck_file_is_played(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("deck.txt").write_text("30x 065\n30x 084")
    assert report("--bots random,random --games 50 --seed 1 --deck deck.txt")["mean_turns"] < 13


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("--bots random", "2 to 5 players, not 1"),
        ("--bots random,clever", "no bot called “clever”"),
        ("--mode team", "exactly 4 players"),
        ("--mode chess", "invalid choice"),
        ("--games 0", "“0” isn't a whole number from 1"),
        ("--jobs many", "“many” isn't a whole number from 1"),
        ("--deck missing.txt", "Can't open missing.txt"),
        ("--deck short.txt", "can't be played.*Add"),
        ("--deck unread.txt", "Line 2: qqqq zzzz"),
    ],
)
def test_bad_arguments_name_the_cause(options, reason, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("short.txt").write_text("2x 017")
    Path("unread.txt").write_text("2x 017\nqqqq zzzz")
    with pytest.raises(CommandError, match=reason):
        simulate(f"--bots random,random --games 1 {options}")


def test_scenario_counts_what_passed():
    file = Path(__file__).parents[1] / "scenarios" / "modes.txt"
    call_command("scenario", file, file, stdout=(out := io.StringIO()))
    assert out.getvalue() == "24 passed, 0 failed\n"


@pytest.mark.parametrize(
    ("text", "line", "reason"),
    [
        (POSITION + "dice +1\nA attack A1 B1\nexpect B field 002:5", ":6", "Found 002:4 - -."),
        (POSITION + "expect A field 017!", ":4", "Found 017:10 - -."),
        (POSITION + "expect A field 017 - - -", ":4", "Found 017:10 - -."),
        (POSITION + "expect A hand 001", ":4", "Found nothing."),
        (POSITION + "deck 001 002\nexpect deck 002 001", ":5", "Found 001 002."),
        (POSITION + "expect winner A", ":4", "Found nobody yet."),
        (POSITION + "expect moves B end", ":4", "A decides."),
        (POSITION + "expect moves A end, power A1", ":4", "Not offered: end. Also offered: attack"),
        (POSITION + "expect weather fine", ":4", "Expect moves"),
        (POSITION + "refuse A power A1", ":4", "That move is allowed."),
        (POSITION + "refuse A powr A1", ":4", "A move starts with"),
        (POSITION + "A end", ":4", "You must attack"),
        (POSITION + "A attack A1 B1", ":4", "dice have run out"),
        (POSITION + "dice +1 2X\nA attack A1 B1", ":5", "Dice left over: 2X."),
        (POSITION + "dice 7", ":4", "no face “7”"),
        (POSITION + "A hand 999", ":4", "no playable card numbered “999”"),
        (POSITION + "C hand 001", ":4", "no player “C”"),
        (POSITION + "C field 078", ":4", "Fire Sword (078) is no Creature"),
        (POSITION + "C field 001+078+084", ":4", "two Upgrades"),
        (POSITION + "C field 001:0", ":4", "isn't a Creature in play"),
        (POSITION + "A field 001", ":4", "already has this field line"),
        (POSITION + "mode team", ":4", "exactly 4 players"),
        (POSITION + "A power A1\nA hand 001", ":5", "before the first step"),
        (POSITION + "hello", ":4", "A step is"),
        ("== Mine\nA field 017\nC field 002", ":2", "needs a field line"),
        ("== Mine", ":1", "must start with a position"),
        ("A field 017", ":1", "must open with"),
        ("# Nothing", "", "no scenario"),
        (b"\xff\xfe", "", "isn't UTF-8"),
        (None, "", "Can't open it"),
    ],
)
def test_scenario_says_where_and_why_it_failed(text, line, reason, tmp_path):
    file = tmp_path / "mine.txt"
    if text:
        file.write_bytes(text if isinstance(text, bytes) else text.encode())
    with pytest.raises(SystemExit, match="1"):
        call_command("scenario", file, stdout=(out := io.StringIO()))
    assert out.getvalue().startswith(f"{file}{line}: ")
    assert reason in out.getvalue()
    assert out.getvalue().endswith("0 passed, 1 failed\n")
