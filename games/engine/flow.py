"""Making a move, and running the game on to its next decision."""

from collections.abc import Callable
from typing import Any

from games.engine.attack import after_roll, finish_attack, land_hit, start_attack
from games.engine.choices import Open, choose
from games.engine.creatures import trade_places
from games.engine.describe import describe_targets
from games.engine.drawing import creatures_among, dig
from games.engine.effects.declare import Use
from games.engine.pending import (
    ACTION,
    POWER,
    REACTION,
    Attack,
    Declared,
    Hit,
    Resolving,
    Roll,
    Setup,
)
from games.engine.state import Creature, Game, Move
from games.engine.table import GRANDMA, GUARD, SPOTS
from games.engine.turns import check_win, end_turn, may_play_creature, start_turn
from games.engine.windows import ask

STARTING_CREATURES = 2


def apply(game: Game, move: Move) -> None:
    """The fast path: the move must be one of `legal_moves`, and is not checked."""
    seat, verb = game.decider, move[0]
    assert seat is not None
    if verb == "play":
        _play_card(game, seat, move)
    elif verb == "attack":
        start_attack(game, move[1], move[2])
    elif verb == "power":
        creature = game.board[move[1]]
        creature.power_used = True
        game.used += ("power",)
        _declare(game, Declared(POWER, seat, creature.card, move[1], move[2:]))
    elif verb == "guard":
        game.used += ("guard",)
        trade_places(game, seat, "guard", (move[1], GUARD[seat]))
    elif verb == "pass":
        game.passed += 1
        game.tell("pass", seat=seat, audience=[seat])
    elif verb == "choose":
        choose(game, move[1:])
    else:
        game.tell("end", seat=seat)
        end_turn(game, attacked=False)
    advance(game)


def advance(game: Game) -> None:
    """Do whatever happens by itself, until someone must decide or the game is over."""
    stack = game.stack
    while stack:
        pending = stack[-1]
        if decider := _STEPS[type(pending)](game, pending):
            game.decider = decider
            return
    if game.winner:
        game.decider = None
        return
    seat = game.decider = game.turn
    if (
        not game.layout.fields[seat]
        and must_fill_field(game)
        and not creatures_among(game, game.hands[seat])
    ):
        dig(game, seat)


def must_fill_field(game: Game) -> bool:
    return not game.field(game.turn) and may_play_creature(game) and game.table.mode != GRANDMA


def _play_card(game: Game, seat: str, move: Move) -> None:
    card = move[1]
    game.hands[seat].remove(card)
    spec = game.specs[card]
    if not game.stack:
        game.used += (spec.kind,)
    if spec.kind == "creature":
        for spot in SPOTS[seat]:
            if spot not in game.board:
                break
        game.place(spot, Creature(card, spec.health))
        if game.events is not None:
            game.tell("creature", seat=seat, spot=spot, card=card)
    elif spec.kind == "upgrade":
        spec.effect.does(game, Use(seat, "", card, spec.amount), move[2])
    else:
        _declare(game, Declared(spec.kind, seat, card, "", move[2:]))


def _declare(game: Game, declared: Declared) -> None:
    # The window below, if there is one, starts over whatever becomes of this.
    game.passed = 0
    game.stack.append(declared)
    if game.events is not None:
        game.tell(
            declared.kind, seat=declared.seat, card=declared.card, spot=declared.spot,
            effect=game.specs[declared.card].effect.name, targets=describe_targets(game, declared),
        )  # fmt: skip


def _take_effect(game: Game, declared: Declared) -> str | None:
    if asked := ask(game, declared):
        return asked
    kind, seat, card, spot = declared.kind, declared.seat, declared.card, declared.spot
    if kind == REACTION:
        game.stack.pop()
        game.discard.append(card)
    else:
        game.stack[-1] = Resolving(kind, seat, card, spot)
    spec = game.specs[card]
    spec.effect.does(game, Use(seat, spot, card, spec.amount), *declared.targets)
    return None


def _finish_resolving(game: Game, resolving: Resolving) -> None:
    game.stack.pop()
    seat, card = resolving.seat, resolving.card
    if resolving.kind == ACTION:
        game.discard.append(card)
    elif then := game.specs[card].then:
        then.does(game, Use(seat, resolving.spot, card, 0))
    check_win(game, seat)


def _set_up(game: Game, setup: Setup) -> str | None:
    if len(game.field(setup.seat)) < STARTING_CREATURES:
        return setup.seat
    following = game.table.next[setup.seat]
    if following == game.turn:
        game.stack.pop()
        start_turn(game, following)
    else:
        game.stack[-1] = Setup(following)
    return None


def _await_choice(game: Game, choice: Any) -> str | None:
    seat: str = choice.seat
    return seat


_STEPS: dict[type, Callable[[Game, Any], str | None]] = {
    Setup: _set_up,
    Declared: _take_effect,
    Resolving: _finish_resolving,
    Attack: finish_attack,
    Roll: after_roll,
    Hit: land_hit,
    **dict.fromkeys(Open.__args__, _await_choice),
}
