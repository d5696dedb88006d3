"""Starting and ending turns, and ending the game."""

from games.engine.drawing import draw
from games.engine.events import WinReason
from games.engine.ruleset import DRAW, MAX_TURNS, QUIET_ROUNDS
from games.engine.state import Game


def start_turn(game: Game, seat: str) -> None:
    game.turn = seat
    game.turn_number += 1
    if game.events is None and game.deck and game.rules.has_hands:
        # All that the rest comes to in most turns of a simulation.
        game.hands[seat].append(game.deck.pop())
        return
    game.tell({"type": "turn", "seat": seat, "number": game.turn_number})
    if game.rules.has_hands:
        draw(game, seat, 1, "turn")


def end_turn(game: Game) -> None:
    if "power" in game.used:
        for creature in game.board.values():
            creature.boost, creature.effects = 0, ()
    game.used = game.effects = ()
    if game.quiet_turns and game.quiet_turns >= QUIET_ROUNDS * len(game.rules.seats):
        _call_time(game, "stalled")
    elif game.turn_number >= MAX_TURNS:
        _call_time(game, "turn_limit")
    else:
        start_turn(game, game.rules.next[game.turn])


def check_win(game: Game, seat: str) -> bool:
    """End the game if this player, who may just have scored, has won it."""
    side = game.rules.side[seat]
    won = len(game.piles[side]) >= game.rules.goals[side]
    if won:
        _finish(game, side, "goal")
    return won


def _call_time(game: Game, reason: WinReason) -> None:
    most = max(map(len, game.piles.values()))
    leaders = [side for side, pile in game.piles.items() if len(pile) == most]
    _finish(game, leaders[0] if len(leaders) == 1 else DRAW, reason)


def _finish(game: Game, winner: str, reason: WinReason) -> None:
    game.winner = winner
    game.stack.clear()
    game.tell({"type": "win", "winner": winner, "reason": reason})


def may_play_creature(game: Game) -> bool:
    return "creature" not in game.used or (
        "extra_creature" in game.effects and game.used.count("creature") < 2
    )
