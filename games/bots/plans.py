"""The ways to play the rest of a turn that are worth the hard bot's time."""

from collections import Counter

from games.bots.normal import best_move, best_of, rate, settle, worth_trying
from games.engine import Game, Move, legal_moves

PLANS = 8
TARGETS_EACH = 2
"""How many ways to aim one card, one Power or the attack are worth a plan."""
LAST_MOVES = ("attack", "end")

Plan = tuple[Move, ...]


def promising_plans(game: Game) -> list[Plan]:
    """The most promising moves, each with the normal bot's way of finishing the turn."""
    moves = worth_trying(game)
    rated = sorted(zip(rate(game, moves), moves, strict=True), key=lambda pair: -pair[0])
    plans: dict[frozenset[Move], Plan] = {}
    sources: Counter[Move] = Counter()
    for _, move in rated:
        source = move[:1] if move[0] == "attack" else move[:2]
        sources[source] += 1
        if sources[source] > TARGETS_EACH:
            continue
        plan = _finish_turn(game, move)
        plans.setdefault(frozenset(plan), plan)
        if len(plans) == PLANS:
            break
    return list(plans.values())


def with_thriftier_plans(game: Game, plans: list[Plan]) -> list[Plan]:
    """Also the first plan less each of its moves, which the normal bot would never leave out."""
    found, first = {frozenset(plan): plan for plan in plans}, plans[0]
    for left_out in range(len(first) - 1):
        if plan := _only(game, first[:left_out] + first[left_out + 1 : -1]):
            found.setdefault(frozenset(plan), plan)
    return list(found.values())


def _finish_turn(game: Game, move: Move) -> Plan:
    plan = [move]
    if not game.stack:
        game = game.clone()
        while move[0] not in LAST_MOVES:
            settle(game, move)
            if game.winner:
                break
            move = best_move(game)
            plan.append(move)
    return tuple(plan)


def _only(game: Game, moves: Plan) -> Plan:
    """These moves and then the best attack, or nothing if that can't be played."""
    game = game.clone()
    for move in moves:
        if move not in legal_moves(game):
            return ()
        settle(game, move)
    last = [move for move in legal_moves(game) if move[0] in LAST_MOVES]
    return (*moves, best_of(game, last)) if last else ()
