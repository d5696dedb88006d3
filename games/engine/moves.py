"""The legal moves."""

from typing import cast

from games.engine.choices import Open, choice_moves
from games.engine.drawing import creatures_among
from games.engine.effects.declare import NO_EFFECT, Use, aims
from games.engine.pending import Declared, Hit, Roll, Setup
from games.engine.state import Game, Move
from games.engine.table import FRIENDLY, GRANDMA, GUARD
from games.engine.turns import may_play_creature
from games.engine.windows import PASS, reactions, window_of

END = ("end",)


def legal_moves(game: Game) -> list[Move]:
    """The decider's moves, each once, in an order that depends only on what they can see."""
    seat = game.decider
    if seat is None:
        return []
    if not game.stack:
        return _main_phase_moves(game, seat)
    pending = game.stack[-1]
    if isinstance(pending, Declared | Roll | Hit):
        return [PASS, *reactions(game, seat, game.hands[seat], window_of(game, pending)[0])]
    if isinstance(pending, Setup):
        return _creature_moves(game, seat)
    return choice_moves(game, cast(Open, pending))


def _creature_moves(game: Game, seat: str) -> list[Move]:
    return [("play", card) for card in dict.fromkeys(creatures_among(game, game.hands[seat]))]


def _main_phase_moves(game: Game, seat: str) -> list[Move]:
    field = game.field(seat)
    if game.table.mode == GRANDMA:
        return attack_moves(game, seat, field) or [END]
    room = len(field) < game.sizes[seat] and may_play_creature(game)
    if room and not field and (forced := _creature_moves(game, seat)):
        return forced
    moves: list[Move] = []
    specs, used = game.specs, game.used
    for card in dict.fromkeys(game.hands[seat]):
        spec = specs[card]
        kind = spec.kind
        if kind == "creature":
            if room:
                moves.append(("play", card))
        elif kind != "reaction" and kind not in used:
            for aim in aims(game, spec.effect, Use(seat, "", card, spec.amount)):
                moves.append(("play", card, *aim))
    if "power" not in used:
        for spot in field:
            creature = game.board[spot]
            spec = specs[creature.card]
            if not creature.power_used and spec.effect is not NO_EFFECT:
                for aim in aims(game, spec.effect, Use(seat, spot, creature.card, spec.amount)):
                    moves.append(("power", spot, *aim))
    if "guard" not in used:
        for spot in field:
            if spot != GUARD[seat]:
                moves.append(("guard", spot))
    moves += attack_moves(game, seat, field) or [END]
    return moves


def attackable(game: Game, seat: str, past_guards: bool) -> list[str]:
    """The Creatures that this player may attack."""
    targets: list[str] = []
    for opponent in game.table.opponents[seat]:
        if GUARD[opponent] in game.board and not past_guards:
            targets.append(GUARD[opponent])
        else:
            targets += game.field(opponent)
        if targets and game.table.mode == FRIENDLY:
            break
    return targets


def attack_moves(game: Game, seat: str, field: list[str]) -> list[Move]:
    targets = attackable(game, seat, "attack_any" in game.effects)
    moves: list[Move] = []
    for spot in field:
        anywhere = "attack_any" in game.board[spot].effects
        for target in attackable(game, seat, True) if anywhere else targets:
            moves.append(("attack", spot, target))
    return moves
