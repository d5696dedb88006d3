"""Making a move, and running the game on to its next decision."""

from typing import cast

from collection.cards.deckrules import STARTING_CREATURES
from games.engine.attack import after_roll, finish_attack, land_hit, start_attack
from games.engine.choices import Open, choose
from games.engine.creatures import attach, trade_places
from games.engine.describe import describe_targets
from games.engine.drawing import dig
from games.engine.effects.declare import Use
from games.engine.events import Declaration, Event
from games.engine.pending import (
    POWER,
    REACTION,
    Attack,
    Declared,
    Hit,
    Opening,
    Resolving,
    Roll,
)
from games.engine.ruleset import GUARD, SPOTS
from games.engine.state import Creature, Game, Move
from games.engine.turns import check_win, end_turn, may_play_creature, start_turn
from games.engine.windows import ask


def apply(game: Game, move: Move) -> None:
    """The fast path: the move must be one of `legal_moves`, and is not checked."""
    seat, verb = game.decider, move[0]
    assert seat is not None
    if verb == "play":
        card = move[1]
        game.hands[seat].remove(card)
        spec = game.specs[card]
        if not game.stack:
            game.used += (spec.kind,)
        if spec.kind == "creature":
            _play_creature(game, seat, Creature(card, spec.health))
        elif spec.kind == "upgrade":
            attach(game, seat, move[2], card, "hand")
        else:
            _declare(game, Declared(spec.kind, seat, card, "", move[2:]))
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
        if game.events is not None:
            game.tell({"type": "pass", "seat": seat, "audience": [seat]})
    elif verb == "choose":
        choose(game, move[1:])
    else:
        game.tell({"type": "end", "seat": seat})
        game.quiet_turns += 1
        end_turn(game)
    # A Creature, an Upgrade or a new Guard leaves the same player in the same Main Phase.
    if game.stack or verb == "end" or game.winner:
        advance(game)


def advance(game: Game) -> None:
    """Do whatever happens by itself, until someone must decide or the game is over."""
    stack = game.stack
    while stack:
        pending = stack[-1]
        decider = None
        if type(pending) is Attack:
            finish_attack(game, pending)
        elif type(pending) is Hit:
            decider = land_hit(game, pending)
        elif type(pending) is Declared:
            decider = _take_effect(game, pending)
        elif type(pending) is Opening:
            decider = _open(game, pending)
        elif type(pending) is Roll:
            decider = after_roll(game, pending)
        elif type(pending) is Resolving:
            stack.pop()
            _finish(game, Use(pending.seat, pending.spot, pending.card, 0))
        else:
            decider = cast(Open, pending).seat
        if decider:
            game.decider = decider
            return
    if game.winner:
        game.decider = None
        return
    seat = game.decider = game.turn
    if (
        not game.layout[seat].field
        and game.kinds["creature"].isdisjoint(game.hands[seat])
        and must_fill_field(game)
    ):
        dig(game, seat)


def must_fill_field(game: Game) -> bool:
    return not game.field(game.turn) and may_play_creature(game) and game.rules.has_hands


def _play_creature(game: Game, seat: str, creature: Creature) -> None:
    for spot in SPOTS[seat]:
        if spot not in game.board:
            game.place(spot, creature)
            if game.events is not None:
                game.tell({"type": "creature", "seat": seat, "spot": spot, "card": creature.card})
            return


def _declare(game: Game, declared: Declared) -> None:
    # The window below, if there is one, starts over whatever becomes of this.
    game.passed = 0
    game.stack.append(declared)
    if game.events is not None:
        told: Declaration = {
            "seat": declared.seat,
            "card": declared.card,
            "spot": declared.spot,
            "effect": game.specs[declared.card].effect.name,
            "targets": describe_targets(game, declared),
        }
        game.tell(cast(Event, {"type": declared.kind, **told}))


def _take_effect(game: Game, declared: Declared) -> str | None:
    if asked := ask(game, declared.kind, declared.seat):
        return asked
    game.stack.pop()
    kind, targets, spec = declared.kind, declared.targets, game.specs[declared.card]
    use = Use(declared.seat, declared.spot, declared.card, spec.amount)
    if kind == REACTION:
        game.discard.append(use.card)
    spec.effect.does(game, use, *targets)
    if kind == REACTION:
        return None
    if game.stack:
        # The effect has left a choice open, and is finished after it.
        game.stack.insert(0, Resolving(kind, use.seat, use.card, use.this))
    else:
        _finish(game, use)
    return None


def _finish(game: Game, use: Use) -> None:
    if not use.this:
        game.discard.append(use.card)
    elif then := game.specs[use.card].then:
        then.does(game, use)
    check_win(game, use.seat)


def _open(game: Game, opening: Opening) -> str | None:
    if len(game.field(opening.seat)) < STARTING_CREATURES:
        return opening.seat
    following = game.rules.next[opening.seat]
    if following == game.turn:
        game.stack.pop()
        start_turn(game, following)
    else:
        game.stack[-1] = Opening(following)
    return None
