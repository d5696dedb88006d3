"""The hard bot: plan the turn from each promising move, then play every plan out against the
same samples of what it can't see, and weigh where each leaves the game."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from time import monotonic

from collection.cards.cardmap import CardMap
from games.bots.chances import win_chance
from games.bots.normal import best_move, imagine, rate, settle, worth_trying
from games.engine import FACES, Game, Move, SeededLuck, View, apply, legal_moves
from games.engine.sample import Dealer
from games.engine.specs import Specs

PLANS = 8
TARGETS_EACH = 2
"""How many ways to aim one card, one Power or the attack are worth a plan."""
ROUNDS = (6, 6, 12)
"""The budget, in samples. After each round the worse half of the plans is dropped."""
MAX_SECONDS = 3.0
"""A safety net for a very slow machine. Only when it is reached can a seed fail to repeat."""

Plan = list[Move]


def think(view: View, deck: CardMap, specs: Specs, chance: Random) -> Move:
    deadline = monotonic() + MAX_SECONDS
    plans = _plans(imagine(view, specs))
    dealer = Dealer(view, deck, specs)
    totals = dict.fromkeys(range(len(plans)), 0.0)
    for samples in ROUNDS:
        for sample in range(samples):
            if len(totals) == 1 or monotonic() > deadline:
                break
            seed = chance.getrandbits(32)
            world = dealer.deal(SeededLuck(seed))
            # The first roll shows each face in turn, and every plan meets the same luck.
            world.dice = (FACES[sample % len(FACES)], *chance.choices(FACES, k=5))
            for index in totals:
                totals[index] += _play_out(world, plans[index], seed)
        best = sorted(totals, key=totals.__getitem__, reverse=True)
        totals = {index: totals[index] for index in best[: max(2, len(best) // 2)]}
    return plans[best[0]][0]


def _plans(game: Game) -> list[Plan]:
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


def _finish_turn(game: Game, move: Move) -> Plan:
    plan = [move]
    if not game.stack:
        game = game.clone()
        while move[0] not in ("attack", "end"):
            settle(game, move)
            if game.winner:
                break
            move = best_move(game)
            plan.append(move)
    return plan


def _play_out(world: Game, plan: Sequence[Move], seed: int) -> float:
    """The chance of winning once this turn is over. The normal bot makes the unplanned moves."""
    game = world.clone()
    seat, game.luck = game.decider or "", SeededLuck(seed)
    apply(game, plan[0])
    steps = list(plan[:0:-1])
    while game.decider and game.turn_number == world.turn_number:
        if steps and not game.stack and steps[-1] in legal_moves(game):
            apply(game, steps.pop())
        else:
            apply(game, best_move(game))
    return win_chance(game, seat)
