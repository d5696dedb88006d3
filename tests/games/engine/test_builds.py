"""What must hold on the plain build and the compiled one. CI runs these on both."""

import copy
import os
import pickle

import pytest

from games import engine
from games.bots import judge


@pytest.fixture
def game(catalogue, starter):
    return engine.new_game(catalogue, starter, "standard", 2, False, engine.SeededLuck(1))


def test_the_build_being_tested_is_the_one_asked_for():
    is_wanted = os.environ.get("TEST_COMPILED") == "1"
    assert is_wanted == engine.COMPILED
    assert [hasattr(work, "__code__") for work in (engine.apply, judge.judge)] == [
        not is_wanted
    ] * 2


def test_a_deep_copy_plays_on_by_itself(game):
    before, twin = engine.to_json(game), copy.deepcopy(game)
    assert (engine.to_json(twin), twin.events) == (before, game.events)
    while moves := engine.legal_moves(twin):
        engine.apply(twin, moves[-1])
    assert engine.to_json(game) == before == engine.to_json(copy.copy(game))


def test_setups_and_luck_can_go_to_another_process(catalogue, starter):
    setup = engine.Setup(engine.ruleset_for("team", 4, goals={"B": 3}), engine.Deal(starter))
    here = setup, engine.SeededLuck(1)
    there = pickle.loads(pickle.dumps(here))
    ours, theirs = (engine.to_json(one.begin(catalogue, luck)) for one, luck in (here, there))
    assert ours == theirs


@pytest.mark.parametrize("wrong", [None, 7, 1.5, ["end"]])
def test_a_value_of_the_wrong_type_is_refused_with_a_sentence(wrong, game):
    with pytest.raises(engine.MalformedMove, match="starts with one of these words"):
        engine.play(game, "A", wrong)
    with pytest.raises(engine.IllegalMove, match="isn't your move"):
        engine.play(game, wrong, "end")
    with pytest.raises(engine.SetupError, match="no way to play"):
        engine.ruleset_for(wrong, 2)
    with pytest.raises(engine.SetupError, match="saved in format"):
        engine.from_json({"format": wrong}, {}, game.luck)
