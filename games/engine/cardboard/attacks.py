"""An attack lands at once. A Reaction is told afterwards, and the attack is then played again."""

from typing import NamedTuple, cast

from games.engine.attack import after_roll, land_hit, tell_attack, use_roll
from games.engine.cardboard.reading import read_amount
from games.engine.checked import IllegalMove
from games.engine.choices import choose
from games.engine.effects import EFFECTS
from games.engine.effects.declare import Use
from games.engine.pending import Attack, Carry, Hit, Roll, Split
from games.engine.state import Game, Move

_REACTIONS = {"block": "block_attack", "bounce": "deflect", "redirect": "redirect"}
SECOND = "attack"
"""In `game.used` between the two attacks of a Creature that attacks twice."""


class Played(NamedTuple):
    offers: list[Move]
    """The answers that could still be added, less their amounts."""
    passes_turn: bool


def play_attack(game: Game, attacker: str, target: str, faces: Move, answers: list[Move]) -> Played:
    """`faces` are those rolled, with the one that counts first."""
    creature, seat = game.board[attacker], attacker[0]
    is_second = SECOND in game.used and game.turn == seat
    game.turn = seat
    game.stack.append(Attack(attacker, target, False))
    tell_attack(game, attacker, target, is_second)
    use_roll(game, attacker, target, faces[0], faces, None)
    if isinstance(roll := game.stack[-1], Roll):
        after_roll(game, roll)
    waiting, offers = answers[:], list[Move]()
    while len(game.stack) > 1:
        pending = cast(Hit | Split | Carry, game.stack[-1])
        fitting = _answers_to(game, pending)
        answer = waiting.pop(0) if waiting and waiting[0][:2] in fitting else ()
        # Answers come in order, so one closes the chance to answer anything before it.
        offers = [] if answer else offers + fitting
        _settle(game, pending, answer)
    if waiting:
        raise IllegalMove(f"The last attack has nothing that “{' '.join(waiting[0])}” can answer.")
    # A win has cleared the stack.
    last_target = cast(Attack, game.stack.pop()).target if game.stack else ""
    both_stand = attacker in game.board and last_target in game.board
    again = both_stand and "attack_twice" in creature.effects and not is_second
    game.used = (SECOND,) if again else ()
    return Played(list(dict.fromkeys(offers)), not again)


def _settle(game: Game, pending: Hit | Split | Carry, answer: Move) -> None:
    """With no answer, the hit lands whole on its target."""
    if isinstance(pending, Split):
        share = (answer[1], str(read_amount(answer[2], 1, pending.damage - 1))) if answer else ()
        choose(game, share or ("none",))
    elif isinstance(pending, Carry):
        takers = answer[1:] or game.field(pending.opponent)
        if len(takers) == 1:
            choose(game, takers)
        else:
            game.stack.pop()
    elif answer and answer[0] in _REACTIONS:
        _react(game, pending, *answer)
    else:
        land_hit(game, pending)


def _answers_to(game: Game, pending: Hit | Split | Carry) -> list[Move]:
    if isinstance(pending, Carry):
        takers = game.field(pending.opponent)
        return [("carry", spot) for spot in takers if len(takers) > 1]
    if pending.target not in game.board:
        return []
    others = [spot for spot in game.field(pending.target[0]) if spot != pending.target]
    if isinstance(pending, Split):
        return [("split", spot) for spot in others]
    answers: list[Move] = [("block", pending.target), ("bounce", pending.target)]
    if sum(isinstance(hit, Hit) and hit.target == pending.target for hit in game.stack) > 1:
        answers.append(("land", pending.target))
    return answers + [("redirect", spot) for spot in others if not pending.deflected]


def _react(game: Game, hit: Hit, verb: str, spot: str, most: str = "") -> None:
    use = Use(hit.target[0], "", "", read_amount(most) if most else 0)
    EFFECTS[_REACTIONS[verb]].does(game, use, *([spot] if verb == "redirect" else []))
