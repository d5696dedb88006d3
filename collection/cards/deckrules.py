"""The one judge of whether a deck is legal, and of the shortest way to make it so."""

from dataclasses import dataclass

from collection.cards.card import Catalogue
from collection.cards.cardmap import CardMap, by_number

MIN_CARDS = 60
MIN_PAIRS = MIN_CARDS // 2
MAX_CARDS = 600
MAX_PAIRS = MAX_CARDS // 2
HAND_SIZE = 7
STARTING_CREATURES = 2
CREATURE, OTHER = "Creature", "other card"


@dataclass(frozen=True, slots=True)
class Verdict:
    total: int
    creatures: int
    art_only: int
    problems: tuple[str, ...]

    @property
    def others(self) -> int:
        return self.total - self.creatures

    @property
    def playable_creatures(self) -> int:
        return self.creatures - self.art_only

    @property
    def pairs(self) -> int:
        """How many cards each half needs, if the deck is to be made legal by adding alone."""
        return max(MIN_PAIRS, self.playable_creatures, self.others)

    @property
    def legal(self) -> bool:
        return not self.problems


def judge_deck(cards: CardMap, catalogue: Catalogue) -> Verdict:
    counts = {catalogue[number]: count for number, count in by_number(cards).items() if count}
    total = sum(counts.values())
    creatures = sum(count for card, count in counts.items() if card.is_creature)
    art_only = {card: count for card, count in counts.items() if not card.playable}
    problems = [
        f"{card.name} ({card.number}) is an art-only card and can't be played. "
        f"Take {'it' if count == 1 else f'all {count}'} out."
        for card, count in art_only.items()
    ]
    # The cure is for the deck as it will be once the art-only cards are out.
    if cure := _cure(creatures - sum(art_only.values()), total - creatures):
        problems.append(cure)
    return Verdict(total, creatures, sum(art_only.values()), tuple(problems))


def _cure(creatures: int, others: int) -> str:
    halves = {CREATURE: creatures, OTHER: others}
    (few_name, few), (many_name, many) = sorted(halves.items(), key=lambda half: half[1])
    if many < MIN_PAIRS:
        wanted = " and ".join(counted(MIN_PAIRS - n, name) for name, n in halves.items())
        return f"A deck needs at least {MIN_CARDS} cards, half of them Creatures. Add {wanted}."
    if few > MAX_PAIRS:
        extra = " and ".join(counted(n - MAX_PAIRS, name) for name, n in halves.items())
        return f"A deck holds up to {MAX_CARDS} cards, half of them Creatures. Take out {extra}."
    if few == many:
        return ""
    add, take = counted(many - few, few_name), counted(many - few, many_name)
    rule = "Exactly half of the cards must be Creatures."
    if few < MIN_PAIRS and many > MAX_PAIRS:
        add, take = counted(MIN_PAIRS - few, few_name), counted(many - MIN_PAIRS, many_name)
        return f"{rule} Add {add} and take out {take}."
    if few < MIN_PAIRS:
        return f"{rule} Add {add}."
    if many > MAX_PAIRS:
        return f"{rule} Take out {take}."
    return f"{rule} Add {add}, or take out {take}."


def counted(count: int, name: str) -> str:
    return f"{count} {name}{'' if count == 1 else 's'}"
