"""What the hard bot notices about one player's position as a turn starts."""

from collections import defaultdict
from math import sqrt

from games.bots.judge import creature_worth
from games.bots.worth import body_worth, effect_worth
from games.engine.odds import attack_odds
from games.engine.specs import Spec
from games.engine.state import Game
from games.engine.table import GUARD

Features = dict[str, float]

BLOCKERS = frozenset({"block_attack", "deflect_all"})
DIRECT = frozenset({"damage_any", "damage_opponent", "damage_both_fields"})
DIRECT_AT_GUARD = frozenset({"damage_guard", "damage_both_guards"})


def features(game: Game, seat: str) -> Features:
    """Each is about 1 when it matters, so that one penalty suits all their weights."""
    found: Features = defaultdict(float)
    needed = game.table.goal - len(game.piles[game.table.side[seat]])
    found[f"needs {min(needed, 5)}"] = max(1, needed - 4)
    hand = [game.specs[card] for card in game.hands[seat]]
    waiting = [spec for spec in hand if spec.kind == "creature"]
    _hand(found, hand, waiting)
    _field(found, game, seat)
    _swaps(found, game, seat)
    _strike(found, game, seat, hand, waiting, needed)
    return found


def _hand(found: Features, hand: list[Spec], waiting: list[Spec]) -> None:
    for spec in hand:
        if spec.kind == "creature":
            found["hand powers"] += effect_worth(spec)
            found["hand bodies"] += body_worth(spec)
        else:
            found[spec.kind + " cards"] += 0.3
            found["card " + spec.effect.name] += effect_worth(spec) * 3
    found["action crowding"] = found["action cards"] ** 2
    found["upgrade crowding"] = found["upgrade cards"] ** 2
    found[f"waiting {min(len(waiting), 3)}"] = 1
    if waiting:
        found["waiting attack"] = max([spec.attack for spec in waiting]) / 10
        found["waiting health"] = max([spec.health for spec in waiting]) / 10
        found["waiting body"] = max([spec.attack * spec.health for spec in waiting]) / 100


def _field(found: Features, game: Game, seat: str) -> None:
    field = game.field(seat)
    found[f"creatures {len(field)}"] = 1
    found["free spots"] = min(2, game.sizes[seat] - len(field))
    if GUARD[seat] not in field:
        found["no guard"] = 1
    for spot in field:
        creature = game.board[spot]
        attack, health = min(game.attack_points(creature), 25) / 10, min(creature.health, 30) / 10
        where = "guard" if spot == GUARD[seat] else "back"
        found[where + " attack"] += attack
        found[where + " health"] += health
        found[where + " health root"] += sqrt(health)
        found[where + " body"] += attack * health
        found["best attack"] = max(found["best attack"], attack)
        found["best health"] = max(found["best health"], health)
        found["best body"] = max(found["best body"], attack * health)
        if creature.armor and game.has_shield(creature):
            found[where + " shield"] += 1
            found["shielded attack"] += attack
        if not creature.power_used:
            spec = game.specs[creature.card]
            found[where + " powers"] += effect_worth(spec) * 3
            found["power " + spec.effect.name] += effect_worth(spec) * 3


def _swaps(found: Features, game: Game, seat: str) -> None:
    """Cards that are worth more the better the opponents' Creatures are."""
    takers = [
        name
        for name in (
            "swap_fields",
            "swap_creatures",
            "capture_creature",
            "discard_creature",
            "discard_guard",
        )
        if "card " + name in found or "power " + name in found
    ]
    if not takers or not game.layout[seat].opposing:
        return
    worth = {spot: creature_worth(game, creature) for spot, creature in game.board.items()}
    ours = [worth[spot] for spot in game.field(seat)]
    best = max(worth[spot] for spot in game.layout[seat].opposing)
    for name in takers:
        if name == "swap_fields":
            fields = (game.field(opponent) for opponent in game.table.opponents[seat])
            gain = max(sum(worth[spot] for spot in field) for field in fields) - sum(ours)
        else:
            gain = best - min(ours, default=0.6) if name == "swap_creatures" else best - 0.6
        found["gain " + name] = max(0.0, gain)


def _strike(
    found: Features, game: Game, seat: str, hand: list[Spec], waiting: list[Spec], needed: int
) -> None:
    """The best chance to score next turn, with one Power, one Weapon and one Action."""
    specs, board, layout = game.specs, game.board, game.layout
    weapon = max([spec.amount for spec in hand if spec.effect.slot == "weapon"], default=0)
    attackers: list[tuple[int, int, Spec | None]] = []
    for spot in layout[seat].field:
        creature = board[spot]
        power = None if creature.power_used else specs[creature.card]
        attackers.append((game.attack_points(creature), 0 if creature.weapon else weapon, power))
    plain = max([points for points, _, _ in attackers], default=0)
    if len(attackers) < game.sizes[seat]:
        attackers += [(spec.attack, weapon, spec) for spec in waiting]
    strongest = piercing = 0
    for points, extra, power in attackers:
        points += extra
        name = power.effect.name if power else ""
        if name == "boost" and power:
            points += power.amount
        elif name in ("double", "attack_twice"):
            points *= 2
        elif name == "attack_any":
            piercing = max(piercing, points)
        strongest = max(strongest, points)
    if "card attack_any" in found or "power change_guard" in found:
        piercing = strongest
    found["strongest"] = min(strongest, 25) / 10

    direct = [
        s
        for s in (*hand, *(p for _, _, p in attackers if p))
        if s.effect.name in DIRECT or s.effect.name in DIRECT_AT_GUARD
    ]
    chance = plain_chance = prize = sure = 0.0
    victim = ""
    for spot in layout[seat].anywhere:
        creature = board[spot]
        health, shield = creature.health, game.has_shield(creature)
        exposed = spot in layout[seat].attackable
        points = strongest if exposed else piercing
        odds = attack_odds(points, False, False, health, shield)[0] if points else 0
        if exposed:
            plain_chance = max(plain_chance, attack_odds(plain, False, False, health, shield)[0])
        if odds:
            prize = max(prize, odds * creature_worth(game, creature))
        if odds > chance:
            chance, victim = odds, spot[0]
        for spec in direct:
            if (
                spec.amount >= health
                and not shield
                and (spec.effect.name in DIRECT or spot[1] == "1")
            ):
                sure = 1
    answers = {specs[card].effect.name for card in game.hands[victim]} if victim else set()
    stage = f" needing {min(needed, 3)}"
    found["strike" + stage] = chance
    found["plain strike" + stage] = plain_chance
    found["sure strike" + stage] = sure
    found["strike prize"] = prize
    if answers & BLOCKERS:
        found["strike blocked" + stage] = chance
    if victim and len(layout[victim].field) == 1:
        found["strike clears"] = chance
    held = ("card block_attack" in found) + ("card deflect_all" in found)
    found["blockers" + stage] = held
    found["mirror" + stage] = "card deflect_all" in found
    found["field" + stage] = found["guard health root"] + found["back health root"]
    found["cards" + stage] = len(hand) / 5
