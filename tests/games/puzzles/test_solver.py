import io
from collections import Counter
from itertools import islice

import pytest
from django.core.management import CommandError, call_command

from games.bots.mining import mine
from games.bots.puzzles import IDEAS, LEVELS, read_puzzles, shipped
from games.bots.solver import Solver, TooBig
from games.engine import FACES, apply, from_position, legal_moves, move_text
from games.engine.scenario import read_scenarios, run_scenario

NEARLY = "A pile 001 001 001 001\ndice +1\n"


def card_with(catalogue, effect, kind):
    return next(
        number
        for number, card in catalogue.items()
        if card.effects and card.effects[0].name == effect and card.type.name == kind
    )


def solution(catalogue, position):
    line = Solver(from_position(NEARLY + position.replace(";", "\n"), catalogue)).solve()
    return line and [f"{seat} {move_text(move)}" for seat, move in line]


def wins_within(game, steps):
    """Plain search, with none of the solver's shortcuts."""
    if game.winner or game.turn != "A":
        return game.winner == "A"
    ours = game.decider == "A"

    def wins_after(move):
        after = game.clone()
        apply(after, move)
        return wins_within(after, steps - ours)

    if ours:
        return steps > 0 and any(map(wins_after, legal_moves(game)))
    return all(map(wins_after, legal_moves(game)))


@pytest.mark.parametrize("level", LEVELS)
def test_each_shipped_puzzle_wins_as_a_scenario_and_has_no_shorter_way(catalogue, level):
    for puzzle in (puzzle for puzzle in shipped().values() if puzzle.level == level):
        run_scenario(read_scenarios(puzzle.scenario)[0], catalogue)
        solver = Solver(from_position(puzzle.position, catalogue))
        assert 2 <= solver.steps_in(solver.solve()) == puzzle.steps <= 5, puzzle.id
        assert not solver.met_luck, puzzle.id


def test_a_plain_search_agrees_with_the_solver(catalogue):
    for puzzle in [puzzle for puzzle in shipped().values() if puzzle.steps <= 3][::3]:
        game = from_position(puzzle.position, catalogue)
        assert wins_within(game, puzzle.steps), puzzle.id
        assert not wins_within(game, puzzle.steps - 1), puzzle.id


def test_the_shipped_puzzles_are_many_and_varied():
    puzzles = shipped().values()
    ideas = Counter(puzzle.idea for puzzle in puzzles)
    assert len(puzzles) >= 200
    assert {puzzle.steps for puzzle in puzzles} == {2, 3, 4, 5}
    assert set(ideas) == set(IDEAS)
    assert max(ideas.values()) < len(puzzles) / 4


def test_the_easiest_are_won_with_a_creature_or_a_weapon(catalogue):
    for puzzle in (puzzle for puzzle in shipped().values() if puzzle.level == 1):
        first, attack = (step.split() for step in puzzle.solution)
        assert catalogue[first[2]].type.name in ("CREATURE", "UPGRADE")
        assert attack[1] == "attack"


def test_a_win_must_get_past_the_best_reply(catalogue):
    block = card_with(catalogue, "block_attack", "REACTION")
    cancel = card_with(catalogue, "cancel_card", "REACTION")
    position = "A field 001!;B field 002:5"
    assert solution(catalogue, position) == ["A attack A1 B1"]
    assert solution(catalogue, f"{position};B hand {block}") is None
    assert solution(catalogue, f"{position};B hand {block};A hand {cancel}") == [
        "A attack A1 B1",
        f"B play {block}",
        f"A play {cancel}",
    ]


def test_no_win_counts_on_a_draw_or_a_reroll(catalogue):
    draw, reroll = (
        card_with(catalogue, "draw", "ACTION"),
        card_with(catalogue, "reroll", "REACTION"),
    )
    assert solution(catalogue, "A field 001!;B field 002:7;A hand 084")
    assert solution(catalogue, f"A field 001!;B field 002:7;A hand {draw};deck 084 084 084") is None
    assert solution(catalogue, f"A field 001!;B field 002:1;B hand {reroll}") is None


def test_a_search_gives_up_at_its_budget(catalogue):
    hardest = list(shipped().values())[-1]
    with pytest.raises(TooBig):
        Solver(from_position(hardest.position, catalogue), budget=3).solve()


def test_a_mined_puzzle_rolls_only_the_dice_that_it_shows(catalogue):
    for puzzle in islice(mine(catalogue, 5, steps=2), 5):
        assert puzzle.dice and set(puzzle.dice) <= set(FACES)
        assert "B hand" not in puzzle.position


def printed(*arguments):
    out = io.StringIO()
    call_command("puzzles", *arguments, stdout=out)
    return out.getvalue()


def test_the_command_prints_different_scenarios_of_the_length_asked_for(catalogue):
    text = printed("--count=3", "--seed=4", "--steps=3")
    for scenario in read_scenarios(text):
        run_scenario(scenario, catalogue)
    assert len({puzzle.position for puzzle in read_puzzles(text)}) == 3
    assert {puzzle.steps for puzzle in read_puzzles(text)} == {3}
    assert text == printed("--count=3", "--seed=4", "--steps=3")
    assert printed("--count=1", "--seed=4") != printed("--count=1", "--seed=-4")


@pytest.mark.parametrize("bad", ["--count=0", "--steps=1", "--steps=6"])
def test_the_command_refuses_what_it_cannot_make(bad):
    with pytest.raises(CommandError, match=bad.partition("=")[0]):
        printed("--count=1", bad)
