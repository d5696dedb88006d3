"""The legal moves."""

from typing import cast

from games.engine.choices import Open, choice_moves
from games.engine.creatures import with_room
from games.engine.drawing import creatures_among
from games.engine.effects.declare import Use, moves_of
from games.engine.layout import Spots
from games.engine.pending import Setup, Window
from games.engine.state import Game, Move
from games.engine.table import GRANDMA
from games.engine.turns import may_play_creature
from games.engine.windows import PASS, reactions, window_of

END = ("end",)


def legal_moves(game: Game) -> list[Move]:
    """The decider's moves, each once, in an order that depends only on what they can see."""
    seat = game.decider
    if seat is None:
        return []
    if game.stack:
        return _pending_moves(game, seat)
    if game.table.mode == GRANDMA:
        return _attack_moves(game, seat)
    # Listing a Main Phase's moves is most of the engine's time, so it is one flat function.
    specs, used, board, layout = game.specs, game.used, game.board, game.layout
    field, known = layout.fields[seat], layout.moves[seat]
    room = len(field) < game.sizes[seat] and ("creature" not in used or may_play_creature(game))
    if not field and room and (forced := _creature_moves(game, seat)):
        return forced
    moves: list[Move] = []
    seen = []
    for card in game.hands[seat]:
        kind = specs[card].kind
        if kind == "creature":
            if room and card not in seen:
                seen.append(card)
                moves.append(("play", card))
        elif kind == "action":
            if kind not in used and card not in seen:
                seen.append(card)
                moves += known.get(specs[card]) or _effect_moves(game, seat, "", card)
        elif kind == "upgrade" and kind not in used and card not in seen:
            seen.append(card)
            for spot in with_room(game, seat, card):
                moves.append(("play", card, spot))
    usual_attacks = not game.effects
    if "power" in used:
        for spot in field:
            if board[spot].effects:
                usual_attacks = False
    else:
        for spot in field:
            creature = board[spot]
            if not creature.power_used:
                power = layout.moves[spot].get(specs[creature.card])
                moves += _effect_moves(game, seat, spot, creature.card) if power is None else power
    if "guard" not in used:
        moves += layout.guard_moves[seat]
    if usual_attacks:
        moves += known.get("attack") or known.setdefault("attack", _attack_moves(game, seat))
    else:
        moves += _attack_moves(game, seat)
    return moves


def _pending_moves(game: Game, seat: str) -> list[Move]:
    pending = game.stack[-1]
    if isinstance(pending, Setup):
        return _creature_moves(game, seat)
    if isinstance(pending, Window):
        return [PASS, *reactions(game, seat, game.hands[seat], window_of(game, pending)[0])]
    return choice_moves(game, cast(Open, pending))


def _creature_moves(game: Game, seat: str) -> list[Move]:
    return [("play", card) for card in dict.fromkeys(creatures_among(game, game.hands[seat]))]


def _effect_moves(game: Game, seat: str, this: str, card: str) -> list[Move]:
    spec = game.specs[card]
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
