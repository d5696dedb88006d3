"""The easy bot plays like a young child: it forgets things and picks the wrong attacker, but it
never harms its own side or helps another, and it leaves alone whoever is behind."""

from random import Random

from games.bots.normal import best_move, rate, settle
from games.engine import Game, Move, describe_move, legal_moves
from games.engine.pending import Declared, Rearrange, Reroll, Window
from games.engine.windows import PASS

REMEMBERS = {"creature": 0.8, "upgrade": 0.6, "action": 0.45, "power": 0.45, "reaction": 0.6}
"""The chance that it thinks of each kind of move when it could make one."""


def think(game: Game, chance: Random, memory: float = 1.0) -> Move:
    """With a `memory` below 1, it forgets more."""
    moves = legal_moves(game)
    pending = game.stack[-1] if game.stack else None
    behind = _behind(game)
    if isinstance(pending, Reroll | Rearrange):
        return best_move(game)
    if isinstance(pending, Declared) and pending.seat in behind:
        return PASS
    # What it does when it has thought of nothing else.
    plain = [move for move in moves if move[0] in ("attack", "end", "pass")]
    if not plain:
        return chance.choice(moves)
    remembered = [kind for kind, odds in REMEMBERS.items() if chance.random() < odds * memory]
    ideas = [m for m in moves if _kind(game, m) in remembered and not _picks_on(game, m, behind)]
    if ideas and (sensible := _sensible(game, ideas, plain, isinstance(pending, Window))):
        return chance.choice(sensible)
    return chance.choice([move for move in plain if not _picks_on(game, move, behind)] or plain)


def _kind(game: Game, move: Move) -> str:
    return game.specs[move[1]].kind if move[0] == "play" else move[0]


def _behind(game: Game) -> list[str]:
    """The opponents who are furthest from their goal, unless all the opponents are level."""
    needs = {seat: game.needs(seat) for seat in game.rules.opponents[game.decider or ""]}
    most, least = max(needs.values()), min(needs.values())
    return [seat for seat, needed in needs.items() if needed == most > least]


def _picks_on(game: Game, move: Move, behind: list[str]) -> bool:
    return bool(behind) and any(
        target["type"] in ("spot", "player") and target["value"][0] in behind
        for target in describe_move(game, move)["targets"]
    )


def _sensible(game: Game, ideas: list[Move], plain: list[Move], reacting: bool) -> list[Move]:
    """The ideas that beat doing nothing, and that hurt no friend."""
    values = rate(game, ideas + plain)
    nothing = max(values[len(ideas) :])
    return [
        move
        for move, value in zip(ideas, values, strict=False)
        if value > nothing and (reacting or not _backfires(game, move))
    ]


def _backfires(game: Game, move: Move) -> bool:
    """Whether a move costs a friendly Creature its Health or its life, or heals an opponent's."""
    then = game.clone()
    then.events = []
    settle(then, move)
    friends = game.rules.friends[game.turn]
    for event in then.events:
        match event["type"]:
            case "hit" | "shield" | "discard_creature" if event["spot"][0] in friends:
                return True
            case "health" if event["cause"] != "swap":
                gained = event["after"] - event["before"]
                if gained < 0 if event["spot"][0] in friends else gained > 0:
                    return True
    return False
