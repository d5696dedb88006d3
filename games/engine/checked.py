"""The path for moves from outside: read the text, refuse it with a reason, or make it."""

import re
from typing import cast

from games.engine.effects.declare import NO_EFFECT, Use, moves_of, targets_of
from games.engine.events import Event
from games.engine.flow import apply, must_fill_field
from games.engine.moves import legal_moves
from games.engine.pending import Opening, Window
from games.engine.ruleset import GUARD
from games.engine.state import Game, Move
from games.engine.turns import may_play_creature


class MoveError(ValueError):
    """A refused move, which has changed nothing. The message is a sentence for the player."""


class MalformedMove(MoveError):
    """The text isn't a move at all."""


class IllegalMove(MoveError):
    """The text is a move, but not one that this player can make now."""


_SPOT, _WORD = " [A-E][1-4]", " [A-Za-z0-9+-]{1,20}"
_FORMS = {
    "play": (f"({_WORD}){{1,4}}", "play 078 A1"),
    "power": (f"{_SPOT}({_WORD}){{0,4}}", "power A2 B1"),
    "guard": (_SPOT, "guard A2"),
    "attack": (_SPOT * 2, "attack A2 B1"),
    "choose": (f"({_WORD}){{1,3}}", "choose B2"),
    "end": ("", "end"),
    "pass": ("", "pass"),
}


def move_text(move: Move) -> str:
    return " ".join(move)


def parse_move(text: str) -> Move:
    move = tuple(text.split()) if isinstance(text, str) else ()
    if not move or move[0] not in _FORMS:
        raise MalformedMove(f"A move starts with one of these words: {', '.join(_FORMS)}.")
    pattern, example = _FORMS[move[0]]
    if not re.fullmatch(move[0] + pattern, move_text(move)):
        raise MalformedMove(f"That move isn't written properly. It should look like “{example}”.")
    return move


def play(game: Game, seat: str, text: str) -> list[Event]:
    """Make this player's move and return its events, unfiltered; or raise a MoveError."""
    move = parse_move(text)
    if reason := why_not(game, seat, move):
        raise IllegalMove(reason)
    events = game.events = []
    apply(game, move)
    return events


def why_not(game: Game, seat: str, move: Move) -> str | None:
    """Why a parsed move can't be made, in a sentence without notation; None if it can.

    `("play", card)` and `("power", spot)` without their targets say why that card doesn't glow.
    """
    if game.winner:
        return "The game is over."
    if seat != game.decider:
        return "It isn't your move right now."
    moves = legal_moves(game)
    if move in moves:
        return None
    verb = move[0]
    if verb == "play" and move[1] not in game.hands[seat]:
        return "That card isn't in your hand."
    if game.stack:
        return _why_not_now(game, move)
    if verb in ("pass", "choose"):
        return f"There is nothing to {'pass on' if verb == 'pass' else 'choose'} right now."
    if must_fill_field(game) and ("end",) not in moves:
        return "Your Battlefield is empty, so play a Creature first."
    if verb == "end":
        return "You must attack to end your turn."
    if verb == "play":
        return _why_not_card(game, seat, move)
    if move[1] not in game.field(seat):
        return "You have no Creature of your own there."
    if verb == "attack":
        return _why_not_attack(game, seat, move[2])
    if not game.rules.has_hands:
        return "In Grandma's Rules, Creatures only attack."
    if verb == "guard":
        if move[1] == GUARD[seat]:
            return "That Creature is already your Guard."
        return "You have already changed your Guard this turn."
    return _why_not_power(game, seat, move)


def _why_not_now(game: Game, move: Move) -> str:
    pending = game.stack[-1]
    if isinstance(pending, Opening):
        return "First, put down two Creatures from your hand."
    if not isinstance(pending, Window):
        return (
            "That isn't one of the choices." if move[0] == "choose" else "Make your choice first."
        )
    if move[0] != "play" or game.specs[move[1]].kind != "reaction":
        return "Right now you can only play a Reaction, or pass."
    if any(legal[:2] == move[:2] for legal in legal_moves(game)):
        return _why_not_aim(game, cast(str, game.decider), "", move[1], move[2:])
    return f"{game.specs[move[1]].name} can't answer this."


def _why_not_card(game: Game, seat: str, move: Move) -> str:
    spec = game.specs[move[1]]
    if spec.kind == "reaction":
        return f"{spec.name} is a Reaction. Keep it: you will be asked when it can be played."
    if spec.kind == "creature":
        if not may_play_creature(game):
            return "You have already played a Creature this turn."
        if len(game.field(seat)) == game.sizes[seat]:
            return "Your Battlefield is full."
        return "A Creature needs no target: it goes to your first empty spot."
    if spec.kind in game.used:
        return f"You have already played an {spec.kind.title()} this turn."
    return _why_not_aim(game, seat, "", move[1], move[2:])


def _why_not_power(game: Game, seat: str, move: Move) -> str:
    creature = game.board[move[1]]
    spec = game.specs[creature.card]
    if spec.effect is NO_EFFECT:
        return f"{spec.name} has no Power."
    if creature.power_used:
        return f"{spec.name} has already used its Power."
    if "power" in game.used:
        return "You have already used a Power this turn."
    return _why_not_aim(game, seat, move[1], creature.card, move[2:])


def _why_not_aim(game: Game, seat: str, this: str, card: str, words: Move) -> str:
    spec = game.specs[card]
    rule, use = spec.effect, Use(seat, this, card, spec.amount)
    name = f"{spec.name}'s Power" if this else spec.name
    if rule.only_if and not rule.only_if(game, use):
        return f"{name} can only be used {rule.needs}."
    legal = [move[2:] for move in moves_of(game, rule, use)]
    if not legal:
        targets = rule.targets if this else rule.card_targets
        wanted = ", then ".join(target.ask for target in targets)
        return f"{name} can't be used right now. You must be able to choose {wanted}."
    for index, target in enumerate(targets_of(game, rule, use, _nearest(legal, words))):
        if not any(aim[: index + 1] == words[: index + 1] for aim in legal):
            return f"For {name}, choose {target.ask}."
    return f"That is too many targets for {name}."


def _nearest(legal: list[Move], words: Move) -> Move:
    return next((aim for aim in legal if aim[:1] == words[:1]), legal[0])


def _why_not_attack(game: Game, seat: str, target: str) -> str:
    if target not in game.board:
        return "There is no Creature there to attack."
    if target[0] in game.rules.friends[seat]:
        return "You can't attack your own side."
    nearest = next(other for other in game.rules.opponents[seat] if game.field(other))
    if game.rules.attacks_next_only and target[0] != nearest:
        return "In a Friendly game you attack the next player who has a Creature."
    return "Their Guard is in the way, so attack the Guard."
