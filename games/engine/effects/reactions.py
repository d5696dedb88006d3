"""Reactions. Each finds what it answers on top of the stack."""

from typing import cast

from games.engine.effects.declare import Target, Use, effect
from games.engine.pending import (
    ACTION,
    DEFLECTED,
    HIT,
    POWER,
    REACTION,
    ROLL,
    Attack,
    Declared,
    Hit,
    Reroll,
)
from games.engine.state import Game, Move
from games.engine.sums import bounced


@effect(windows=(ACTION, REACTION), names=("cancel_card",))
@effect(windows=(POWER,), names=("cancel_power",))
def cancel(game: Game, use: Use) -> None:
    stopped = cast(Declared, game.stack.pop())
    if stopped.kind != POWER:
        game.discard.append(stopped.card)
    game.tell({
        "type": "cancel", "seat": stopped.seat, "kind": stopped.kind, "card": stopped.card,
        "spot": stopped.spot, "by": use.seat, "by_card": use.card,
    })  # fmt: skip


@effect(windows=(ROLL,))
def reroll(game: Game, use: Use) -> None:
    faces = [game.roll() for _ in range(use.amount)]
    game.stack.append(Reroll(use.seat, tuple(faces)))
    game.tell({"type": "reroll", "seat": use.seat, "faces": faces})


@effect(windows=(HIT, DEFLECTED))
def block_attack(game: Game, use: Use) -> None:
    hit = cast(Hit, game.stack.pop())
    card = game.board[hit.target].card
    game.tell({
        "type": "block", "seat": use.seat, "spot": hit.target, "card": card, "damage": hit.damage,
    })  # fmt: skip


@effect(windows=(HIT, DEFLECTED), names=("deflect", "deflect_all"))
def deflect(game: Game, use: Use) -> None:
    hit = cast(Hit, game.stack.pop())
    amount = bounced(use.amount, hit.damage)
    card = game.board[hit.target].card
    # Just above the Attack, so that older deflections land first.
    game.stack.insert(1, Hit(hit.target, card, hit.source, amount, True))
    if left := hit.damage - amount:
        game.stack.append(Hit(hit.source, hit.source_card, hit.target, left, hit.deflected))
    game.tell({
        "type": "deflect", "seat": use.seat, "spot": hit.target, "card": card, "damage": amount,
        "left": left, "target": hit.source, "target_card": hit.source_card,
    })  # fmt: skip


def _beside_the_target(game: Game, use: Use, _: Move) -> list[str]:
    target = cast(Hit, game.stack[-1]).target
    return [spot for spot in game.field(target[0]) if spot != target]


@effect(Target("spot", "another Creature to take the hit", _beside_the_target), windows=(HIT,))
def redirect(game: Game, use: Use, spot: str) -> None:
    attack, hit = cast(Attack, game.stack[0]), cast(Hit, game.stack[-1])
    game.stack[0] = Attack(attack.attacker, spot, attack.again)
    game.stack[-1] = Hit(hit.source, hit.source_card, spot, hit.damage, hit.deflected)
    game.tell({
        "type": "redirect", "seat": use.seat, "spot": hit.target,
        "card": game.board[hit.target].card, "target": spot, "target_card": game.board[spot].card,
        "damage": hit.damage,
    })  # fmt: skip
