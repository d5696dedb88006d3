"""The normal bot: try each move on the table as it sees it, and judge what that leaves."""

from collections.abc import Sequence
from statistics import fmean
from typing import Final

from games.bots.judge import attack_gain, creature_worths, judge
from games.engine.creatures import trade_places
from games.engine.effects.declare import NO_EFFECT
from games.engine.flow import apply
from games.engine.luck import FACES, LoadedDie
from games.engine.moves import legal_moves
from games.engine.pending import Hit, Opening, Rearrange, Roll, Split, Window
from games.engine.ruleset import GUARD
from games.engine.sample import seen_game
from games.engine.specs import Spec, Specs
from games.engine.state import Game, Move
from games.engine.view import View
from games.engine.windows import PASS

UNSEEN: Final = "?"
_UNSEEN_SPEC: Final = Spec("a card", "unseen", 0, 0, NO_EFFECT, 0, None, windows=())
DONE: Final[Move] = ("choose", "done")
SCRATCH: Final = 4
MOST_ROLLS: Final = 100
"""More are no surer to show the best face, and their odds overflow. Old cards may have more."""
MARGIN: Final = 0.005
"""A move must gain this much to be worth making when it needn't be."""


def imagine(view: View, specs: Specs) -> Game:
    """The game as seen, with a blank of average worth for every card that isn't."""
    game = seen_game(view, specs)
    game.specs = specs | {UNSEEN: _UNSEEN_SPEC}
    game.deck = [UNSEEN] * view["deck_size"]
    for player in view["players"]:
        hand = game.hands[player["seat"]]
        hand += [UNSEEN] * (player["hand_size"] - len(hand))
    return game


def after(game: Game, move: Move, luck: LoadedDie) -> Game:
    game = game.clone()
    game.luck, game.dice = luck, ()
    settle(game, move)
    return game


def settle(game: Game, move: Move) -> None:
    """Make a move and go on to the next Main Phase, with no Reactions and each choice made well."""
    apply(game, move)
    while game.stack and not isinstance(game.stack[-1], Opening):
        pending = game.stack[-1]
        if isinstance(pending, Window):
            apply(game, PASS)
        elif isinstance(pending, Rearrange):
            # One swap shows whether rearranging is worth a card.
            if move[0] != "choose":
                apply(game, best_move(game))
            if game.stack:
                apply(game, DONE)
        else:
            apply(game, best_move(game))


def outlook(game: Game, move: Move, seat: str) -> float:
    """What a move leaves, judged over every face of the die if it leads to a roll."""
    if move[0] == "guard":
        # The commonest move of all is its own undoing, so it needs no copy of the game.
        pair = move[1], GUARD[seat]
        trade_places(game, seat, "guard", pair)
        value = judge(game, seat)
        trade_places(game, seat, "guard", pair)
        return value
    die = LoadedDie(FACES[0])
    first = judge(after(game, move, die), seat)
    if not die.rolled:
        return first
    values = sorted([first, *(judge(after(game, move, LoadedDie(f)), seat) for f in FACES[1:])])
    spec = game.specs[move[1]] if move[0] == "play" else None
    # Whoever rerolls picks the best of their rolls.
    rolls = min(spec.amount, MOST_ROLLS) if spec and spec.effect.name == "reroll" else 1
    ways: list[int] = [(rank + 1) ** rolls - rank**rolls for rank in range(len(FACES))]
    return fmean(values, ways)


def rate(game: Game, moves: Sequence[Move]) -> list[float]:
    """Each move's outlook for the decider. The best attack's is the position as it stands."""
    seat = game.decider
    assert seat is not None
    gains: dict[Move, float] = {}
    standing = top = 0.0
    if moves[-1][0] in ("attack", "end"):
        worths = creature_worths(game)
        standing = judge(game, seat, worths) + MARGIN
        for move in moves:
            if move[0] == "attack":
                gain = gains[move] = attack_gain(game, worths, move[1], move[2])
                if gain > top:
                    top = gain
    values = []
    for move in moves:
        verb = move[0]
        if verb == "attack":
            values.append(standing + gains[move] - top)
        elif verb == "end":
            values.append(standing)
        elif verb == "pass" or move == DONE:
            values.append(outlook(game, move, seat) + MARGIN)
        else:
            values.append(outlook(game, move, seat))
    return values


def worth_trying(game: Game) -> list[Move]:
    """The legal moves, less idle heals and splits, and Reactions to a scratch on a Shield."""
    moves = legal_moves(game)
    pending = game.stack[-1] if game.stack else None
    if pending is None:
        return [m for m in moves if len(m) != 3 or m[0] == "attack" or not _heals_nothing(game, m)]
    if isinstance(pending, (Roll, Hit)) and pending.damage <= SCRATCH:
        source = pending.source if isinstance(pending, Hit) else pending.attacker
        could_defeat = source in game.board and game.board[source].health <= pending.damage
        if game.has_shield(game.board[pending.target]) and not could_defeat:
            return [PASS]
    if isinstance(pending, Split):
        # Send 1 (which breaks a Shield), just enough to defeat, or all that the target can spare.
        useful = {1, pending.damage - 1, pending.damage - game.board[pending.target].health}
        return [
            move
            for move in moves
            if len(move) == 2 or int(move[2]) in useful | {game.board[move[1]].health}
        ]
    return moves


def _heals_nothing(game: Game, move: Move) -> bool:
    spec = game.specs[move[1] if move[0] == "play" else game.board[move[1]].card]
    if spec.effect.name != "heal" or spec.then:
        return False
    target = game.board[move[2]]
    return target.health >= game.max_health(target)


def best_move(game: Game) -> Move:
    return best_of(game, worth_trying(game))


def best_of(game: Game, moves: list[Move]) -> Move:
    if len(moves) == 1:
        return moves[0]
    values = rate(game, moves)
    return moves[values.index(max(values))]
