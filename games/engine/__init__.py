"""The rules of Cube Creatures, in plain Python. The site uses only what is exported here.

docs/engine.md is the guide to it.
"""

from games.engine import events, flow, pending_view
from games.engine.cardboard import Cardboard, WithBareDials
from games.engine.checked import (
    IllegalMove,
    MalformedMove,
    MoveError,
    move_text,
    parse_move,
    play,
    why_not,
)
from games.engine.describe import MoveInfo, describe_move
from games.engine.events import Event
from games.engine.flow import apply
from games.engine.luck import FACES, Luck, ScriptedLuck, SeededLuck
from games.engine.moves import legal_moves
from games.engine.odds import rolled_damage
from games.engine.pending_view import PendingView
from games.engine.position import from_position
from games.engine.ruleset import (
    DRAW,
    FRIENDLY,
    GRANDMA,
    MODES,
    SEATS,
    STANDARD,
    TEAM,
    Ruleset,
    SetupError,
    ruleset_for,
    side_of,
)
from games.engine.sample import deal_from_view
from games.engine.secrecy import blocks_undo, visible_events
from games.engine.setups import Deal, Position, Setup, check_deck, new_game
from games.engine.snapshot import from_json, to_json
from games.engine.state import Game, Move, cards_in_game
from games.engine.sums import deflection, landing
from games.engine.target_info import TargetInfo
from games.engine.view import (
    CreatureView,
    PlayerView,
    View,
    creature_at,
    defeat_chance,
    if_it_lands,
    ruleset_of,
    view_of,
)

VERSION = 1
"""Rises whenever the same luck and moves would give another game, so that kept results go."""
COMPILED = not flow.__file__.endswith(".py")

__all__ = [
    "COMPILED", "DRAW", "FACES", "FRIENDLY", "GRANDMA", "MODES", "SEATS", "STANDARD", "TEAM",
    "VERSION",
    "Cardboard", "CreatureView", "Deal", "Event", "Game", "IllegalMove", "Luck", "MalformedMove",
    "Move", "MoveError", "MoveInfo", "PendingView", "PlayerView", "Position", "Ruleset",
    "ScriptedLuck", "SeededLuck", "Setup", "SetupError", "TargetInfo", "View", "WithBareDials",
    "apply", "blocks_undo", "cards_in_game", "check_deck", "creature_at", "deal_from_view",
    "defeat_chance", "deflection", "describe_move", "events", "from_json", "from_position",
    "if_it_lands", "landing", "legal_moves", "move_text", "new_game", "parse_move", "pending_view",
    "play", "rolled_damage", "ruleset_for", "ruleset_of", "side_of", "to_json", "view_of",
    "visible_events", "why_not",
]  # fmt: skip
