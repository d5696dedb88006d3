"""What the hard bot notices about one player's position as a turn starts.

After any change here, fit weights.json again with tests/benchmarks/bots_fit.py.
"""

from collections import defaultdict
from math import fsum, sqrt
from typing import Final

from games.bots.judge import Worths, creature_worths
from games.bots.worth import body_worth, effect_worth
from games.engine.odds import attack_odds
from games.engine.ruleset import GUARD
from games.engine.specs import Spec
from games.engine.state import Creature, Game

Features = dict[str, float]

BLOCKERS: Final = frozenset({"block_attack", "deflect_all"})
DAMAGE_ANYWHERE: Final = frozenset({"damage_any", "damage_opponent", "damage_both_fields"})
DAMAGE: Final = DAMAGE_ANYWHERE | {"damage_guard", "damage_both_guards"}
TAKERS: Final = (
    "swap_fields",
    "swap_creatures",
    "capture_creature",
    "discard_creature",
    "discard_guard",
)
USUAL_CREATURE: Final = 0.6


def features(game: Game, seat: str) -> Features:
    """Each is about 1 when it matters, so that one penalty suits all their weights."""
    found: Features = defaultdict(float)
    needed = game.needs(seat)
    found[f"needs {min(needed, 5)}"] = max(1, needed - 4)
    hand = [game.specs[card] for card in game.hands[seat]]
    _hand(found, hand)
    _field(found, game, seat)
    worths = creature_worths(game)
    _swaps(found, game, worths, seat)
    # Cards and Creatures matter less, and the next attack more, as the last point nears.
    stage = f", needing {min(needed, 3)}"
    _strike(found, game, worths, seat, hand, stage)
    found["blockers" + stage] = len([spec for spec in hand if spec.effect.name in BLOCKERS])
    found["mirror" + stage] = 1 if "card deflect_all" in found else 0
    found["field" + stage] = found["guard health root"] + found["back health root"]
    found["cards" + stage] = len(hand) / 5
    return found


def _hand(found: Features, hand: list[Spec]) -> None:
    for spec in hand:
        if spec.kind == "creature":
            found["hand powers"] += effect_worth(spec)
            found["hand bodies"] += body_worth(spec)
        else:
            found[spec.kind + " cards"] += 0.3
            found["card " + spec.effect.name] += effect_worth(spec) * 3
    found["action crowding"] = found["action cards"] ** 2
    found["upgrade crowding"] = found["upgrade cards"] ** 2
    waiting = [spec for spec in hand if spec.kind == "creature"]
    found[f"waiting {min(len(waiting), 3)}"] = 1
    if waiting:
        found["waiting attack"] = max([spec.attack for spec in waiting]) / 10
        found["waiting health"] = max([spec.health for spec in waiting]) / 10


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
        found["best attack"] = max(found["best attack"], attack)
        found["best health"] = max(found["best health"], health)
        if creature.armor and game.has_shield(creature):
            found[where + " shield"] += 1
        spec = game.specs[creature.card]
        if spec.effect.name and not creature.power_used:
            found[where + " powers"] += effect_worth(spec) * 3
            found["power " + spec.effect.name] += effect_worth(spec) * 3


def _swaps(found: Features, game: Game, worths: Worths, seat: str) -> None:
    """Cards that are worth more the better the opponents' Creatures are."""
    takers = [name for name in TAKERS if "card " + name in found or "power " + name in found]
    if not takers or not game.layout[seat].opposing:
        return
    ours = [worths[spot] for spot in game.field(seat)]
    best = max(worths[spot] for spot in game.layout[seat].opposing)
    for name in takers:
        if name == "swap_fields":
            fields = [game.field(opponent) for opponent in game.rules.opponents[seat]]
            gain = max([fsum([worths[spot] for spot in field]) for field in fields]) - fsum(ours)
        else:
            gain = (
                best - min(ours, default=USUAL_CREATURE)
                if name == "swap_creatures"
                else best - USUAL_CREATURE
            )
        found["gain " + name] = max(0.0, gain)


def _strike(
    found: Features, game: Game, worths: Worths, seat: str, hand: list[Spec], stage: str
) -> None:
    """The chances to score next turn: as the table stands, with help, and with no roll at all."""
    board, reach = game.board, game.layout[seat]
    ours = [board[spot] for spot in reach.field]
    plain = max(map(game.attack_points, ours), default=0)
    if len(ours) < game.sizes[seat]:
        ours += [Creature(c, 0) for c in game.hands[seat] if c in game.kinds["creature"]]
    strongest, piercing = _strongest(game, ours, hand)
    if "card attack_any" in found or "power change_guard" in found:
        piercing = strongest
    usable = [game.specs[creature.card] for creature in ours if not creature.power_used]
    usable += [spec for spec in hand if spec.kind == "action"]
    direct = [spec for spec in usable if spec.effect.name in DAMAGE]

    chance = plain_chance = prize = sure = 0.0
    victim = ""
    for spot in reach.anywhere:
        health, shield = board[spot].health, game.has_shield(board[spot])
        exposed = spot in reach.attackable
        if exposed:
            plain_chance = max(plain_chance, attack_odds(plain, False, False, health, shield)[0])
        points = strongest if exposed else piercing
        if points and (odds := attack_odds(points, False, False, health, shield)[0]):
            prize = max(prize, odds * worths[spot])
            if odds > chance:
                chance, victim = odds, spot[0]
        for spec in direct:
            reaches = spec.effect.name in DAMAGE_ANYWHERE or spot == GUARD[spot[0]]
            if reaches and spec.amount >= health and not shield:
                sure = 1.0
    found["strongest"] = min(strongest, 25) / 10
    found["strike" + stage] = chance
    found["plain strike" + stage] = plain_chance
    found["sure strike" + stage] = sure
    found["strike prize"] = prize
    if victim and any(game.specs[card].effect.name in BLOCKERS for card in game.hands[victim]):
        found["strike blocked" + stage] = chance


def _strongest(game: Game, creatures: list[Creature], hand: list[Spec]) -> tuple[int, int]:
    """The most Attack that a Power and a Weapon can raise, and the most that can pass a Guard."""
    weapon = max([spec.amount for spec in hand if spec.effect.slot == "weapon"], default=0)
    strongest = piercing = 0
    for creature in creatures:
        spec = game.specs[creature.card]
        points = game.attack_points(creature) + (0 if creature.weapon else weapon)
        power = "" if creature.power_used else spec.effect.name
        if power == "boost":
            points += spec.amount
        elif power in ("double", "attack_twice"):
            points *= 2
        elif power == "attack_any":
            piercing = max(piercing, points)
        strongest = max(strongest, points)
    return strongest, piercing
