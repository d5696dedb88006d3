"""How good a position is for one player, with the die's real odds for the attacks to come."""

from typing import Final

from games.bots.worth import BODY, PER_ATTACK, PER_HEALTH, SHIELD, effect_worth, hand_worth
from games.engine.moves import attackable
from games.engine.odds import attack_odds, damage_odds
from games.engine.ruleset import DRAW
from games.engine.state import Creature, Game, Move

WIN: Final = 20.0
POINT: Final = 1.0
LAST_POINT: Final = 4.0
THREAT: Final = 0.6
"""How much of an attack that is a turn away to count."""
FOURTH_SPOT: Final = 0.1


def creature_worth(game: Game, creature: Creature) -> float:
    specs = game.specs
    spec = specs[creature.card]
    worth = BODY + PER_ATTACK * spec.attack + PER_HEALTH * creature.health
    if creature.weapon:
        worth += PER_ATTACK * specs[creature.weapon].amount
    if creature.armor and game.has_shield(creature):
        worth += SHIELD
    return worth if creature.power_used else worth + effect_worth(spec)


def _prize(game: Game, seat: str, spot: str) -> float:
    """What this player gains by defeating the Creature on a spot."""
    wins = game.needs(seat) <= 1
    return (LAST_POINT if wins else POINT) + creature_worth(game, game.board[spot])


def attack_gain(game: Game, attacker: str, target: str) -> float:
    """What an attack gains on average, if nobody reacts."""
    ours, theirs = game.board[attacker], game.board[target]
    effects = ours.effects + game.effects if attacker[0] == game.turn else ()
    points, best_of_two = game.attack_points(ours), "best_of_two" in effects
    defeat, lost, broken = attack_odds(
        points, best_of_two, "attack_twice" in effects, theirs.health, game.has_shield(theirs)
    )
    prize = _prize(game, attacker[0], target) if defeat else 0.0
    gain = defeat * prize + lost * PER_HEALTH + broken * SHIELD
    if effects and ("split_attack" in effects or "carry_over" in effects):
        spare = 0.0
        for damage, chance in damage_odds(points, best_of_two):
            if damage > theirs.health:
                spare += chance * _spare_gain(game, attacker[0], target, damage - theirs.health)
        gain += spare
    return gain


def _spare_gain(game: Game, seat: str, target: str, spare: int) -> float:
    return max(
        (
            _prize(game, seat, spot) if spare >= game.board[spot].health else spare * PER_HEALTH
            for spot in game.field(target[0])
            if spot != target and not game.has_shield(game.board[spot])
        ),
        default=0.0,
    )


def best_attack(game: Game, seat: str, against: tuple[str, ...]) -> tuple[float, Move]:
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
            if target[0] in against and (gain := attack_gain(game, spot, target)) > best[0]:
                best = gain, ("attack", spot, target)
    return best


def holdings(game: Game, seat: str) -> float:
    specs = game.specs
    worth = FOURTH_SPOT * (game.sizes[seat] - 3)
    for card in game.hands[seat]:
        worth += hand_worth(specs[card])
    for spot in game.field(seat):
        worth += creature_worth(game, game.board[spot])
    return worth


def judge(game: Game, seat: str) -> float:
    """For a game in a Main Phase, or over. Higher is better for this player."""
    rules = game.rules
    side, friends, opponents = rules.side[seat], rules.friends[seat], rules.opponents[seat]
    if game.winner:
        return 0.0 if game.winner == DRAW else WIN if game.winner == side else -WIN
    # With several rival sides, each is only a share of the opposition.
    share = 1 / (len(game.piles) - 1)
    value = 0.0
    for owner, pile in game.piles.items():
        value += POINT * len(pile) * (1 if owner == side else -share)
    for player in rules.seats:
        ours = player in friends
        gain = best_attack(game, player, opponents if ours else friends)[0]
        worth = holdings(game, player) + gain * (1 if player == game.turn else THREAT)
        value += worth if ours else -share * worth
    return value
