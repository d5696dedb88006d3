"""Every step but an attack and its answers. Each function takes the step's words."""

from collection.cards.effects import MOST_POINTS
from games.engine import creatures
from games.engine.cardboard.reading import (
    BARE,
    read_amount,
    read_card,
    read_choice,
    read_creature,
    read_seat,
    read_spot,
)
from games.engine.checked import IllegalMove
from games.engine.choices import choose
from games.engine.effects import EFFECTS
from games.engine.effects.battlefield import SLOTS
from games.engine.effects.declare import NO_EFFECT, Use, moves_of
from games.engine.pending import Rearrange
from games.engine.ruleset import DRAW, GUARD
from games.engine.state import Creature, Game

MARKS = ("double", "best_of_two", "attack_twice", "split_attack", "carry_over")
UNKNOWN = f"{BARE}0/1"
"""Stands in a Victory Pile for a point that was given by hand."""
_BEYOND_THE_TABLE = frozenset({
    "copy_power", "discard_random", "draw", "draw_keep", "rearrange", "redraw_hands",
    "steal_non_creature", "steal_random", "swap_hands",
})  # fmt: skip


def _effect(
    game: Game, name: str, seat: str, *targets: str, this: str = "", amount: int = 0
) -> None:
    EFFECTS[name].does(game, Use(seat, this, "", amount), *targets)


def _cause(game: Game, word: str) -> str:
    return read_seat(game, word) if word else game.turn


def _make_room(game: Game, spot: str) -> None:
    if int(spot[1]) > game.sizes[spot[0]]:
        _effect(game, "fourth_spot", spot[0])


def place(game: Game, spot: str, card: str) -> None:
    read_spot(game, spot)
    read_card(game, card, "creature")
    _make_room(game, spot)
    game.place(spot, Creature(card, game.specs[card].health))
    game.tell({"type": "creature", "seat": spot[0], "spot": spot, "card": card})


def attach(game: Game, spot: str, card: str) -> None:
    creature = game.board[read_creature(game, spot)]
    slot = game.specs[read_card(game, card, "upgrade")].effect.slot
    replaced = creature.armor if slot == "armor" else None
    creatures.attach(game, spot[0], spot, card, "hand")
    if replaced and (lost := game.specs[replaced].amount):
        # Putting a wrong card right defeats nobody.
        creatures.set_health(game, spot, max(1, creature.health - lost), spot[0], "armor_lost")


def detach(game: Game, spot: str, slot: str, by: str = "") -> None:
    if not getattr(game.board[read_creature(game, spot)], read_choice(slot, *SLOTS)):
        raise IllegalMove(f"The Creature on {spot} has no {slot.title()} to lose.")
    creatures.detach(game, spot, slot, _cause(game, by), to_hand=False)


def damage(game: Game, spots: str, amount: str, by: str = "") -> None:
    for spot in spots.split(","):
        read_creature(game, spot)
        creatures.damage(game, spot, read_amount(amount), _cause(game, by), "effect")


def heal(game: Game, spot: str) -> None:
    _effect(game, "heal", spot[0], read_creature(game, spot))


def dial(game: Game, spot: str, health: str, by: str = "") -> None:
    read_creature(game, spot)
    creatures.set_health(game, spot, read_amount(health, 0), _cause(game, by), "move")


def boost(game: Game, spot: str, amount: str) -> None:
    read_creature(game, spot)
    _effect(game, "boost", spot[0], this=spot, amount=read_amount(amount, -MOST_POINTS))


def mark(game: Game, spot: str, effect: str) -> None:
    creature = game.board[read_creature(game, spot)]
    if read_choice(effect, *MARKS) not in creature.effects:
        creature.effects += (effect,)
    game.tell({
        "type": "effect", "seat": spot[0], "effect": effect, "spot": spot, "card": creature.card,
        "attack": game.attack_points(creature),
    })  # fmt: skip


def power_aims(game: Game, spot: str) -> list[str]:
    """The spots or players at which `power` can aim this Creature's Power, or "" for no target.

    None, if the Power needs a hand or more than one choice: the players then do it by hand.
    """
    card = game.board[spot].card
    rule = game.specs[card].effect
    kinds = [target.type for target in rule.targets]
    if (
        rule is NO_EFFECT
        or rule.name in _BEYOND_THE_TABLE
        or kinds not in ([], ["spot"], ["player"])
    ):
        return []
    moves = moves_of(game, rule, Use(spot[0], spot, card, game.specs[card].amount))
    return ["".join(move[2:]) for move in moves]


def power(game: Game, spot: str, target: str = "") -> None:
    creature = game.board[read_creature(game, spot)]
    spec = game.specs[creature.card]
    if target not in power_aims(game, spot):
        raise IllegalMove(
            f"The scoreboard can't work out {spec.name}'s Power like that. "
            f"Mark it with “used {spot}”, and turn the dials by hand."
        )
    used(game, spot)
    use = Use(spot[0], spot, creature.card, spec.amount)
    spec.effect.does(game, use, *target.split())
    if spec.then:
        spec.then.does(game, use)


def used(game: Game, spot: str) -> None:
    _effect(game, "spend_power", spot[0], read_creature(game, spot))


def ready(game: Game, spot: str) -> None:
    _effect(game, "reset_power", spot[0], read_creature(game, spot))


def guard(game: Game, spot: str) -> None:
    if read_creature(game, spot) == GUARD[spot[0]]:
        raise IllegalMove(f"The Creature on {spot} is the Guard already.")
    creatures.trade_places(game, spot[0], "guard", (spot, GUARD[spot[0]]))


def fourth(game: Game, seat: str) -> None:
    if game.sizes[read_seat(game, seat)] == 4:
        raise IllegalMove(f"{seat} has a fourth spot already.")
    _effect(game, "fourth_spot", seat)


def discard(game: Game, spot: str) -> None:
    creatures.discard(game, read_creature(game, spot))


def swap(game: Game, first: str, second: str, slot: str = "") -> None:
    if first == second:
        raise IllegalMove(f"{first} can't swap with itself.")
    if slot:
        pair = [game.board[read_creature(game, spot)] for spot in (first, second)]
        if not any(getattr(creature, read_choice(slot, *SLOTS)) for creature in pair):
            raise IllegalMove(f"Neither Creature has any {slot.title()} to swap.")
        game.stack.append(Rearrange(game.turn, first[0], 1))
        choose(game, (slot, first, second))
    elif len(first) == 1:
        _effect(game, "swap_fields", read_seat(game, first), read_seat(game, second))
    else:
        read_creature(game, first)
        _make_room(game, read_spot(game, second))
        creatures.trade_places(game, game.turn, "swap_creatures", (first, second))


def score(game: Game, seat: str, count: str) -> None:
    side = game.rules.side[read_seat(game, seat)]
    size = read_amount(count, 0, game.rules.goals[side])
    game.piles[side] = (game.piles[side] + [UNKNOWN] * size)[:size]


def turn(game: Game, seat: str) -> None:
    game.turn = read_seat(game, seat)
    game.turn_number += 1
    game.used = game.effects = ()
    for creature in game.board.values():
        creature.boost, creature.effects = 0, ()
    game.tell({"type": "turn", "seat": seat, "number": game.turn_number})


def win(game: Game, winner: str) -> None:
    game.winner = DRAW if winner == DRAW else game.rules.side[read_seat(game, winner)]
    game.tell({"type": "win", "winner": game.winner, "reason": "goal"})
