"""Positions in which there is a right move."""

from dataclasses import replace

import pytest

from games import engine
from games.bots import bot_move, hint

LEVELS = pytest.mark.parametrize("level", ["normal", "hard"])
MATCH_POINT = "A pile 001 001 002 002\n"


@pytest.fixture
def position(catalogue):
    def after(text, *moves):
        game = engine.from_position(text, catalogue, engine.SeededLuck(1))
        for move in moves:
            engine.play(game, game.decider, move)
        return game

    return after


@pytest.fixture
def choices(catalogue):
    """Every move that a level makes here, over a few seeds."""

    def of(level, game, seeds=4, cards=catalogue):
        view, deck = engine.view_of(game, game.decider), engine.cards_in_game(game)
        return {bot_move(level, view, deck, cards, seed) for seed in range(seeds)}

    return of


@LEVELS
@pytest.mark.parametrize(
    ("table", "win"),
    [
        ("A field 015 051\nB field 001:3 002", "power A2 B1"),
        ("A field 015 058\nA hand 078 085\nB field 025 023", "power A2 B2"),
        ("A field 065\nA hand 108 017\nB field 002:4", "play 108 B"),
        ("A field 015 004\nB field 025 001+079:8", "power A2 B2"),
    ],
)
def test_takes_a_sure_win(level, table, win, position, choices):
    assert choices(level, position(MATCH_POINT + table)) == {win}


@LEVELS
@pytest.mark.parametrize("card", ["110", "091", "096", "102", "100"])
def test_stops_a_blow_that_would_lose_the_game(level, card, position, choices):
    game = position(
        f"{MATCH_POINT}A field 017\nB field 001:6 015\nB hand {card}\ndice +1", "attack A1 B1"
    )
    assert all(move.startswith(f"play {card}") for move in choices(level, game))


@LEVELS
def test_cancels_an_action_that_would_lose_the_game(level, position, choices):
    game = position(f"{MATCH_POINT}A field 015\nA hand 108\nB field 065\nB hand 086", "play 108 B")
    assert choices(level, game) == {"play 086"}


@LEVELS
def test_saves_a_teammate(level, position, choices):
    fields = "A field 015\nB field 001\nC field 017\nD field 025\n"
    game = position(f"mode team\n{fields}A pile {'002 ' * 6}\nD hand 110\ndice +1", "attack A1 B1")
    assert choices(level, game) == {"play 110"}


@LEVELS
@pytest.mark.parametrize("card", ["110", "091", "096", "102", "100"])
@pytest.mark.parametrize("field", ["001+076 015", "015+076 002", "065+076 025"])
def test_leaves_a_scratch_to_the_shield(level, card, field, position, choices):
    game = position(f"A field 002 017\nB field {field}\nB hand {card}\ndice +1", "attack A1 B1")
    assert choices(level, game) == {"pass"}


@LEVELS
def test_rerolls_to_the_miss(level, position, choices):
    table = "A field 017\nB field 001 015\nB hand 100\ndice 2X +2 miss -1"
    assert choices(level, position(table, "attack A1 B1", "play 100")) == {"choose miss"}


@LEVELS
def test_splits_a_hit_to_defeat_two(level, position, choices):
    game = position("A field 008\nB field 001:5 002 065\ndice -1", "power A1", "attack A1 B1")
    assert choices(level, game) == {"choose B3 2"}


@LEVELS
def test_judges_a_card_by_its_effect_and_not_its_number(level, catalogue, choices):
    cards = {**catalogue, "NEW1": replace(catalogue["108"], number="NEW1", name="Zap")}
    game = engine.from_position(f"{MATCH_POINT}A field 065\nA hand NEW1\nB field 002:4", cards)
    assert choices(level, game, cards=cards) == {"play NEW1 B"}


def test_easy_never_hurts_its_own_side_or_heals_an_opponent(position, choices):
    game = position("A field 051 062 019\nA hand 085 094 101 108\nB field 015:3 025:3")
    moves = choices("easy", game, seeds=200)
    harmless = {"play 085 B1", "play 085 B2", "power A1 B1"}
    assert {move for move in moves if not move.startswith("attack")} <= harmless
    assert moves & harmless


def test_easy_forgets_a_power_and_picks_the_wrong_attacker(position, choices):
    moves = choices("easy", position("A field 029 002\nB field 001"), seeds=40)
    assert moves == {"power A1", "attack A1 B1", "attack A2 B1"}


def test_easy_leaves_alone_the_player_who_is_behind(position, choices):
    game = position("A field 051 015\nA hand 085\nB field 023\nC field 025\nC pile 001 002")
    assert {move.split()[-1] for move in choices("easy", game, seeds=100)} == {"C1"}


@pytest.mark.parametrize(
    ("table", "move", "reason"),
    [
        (
            "A field 015 002\nB field 001",
            "attack A1 B1",
            "Attack Ember Kidd with Chiggy Blinks, "
            "because you have a very good chance to defeat it.",
        ),
        (
            MATCH_POINT + "A field 051\nB field 001:3",
            "power A1 B1",
            "Use Pencil Pusher's Power on Ember Kidd, because that wins the game.",
        ),
    ],
)
def test_a_hint_gives_its_reason(table, move, reason, position, catalogue):
    game = position(table)
    assert hint(engine.view_of(game, "A"), engine.cards_in_game(game), catalogue) == (move, reason)


def test_normal_takes_the_surer_defeat_when_it_would_reach_its_own_goal(position, choices):
    lines = "A field 017!\nB field - 002:1! 015+078:5\n"
    assert choices("normal", position(lines + "A goal 1")) == {"attack A1 B2"}
    assert choices("normal", position(lines + "B goal 1")) == {"attack A1 B3"}


def test_a_hint_knows_the_winning_attack_by_its_own_goal(position, catalogue):
    def reason(goal):
        game = position(f"{goal}\nA field 015\nB field 001:1")
        return hint(engine.view_of(game, "A"), engine.cards_in_game(game), catalogue).reason

    assert "win the game" in reason("A goal 1")
    assert "win the game" not in reason("B goal 1")


def test_easy_leaves_alone_whoever_is_furthest_from_their_goal(position, choices):
    game = position("A field 015\nB field 001\nB goal 9\nB pile 002\nC field 001")
    assert choices("easy", game) == {"attack A1 C1"}
