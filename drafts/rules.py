"""The rules of a draft, with no Django: whose turn it is, what may be picked, and whose it is."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import chain
from random import Random
from typing import NamedTuple

from collection.cards.card import Card, Catalogue
from collection.cards.cardmap import CardMap, number_of, tidy
from collection.cards.deckrules import MAX_CARDS, MAX_PAIRS, MIN_CARDS, MIN_PAIRS

DEFAULT_PAIRS = 32
DEFAULT_PACKS_EACH = {2: 6, 3: 4, 4: 3, 5: 3}
MAX_PACKS_EACH = 30
# The publisher's guide is for this many players. The rest are house rules.
GUIDE_PLAYERS = 4
NOBODY = ""
"""The owner of a simulated card."""


class Source(StrEnum):
    SIMULATED = "simulated"
    REAL = "real"
    TABLE = "table"
    """The pool is never typed in, so the site learns of a card only when it is picked."""
    UNTYPED = "untyped"
    """Nothing is typed in, at any seat. The site keeps only the turns and the count."""


UNSEEN = (Source.TABLE, Source.UNTYPED)


class Half(StrEnum):
    """A half of a pair, and so of the deck."""

    CREATURE = "creature"
    OTHER = "other"

    @property
    def label(self) -> str:
        return "Creature" if self is Half.CREATURE else "other card"


class IllegalPick(ValueError):
    def __init__(self, sentence: str, code: str) -> None:
        super().__init__(sentence)
        self.code = code


class Copy(NamedTuple):
    """A card in a finish, the seat whose pool it began in, and whose box it goes back to."""

    key: str
    seat: int
    owner: str


class Pair(NamedTuple):
    creature: Copy
    other: Copy

    @classmethod
    def untyped(cls, seat: int) -> "Pair":
        return cls(Copy("", seat, NOBODY), Copy("", seat, NOBODY))

    @property
    def known(self) -> list[Copy]:
        """Both cards, or neither if they weren't typed in."""
        return [copy for copy in self if copy.key]


def half_of(card: Card) -> Half | None:
    if not card.playable:
        return None
    return Half.CREATURE if card.is_creature else Half.OTHER


def settings_problem(pairs: int, packs_each: int) -> str:
    if pairs < MIN_PAIRS:
        return f"A deck needs at least {MIN_CARDS} cards, so pick {MIN_PAIRS} pairs or more."
    if pairs > MAX_PAIRS:
        return f"A deck holds at most {MAX_CARDS} cards, so pick {MAX_PAIRS} pairs or fewer."
    if not 1 <= packs_each <= MAX_PACKS_EACH:
        return f"Each player opens 1 to {MAX_PACKS_EACH} packs."
    return ""


def equal_pairs(pairs: int, players: int, picked: int = 0) -> int:
    """The nearest total that is legal, is still possible, and gives everyone as many picks."""
    least = max(MIN_PAIRS, picked)
    totals = (total for total in range(least, MAX_PAIRS + 1) if total % players == 0)
    return min(totals, key=lambda total: (abs(total - pairs), -total))


def deal(
    box: CardMap, cards: Catalogue, players: int, pairs_each: int, luck: Random
) -> list[dict[str, int]]:
    """Shares out each half evenly, until everyone has `pairs_each` of it or the box has none."""
    hands: list[Counter[str]] = [Counter() for _ in range(players)]
    for half in Half:
        pile = {key: n for key, n in tidy(box).items() if half_of(cards[number_of(key)]) is half}
        if count := min(sum(pile.values()), players * pairs_each):
            for place, key in enumerate(luck.sample(list(pile), count, counts=pile.values())):
                hands[place % players][key] += 1
    return [tidy(hand) for hand in hands]


def card_map(copies: Iterable[Copy]) -> dict[str, int]:
    return tidy(Counter(copy.key for copy in copies))


@dataclass(frozen=True)
class Position:
    """A draft at one moment. The pools are what was entered less what was picked."""

    cards: Catalogue
    sources: Sequence[Source]
    owners: Sequence[str]
    """By seat: whose the cards are, where they are on the table."""
    pairs: int
    first: int
    entered: Sequence[Copy]
    picks: Sequence[Pair] = ()

    @property
    def is_complete(self) -> bool:
        return len(self.picks) >= self.pairs

    @property
    def turn(self) -> int:
        return (self.first + len(self.picks)) % len(self.sources)

    @property
    def picked(self) -> list[Copy]:
        return [copy for pair in self.picks for copy in pair.known]

    @property
    def centre(self) -> dict[str, int]:
        return card_map(self.picked)

    @cached_property
    def pools(self) -> list[list[Copy]]:
        left = sorted((Counter(self.entered) - Counter(self.picked)).elements())
        return [[copy for copy in left if copy.seat == seat] for seat in range(len(self.sources))]

    @property
    def is_all_real(self) -> bool:
        return Source.SIMULATED not in self.sources

    @property
    def unseen_seats(self) -> list[int]:
        return [seat for seat, source in enumerate(self.sources) if source in UNSEEN]

    def card(self, key: str) -> Card:
        return self.cards[number_of(key)]

    def left(self, seat: int, half: Half) -> list[Copy]:
        return self._piles.get((seat, half), [])

    @cached_property
    def _piles(self) -> dict[tuple[int, Half | None], list[Copy]]:
        piles: dict[tuple[int, Half | None], list[Copy]] = {}
        for copy in chain(*self.pools):
            piles.setdefault((copy.seat, half_of(self.card(copy.key))), []).append(copy)
        return piles

    def has_run_out(self, half: Half) -> bool:
        """Whether the shortage rule is known to hold for the player whose turn it is."""
        return self.turn not in self.unseen_seats and not self.left(self.turn, half)

    def choices(self, half: Half) -> list[Copy]:
        """The known cards that may be picked: the player's own, or else everyone's."""
        return [] if self.turn in self.unseen_seats else self.choices_of(self.turn, half)

    def choices_of(self, picker: int, half: Half) -> list[Copy]:
        seats = len(self.sources)
        piles = [self.left((picker + step) % seats, half) for step in range(seats)]
        return piles[0] or list(chain(*piles))

    @property
    def lacking(self) -> list[Half]:
        """The halves for which no known pool has a card, so that another pack may be needed."""
        return [half for half in Half if self.has_run_out(half) and not self.choices(half)]

    def shortfall(self, half: Half) -> int:
        """How many more of this half the known pools need, to fill the deck."""
        left = sum(len(self.left(seat, half)) for seat in range(len(self.sources)))
        return max(0, self.pairs - len(self.picks) - left)

    def find(self, half: Half, key: str, seat: int | None = None) -> Copy:
        """The copy that a pick means. `seat` says whose pool it is from, where that matters."""
        card = self.card(key)
        if not card.playable:
            raise IllegalPick(f"{card.name} is an art-only card and can't be picked.", "art_only")
        if half_of(card) is not half:
            being = "a Creature" if card.is_creature else "not a Creature"
            raise IllegalPick(
                f"{card.name} is {being}. A pair is one Creature and one other card.", "wrong_kind"
            )
        unseen = self.unseen_seats
        if self.turn in unseen and seat is None:
            seat = self.turn
        # Only the player can tell that a pool on the table has run out, so we take their word.
        may_borrow = self.turn in unseen or self.has_run_out(half)
        if seat not in (None, self.turn) and not may_borrow:
            raise IllegalPick(
                f"You can take someone else's card only when you have no {half.label}s left.",
                "not_in_pool",
            )
        if seat in unseen:
            return Copy(key, seat, self.owners[seat])
        for copy in self.choices(half) if seat is None else self.left(seat, half):
            if copy.key == key:
                return copy
        where = "their cards" if seat not in (None, self.turn) else "your cards"
        if seat is None and may_borrow:
            where = "the cards that were typed in. Say whose it is" if unseen else "anyone's cards"
        raise IllegalPick(f"{card.name} ({key}) isn't among {where}.", "not_in_pool")

    def sort_back(self) -> dict[str, dict[str, int]]:
        """The real cards in the centre, as a card map for each owner."""
        picked = self.picked
        owners = sorted({copy.owner for copy in picked} - {NOBODY}, key=str.casefold)
        return {name: card_map(copy for copy in picked if copy.owner == name) for name in owners}
