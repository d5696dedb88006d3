"""The hard bot: play each plan for the turn against the same samples of what it can't see, and
weigh where each leaves the game. Its budgets are counts, so a seed repeats."""

from math import fsum, sqrt
from random import Random
from time import monotonic

from collection.cards.cardmap import CardMap
from games.bots.chances import win_chance
from games.bots.normal import best_move, imagine
from games.bots.plans import Plan, promising_plans, with_thriftier_plans
from games.engine import FACES, Game, Move, SeededLuck, View, apply, legal_moves
from games.engine.sample import Dealer
from games.engine.specs import Specs

ROUNDS = (6, 6, 12)
"""A quick thought's samples. After each round the worse half of the plans is dropped."""
NEAR_ROUNDS, FAR_ROUNDS = 3, 18
"""The most rounds of six samples: to the end of this turn, then to the end of the next."""
MOST_WORK = 12_000
"""No round starts once this many moves have been looked at, which bounds a crowded table."""
FINALISTS = 4
DOUBT = 0.025
"""A plan that ends this turn within this chance of the best may yet prove better."""
NEAR_WEIGHT = 0.35
"""How much the end of this turn still counts beside the end of the next, which is noisier."""
ERRORS = 1.4
"""A plan is dropped once it is this many standard errors behind."""
MAX_SECONDS = 3.0
"""A safety net for a very slow machine. Only when it is reached can a seed fail to repeat."""

Scores = dict[Plan, list[float]]
"""Each plan's chance of winning in each sample so far."""


def think(view: View, deck: CardMap, specs: Specs, chance: Random) -> Move:
    """With two players, the closest plans are also played through the next turn."""
    if len(view["players"]) > 2:
        return think_quickly(view, deck, specs, chance)
    trials, game = _Trials(view, deck, specs, chance), imagine(view, specs)
    plans = with_thriftier_plans(game, promising_plans(game))
    near = trials.race(dict.fromkeys(plans, 0.0), turns=1, rounds=NEAR_ROUNDS, doubt=DOUBT)
    by_first_move: dict[Move, Plan] = {}
    for plan in near:
        by_first_move.setdefault(plan[0], plan)
    starts = {plan: NEAR_WEIGHT * near[plan] for plan in list(by_first_move.values())[:FINALISTS]}
    # A little less than no doubt, so that it gives up on telling equal plans apart.
    far = trials.race(starts, turns=2, rounds=FAR_ROUNDS, doubt=-0.002)
    return next(iter(far))[0]


def think_quickly(view: View, deck: CardMap, specs: Specs, chance: Random) -> Move:
    """To the end of this turn only."""
    trials = _Trials(view, deck, specs, chance)
    scores: Scores = {plan: [] for plan in promising_plans(imagine(view, specs))}
    for samples in ROUNDS:
        for sample in range(samples if len(scores) > 1 else 0):
            trials.sample(scores, (FACES[sample % len(FACES)],), turns=1)
        best = sorted(scores, key=lambda plan: -fsum(scores[plan]))
        scores = {plan: scores[plan] for plan in best[: max(2, len(best) // 2)]}
    return next(iter(scores))[0]


class _Trials:
    """Plays plans out, for one decision."""

    def __init__(self, view: View, deck: CardMap, specs: Specs, chance: Random) -> None:
        self.deadline = monotonic() + MAX_SECONDS
        self.dealer, self.chance = Dealer(view, deck, specs), chance
        self.work = 0

    def race(
        self, starts: dict[Plan, float], turns: int, rounds: int, doubt: float
    ) -> dict[Plan, float]:
        """The plans that may be the best, best first, each with its head start plus its mean."""
        scores: Scores = {plan: [] for plan in starts}
        means = starts
        for number in range(rounds):
            if len({plan[0] for plan in scores}) == 1 or self.work > MOST_WORK:
                break
            # Over six rounds, the first two rolls show every pair of faces.
            for index, face in enumerate(FACES):
                self.sample(scores, (face, FACES[(index + number + 1) % len(FACES)]), turns)
            if monotonic() > self.deadline:
                break
            means = {plan: starts[plan] + fsum(got) / len(got) for plan, got in scores.items()}
            best, *others = sorted(means, key=lambda plan: -means[plan])
            close = [
                plan
                for plan in others
                if means[best] - means[plan] < doubt + ERRORS * _error(scores[best], scores[plan])
            ]
            scores = {plan: scores[plan] for plan in (best, *close)}
        return {plan: means[plan] for plan in scores}

    def sample(self, scores: Scores, first_rolls: tuple[str, ...], turns: int) -> None:
        """Deal the hidden cards once. Every plan meets that deal, and the same luck."""
        if monotonic() > self.deadline:
            return
        seed = self.chance.getrandbits(32)
        world = self.dealer.deal(SeededLuck(seed))
        world.dice = (*first_rolls, *self.chance.choices(FACES, k=5))
        for plan, got in scores.items():
            got.append(self._play_out(world, plan, seed, turns))

    def _play_out(self, world: Game, plan: Plan, seed: int, turns: int) -> float:
        """The chance of winning after so many turns. The normal bot makes the unplanned moves."""
        game, now = world.clone(), world.turn_number
        seat, game.luck = game.decider or "", SeededLuck(seed)
        apply(game, plan[0])
        steps = list(plan[:0:-1])
        while game.decider and game.turn_number < now + turns:
            moves = legal_moves(game)
            if steps and not game.stack and game.turn_number == now and steps[-1] in moves:
                apply(game, steps.pop())
            else:
                self.work += len(moves)
                apply(game, best_move(game))
        return win_chance(game, seat)


def _error(ours: list[float], theirs: list[float]) -> float:
    """The standard error of the mean gap. A few samples that agree may have missed a rare card."""
    gaps = [one - other for one, other in zip(ours, theirs, strict=True)]
    count, mean = len(gaps), fsum(gaps) / len(gaps)
    squares = fsum([(gap - mean) ** 2 for gap in gaps]) + (0.01 if count < 12 else 0.0)
    return sqrt(squares / count / (count - 1))
