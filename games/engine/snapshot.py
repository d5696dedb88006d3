"""A whole game as JSON, secrets and all. Never send one to a player."""

from typing import Any, TypedDict

from collection.cards.card import Catalogue
from games.engine.formats import Formats
from games.engine.luck import Luck
from games.engine.pending import pending_from_json, pending_to_json
from games.engine.ruleset import TEAM, SetupError, ruleset_for
from games.engine.specs import specs_of
from games.engine.start import empty_game
from games.engine.state import Creature, Game, cards_in_game


def _add_goals(data: dict[str, Any]) -> dict[str, Any]:
    """In format 1 every side had the same goal, whatever a later release may make usual."""
    sides, goal = data["piles"], 7 if data["mode"] == TEAM else 5
    return data | {"goals": dict.fromkeys(sides, goal)}


FORMATS = Formats("game", _add_goals)
_VALUES = ("turn", "turn_number", "quiet_turns", "passed", "decider", "winner")
_TUPLES = ("dice", "used", "effects")


class SavedCreature(TypedDict):
    card: str
    health: int
    weapon: str | None
    armor: str | None
    power_used: bool
    boost: int
    effects: list[str]
    """This turn's, such as `double`."""


def creature_to_json(creature: Creature) -> SavedCreature:
    return {
        "card": creature.card,
        "health": creature.health,
        "weapon": creature.weapon,
        "armor": creature.armor,
        "power_used": creature.power_used,
        "boost": creature.boost,
        "effects": list(creature.effects),
    }


def creature_from_json(c: SavedCreature) -> Creature:
    effects = tuple(c["effects"])
    return Creature(
        c["card"], c["health"], c["weapon"], c["armor"], c["power_used"], c["boost"], effects
    )


def to_json(game: Game) -> dict[str, Any]:
    return {
        "format": FORMATS.latest,
        "mode": game.rules.mode,
        "first_game": game.rules.first_game,
        "goals": dict(game.rules.goals),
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
    data = FORMATS.upgrade(data)
    rules = ruleset_for(data["mode"], len(data["hands"]), data["first_game"], data["goals"])
    game = empty_game(specs_of(catalogue), rules, luck)
    game.deck, game.discard = data["deck"][::-1], data["discard"][:]
    game.hands |= {seat: hand[:] for seat, hand in data["hands"].items()}
    game.piles |= {side: pile[:] for side, pile in data["piles"].items()}
    game.sizes |= data["sizes"]
    game.place_all({spot: creature_from_json(saved) for spot, saved in data["board"].items()})
    game.stack = [pending_from_json(pending) for pending in data["stack"]]
    for name in _VALUES + _TUPLES:
        setattr(game, name, tuple(data[name]) if name in _TUPLES else data[name])
    if unknown := [card for card in cards_in_game(game) if card not in game.specs]:
        raise SetupError(f"This game holds cards that its catalogue lacks: {', '.join(unknown)}.")
    return game
