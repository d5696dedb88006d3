"""How good a position is for one player, with the die's real odds for the attacks to come."""

from typing import Final

from games.bots.worth import BODY, PER_ATTACK, PER_HEALTH, SHIELD, effect_worth, hand_worth
from games.engine.moves import attackable
from games.engine.odds import attack_odds, damage_odds
from games.engine.ruleset import DRAW, Seats
from games.engine.state import Game, Move

WIN: Final = 20.0
POINT: Final = 1.0
LAST_POINT: Final = 4.0
THREAT: Final = 0.6
"""How much of an attack that is a turn away to count."""
FOURTH_SPOT: Final = 0.1

Worths = dict[str, float]
"""Of the Creatures in play, by spot."""


def creature_worths(game: Game) -> Worths:
    specs = game.specs
    worths: Worths = {}
    for spot, creature in game.board.items():
        spec = specs[creature.card]
        worth = BODY + PER_ATTACK * spec.attack + PER_HEALTH * creature.health
        if creature.weapon:
            worth += PER_ATTACK * specs[creature.weapon].amount
        if creature.armor and game.has_shield(creature):
            worth += SHIELD
        if not creature.power_used and spec.effect.name:
            worth += spec.effect_worth or effect_worth(spec)
        worths[spot] = worth
    return worths


def attack_gain(game: Game, worths: Worths, attacker: str, target: str) -> float:
    """What an attack gains on average, if nobody reacts."""
    ours, seat = game.board[attacker], attacker[0]
    points, point = game.attack_points(ours), LAST_POINT if game.needs(seat) <= 1 else POINT
    effects = ours.effects + game.effects if seat == game.turn else ()
    best_of_two = "best_of_two" in effects
    gain = _gain(game, worths, point, points, best_of_two, "attack_twice" in effects, target)
    if "split_attack" in effects or "carry_over" in effects:
        spare, health = 0.0, game.board[target].health
        for damage, chance in damage_odds(points, best_of_two):
            if damage > health:
                spare += chance * _spare_gain(game, worths, point, target, damage - health)
        gain += spare
    return gain


def _gain(
    game: Game, worths: Worths, point: float, points: int, best: bool, twice: bool, target: str
) -> float:
    theirs = game.board[target]
    shield = theirs.armor is not None and game.has_shield(theirs)
    defeat, lost, broken = attack_odds(points, best, twice, theirs.health, shield)
    return defeat * (point + worths[target]) + lost * PER_HEALTH + broken * SHIELD


def _spare_gain(game: Game, worths: Worths, point: float, target: str, spare: int) -> float:
    gains = [
        point + worths[spot] if spare >= game.board[spot].health else spare * PER_HEALTH
        for spot in game.field(target[0])
        if spot != target and not game.has_shield(game.board[spot])
    ]
    return max(gains, default=0.0)


def best_attack(game: Game, worths: Worths, seat: str, against: Seats) -> tuple[float, Move]:
    """This player's best attack on any of those players, and its gain."""
    best: tuple[float, Move] = (0.0, ())
    board, strongest, most = game.board, "", -1
    attackers = []
    for spot in game.field(seat):
        creature = board[spot]
        if creature.effects:
            attackers.append(spot)
        elif (points := game.attack_points(creature)) > most:
            strongest, most = spot, points
    if strongest:
        attackers.append(strongest)
    for spot in attackers:
        for target in attackable(game, spot):
            if target[0] in against and (gain := attack_gain(game, worths, spot, target)) > best[0]:
                best = gain, ("attack", spot, target)
    return best


def _prospects(game: Game, worths: Worths, seat: str, against: Seats) -> float:
    """What a player holds, and their best attack on any of those players.

    This is where a bot spends its time, which is why the usual case calls so little.
    """
    specs, board, reach = game.specs, game.board, game.layout[seat]
    worth = FOURTH_SPOT * (game.sizes[seat] - 3)
    for card in game.hands[seat]:
        worth += specs[card].hand_worth or hand_worth(specs[card])
    most, is_usual = -1, not game.effects
    for spot in reach.field:
        worth += worths[spot]
        creature = board[spot]
        if creature.effects:
            is_usual = False
            continue
        is_changed = creature.weapon or creature.boost
        points = game.attack_points(creature) if is_changed else specs[creature.card].attack
        if points > most:
            most = points
    best = 0.0
    if not is_usual:
        best = best_attack(game, worths, seat, against)[0]
    elif most >= 0:
        point = LAST_POINT if game.needs(seat) <= 1 else POINT
        for target in reach.attackable:
            if target[0] in against:
                gain = _gain(game, worths, point, most, False, False, target)
                best = gain if gain > best else best
    return worth + (best if seat == game.turn else best * THREAT)


def judge(game: Game, seat: str, worths: Worths | None = None) -> float:
    """For a game in a Main Phase, or over. Higher is better for this player."""
    rules = game.rules
    side, friends, opponents = rules.side[seat], rules.friends[seat], rules.opponents[seat]
    if game.winner:
        return 0.0 if game.winner == DRAW else WIN if game.winner == side else -WIN
    # With several rival sides, each is only a share of the opposition.
    share = 1 / (len(game.piles) - 1)
    value, worths = 0.0, worths or creature_worths(game)
    for owner, pile in game.piles.items():
        value += POINT * len(pile) * (1.0 if owner == side else -share)
    for player in rules.seats:
        if player in friends:
            value += _prospects(game, worths, player, opponents)
        else:
            value -= share * _prospects(game, worths, player, friends)
    return value
