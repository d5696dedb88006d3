"""From totals to figures with intervals, and to the differences that are not chance. No Django."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from collection.cards.card import Card, Catalogue
from games.lab.measures import GAMES, LENGTHS, Totals
from games.simulation import Z_95, wilson_interval

FALSE_ALARMS = 0.05
"""The most that a whole report may risk of calling any chance difference a finding."""
RATES = {
    "first_player_wins": ("won_by_first", "won"),
    "comebacks": ("won_from_behind", "led"),
    "stalls": ("stalled", "played"),
}
"""Each rate's count, and what it is out of."""
# The length and each rate against the Starter Set's, and going first against a fair share.
GAME_COMPARISONS = 1 + len(RATES) + 1

Sums = Mapping[str, float]


class Estimate(NamedTuple):
    """A figure with its 95% interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Figure:
    deck: Estimate | None
    """None if there was nothing to count."""
    against: Estimate | None
    finding: int
    """1 if the deck's figure is higher, -1 if lower, and 0 if the difference could be chance."""

    @property
    def gap(self) -> float:
        return self.deck.value - self.against.value if self.deck and self.against else 0


@dataclass(frozen=True)
class CardFigures:
    """Each is against the other cards of its type."""

    card: Card
    wins: Figure
    unplayed: Figure


@dataclass(frozen=True)
class Report:
    """Its figures about whole games are against the Starter Set."""

    games: int
    turns: Figure
    usual_turns: tuple[int, int]
    """The lengths between which four games in five fall."""
    first_player_wins: Figure
    first_player_edge: int
    """A finding, against a fair share."""
    comebacks: Figure
    stalls: Figure
    fair_share: float
    cards: list[CardFigures]


def report_of(totals: Totals, starter: Totals, catalogue: Catalogue, sides: int) -> Report:
    cards = {catalogue[n]: _sums(totals, n) for n in sorted(totals) if n not in (GAMES, LENGTHS)}
    # Bonferroni: the more things are compared, the larger a difference must be.
    bar = NormalDist().inv_cdf(1 - FALSE_ALARMS / 2 / (GAME_COMPARISONS + 2 * len(cards)))
    ours, theirs = _sums(totals, GAMES), _sums(starter, GAMES)
    fair, won = 1 / sides, ours["won"]
    return Report(
        games=int(ours["played"]),
        turns=_turns(totals[LENGTHS], starter[LENGTHS], bar),
        usual_turns=_usual(totals[LENGTHS]),
        first_player_edge=_finding(ours["won_by_first"] - won * fair, won * fair * (1 - fair), bar),
        fair_share=fair,
        cards=[_card_figures(card, cards, bar) for card in cards],
        **{name: _rates(ours, theirs, *keys, bar) for name, keys in RATES.items()},
    )


def _sums(totals: Totals, group: str) -> Sums:
    return defaultdict(int, totals[group])


def _finding(difference: float, variance: float, bar: float) -> int:
    if variance < 1e-12 or abs(difference) < bar * sqrt(variance):
        return 0
    return 1 if difference > 0 else -1


def _rate(count: float, out_of: float) -> Estimate | None:
    return Estimate(count / out_of, *wilson_interval(int(count), int(out_of))) if out_of else None


def _rates(ours: Sums, theirs: Sums, count: str, out_of: str, bar: float) -> Figure:
    deck, against = _rate(ours[count], ours[out_of]), _rate(theirs[count], theirs[out_of])
    if deck is None or against is None:
        return Figure(deck, against, 0)
    pooled = (ours[count] + theirs[count]) / (ours[out_of] + theirs[out_of])
    variance = pooled * (1 - pooled) * (1 / ours[out_of] + 1 / theirs[out_of])
    return Figure(deck, against, _finding(deck.value - against.value, variance, bar))


def _mean(lengths: Sums) -> tuple[Estimate, float]:
    """With the variance of that mean."""
    games = sum(lengths.values())
    mean = sum(int(turns) * count for turns, count in lengths.items()) / games
    squares = sum((int(turns) - mean) ** 2 * count for turns, count in lengths.items())
    variance = squares / max(1, games - 1) / games
    return Estimate(mean, mean - Z_95 * sqrt(variance), mean + Z_95 * sqrt(variance)), variance


def _turns(ours: Sums, theirs: Sums, bar: float) -> Figure:
    (deck, variance), (against, other_variance) = _mean(ours), _mean(theirs)
    finding = _finding(deck.value - against.value, variance + other_variance, bar)
    return Figure(deck, against, finding)


def _usual(lengths: Sums) -> tuple[int, int]:
    ordered = sorted(int(turns) for turns, count in lengths.items() for _ in range(int(count)))
    tenth = len(ordered) // 10
    return ordered[tenth], ordered[-1 - tenth]


def _card_figures(card: Card, cards: Mapping[Card, Sums], bar: float) -> CardFigures:
    own = cards[card]
    peers = [sums for other, sums in cards.items() if other.type == card.type and other != card]

    def figure(count: str, out_of: str, score: str) -> Figure:
        deck = _rate(own[count], own[out_of])
        against = _rate(sum(sums[count] for sums in peers), sum(sums[out_of] for sums in peers))
        finding = _finding(own[score], own[f"{score}_squares"], bar) if deck and against else 0
        return Figure(deck, against, finding)

    return CardFigures(card, figure("won", "dealt", "swing"), figure("left", "held", "idle"))
