"""How an effect is declared, and how its moves follow from the declaration."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from games.engine.state import Game, Move


class Use:
    """Who is using an effect. `this` is the spot of a Power's Creature, and empty for a card."""

    __slots__ = ("amount", "card", "seat", "this")

    def __init__(self, seat: str, this: str, card: str, amount: int) -> None:
        self.seat = seat
        self.this = this
        self.card = card
        self.amount = amount


@dataclass(frozen=True, slots=True)
class Target:
    type: str
    """spot, player, hand_card, discard_card, pile_card, slot or amount."""
    ask: str
    """Completes "Choose …"."""
    options: Callable[[Game, Use, Move], Sequence[str]]
    """Given the move so far, which ends with the targets chosen before this one."""
    fixed: bool = False
    """The options depend only on which spots are filled, so the Layout may remember them."""


@dataclass(frozen=True, slots=True, eq=False)
class Rule:
    name: str
    does: Callable[..., None]
    """Given the game, the Use and the targets."""
    targets: tuple[Target, ...] = ()
    card_targets: tuple[Target, ...] = ()
    """The targets when a card has the effect, so that there is no "this"."""
    only_if: Callable[[Game, Use], bool] | None = None
    needs: str = ""
    """What `only_if` asks for. Completes "It can only be used …"."""
    windows: tuple[str, ...] = ()
    """What a Reaction answers."""
    slot: str = ""
    """Where an Upgrade goes."""
    copies: bool = False
    """The first target is a Creature, and its Power's targets follow."""
    fixed: bool = False
    """Its moves depend only on which spots are filled."""


NO_EFFECT = Rule("", lambda game, use: None, only_if=lambda game, use: False, fixed=True)
EFFECTS: dict[str, Rule] = {}
Does = Callable[..., None]


def effect(
    *targets: Target,
    card_targets: tuple[Target, ...] | None = None,
    only_if: Callable[[Game, Use], bool] | None = None,
    needs: str = "",
    windows: tuple[str, ...] = (),
    slot: str = "",
    copies: bool = False,
    names: tuple[str, ...] = (),
) -> Callable[[Does], Does]:
    """Declare the decorated function as the effect of its name, or of each of `names`."""

    of_card = card_targets or targets
    fixed = not only_if and all(target.fixed for target in targets + of_card)

    def declare(does: Does) -> Does:
        for name in names or (does.__name__,):
            EFFECTS[name] = Rule(
                name, does, targets, of_card, only_if, needs, windows, slot, copies, fixed
            )
        return does

    return declare


def copied(game: Game, use: Use, model: str) -> tuple[Rule, Use]:
    """The Power of the Creature at `model`, as this Creature would use it."""
    card = game.board[model].card
    spec = game.specs[card]
    return spec.effect, Use(use.seat, use.this, card, spec.amount)


def moves_of(game: Game, rule: Rule, use: Use) -> list[Move]:
    """Every move with which the effect can be used now."""
    if rule.only_if and not rule.only_if(game, use):
        return []
    moves: list[Move]
    if use.this:
        moves, targets = [("power", use.this)], rule.targets
    else:
        moves, targets = [("play", use.card)], rule.card_targets
    # Plain loops: this is the engine's busiest function, and they beat comprehensions here.
    for target in targets:
        begun, moves = moves, []
        for move in begun:
            for option in target.options(game, use, move):
                moves.append(move + (option,))  # noqa: RUF005
    if rule.copies:
        return [m + own[2:] for m in moves for own in moves_of(game, *copied(game, use, m[2]))]
    return moves


def targets_of(game: Game, rule: Rule, use: Use, words: Sequence[str]) -> tuple[Target, ...]:
    """The Target that each word of a legal aim answers."""
    targets = rule.targets if use.this else rule.card_targets
    return targets + copied(game, use, words[0])[0].targets if rule.copies else targets
