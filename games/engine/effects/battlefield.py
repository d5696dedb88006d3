"""Effects that remove or move Creatures, and effects on their Upgrades and Powers."""

from games.engine import creatures
from games.engine.effects.declare import NO_EFFECT, Target, Use, copied, effect
from games.engine.effects.targets import (
    ANY_CREATURE,
    ANY_GUARD,
    FRIENDLY,
    OPPONENT,
    OPPOSING,
    friendly,
    opponent_that,
    opposing,
    opposing_that,
)
from games.engine.events import MoveCause
from games.engine.pending import Rearrange
from games.engine.ruleset import GUARD, SPOTS
from games.engine.state import Game, Move

MAX_SWAPS = 9
SLOTS = ("weapon", "armor")


@effect(ANY_GUARD)
def discard_guard(game: Game, use: Use, guard: str) -> None:
    creatures.discard(game, guard)


@effect(ANY_CREATURE)
def discard_creature(game: Game, use: Use, spot: str) -> None:
    creatures.discard(game, spot)


@effect()
def discard_self(game: Game, use: Use) -> None:
    if use.this in game.board:
        creatures.discard(game, use.this)


@effect(OPPOSING)
def capture_creature(game: Game, use: Use, spot: str) -> None:
    creature = game.lift(spot)
    game.hands[use.seat].append(creature.card)
    game.hands[spot[0]] += creature.upgrades()
    game.tell({
        "type": "capture", "seat": use.seat, "spot": spot, "card": creature.card,
        "upgrades": creature.upgrades(),
    })  # fmt: skip


def _trade_places(game: Game, use: Use, cause: MoveCause, *pairs: tuple[str, str]) -> None:
    creatures.trade_places(game, use.seat, cause, *pairs)
    for pair in pairs:
        # A Power's Creature may have moved, and whatever follows the Power must find it.
        if use.this in pair:
            use.this = pair[1 - pair.index(use.this)]


def _behind_the_guard(game: Game, use: Use, _: Move) -> list[str]:
    return [spot for spot in opposing(game, use) if spot != GUARD[spot[0]]]


@effect(Target("spot", "an opponent's Creature to be their Guard", _behind_the_guard, fixed=True))
def change_guard(game: Game, use: Use, spot: str) -> None:
    _trade_places(game, use, "change_guard", (spot, GUARD[spot[0]]))


@effect(FRIENDLY, OPPOSING)
def swap_creatures(game: Game, use: Use, ours: str, theirs: str) -> None:
    _trade_places(game, use, "swap_creatures", (ours, theirs))


@effect(OPPONENT)
def swap_fields(game: Game, use: Use, opponent: str) -> None:
    sizes = game.sizes
    sizes[use.seat], sizes[opponent] = sizes[opponent], sizes[use.seat]
    _trade_places(game, use, "swap_fields", *zip(SPOTS[use.seat], SPOTS[opponent], strict=True))


@effect(
    opponent_that(
        "an opponent with 2 or more Creatures", lambda g, seat: g.field(seat)[1:], fixed=True
    )
)
def rearrange(game: Game, use: Use, opponent: str) -> None:
    game.stack.append(Rearrange(use.seat, opponent, MAX_SWAPS))


@effect(only_if=lambda game, use: game.sizes[use.seat] == 3, needs="while you have 3 spots")
def fourth_spot(game: Game, use: Use) -> None:
    game.sizes[use.seat] = 4
    game.tell({"type": "fourth_spot", "seat": use.seat, "spot": SPOTS[use.seat][3]})


@effect(opposing_that("an opponent's Creature with a Weapon", lambda _, c: c.weapon))
def discard_weapon(game: Game, use: Use, spot: str) -> None:
    creatures.detach(game, spot, "weapon", use.seat, to_hand=False)


@effect(opposing_that("an opponent's Creature with Armor or a Shield", lambda _, c: c.armor))
def discard_armor(game: Game, use: Use, spot: str) -> None:
    creatures.detach(game, spot, "armor", use.seat, to_hand=False)


def _filled_slots(game: Game, use: Use, move: Move) -> list[str]:
    return [slot for slot in SLOTS if getattr(game.board[move[-1]], slot)]


@effect(
    opposing_that("an opponent's Creature with an Upgrade", lambda _, c: c.weapon or c.armor),
    Target("slot", "the Upgrade to take", _filled_slots),
)
def steal_upgrade(game: Game, use: Use, spot: str, slot: str) -> None:
    creatures.detach(game, spot, slot, use.seat, to_hand=True)


def _salvage(game: Game, use: Use, _: Move) -> list[str]:
    this = game.board[use.this]
    slots = {card: game.specs[card].effect.slot for card in game.discard}
    return sorted(card for card, slot in slots.items() if slot and not getattr(this, slot))


@effect(Target("discard_card", "an Upgrade in the discard pile that fits", _salvage))
def salvage_upgrade(game: Game, use: Use, upgrade: str) -> None:
    game.discard.remove(upgrade)
    creatures.attach(game, use.seat, use.this, upgrade, "discard")


def _with_room(game: Game, use: Use, _: Move) -> list[str]:
    slot = game.specs[use.card].effect.slot
    return [spot for spot in friendly(game, use) if not getattr(game.board[spot], slot)]


@effect(
    Target("spot", "a Creature on your side with no Weapon", _with_room),
    names=("weapon",),
    slot="weapon",
)
@effect(
    Target("spot", "a Creature on your side with no Armor or Shield", _with_room),
    names=("armor", "shield"),
    slot="armor",
)
def upgrade(game: Game, use: Use, spot: str) -> None:
    creatures.attach(game, use.seat, spot, use.card, "hand")


def _set_power(game: Game, spot: str, used: bool) -> None:
    game.board[spot].power_used = used
    card = game.board[spot].card
    if used:
        game.tell({"type": "power_used", "spot": spot, "card": card})
    else:
        game.tell({"type": "power_reset", "spot": spot, "card": card})


def _used_powers(game: Game, use: Use, _: Move) -> list[str]:
    return sorted(spot for spot, c in game.board.items() if c.power_used and spot != use.this)


@effect(Target("spot", "another Creature whose Power is used", _used_powers))
def reset_power(game: Game, use: Use, spot: str) -> None:
    _set_power(game, spot, used=False)


@effect(
    opposing_that(
        "an opponent's Creature with an unused Power",
        lambda game, c: not c.power_used and game.specs[c.card].effect is not NO_EFFECT,
    )
)
def spend_power(game: Game, use: Use, spot: str) -> None:
    _set_power(game, spot, used=True)


def _models(game: Game, use: Use, _: Move) -> list[str]:
    powers = {spot: game.specs[game.board[spot].card].effect for spot in game.field(use.seat)}
    return [spot for spot, power in powers.items() if power is not NO_EFFECT and not power.copies]


@effect(Target("spot", "a Creature of yours whose Power to copy", _models), copies=True)
def copy_power(game: Game, use: Use, model: str, *targets: str) -> None:
    rule, as_model = copied(game, use, model)
    game.tell({
        "type": "copy", "spot": use.this, "card": use.card, "model": model,
        "model_card": as_model.card, "effect": rule.name,
    })  # fmt: skip
    rule.does(game, as_model, *targets)
    use.this = as_model.this
    if game.specs[as_model.card].then:
        # Whatever follows the model's Power follows the copy too.
        use.card = as_model.card
