"""What can happen to a Creature in play. One path settles Shields, defeat and who scores."""

from games.engine.events import CreatureMoved, HealthCause, HitCause, MoveCause, Origin
from games.engine.state import Game


def damage(game: Game, spot: str, amount: int, by: str, cause: HitCause, source: str = "") -> int:
    """Deal damage of 1 or more, caused by the player `by`. Returns what a defeat left to spare."""
    creature = game.board[spot]
    if creature.armor and game.has_shield(creature):
        game.discard.append(creature.armor)
        game.tell({
            "type": "shield", "spot": spot, "card": creature.card, "shield": creature.armor,
            "damage": amount, "cause": cause, "source": source, "seat": by,
        })  # fmt: skip
        creature.armor = None
        return 0
    before = creature.health
    creature.health -= amount
    if game.events is not None:
        game.tell({
            "type": "hit", "spot": spot, "card": creature.card, "damage": amount, "before": before,
            "after": max(0, creature.health), "cause": cause, "source": source, "seat": by,
        })  # fmt: skip
    if creature.health > 0:
        return 0
    _defeat(game, spot, by)
    return amount - before


def set_health(game: Game, spot: str, health: int, by: str, cause: HealthCause) -> None:
    """Any change to Health that isn't damage, so that no Shield stops it."""
    creature = game.board[spot]
    before, creature.health = creature.health, health
    if game.events is not None:
        game.tell({
            "type": "health", "spot": spot, "card": creature.card, "before": before,
            "after": max(0, health), "cause": cause,
        })  # fmt: skip
    if health <= 0:
        _defeat(game, spot, by)


def _defeat(game: Game, spot: str, by: str) -> None:
    creature = game.lift(spot)
    upgrades = creature.upgrades()
    game.discard += upgrades
    side = game.rules.side
    pile = None if side[by] == side[spot[0]] else side[by]
    (game.piles[pile] if pile else game.discard).append(creature.card)
    if game.events is not None:
        game.tell({
            "type": "defeat", "spot": spot, "card": creature.card, "upgrades": upgrades, "seat": by,
            "pile": pile,
        })  # fmt: skip


def discard(game: Game, spot: str) -> None:
    creature = game.lift(spot)
    upgrades = creature.upgrades()
    game.discard += (creature.card, *upgrades)
    game.tell({
        "type": "discard_creature", "spot": spot, "card": creature.card, "upgrades": upgrades,
    })  # fmt: skip


def trade_places(game: Game, seat: str, cause: MoveCause, *pairs: tuple[str, str]) -> None:
    """The Creatures on each pair of spots trade places. Either spot may be empty."""
    board = game.board
    if game.events is not None:
        moves: list[CreatureMoved] = [
            {"card": board[start].card, "from": start, "to": end}
            for pair in pairs
            for start, end in (pair, pair[::-1])
            if start in board
        ]
        game.tell({"type": "move", "seat": seat, "cause": cause, "moves": moves})
    for first, second in pairs:
        if first in board and second in board:
            board[first], board[second] = board[second], board[first]
        elif first in board:
            game.place(second, game.lift(first))
        elif second in board:
            game.place(first, game.lift(second))


def attach(game: Game, seat: str, spot: str, upgrade: str, origin: Origin) -> None:
    creature, slot = game.board[spot], game.specs[upgrade].effect.slot
    before = creature.health
    if slot == "weapon":
        creature.weapon = upgrade
    else:
        creature.armor = upgrade
        creature.health += game.specs[upgrade].amount
    if game.events is not None:
        game.tell({
            "type": "attach", "seat": seat, "spot": spot, "card": creature.card, "upgrade": upgrade,
            "slot": slot, "origin": origin, "attack": game.attack_points(creature),
            "before": before, "after": creature.health,
        })  # fmt: skip


def detach(game: Game, spot: str, slot: str, by: str, to_hand: bool) -> None:
    """An Upgrade goes to the discard pile, or to the hand of the player who took it."""
    creature = game.board[spot]
    upgrade = getattr(creature, slot)
    setattr(creature, slot, None)
    (game.hands[by] if to_hand else game.discard).append(upgrade)
    game.tell({
        "type": "detach", "seat": by, "spot": spot, "card": creature.card, "upgrade": upgrade,
        "slot": slot, "to": "hand" if to_hand else "discard",
    })  # fmt: skip
    if slot == "armor" and (lost := game.specs[upgrade].amount):
        set_health(game, spot, creature.health - lost, by, "armor_lost")
