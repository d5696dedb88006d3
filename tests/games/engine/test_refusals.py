from random import Random

import pytest

from games import engine
from games.engine import IllegalMove, MalformedMove
from tests.support.decks import random_deck

TABLE = "A field 017! 015 051\nA hand 001 078 107 110 097\nB field 025 002\nB hand 091\ndice +1"


@pytest.mark.parametrize(
    "text",
    ["", "dance", "play", "attack A1", "attack A1 B9", "end now", "guard a2", "play 0 ١", None, 7],
)
def test_a_malformed_move_is_its_own_error(text, catalogue):
    with pytest.raises(MalformedMove, match="move"):
        engine.play(engine.from_position(TABLE, catalogue), "A", text)


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("B attack B1 A1", "It isn't your move"),
        ("A play 085 B1", "isn't in your hand"),
        ("A play 001", "Your Battlefield is full"),
        ("A play 110", "Attack Nope is a Reaction"),
        ("A play 107", "Fallen Friends can only be used while your Victory Pile is smaller"),
        ("A play 078 B1", "For Fire Sword, choose a Creature on your side with no Weapon"),
        ("A play 078 A1 A2", "too many targets"),
        ("A power A1", "Cubeman has already used its Power"),
        ("A power A2", "Chiggy Blinks has no Power"),
        ("A power A3 B2", "For Pencil Pusher's Power, choose a Guard"),
        ("A attack A1 B2", "Their Guard is in the way"),
        ("A attack A1 A2", "your own side"),
        ("A attack A1 E1", "no Creature there"),
        ("A attack B1 B1", "no Creature of your own"),
        ("A guard A1", "already your Guard"),
        ("A guard A2, A guard A2", "already changed your Guard"),
        ("A end", "You must attack"),
        ("A pass", "nothing to pass on"),
        ("A play 097 B, A attack A1 B1", "Make your choice first"),
        ("A play 097 B, A choose swap B2 B1", "isn't one of the choices"),
        ("A attack A1 B1, A pass", "It isn't your move"),
        ("A attack A1 B1, B guard B2", "only play a Reaction, or pass"),
    ],
)
def test_an_illegal_move_says_why(moves, reason, catalogue):
    game = engine.from_position(TABLE, catalogue)
    *earlier, last = [move.split(" ", 1) for move in moves.split(", ")]
    for move in earlier:
        engine.play(game, *move)
    with pytest.raises(IllegalMove, match=reason):
        engine.play(game, *last)


@pytest.mark.parametrize("mode", engine.MODES)
def test_any_wrong_move_gets_a_sentence_and_changes_nothing(mode, catalogue):
    chance = Random(mode)
    game = engine.new_game(catalogue, random_deck(chance), mode, 4, False, engine.SeededLuck(1))
    words = ["A1", "B2", "C1", "D3", "E4", "A", "B", "E", "1", "armor", "001", "none"]
    while moves := engine.legal_moves(game):
        before, seat = engine.to_json(game), game.decider
        starts = [("play", card) for card in game.hands[seat]]
        starts += [
            (verb, spot) for verb in ("power", "guard", "attack") for spot in game.field(seat)
        ]
        for start in [*starts, *(move[:-1] for move in moves), ("end",), ("pass",), ("choose",)]:
            move = (*start, *chance.sample(words, chance.randrange(3)))
            if move not in moves:
                with pytest.raises(engine.MoveError, match=r"^[A-Z].*\.$"):
                    engine.play(game, seat, engine.move_text(move))
        assert engine.to_json(game) == before
        engine.apply(game, chance.choice(moves))
    assert engine.why_not(game, "A", ("end",)) == "The game is over."
