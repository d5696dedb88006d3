"""Moves as structured data, so that a page needs no code for any one effect."""

from collections.abc import Sequence
from typing import TypedDict

from games.engine.effects.declare import Use, targets_of
from games.engine.pending import Carry, Declared, Keep, Rearrange, Reroll, Split, type_of
from games.engine.state import Game, Move
from games.engine.target_info import TargetInfo


class MoveInfo(TypedDict):
    text: str
    kind: str
    """creature, action, upgrade, reaction, power, guard, attack, end, pass; or the open choice:
    keep, reroll, split, carry, rearrange."""
    source: TargetInfo | None
    """The hand_card or the spot that makes the move."""
    effect: str | None
    targets: list[TargetInfo]


_CHOICES = {
    Keep: [("drawn_card", "the card to keep")],
    Reroll: [("roll", "the roll to use")],
    Carry: [("spot", "a Creature to take the leftover damage")],
    Split: [("spot", "a Creature to share the hit"), ("amount", "how much damage it takes")],
    Rearrange: [("option", "what to swap"), ("spot", "a Creature"), ("spot", "another Creature")],
}


def _infos(game: Game, asks: Sequence[tuple[str, str]], words: Move) -> list[TargetInfo]:
    infos: list[TargetInfo] = []
    for (type, ask), word in zip(asks, words, strict=False):
        card = word if type.endswith("_card") else None
        if type == "spot":
            card = game.board[word].card
        elif type == "slot":
            card = getattr(game.board[infos[-1]["value"]], word)
        infos.append({"type": type, "value": word, "card": card, "ask": ask})
    return infos


def describe_targets(game: Game, declared: Declared) -> list[TargetInfo]:
    spec, words = game.specs[declared.card], declared.targets
    use = Use(declared.seat, declared.spot, declared.card, spec.amount)
    targets = targets_of(game, spec.effect, use, words)
    return _infos(game, [(target.type, target.ask) for target in targets], words)


def describe_move(game: Game, move: Move) -> MoveInfo:
    """One of the game's legal moves. It tells nothing that its player can't see."""
    seat, verb, words = game.decider or "", move[0], move[1:]
    info = MoveInfo(text=" ".join(move), kind=verb, source=None, effect=None, targets=[])
    if verb == "choose":
        choice = game.stack[-1]
        asks = _CHOICES[type(choice)]
        if words == ("none",):
            asks = [("option", "whether to share the hit")]
        info["kind"], info["targets"] = type_of(choice), _infos(game, asks, words)
    elif words:
        ask = ("hand_card", "a card") if verb == "play" else ("spot", "one of your Creatures")
        source = info["source"] = _infos(game, [ask], words)[0]
        card = source["card"] or ""
        if verb == "play":
            info["kind"] = game.specs[card].kind
        if verb == "attack":
            info["targets"] = _infos(game, [("spot", "a Creature to attack")], words[1:])
        elif info["kind"] not in ("creature", "guard"):
            this = words[0] if verb == "power" else ""
            info["effect"] = game.specs[card].effect.name
            info["targets"] = describe_targets(
                game, Declared(info["kind"], seat, card, this, words[1:])
            )
    return info
