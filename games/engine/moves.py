"""The legal moves."""

from typing import cast

from games.engine.choices import Open, choice_moves
from games.engine.drawing import creatures_among
from games.engine.effects.declare import NO_EFFECT, Use, moves_of
from games.engine.layout import Spots
from games.engine.pending import Setup, Window
from games.engine.specs import Spec
from games.engine.state import Game, Move
from games.engine.table import GRANDMA, GUARD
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
    if isinstance(pending, Window):
        return [PASS, *reactions(game, seat, game.hands[seat], window_of(game, pending)[0])]
    if isinstance(pending, Setup):
        return _creature_moves(game, seat)
    return choice_moves(game, cast(Open, pending))


def _creature_moves(game: Game, seat: str) -> list[Move]:
    return [("play", card) for card in dict.fromkeys(creatures_among(game, game.hands[seat]))]


def _main_phase_moves(game: Game, seat: str) -> list[Move]:
    specs, used, board, layout = game.specs, game.used, game.board, game.layout
    field, known = layout.fields[seat], layout.moves[seat]
    if game.table.mode == GRANDMA:
        return _attack_moves(game, seat)
    room = len(field) < game.sizes[seat] and may_play_creature(game)
    if room and not field and (forced := _creature_moves(game, seat)):
        return forced
    moves: list[Move] = []
    seen = []
    for card in game.hands[seat]:
        spec = specs[card]
        kind = spec.kind
        if kind == "creature":
            if room and card not in seen:
                seen.append(card)
                moves.append(("play", card))
        elif kind != "reaction" and kind not in used and card not in seen:
            seen.append(card)
            moves += known.get(spec) or _effect_moves(game, seat, "", card, spec)
    if "power" not in used:
        for spot in field:
            creature = board[spot]
            if not creature.power_used:
                spec = specs[creature.card]
                if spec.effect is not NO_EFFECT:
                    remembered = layout.moves[spot].get(spec)
                    moves += remembered or _effect_moves(game, seat, spot, creature.card, spec)
    if "guard" not in used:
        for spot in field:
            if spot != GUARD[seat]:
                moves.append(("guard", spot))
    usual = not game.effects
    if "power" in used:
        for spot in field:
            usual = usual and "attack_any" not in board[spot].effects
    if usual:
        moves += known.get("attack") or known.setdefault("attack", _attack_moves(game, seat))
    else:
        moves += _attack_moves(game, seat)
    return moves


def _effect_moves(game: Game, seat: str, this: str, card: str, spec: Spec) -> list[Move]:
    moves = moves_of(game, spec.effect, Use(seat, this, card, spec.amount))
    if spec.effect.fixed:
        game.layout.moves[this or seat][spec] = moves
    return moves


def attackable(game: Game, attacker: str) -> Spots:
    """The Creatures that this one may attack."""
    seat = attacker[0]
    if "attack_any" in game.board[attacker].effects or (
        "attack_any" in game.effects and seat == game.turn
    ):
        return game.layout.anywhere[seat]
    return game.layout.attackable[seat]


def _attack_moves(game: Game, seat: str) -> list[Move]:
    attacks: list[Move] = [
        ("attack", spot, target) for spot in game.field(seat) for target in attackable(game, spot)
    ]
    return attacks or [END]
