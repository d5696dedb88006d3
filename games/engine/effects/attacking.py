"""Effects that last for this turn, and direct damage."""

from collections.abc import Sequence

from games.engine.creatures import damage, set_health
from games.engine.effects.declare import Use, effect
from games.engine.effects.targets import ANY_CREATURE, ANY_GUARD, OPPONENT, opponent_that
from games.engine.ruleset import GUARD
from games.engine.state import Game


def _boost(game: Game, spot: str, amount: int) -> None:
    creature = game.board[spot]
    creature.boost += amount
    if game.events is not None:
        attack = game.attack_points(creature)
        game.tell({
            "type": "boost", "spot": spot, "card": creature.card, "amount": amount,
            "attack": attack,
        })  # fmt: skip


@effect()
def boost(game: Game, use: Use) -> None:
    _boost(game, use.this, use.amount)


@effect()
def boost_per_upgrade(game: Game, use: Use) -> None:
    upgrades = sum(len(game.board[spot].upgrades()) for spot in game.field(use.seat))
    _boost(game, use.this, use.amount * upgrades)


@effect()
def swap_stats(game: Game, use: Use) -> None:
    creature = game.board[use.this]
    points = game.attack_points(creature)
    _boost(game, use.this, creature.health - points)
    set_health(game, use.this, points, use.seat, "swap")


@effect(names=("double", "best_of_two", "attack_any", "attack_twice", "split_attack", "carry_over"))
def for_this_turn(game: Game, use: Use) -> None:
    """Leaves a mark, which the attack reads."""
    name = game.specs[use.card].effect.name
    if not use.this:
        _mark_the_player(game, use, name)
        return
    creature = game.board[use.this]
    creature.effects += (name,)
    if game.events is not None:
        game.tell({
            "type": "effect", "seat": use.seat, "effect": name, "spot": use.this,
            "card": creature.card, "attack": game.attack_points(creature),
        })  # fmt: skip


@effect()
def extra_creature(game: Game, use: Use) -> None:
    _mark_the_player(game, use, "extra_creature")


def _mark_the_player(game: Game, use: Use, name: str) -> None:
    game.effects += (name,)
    game.tell({
        "type": "effect", "seat": use.seat, "effect": name, "spot": "", "card": use.card,
        "attack": None,
    })  # fmt: skip


def _damage_each(game: Game, use: Use, spots: Sequence[str]) -> None:
    for spot in spots:
        if spot in game.board:
            damage(game, spot, use.amount, use.seat, "effect", use.this)


@effect(ANY_GUARD)
def damage_guard(game: Game, use: Use, guard: str) -> None:
    _damage_each(game, use, [guard])


@effect(ANY_CREATURE)
def damage_any(game: Game, use: Use, spot: str) -> None:
    _damage_each(game, use, [spot])


@effect(opponent_that("an opponent with a Creature", Game.field, fixed=True))
def damage_opponent(game: Game, use: Use, opponent: str) -> None:
    _damage_each(game, use, game.field(opponent))


@effect(
    opponent_that(
        "an opponent with a Guard", lambda game, seat: GUARD[seat] in game.board, fixed=True
    )
)
def damage_both_guards(game: Game, use: Use, opponent: str) -> None:
    _damage_each(game, use, [GUARD[opponent], GUARD[use.seat]])


@effect(OPPONENT)
def damage_both_fields(game: Game, use: Use, opponent: str) -> None:
    _damage_each(game, use, game.field(opponent) + game.field(use.seat))
