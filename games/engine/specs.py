"""Cards as the engine needs them: each row joined to its effect's declaration."""

from dataclasses import dataclass
from functools import lru_cache
from sys import intern

from collection.cards.card import Card, Catalogue
from games.engine.effects import EFFECTS
from games.engine.effects.declare import NO_EFFECT, Rule
from games.engine.pending import WINDOWS


@dataclass(slots=True, eq=False)
class Spec:
    name: str
    kind: str
    """creature, action, upgrade or reaction."""
    attack: int
    health: int
    effect: Rule
    amount: int
    then: Rule | None
    """The effect that follows the first."""
    windows: tuple[str, ...]
    bit: int = 0
    """One that few other cards share, for a quick first test of whether a hand repeats a card."""
    effect_worth: float = 0.0
    hand_worth: float = 0.0
    """The bots note these two as they first need them. Nothing else in a Spec ever changes."""


Specs = dict[str, Spec]
Groups = dict[str, frozenset[str]]


@lru_cache(maxsize=4096)
def _spec(card: Card) -> Spec:
    rules = [EFFECTS[effect.name] for effect in card.effects] or [NO_EFFECT]
    return Spec(
        name=card.name,
        kind=intern(card.type.name.lower()),
        attack=card.attack or 0,
        health=card.health or 0,
        effect=rules[0],
        amount=card.effects[0].amount if card.effects else 0,
        then=rules[1] if len(rules) > 1 else None,
        windows=rules[0].windows,
        bit=1 << hash(card) % 60,
    )


def groups_in(specs: Specs) -> tuple[Groups, Groups]:
    """The cards that belong to each Reaction window, and those that are Creatures or Actions."""
    return _groups(tuple(specs), tuple(specs.values()))


@lru_cache(maxsize=64)
def _groups(cards: tuple[str, ...], specs: tuple[Spec, ...]) -> tuple[Groups, Groups]:
    both = list(zip(cards, specs, strict=True))
    answers = {w: frozenset([card for card, spec in both if w in spec.windows]) for w in WINDOWS}
    kinds = {
        kind: frozenset([card for card, spec in both if spec.kind == kind])
        for kind in ("creature", "action")
    }
    return answers, kinds


_last: tuple[dict[str, Card], Specs] = {}, {}


def specs_of(catalogue: Catalogue) -> Specs:
    """A site asks for one catalogue over and over, and comparing it is far quicker than hashing."""
    global _last
    known, specs = _last
    if catalogue != known:
        specs = {number: _spec(card) for number, card in catalogue.items() if card.playable}
        _last = dict(catalogue), specs
    return specs.copy()
