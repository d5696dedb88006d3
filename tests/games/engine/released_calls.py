"""A program that uses every function of the first release's `games.engine`, as it was called then.

`python tests/games/engine/released_calls.py` prints its answers. released_calls.json holds those
that it printed in a checkout of that release, commit b76dc20.
"""

import hashlib
import json
from random import Random

from collection.cards.cardmap import starter_set
from collection.cards.setfile import built_in_cards
from games import engine

CARDS = built_in_cards()
WIDE_DECK = {
    number: 1
    for creatures in (True, False)
    for number in [n for n, card in CARDS.items() if card.is_creature is creatures][:30]
}
GAMES = [
    ("standard", 2, False), ("standard", 3, True), ("friendly", 5, False), ("team", 4, False),
    ("grandma", 2, True),
]  # fmt: skip


def answers(game, deck, chance):
    """Everything that the engine says about a game, as it is played at random."""
    yield game.events, game.table.seats, game.table.goal
    while game.decider:
        seat, move = game.decider, chance.choice(engine.legal_moves(game=game))
        view = engine.view_of(game=game, seat=seat)
        yield view, engine.view_of(game, None), engine.describe_move(game=game, move=move)
        yield engine.why_not(game=game, seat=seat, move=engine.parse_move(text="attack A2 B2"))
        if move[0] == "attack":
            yield engine.defeat_chance(view=view, attacker=move[1], target=move[2])
            points = engine.creature_at(view=view, spot=move[1])["attack"]
            yield [engine.rolled_damage(points=points, face=face) for face in engine.FACES]
        luck = engine.SeededLuck(seed=chance.random().hex())
        dealt = engine.deal_from_view(view=view, deck=deck, catalogue=CARDS, luck=luck)
        engine.apply(game=dealt.clone(), move=move)
        yield dealt.hands, engine.cards_in_game(game=dealt)
        saved = engine.to_json(game=game)
        yield {name: saved[name] for name in sorted(saved.keys() - {"format", "goals"})}
        game = engine.from_json(data=saved, catalogue=CARDS, luck=luck)
        events = engine.play(game=game, seat=seat, text=engine.move_text(move=move))
        yield events, engine.blocks_undo(events=events)
        yield [engine.visible_events(events=events, seat=viewer) for viewer in ("A", "B", None)]
    yield game.winner, game.turn, game.turn_number


def digest(game, deck):
    told = json.dumps(list(answers(game, deck, Random(1))))
    return hashlib.sha256(told.encode()).hexdigest()[:16]


def digests():
    found = {}
    for name, deck in (("starter", starter_set(CARDS)), ("wide", WIDE_DECK)):
        for mode, players, first_game in GAMES:
            game = engine.new_game(
                catalogue=CARDS, deck=deck, mode=mode, players=players, first_game=first_game,
                luck=engine.SeededLuck(mode), top=["017"], dice=["+1"],
            )  # fmt: skip
            found[f"{name}, {mode}, {players}"] = digest(game, deck)
    text = "A field 017+078:9! 008\nA hand 087 001\nB field 015 - 002\nB hand 100 096\nB pile 001"
    game = engine.from_position(text=text, catalogue=CARDS, luck=engine.ScriptedLuck())
    return found | {"position": digest(game, engine.cards_in_game(game))}


if __name__ == "__main__":
    print(json.dumps(digests(), indent=1))
