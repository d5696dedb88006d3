"""The normal bot's move, with its reason in a sentence for a child."""

from typing import NamedTuple

from collection.cards.card import Catalogue
from collection.cards.cardmap import CardMap
from collection.cards.wording import WORDINGS, Family
from games.bots.judge import best_attack, creature_worths
from games.bots.normal import after, best_move, imagine
from games.engine import Game, Move, MoveInfo, View, defeat_chance, describe_move, view_of
from games.engine.luck import LoadedDie
from games.engine.specs import specs_of


class Hint(NamedTuple):
    move: str
    reason: str


_FAMILY_REASONS = {
    Family.ATTACK: "it makes your attack stronger",
    Family.DAMAGE: "the damage makes a defeat easier",
    Family.HEALTH: "more Health keeps your Creatures in the game",
    Family.PROTECT: "it keeps your side safe",
    Family.REMOVE: "it takes something useful away from them",
    Family.STEAL: "you get something, and they lose it",
    Family.SWAP: "the swap is better for you than for them",
    Family.DRAW: "more cards give you more to do",
    Family.POWERS: "Powers help to win games",
    Family.CREW: "more Creatures make you stronger",
}


def hint(view: View, deck: CardMap, catalogue: Catalogue) -> Hint:
    """Raises ValueError if the viewer has no move to make."""
    if not view["moves"]:
        raise ValueError("There is no hint, because it isn't your move.")
    game = imagine(view, specs_of(catalogue))
    move = best_move(game)
    info = describe_move(game, move)
    return Hint(info["text"], f"{advice(game, info)}, because {_reason(game, move, info)}.")


def advice(game: Game, info: MoveInfo) -> str:
    source = game.specs[info["source"]["card"] or ""].name if info["source"] else ""
    names = [game.specs[t["card"]].name for t in info["targets"] if t["card"]]
    words = [target["value"] for target in info["targets"]]
    both = " and ".join(dict.fromkeys(names))
    on = f" on {both}" if names else ""
    match info["kind"], words:
        case "attack", _:
            return f"Attack {both} with {source}"
        case "power", _:
            return f"Use {source}'s Power{on}"
        case "guard", _:
            return f"Make {source} your Guard"
        case "end", _:
            return "End your turn"
        case "pass", _:
            return "Let it happen"
        case "keep", _:
            return f"Keep {both}"
        case "reroll", [face]:
            return f"Pick the {face}"
        case "carry", _:
            return f"Send the leftover damage to {both}"
        case "split", [_, amount]:
            return f"Send {amount} damage to {both}"
        case "split", _:
            return "Keep the hit in one piece"
        case "rearrange", [what, _, _]:
            swapped = {"swap": "places", "weapon": "Weapons", "armor": "Armor"}[what]
            return f"Swap the {swapped} of {names[0]} and {names[1]}"
        case "rearrange", _:
            return "Stop swapping"
    return f"Play {source}{on}"


_KIND_REASONS = {
    "end": "there is no attack to make",
    "pass": "your Reaction can do more good later",
    "guard": "that keeps your other Creatures safer",
    "keep": "it is the most useful of these cards",
    "reroll": "that roll is the best one for you",
    "carry": "that is where it does the most",
    "split": "that is how it does the most",
    "rearrange": "that leaves them weakest",
    "creature": "it is the best Creature to add right now",
}


def _reason(game: Game, move: Move, info: MoveInfo) -> str:
    seat, kind = game.decider or "", info["kind"]
    side = game.rules.side[seat]
    if kind == "attack":
        chance = defeat_chance(view_of(game, seat), move[1], move[2])
        if not chance:
            return "that wears it down the most"
        luck = "a very good" if chance > 0.8 else "a good" if chance >= 0.5 else "a small"
        last = game.needs(seat) == 1
        return f"you have {luck} chance to {'win the game' if last else 'defeat it'}"
    die = LoadedDie("miss")
    then = after(game, move, die)
    if then.winner == side:
        return "that wins the game"
    if len(then.piles[side]) > len(game.piles[side]) and kind != "pass":
        return "that defeats a Creature for your Victory Pile"
    if kind == "reaction":
        stops = game.specs[move[1]].effect.name.startswith("cancel")
        return "what they are trying would hurt you" if stops else "that hit would really hurt"
    if not game.stack and kind not in ("end", "guard") and _chance(then) > _chance(game):
        return "your attack will have a better chance to defeat a Creature"
    if kind == "creature" and f"{seat}1" not in game.board:
        return "it will be a good Guard"
    return _KIND_REASONS.get(kind) or _FAMILY_REASONS[WORDINGS[info["effect"] or ""].family]


def _chance(game: Game) -> float:
    attack = best_attack(game, creature_worths(game), game.turn, game.rules.opponents[game.turn])[1]
    return defeat_chance(view_of(game, None), *attack[1:]) if attack else 0.0
