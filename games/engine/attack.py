"""An attack, from the roll to the last deflection. Each step returns who must decide, if anyone."""

from functools import partial

from games.engine.creatures import damage
from games.engine.drawing import turn_up
from games.engine.odds import rolled_damage
from games.engine.pending import DEFLECTED, HIT, ROLL, Attack, Carry, Hit, Roll, Split
from games.engine.state import Game
from games.engine.turns import check_win, end_turn
from games.engine.windows import ask


def start_attack(game: Game, attacker: str, target: str, second: bool = False) -> None:
    creature = game.board[attacker]
    twice = "attack_twice" in creature.effects or "attack_twice" in game.effects
    game.stack.append(Attack(attacker, target, twice and not second))
    tell_attack(game, attacker, target, second)
    face = game.roll()
    faces: tuple[str, ...] = (face,)
    if creature.effects and "best_of_two" in creature.effects:
        faces += (game.roll(),)
        face = max(faces, key=partial(rolled_damage, game.attack_points(creature)))
    use_roll(game, attacker, target, face, faces, None)


def tell_attack(game: Game, attacker: str, target: str, second: bool) -> None:
    if game.events is not None:
        game.tell({
            "type": "attack", "seat": game.turn, "spot": attacker,
            "card": game.board[attacker].card, "target": target,
            "target_card": game.board[target].card, "second": second,
        })  # fmt: skip


def use_roll(
    game: Game, attacker: str, target: str, face: str, faces: tuple[str, ...], chosen_by: str | None
) -> None:
    """Go on with this one of the faces rolled, unless it does no damage."""
    creature = game.board[attacker]
    points = game.attack_points(creature)
    amount = rolled_damage(points, face)
    if game.events is not None:
        game.tell({
            "type": "roll", "seat": game.turn, "spot": attacker, "card": creature.card,
            "target": target, "target_card": game.board[target].card,
            "printed": game.specs[creature.card].attack,
            "weapon": game.specs[creature.weapon].amount if creature.weapon else 0,
            "weapon_card": creature.weapon, "boost": creature.boost,
            "double": "double" in creature.effects, "points": points, "faces": list(faces),
            "face": face, "damage": amount, "chosen_by": chosen_by,
        })  # fmt: skip
    if amount and game.answers[ROLL]:
        game.stack.append(Roll(attacker, target, face, amount))
    elif amount:
        game.stack.append(Hit(attacker, creature.card, target, amount, False))


def after_roll(game: Game, roll: Roll) -> str | None:
    if seat := ask(game, ROLL, game.turn):
        return seat
    card = game.board[roll.attacker].card
    game.stack[-1] = Hit(roll.attacker, card, roll.target, roll.damage, False)
    return None


def land_hit(game: Game, hit: Hit) -> str | None:
    source, target = hit.source, hit.target
    amount, deflected = hit.damage, hit.deflected
    if target not in game.board:
        game.stack.pop()
        game.tell({
            "type": "deflection_lost", "spot": source, "card": hit.source_card, "damage": amount,
        })  # fmt: skip
        return None
    seat, opponent = source[0], target[0]
    if asked := ask(game, DEFLECTED if deflected else HIT, opponent):
        return asked
    game.stack.pop()
    effects = () if deflected else game.board[source].effects
    if effects and "split_attack" in effects and amount > 1 and len(game.field(opponent)) > 1:
        game.stack.append(Split(seat, source, target, amount))
        return None
    spare = damage(game, target, amount, seat, "deflected" if deflected else "attack", source)
    if target in game.board or check_win(game, seat):
        return None
    if spare and "carry_over" in effects and game.field(opponent):
        game.stack.append(Carry(seat, source, opponent, spare))
    elif not game.rules.has_hands:
        turn_up(game, opponent)
    return None


def finish_attack(game: Game, attack: Attack) -> None:
    game.stack.pop()
    if attack.again and attack.attacker in game.board and attack.target in game.board:
        start_attack(game, attack.attacker, attack.target, second=True)
    else:
        game.quiet_turns = 0
        end_turn(game)
