"""Every level, through whole games of every kind."""

import pickle
import re
from collections import Counter
from random import Random

import pytest

from collection.cards.wording import WORDINGS
from games import engine
from games.bots import LEVELS, bot_move, hard, hint, plans
from games.bots.worth import EFFECT_WORTH
from games.simulation import Match, simulate
from tests.support.decks import random_deck
from tests.support.hidden import reshuffled

TABLES = [("standard", 2), ("friendly", 3), ("team", 4), ("grandma", 5)]


def decisions(catalogue, deck, table, seed):
    """The game at each decision of a random game, which reaches the odd corners."""
    chance = Random(seed)
    game = engine.new_game(catalogue, deck, *table, False, engine.SeededLuck(seed))
    while game.decider:
        yield game
        engine.apply(game, chance.choice(engine.legal_moves(game)))


@pytest.mark.parametrize("table", TABLES, ids=str)
@pytest.mark.parametrize("level", LEVELS)
def test_the_same_legal_move_when_everything_hidden_is_reshuffled(
    level, table, catalogue, monkeypatch
):
    monkeypatch.setattr(hard, "ROUNDS", (2,))
    monkeypatch.setattr(hard, "NEAR_ROUNDS", 1)
    monkeypatch.setattr(hard, "FAR_ROUNDS", 1)
    chance = Random(1)
    deck = random_deck(Random(str(table)))
    for seed, game in enumerate(decisions(catalogue, deck, table, 1)):
        if level == "hard" and not game.stack and seed % 4:
            continue
        seat = game.decider
        view, other = (engine.view_of(g, seat) for g in (game, reshuffled(game, seat, chance)))
        move = bot_move(level, view, deck, catalogue, seed)
        assert move in view["moves"]
        assert bot_move(level, other, deck, catalogue, seed) == move


@pytest.mark.parametrize("seed", range(8))
def test_a_hint_is_the_normal_move_in_one_sentence_without_notation(seed, catalogue):
    deck = random_deck(Random(seed))
    for game in decisions(catalogue, deck, TABLES[seed % 3], seed):
        view = engine.view_of(game, game.decider)
        move, reason = hint(view, deck, catalogue)
        assert move == bot_move("normal", view, deck, catalogue, 0)
        assert re.fullmatch(r"[A-Z].+, because .+\.", reason)
        assert not re.search(r"\b[A-E][1-4]\b|\d{3}|_|\?", reason)


def test_random_picks_evenly_among_distinct_moves_pass_included(catalogue):
    game = engine.from_position(
        "A field 017\nB field 015\nB hand 110 110 110 091\ndice +1", catalogue
    )
    engine.play(game, "A", "attack A1 B1")
    view = engine.view_of(game, "B")
    picks = Counter(bot_move("random", view, {}, {}, seed) for seed in range(900))
    assert set(picks) == {"pass", "play 110", "play 091"}
    assert all(250 < count < 350 for count in picks.values())


def test_hard_still_moves_when_its_time_runs_out(catalogue, starter, monkeypatch):
    monkeypatch.setattr(hard, "MAX_SECONDS", -1)
    view = engine.view_of(next(decisions(catalogue, starter, TABLES[0], 1)), "A")
    assert bot_move("hard", view, starter, catalogue, 1) == bot_move(
        "normal", view, starter, catalogue, 1
    )


def test_hard_thinks_of_keeping_a_card_that_normal_would_spend(catalogue):
    game = engine.from_position("A field 017\nA hand 001 078\nB field 015", catalogue)
    usual = plans.promising_plans(game)
    before, after = (
        [{move[1] for move in plan if move[0] == "play"} for plan in found]
        for found in (usual, plans.with_thriftier_plans(game, usual))
    )
    assert before[0] == {"001", "078"}
    assert {"001"} not in before
    assert {"001"} in after


@pytest.mark.parametrize(
    ("second", "heals"), [("015", set()), ("015:2", {"play 094 A2", "power A1 A2"})]
)
def test_hard_plans_to_heal_only_a_creature_that_is_hurt(second, heals, catalogue):
    game = engine.from_position(f"A field 019 {second}\nA hand 094\nB field 001", catalogue)
    firsts = {engine.move_text(plan[0]) for plan in plans.promising_plans(game)}
    assert {move for move in firsts if move.startswith(("play 094", "power A1"))} == heals


def test_normal_beats_easy(catalogue, starter):
    setup = engine.Setup(engine.ruleset_for("standard", 2), engine.Deal(starter))
    assert simulate(Match(dict(catalogue), setup, ("normal", "easy")), 60).wins[0] >= 45


def test_a_bot_with_nothing_to_do_says_so(catalogue, starter):
    game = next(decisions(catalogue, starter, TABLES[0], 1))
    with pytest.raises(ValueError, match="no move to make"):
        bot_move("normal", engine.view_of(game, "B"), starter, catalogue, 1)
    with pytest.raises(ValueError, match="isn't your move"):
        hint(engine.view_of(game, "B"), starter, catalogue)
    with pytest.raises(ValueError, match="no bot called “clever”"):
        bot_move("clever", engine.view_of(game, "A"), starter, catalogue, 1)


def test_a_bots_question_can_be_sent_to_another_process(catalogue, starter):
    view = engine.view_of(next(decisions(catalogue, starter, TABLES[0], 1)), "A")
    question = ("hard", view, starter, dict(catalogue), 1)
    function, copy = pickle.loads(pickle.dumps((bot_move, question)))
    assert function(*copy) == bot_move(*question)


def test_no_worth_outlives_its_effect():
    assert set(EFFECT_WORTH) - {""} <= set(WORDINGS)
