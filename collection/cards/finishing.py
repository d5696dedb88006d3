"""Finish my deck: which cards to add to those that were chosen. All counts are by number."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from random import Random

from collection.cards.card import BOOSTER_RARITIES, Card, Catalogue
from collection.cards.cardmap import CardMap
from collection.cards.deckrules import CREATURE, MAX_CARDS, MAX_PAIRS, OTHER, counted, judge_deck
from collection.cards.mix import starter_mix

# Attack plus Health, up to which a Creature is small, and then middling. The rest are big.
STRENGTHS = {"small": 11, "middling": 14}
STRENGTH_MIX = dict.fromkeys((*STRENGTHS, "big"), 1 / 3)
# Above 1, so that a second copy sometimes comes before the last of the first copies.
WHIM = 1.25


class CannotFinish(ValueError):
    """No cards can be added to make this deck legal. The message says why."""


class Short(CannotFinish):
    def __init__(self, creatures: int, others: int) -> None:
        self.creatures, self.others = creatures, others
        halves = {CREATURE: creatures, OTHER: others}
        wanted = " and ".join(counted(n, f"more {name}") for name, n in halves.items() if n)
        super().__init__(f"To finish this deck from your own cards, you need {wanted}.")


def finish_deck(
    chosen: CardMap,
    catalogue: Catalogue,
    owned: CardMap | None,
    luck: Random,
    unlike: CardMap | None = None,
) -> Counter[str]:
    """The fewest cards that make `chosen` legal, and not the same as `unlike` if it can be helped.

    `owned` includes the copies that are chosen already. None means that any card will do.
    """
    verdict = judge_deck(chosen, catalogue)
    if verdict.art_only:
        raise CannotFinish(verdict.problems[0])
    if verdict.pairs > MAX_PAIRS:
        raise CannotFinish(f"A deck holds up to {MAX_CARDS} cards. {verdict.problems[0]}")
    spare = _spare(chosen, catalogue, owned)
    creatures, others = verdict.pairs - verdict.creatures, verdict.pairs - verdict.others
    spare_creatures = sum(count for n, count in spare.items() if catalogue[n].is_creature)
    short = max(0, creatures - spare_creatures), max(0, others - spare.total() + spare_creatures)
    if any(short):
        raise Short(*short)
    filler = _Filler(chosen, spare, catalogue, luck)
    filler.fill(creatures, STRENGTH_MIX)
    filler.fill(others, {kind.value: share for kind, share in starter_mix(catalogue).items()})
    if filler.added == unlike:
        filler.change_one()
    return +filler.added


def group_of(card: Card) -> str:
    """A Creature's strength, or any other card's type."""
    if not card.is_creature:
        return card.type.value
    strength = (card.attack or 0) + (card.health or 0)
    return next((name for name, most in STRENGTHS.items() if strength <= most), "big")


def _spare(chosen: CardMap, catalogue: Catalogue, owned: CardMap | None) -> Counter[str]:
    if owned is None:
        # Limited cards are out of most people's reach, and one of them beats everything.
        owned = {n: MAX_CARDS for n, card in catalogue.items() if card.rarity in BOOSTER_RARITIES}
    return +Counter(
        {n: owned.get(n, 0) - chosen.get(n, 0) for n, card in catalogue.items() if card.playable}
    )


class _Filler:
    def __init__(
        self, chosen: CardMap, spare: Counter[str], catalogue: Catalogue, luck: Random
    ) -> None:
        self.spare, self.catalogue, self.luck = spare, catalogue, luck
        self.added: Counter[str] = Counter()
        self.by_group: Counter[str] = Counter()
        self.by_name: Counter[str] = Counter()
        self.shelves: dict[str, list[Card]] = defaultdict(list)
        for number, count in chosen.items():
            self._note(catalogue[number], count)
        for number in spare:
            self.shelves[group_of(catalogue[number])].append(catalogue[number])

    def fill(self, places: int, mix: Mapping[str, float]) -> None:
        """Each place goes to the group furthest below its share, and to a name seldom seen."""
        size = places + sum(self.by_group[group] for group in mix)
        for _ in range(places):
            group = max(
                (group for group in mix if self.shelves[group]),
                key=lambda group: (mix[group] * size - self.by_group[group], self.luck.random()),
            )
            card = min(
                self.shelves[group],
                key=lambda card: self.by_name[card.name] + WHIM * self.luck.random(),
            )
            self._note(card, 1)
            self.added[card.number] += 1
            self.spare[card.number] -= 1
            if not self.spare[card.number]:
                self.shelves[group].remove(card)

    def change_one(self) -> None:
        """Swap an added card for a spare one of its half, and of its group if there is one."""
        swaps = [
            (old, new)
            for old in (self.catalogue[number] for number in self.added)
            for shelf in self.shelves.values()
            for new in shelf
            if old.number != new.number and old.is_creature == new.is_creature
        ]
        if swaps:
            alike = [(old, new) for old, new in swaps if group_of(old) == group_of(new)]
            old, new = self.luck.choice(alike or swaps)
            self.added.update({old.number: -1, new.number: 1})

    def _note(self, card: Card, count: int) -> None:
        self.by_group[group_of(card)] += count
        self.by_name[card.name] += count
