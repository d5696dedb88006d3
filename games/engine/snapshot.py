"""A whole game as JSON, secrets and all. Never send one to a player."""

from typing import Any

from collection.cards.card import Catalogue
from games.engine.luck import Luck
from games.engine.pending import pending_from_json, pending_to_json
from games.engine.specs import specs_of
from games.engine.start import empty_game
from games.engine.state import Creature, Game, cards_in_game
from games.engine.table import SetupError, table_for

FORMAT = 1
_VALUES = ("turn", "turn_number", "quiet_turns", "passed", "decider", "winner")
_TUPLES = ("dice", "used", "effects")


def creature_to_json(creature: Creature) -> dict[str, Any]:
    return {
        "card": creature.card,
        "health": creature.health,
        "weapon": creature.weapon,
        "armor": creature.armor,
        "power_used": creature.power_used,
        "boost": creature.boost,
        "effects": list(creature.effects),
    }


def creature_from_json(c: dict[str, Any]) -> Creature:
    effects = tuple(c["effects"])
    return Creature(
        c["card"], c["health"], c["weapon"], c["armor"], c["power_used"], c["boost"], effects
    )


def to_json(game: Game) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "mode": game.table.mode,
        "first_game": game.table.first_game,
        "deck": game.deck[::-1],
        "discard": game.discard[:],
        "hands": {seat: hand[:] for seat, hand in game.hands.items()},
        "piles": {side: pile[:] for side, pile in game.piles.items()},
        "board": {spot: creature_to_json(game.board[spot]) for spot in sorted(game.board)},
        "sizes": dict(game.sizes),
        "stack": [pending_to_json(pending) for pending in game.stack],
        **{name: getattr(game, name) for name in _VALUES},
        **{name: list(getattr(game, name)) for name in _TUPLES},
    }


def from_json(data: dict[str, Any], catalogue: Catalogue, luck: Luck) -> Game:
    if data.get("format") != FORMAT:
        raise SetupError(
            f"This game was saved in format {data.get('format')}, and this release reads {FORMAT}."
        )
    table = table_for(data["mode"], len(data["hands"]), data["first_game"])
    game = empty_game(specs_of(catalogue), table, luck)
    game.deck, game.discard = data["deck"][::-1], data["discard"][:]
    game.hands |= {seat: hand[:] for seat, hand in data["hands"].items()}
    game.piles |= {side: pile[:] for side, pile in data["piles"].items()}
    game.sizes |= data["sizes"]
    for spot, creature in data["board"].items():
        game.place(spot, creature_from_json(creature))
    game.stack = [pending_from_json(pending) for pending in data["stack"]]
    for name in _VALUES + _TUPLES:
        setattr(game, name, tuple(data[name]) if name in _TUPLES else data[name])
    if unknown := [card for card in cards_in_game(game) if card not in game.specs]:
        raise SetupError(f"This game holds cards that its catalogue lacks: {', '.join(unknown)}.")
    return game
