"""The legal moves."""

from typing import cast

from games.engine.choices import Open, choice_moves
from games.engine.effects.declare import Use, moves_of
from games.engine.layout import END, Spots
from games.engine.pending import Declared, Hit, Opening, Roll
from games.engine.state import Game, Move
from games.engine.turns import may_play_creature
from games.engine.windows import PASS, reactions, window_of


def legal_moves(game: Game) -> list[Move]:
    """The decider's moves, each once, in an order that depends only on what they can see."""
    seat = game.decider
    if seat is None:
        return []
    if game.stack:
        return _pending_moves(game, seat)
    reach = game.layout[seat]
    if not game.rules.has_hands:
        return reach.attacks[:]
    # The rest is a third of the engine's time, which is why it calls so little.
    room = game.sizes[seat] > len(reach.field)
    may_act = may_upgrade = may_power = may_guard = True
    for step in game.used:
        if step == "creature":
            room = room and bool(game.effects) and may_play_creature(game)
        elif step == "power":
            may_power = False
        elif step == "action":
            may_act = False
        elif step == "guard":
            may_guard = False
        elif step == "upgrade":
            may_upgrade = False
    if not reach.field and room and (forced := _creature_moves(game, seat)):
        return forced
    specs, board = game.specs, game.board
    moves: list[Move] = []
    hand, seen = game.hands[seat], 0
    for index, card in enumerate(hand):
        spec = specs[card]
        if seen & spec.bit and hand.index(card) < index:
            continue
        seen |= spec.bit
        kind = spec.kind
        if kind == "creature":
            if room:
                moves.append(("play", card))
        elif kind == "action":
            if may_act:
                known = reach.actions.get(spec)
                moves += _work_out(game, seat, "", card) if known is None else known
        elif may_upgrade and kind == "upgrade":
            is_weapon = spec.effect.slot == "weapon"
            for spot in reach.friendly:
                if not (board[spot].weapon if is_weapon else board[spot].armor):
                    moves.append(("play", card, spot))
    past_guards = bool(game.effects) and "attack_any" in game.effects
    for spot in reach.field:
        creature = board[spot]
        if may_power and not creature.power_used:
            known = reach.powers[spot].get(specs[creature.card].effect)
            moves += _work_out(game, seat, spot, creature.card) if known is None else known
        elif not may_power and creature.effects and "attack_any" in creature.effects:
            past_guards = True
    if may_guard:
        moves += reach.guards
    moves += _attack_moves(game, seat) if past_guards else reach.attacks
    return moves


def _pending_moves(game: Game, seat: str) -> list[Move]:
    pending = game.stack[-1]
    if type(pending) is Opening:
        return _creature_moves(game, seat)
    if type(pending) is Hit or type(pending) is Declared or type(pending) is Roll:
        return [PASS, *reactions(game, seat, game.hands[seat], window_of(pending)[0])]
    return choice_moves(game, cast(Open, pending))


def _creature_moves(game: Game, seat: str) -> list[Move]:
    moves: list[Move] = []
    creatures = game.kinds["creature"]
    for card in game.hands[seat]:
        if card in creatures and ("play", card) not in moves:
            moves.append(("play", card))
    return moves


def _work_out(game: Game, seat: str, this: str, card: str) -> list[Move]:
    spec = game.specs[card]
    moves = moves_of(game, spec.effect, Use(seat, this, card, spec.amount))
    if spec.effect.fixed and this:
        game.layout[seat].powers[this][spec.effect] = moves
    elif spec.effect.fixed:
        game.layout[seat].actions[spec] = moves
    return moves


def attackable(game: Game, attacker: str) -> Spots:
    """The Creatures that this one may attack."""
    seat = attacker[0]
    if "attack_any" in game.board[attacker].effects or (
        "attack_any" in game.effects and seat == game.turn
    ):
        return game.layout[seat].anywhere
    return game.layout[seat].attackable


def _attack_moves(game: Game, seat: str) -> list[Move]:
    attacks: list[Move] = [
        ("attack", spot, target) for spot in game.field(seat) for target in attackable(game, spot)
    ]
    return attacks or [END]
