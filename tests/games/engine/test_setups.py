"""Rulesets, and the setups that games start from."""

import json
import pickle

import pytest

from games import engine
from games.engine import Deal, Position, SeededLuck, Setup, SetupError, ruleset_for

DUEL = "A field 017\nB field 001:1\ndice +1\n"


def test_a_setup_survives_being_stored(starter):
    dealt = Setup(ruleset_for("team", 4, True, {"B": 3}), Deal(starter, ("017",), ("+1",)))
    for setup in (dealt, Setup.from_position(DUEL, {"A": 1})):
        assert Setup.from_json(json.loads(json.dumps(setup.to_json()))) == setup
        assert pickle.loads(pickle.dumps(setup)) == setup


def test_a_setup_from_a_later_release_says_so():
    with pytest.raises(SetupError, match="setup was saved in format 2"):
        Setup.from_json(Setup.from_position(DUEL).to_json() | {"format": 2})


def test_only_the_side_with_its_own_goal_wins_by_it(catalogue):
    for goals, winner in (({"A": 1}, "A"), ({"B": 1}, None)):
        game = Setup.from_position(DUEL, goals).begin(catalogue, SeededLuck(1))
        game = engine.from_json(engine.to_json(game), catalogue, SeededLuck(1))
        engine.play(game, "A", "attack A1 B1")
        assert game.winner == winner


def test_a_view_carries_the_goals_to_a_game_dealt_from_it(catalogue):
    setup = Setup.from_position(DUEL + "B goal 8")
    view = engine.view_of(setup.begin(catalogue, SeededLuck(1)), "A")
    dealt = engine.deal_from_view(view, setup.deck(catalogue), catalogue, SeededLuck(1))
    assert engine.ruleset_of(view).goals == dealt.rules.goals == {"A": 5, "B": 8}


def test_a_position_needs_only_the_cards_of_its_deck(catalogue):
    setup = Setup.from_position(DUEL + "A hand 078 078")
    assert setup.deck(catalogue) == {"001": 1, "017": 1, "078": 2, "084": 20}
    setup.check({number: catalogue[number] for number in setup.deck(catalogue)})


@pytest.mark.parametrize(
    ("goals", "reason"),
    [
        ({"C": 3}, "no side “C”"),
        ({"A": 0}, "from 1 to 20, not “0”"),
        ({"A": 21}, "from 1 to 20"),
        ({"A": "3"}, "whole number"),
    ],
)
def test_a_bad_goal_says_why(goals, reason):
    with pytest.raises(SetupError, match=reason):
        ruleset_for("team", 4, goals=goals)


@pytest.mark.parametrize(
    ("ruleset", "lines", "reason"),
    [
        (("standard", 3), "", "has 2 players, and its rules 3"),
        (("friendly", 2), "mode grandma", "Line 4: .* mode friendly"),
        (("standard", 2), "A goal 2", "Line 4: .* A goal 5"),
        (("standard", 2), "A goal many", "Line 4: “many” isn't a goal"),
        (("standard", 2), "C goal 2", "Line 4: There is no side “C”"),
        (("standard", 2, False, {"B": 1}), "B pile 002", "B has already reached its goal"),
    ],
)
def test_a_position_that_does_not_fit_its_rules_says_why(ruleset, lines, reason, catalogue):
    with pytest.raises(SetupError, match=reason):
        Setup(ruleset_for(*ruleset), Position(DUEL + lines)).check(catalogue)
