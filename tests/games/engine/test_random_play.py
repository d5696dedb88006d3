"""Seeded random games of every kind, with the engine's promises checked at each decision."""

import json
from collections import Counter
from random import Random

import pytest

from collection.cards.setfile import built_in_cards
from games import engine
from games.engine.effects import EFFECTS
from games.engine.effects.declare import Use, moves_of
from tests.support.decks import CREATURES, OTHERS, PLAYABLE, random_deck
from tests.support.hidden import reshuffled

CARDS = built_in_cards()
RULES = [
    (mode, players, first_game)
    for mode in engine.MODES
    for players in ([4] if mode == "team" else [2, 3, 4, 5])
    for first_game in ([False] if mode == "grandma" else [False, True])
]


def through_json(value):
    return json.loads(json.dumps(value, sort_keys=True))


def check_decision(game, deck, cards, chance):
    assert engine.cards_in_game(game) == cards
    moves = engine.legal_moves(game)
    assert moves
    assert len(set(moves)) == len(moves)
    for move in moves:
        info = engine.describe_move(game, move)
        parts = [info["source"], *info["targets"]]
        assert tuple(part["value"] for part in parts if part) == move[1:]
        assert engine.parse_move(info["text"]) == move
        engine.apply(game.clone(), move)
        if info["effect"]:
            # The lists that the engine remembers must be what the declaration gives now.
            card, this = info["source"]["card"], move[1] if move[0] == "power" else ""
            spec = game.specs[card]
            declared = moves_of(game, spec.effect, Use(game.decider, this, card, spec.amount))
            assert [other for other in moves if other[:2] == move[:2]] == declared
    for seat in (game.decider, chance.choice([None, *game.rules.seats])):
        view = engine.view_of(game, seat)
        assert engine.view_of(reshuffled(game, seat, chance), seat) == view
        dealt = engine.deal_from_view(view, deck, CARDS, engine.SeededLuck(game.turn_number))
        assert engine.view_of(dealt, seat) == view
        assert engine.cards_in_game(dealt) == cards
        engine.apply(dealt, engine.legal_moves(dealt)[-1])


def play_checked(deck, rules, seed):
    """Play one game beside a twin that is reloaded at every move. Returns its events."""
    chance = Random(seed)
    game = engine.new_game(CARDS, deck, *rules, engine.SeededLuck(seed))
    cards, story = engine.cards_in_game(game), list(game.events)
    twin = game.clone()
    while game.decider:
        check_decision(game, deck, cards, chance)
        seat, text = game.decider, engine.move_text(chance.choice(engine.legal_moves(game)))
        luck = chance.getrandbits(32)
        game.luck = engine.SeededLuck(luck)
        twin = engine.from_json(through_json(engine.to_json(twin)), CARDS, engine.SeededLuck(luck))
        events = engine.play(game, seat, text)
        assert through_json(engine.play(twin, seat, text)) == events
        assert engine.to_json(twin) == engine.to_json(game)
        story += events
    assert story[-1]["winner"] == game.winner
    assert engine.cards_in_game(game) == cards
    return story


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_every_way_to_play_keeps_the_engines_promises(rules):
    play_checked(random_deck(Random(str(rules))), rules, str(rules))


def test_every_playable_card_and_effect_keeps_them_too():
    unplayed, effects = set(PLAYABLE), {"discard_self", "weapon", "armor", "shield"}
    for seed in range(60):
        chance = Random(seed)
        deck = Counter()
        for half in (CREATURES, OTHERS):
            wanted = [card for card in half if card in unplayed] * 3
            deck.update((wanted[:20] + chance.sample(half, 30))[:30])
        for event in play_checked(deck, ("standard", 2 + seed % 2, False), seed):
            if event["type"] in ("power", "action", "reaction"):
                unplayed.discard(event["card"])
                effects.add(event["effect"])
            elif event["type"] == "attach":
                unplayed.discard(event["upgrade"])
            elif event["type"] == "creature" and not CARDS[event["card"]].effects:
                unplayed.discard(event["card"])
        if not unplayed:
            break
    assert not unplayed
    assert effects == set(EFFECTS)
