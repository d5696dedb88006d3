"""The pair that a bot picks and a person is offered. All share the deck, so it aims at fun."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from collection.cards.card import Card
from collection.cards.cardmap import is_foil
from collection.cards.mix import starter_mix
from collection.cards.setfile import built_in_cards
from drafts.rules import Copy, Half, Pair, Position

SHARES = starter_mix(built_in_cards())
BIG_ATTACK = 10
BIG_HEALTH = 11
SHARE_OF_BIG_CREATURES = 0.25


class Suggestion(NamedTuple):
    pair: Pair
    reason: str


class Merit(NamedTuple):
    points: float
    words: str


class DeckSoFar:
    def __init__(self, cards: Sequence[Card]) -> None:
        self.pairs = len(cards) // 2
        self.names = Counter(card.name for card in cards)
        self.types = Counter(card.type for card in cards)
        self.effects = {effect.name for card in cards for effect in card.effects}
        self.hard_hitters = sum(map(_hits_hard, cards))
        self.tough = sum(map(_is_tough, cards))


def suggest(position: Position) -> Suggestion | None:
    """Nothing, if the site can't see a card of each half to pick."""
    deck = DeckSoFar([position.card(copy.key) for copy in position.picked])
    copies: list[Copy] = []
    reasons: list[tuple[str, str]] = []
    for half in Half:
        merits = {
            copy: list(_merits(position.card(copy.key), is_foil(copy.key), deck))
            for copy in dict.fromkeys(position.choices(half))
        }
        if not merits:
            return None
        best = max(merits, key=lambda copy: sum(merit.points for merit in merits[copy]))
        copies.append(best)
        reasons.append((position.card(best.key).name, max(merits[best]).words))
    (creature, why), (other, why_other) = reasons
    so = "So is" if why.startswith("is ") else "Nor is" if why.startswith("isn't") else "So does"
    second = f"{so} {other}" if why == why_other else f"{other} {why_other}"
    return Suggestion(Pair(*copies), f"{creature} {why}. {second}.")


def _merits(card: Card, foil: bool, deck: DeckSoFar) -> Iterator[Merit]:
    yield Merit(0, "is the best fit of what is left")
    twins = deck.names[card.name]
    yield Merit(-2 * twins, "") if twins else Merit(1, "isn't in the deck yet")
    if deck.pairs and any(effect.name not in deck.effects for effect in card.effects):
        yield Merit(1.5, "does something that no card in the deck does")
    if card.is_rare:
        yield Merit(2.5, f"is an exciting {card.rarity} card")
    if foil:
        yield Merit(1.1, "is a shiny foil")
    room = SHARE_OF_BIG_CREATURES * (deck.pairs + 1)
    if _hits_hard(card) and deck.hard_hitters < room:
        yield Merit(1.6, "hits hard, and the deck needs big attackers")
    if _is_tough(card) and deck.tough < room:
        yield Merit(1.4, "is tough, and the deck needs good Guards")
    if not card.is_creature:
        wanted = SHARES[card.type] * (deck.pairs + 1) - deck.types[card.type]
        yield Merit(1.5 * wanted, f"helps the mix, which needs more {card.type}s")


def _hits_hard(card: Card) -> bool:
    return (card.attack or 0) >= BIG_ATTACK


def _is_tough(card: Card) -> bool:
    return (card.health or 0) >= BIG_HEALTH
