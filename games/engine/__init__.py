"""The rules of Cube Creatures, in plain Python. Everything a site needs is exported here.

Seats ("A"), spots ("B1") and cards ("017") are strings, as in move notation, and a Move is the
tuple of a move's words. docs/engine.md lists the events and the snapshot's fields.

Starting (each raises SetupError, with a sentence, and leaves what happened in `game.events`)
    ruleset_for(mode, players, first_game=False, goals=None) -> Ruleset, which is `game.rules`
    Setup(ruleset, Deal(deck, top=(), dice=()) or Position(text)), Setup.from_position(text)
        .check(catalogue), .deck(catalogue), .begin(catalogue, luck), .to_json(), .from_json(data)
    check_deck(deck, catalogue), side_of(mode, seat)
    new_game(catalogue, deck, mode, players, first_game, luck, top=(), dice=())
    from_position(text, catalogue, luck=None)   a scenario's position lines; its dice are saved too
    cards_in_game(game)                         the deck's list of any game, for bots and hints

Luck is handed in and never saved: SeededLuck(a seed or a Random), ScriptedLuck().

Saving, at any decision
    to_json(game), from_json(data, catalogue, luck)

Playing
    game.decider (a secret during a Reaction window), game.turn, game.turn_number,
    game.winner (None, a side's letter or "draw")
    legal_moves(game), move_text(move), parse_move(text)
    play(game, seat, text) -> events    checked: raises MalformedMove or IllegalMove (MoveErrors)
    why_not(game, seat, move)           the sentence that `play` would refuse it with, or None
    describe_move(game, move)           a legal move's kind, source and typed targets: MoveInfo
    apply(game, move), game.clone()     unchecked and fast, for search

Showing
    view_of(game, seat or None) -> View         JSON-able, and all that this viewer may see
    ruleset_of(view), creature_at(view, spot), defeat_chance(view, attacker, target)
    if_it_lands(view, hit)                      what a pending hit would do
    rolled_damage(points, face), landing(health, shield, damage), deflection(card, damage)
    events, pending_view                        the types that make up Event and PendingView
    visible_events(events, seat or None)        the one audience filter
    blocks_undo(events)                         did the move roll, shuffle or show a new card?
    deal_from_view(view, deck, catalogue, luck) a playable game that gives the same view

Following a game that is played with real cards
    Cardboard.begin(ruleset, catalogue), Cardboard.from_json(cardboard.saved, catalogue)
        .after(step, luck) -> (Cardboard, events), .view, .answers, .power_aims(spot)
    WithBareDials(catalogue)                    also has the made-up card of any bare dial
"""

from games.engine import events, pending_view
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

__all__ = [
    "DRAW", "FACES", "FRIENDLY", "GRANDMA", "MODES", "SEATS", "STANDARD", "TEAM", "VERSION",
    "Cardboard", "CreatureView", "Deal", "Event", "Game", "IllegalMove", "Luck", "MalformedMove",
    "Move", "MoveError", "MoveInfo", "PendingView", "PlayerView", "Position", "Ruleset",
    "ScriptedLuck", "SeededLuck", "Setup", "SetupError", "TargetInfo", "View", "WithBareDials",
    "apply", "blocks_undo", "cards_in_game", "check_deck", "creature_at", "deal_from_view",
    "defeat_chance", "deflection", "describe_move", "events", "from_json", "from_position",
    "if_it_lands", "landing", "legal_moves", "move_text", "new_game", "parse_move", "pending_view",
    "play", "rolled_damage", "ruleset_for", "ruleset_of", "side_of", "to_json", "view_of",
    "visible_events", "why_not",
]  # fmt: skip
