"""What the die does to Attack Points."""

from collections import Counter
from functools import lru_cache
from itertools import product
from typing import Final

from games.engine.luck import FACES

_ADDS: Final = {"+2": 2, "+1": 1, "-1": -1, "-2": -2}


def rolled_damage(points: int, face: str) -> int:
    if face == "2X":
        return points * 2
    add = _ADDS.get(face)
    return 0 if add is None or points + add < 0 else points + add


@lru_cache(maxsize=1024)
def damage_odds(points: int, best_of_two: bool) -> tuple[tuple[int, float], ...]:
    """Each damage that one attack can do, with its chance."""
    damages = [rolled_damage(points, face) for face in FACES]
    ways = Counter(map(max, product(damages, repeat=2 if best_of_two else 1)))
    return tuple((damage, count / ways.total()) for damage, count in sorted(ways.items()))


@lru_cache(maxsize=16384)
def attack_odds(
    points: int, best_of_two: bool, twice: bool, health: int, shield: bool
) -> tuple[float, float, float]:
    """With no Reactions: the chance of a defeat, the mean Health lost by a target that
    survives (times that chance), and the chance that it survives with its Shield broken."""
    defeat = lost = broken = 0.0
    for rolls in product(damage_odds(points, best_of_two), repeat=2 if twice else 1):
        chance, total, shielded = 1.0, 0, shield
        for damage, odds in rolls:
            chance *= odds
            if shielded and damage:
                shielded = False
            else:
                total += damage
        if total >= health:
            defeat += chance
        else:
            lost += chance * total
            broken += chance * (shield and not shielded)
    return defeat, lost, broken
