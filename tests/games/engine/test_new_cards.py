"""Whatever a set file may hold can be played, by people and by bots."""

from dataclasses import replace

import pytest

from collection.cards.card import CardType, Effect
from collection.cards.effects import MOST_POINTS, SHAPES
from collection.cards.setfile import read_set
from games import engine
from games.bots import LEVELS, bot_move, hint
from games.engine.effects import EFFECTS

HEADER = "number,set,name,type,rarity,attack,health,effect\n"
MOST_MOVES = 600
ENDS = [
    (name, kind, amount)
    for name, shape in SHAPES.items()
    for kind in sorted(shape.types)
    for amount in shape.amounts or ()
]


def test_every_effect_is_declared():
    assert set(EFFECTS) == set(SHAPES)


@pytest.mark.parametrize("name", [name for name in SHAPES if name != "discard_self"])
def test_a_new_card_can_have_any_effect_that_its_type_allows(name, catalogue):
    effect = Effect(name, 2 if SHAPES[name].amounts else 0)
    for kind in SHAPES[name].types - {CardType.REACTION}:
        power = kind is CardType.CREATURE
        effects = (effect, Effect("discard_self")) if power else (effect,)
        cards = {
            **catalogue,
            "NEW1": replace(catalogue["001"], number="NEW1", type=kind, effects=effects),
        }
        game = engine.from_position(
            f"A field {'NEW1' if power else '001'} 017!\nA hand NEW1 002\n"
            "B field 001+078+082 019!\nB hand 085 002\nB pile 015\ndiscard 085 078",
            cards,
        )
        before, source = engine.cards_in_game(game), ("power", "A1") if power else ("play", "NEW1")
        moves = [move for move in engine.legal_moves(game) if move[:2] == source]
        assert moves
        for move in moves:
            then = game.clone()
            engine.apply(then, move)
            while then.stack:
                engine.apply(then, engine.legal_moves(then)[0])
            assert engine.cards_in_game(then) == before
            assert "NEW1" in then.discard or kind is CardType.UPGRADE


def loaded(catalogue, *rows):
    return {**catalogue, **read_set(HEADER + "\n".join(rows))}


def everyone_can_choose(game, cards):
    view, deck = engine.view_of(game, game.decider), engine.cards_in_game(game)
    assert len(view["moves"]) <= MOST_MOVES
    assert hint(view, deck, cards).move in view["moves"]
    for level in LEVELS:
        assert bot_move(level, view, deck, cards, 1) in view["moves"]


def play_the_turn(game, cards, *wanted):
    """Start each wanted move as soon as it is legal, asking the bots at every decision."""
    wanted = list(wanted)
    while game.decider and game.turn_number == 1:
        everyone_can_choose(game, cards)
        moves = engine.view_of(game, game.decider)["moves"]
        fitting = [move for move in moves if wanted and move.startswith(wanted[0])]
        engine.play(game, game.decider, (fitting or moves)[-1])
        del wanted[: bool(fitting)]
    assert not wanted


@pytest.mark.parametrize(("name", "kind", "amount"), ENDS)
def test_both_ends_of_each_range_are_playable(name, kind, amount, catalogue):
    power, reaction = kind is CardType.CREATURE, kind is CardType.REACTION
    cards = loaded(catalogue, f"N1,new,New,{kind},Rare,{'5,20' if power else ','},{name} {amount}")
    held = "" if power else f"{'B' if reaction else 'A'} hand N1"
    game = engine.from_position(
        f"A field {'N1' if power else '015'} 015+078\nB field 025 015\nB pile 001\n{held}\ndice +1",
        cards,
        engine.SeededLuck(1),
    )
    play_the_turn(game, cards, "power A1" if power else "play N1")


@pytest.mark.parametrize("attack", [0, MOST_POINTS])
@pytest.mark.parametrize("health", [1, MOST_POINTS])
@pytest.mark.parametrize("name", ["double", "swap_stats", "carry_over", "attack_twice"])
def test_the_weakest_and_strongest_creatures_are_playable(attack, health, name, catalogue):
    cards = loaded(catalogue, f"N1,new,New,Creature,Rare,{attack},{health},{name}")
    game = engine.from_position("A field N1\nB field N1 015", cards, engine.SeededLuck(1))
    play_the_turn(game, cards, "power A1")


@pytest.mark.parametrize("name", ["split_attack", "copy_power"])
def test_the_biggest_split_is_playable(name, catalogue):
    cards = loaded(
        catalogue,
        f"N1,new,New,Creature,Rare,{SHAPES[name].most_attack},9,{name}",
        f"N2,new,Axe,Upgrade,Rare,,,weapon {SHAPES['weapon'].amounts.most}",
    )
    game = engine.from_position(
        "A field N1+N2 008\nB field 015 015 025 025\ndice 2X", cards, engine.SeededLuck(1)
    )
    play_the_turn(game, cards, "power A1", "attack A1", "choose B")


def test_an_old_card_with_hundreds_of_rerolls_gets_its_hint(catalogue):
    cards = {**catalogue, "100": replace(catalogue["100"], effects=(Effect("reroll", 400),))}
    game = engine.from_position("A goal 1\nA field 017\nB field 001\nB hand 100\ndice 2X", cards)
    engine.play(game, "A", "attack A1 B1")
    assert hint(engine.view_of(game, "B"), engine.cards_in_game(game), cards).move == "play 100"
