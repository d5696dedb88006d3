"""What scenarios can't express: the deal, the redraw, First game and the cap on turns."""

from collections import Counter

import pytest

from games import engine
from games.engine import ScriptedLuck, SeededLuck, SetupError, new_game

CREATURES = ["001", "001", "002", "002", "009", "009", "017"]
OTHERS = ["076", "076", "078", "078", "082", "082", "083"]


def kinds(game, catalogue):
    return {catalogue[card].type for card in engine.cards_in_game(game)}


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_everyone_is_dealt_seven_with_at_least_two_creatures(players, catalogue, starter):
    for seed in range(40):
        game = new_game(catalogue, starter, "standard", players, False, SeededLuck(seed))
        assert len(game.deck) == 60 - 7 * players
        for hand in game.hands.values():
            assert len(hand) == 7
            assert sum(catalogue[card].is_creature for card in hand) >= 2


def test_setup_goes_in_seat_order_and_then_the_first_player_draws(catalogue, starter):
    game = new_game(catalogue, starter, "standard", 3, False, SeededLuck(1))
    placed = []
    while game.turn_number == 0:
        move = engine.move_text(engine.legal_moves(game)[0])
        placed.append(engine.play(game, game.decider, move)[0]["spot"])
    assert placed == ["A1", "A2", "B1", "B2", "C1", "C2"]
    assert [len(hand) for hand in game.hands.values()] == [6, 5, 5]
    assert (game.decider, game.used) == ("A", ())


def test_a_hand_with_one_creature_is_shuffled_back_and_drawn_again(catalogue, starter):
    top = [*CREATURES, "017", *OTHERS[:6]]
    game = new_game(catalogue, starter, "standard", 2, False, ScriptedLuck(), top=top)
    assert [e["seat"] for e in game.events if e["type"] == "redraw"] == ["B"]
    assert game.hands["A"] == CREATURES
    assert game.hands["B"] == ["008", "013", "015", "017", "019", "019", "020"]


def test_a_fixed_deal_and_dice_survive_saving(catalogue, starter):
    top = [*CREATURES, "015", "025", *OTHERS[:5], "110"]
    game = new_game(catalogue, starter, "standard", 2, False, SeededLuck(1), top=top, dice=["+2"])
    for move in ("play 017", "play 001", "play 015", "play 025", "attack A1 B1"):
        game = engine.from_json(engine.to_json(game), catalogue, SeededLuck(2))
        engine.play(game, game.decider, move)
    assert game.hands["A"][-1] == "110"
    assert game.board["B1"].health == 18 - 8


def test_first_game_has_no_reactions_or_upgrades(catalogue, starter):
    game = new_game(catalogue, starter, "team", 4, True, SeededLuck(1))
    assert kinds(game, catalogue) == {"Creature", "Action"}
    assert engine.cards_in_game(game).total() == 42


def test_a_first_game_deck_too_small_for_five_hands_is_shared_out(catalogue):
    game = new_game(catalogue, {"001": 30, "110": 30}, "standard", 5, True, SeededLuck(1))
    assert [len(hand) for hand in game.hands.values()] == [6] * 5


def test_grandmas_rules_turn_up_one_creature_each(catalogue, starter):
    game = new_game(catalogue, starter, "grandma", 3, False, SeededLuck(1))
    assert kinds(game, catalogue) == {"Creature"}
    assert sorted(game.board) == ["A1", "B1", "C1"]
    assert not any(game.hands.values())


@pytest.mark.parametrize(("pile", "winner"), [("001", "B"), ("", "draw")])
def test_the_500th_turn_is_the_last(pile, winner, catalogue):
    game = engine.from_position(
        f"A field 015\nB field 025\nB pile {pile}\ndice {'miss ' * 500}", catalogue
    )
    while game.decider:
        events = engine.play(game, game.decider, engine.move_text(engine.legal_moves(game)[-1]))
    assert game.turn_number == 500
    assert events[-1] == {"type": "win", "winner": winner, "reason": "turn_limit"}


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"mode": "chess"}, "no way to play called “chess”"),
        ({"mode": "team"}, "exactly 4 players"),
        ({"players": 6}, "2 to 5 players"),
        ({"deck": {"001": 30}}, "Add 30 other cards"),
        ({"deck": {"001": 30, "999": 30}}, "no card numbered 999"),
        ({"top": ["CR01"]}, "too few of CR01"),
        ({"dice": ["+3"]}, "no face “[+]3”"),
    ],
)
def test_a_game_that_cannot_start_says_why(change, reason, catalogue, starter):
    setup = {"deck": starter, "mode": "standard", "players": 2, "first_game": False} | change
    with pytest.raises(SetupError, match=reason):
        new_game(catalogue, luck=SeededLuck(1), **setup)


def test_a_snapshot_that_cannot_be_read_says_why(catalogue):
    saved = engine.to_json(engine.from_position("A field 015\nB field 025", catalogue))
    with pytest.raises(SetupError, match="format 3"):
        engine.from_json(saved | {"format": 3}, catalogue, ScriptedLuck())
    with pytest.raises(SetupError, match="lacks: 025"):
        engine.from_json(saved, {n: catalogue[n] for n in ("015", "084")}, ScriptedLuck())


def test_luck_is_even():
    luck, orders = SeededLuck(1), Counter()
    for _ in range(6000):
        luck.shuffle(deck := ["001", "002", "003"])
        orders[tuple(deck)] += 1
    for counts in (orders, Counter(luck.roll() for _ in range(6000))):
        assert len(counts) == 6
        assert all(880 < count < 1120 for count in counts.values())
