"""Which cards to take out of a deck, and what to try in their place. No Django."""

from enum import StrEnum
from statistics import mean
from typing import NamedTuple

from collection.cards.card import Card, Catalogue
from collection.cards.cardmap import CardMap
from games.lab.findings import Figure, Report

SWAPS_OFFERED = 3


class Reason(StrEnum):
    STRONGER = "stronger"
    WEAKER = "weaker"
    UNPLAYED = "unplayed"


class Standout(NamedTuple):
    card: Card
    reason: Reason
    figure: Figure


class Swap(NamedTuple):
    out: Standout
    into: Card
    spare: bool
    """Whether the person has a copy of `into` that no deck needs."""


def standouts(report: Report) -> list[Standout]:
    """Those that swing games either way, then those that sit unplayed: furthest out first."""
    found = []
    for row in report.cards:
        if row.wins.finding:
            reason = Reason.STRONGER if row.wins.finding > 0 else Reason.WEAKER
            found.append(Standout(row.card, reason, row.wins))
        elif row.unplayed.finding > 0:
            found.append(Standout(row.card, Reason.UNPLAYED, row.unplayed))
    return sorted(found, key=lambda it: (it.reason is Reason.UNPLAYED, -abs(it.figure.gap)))


def swaps(report: Report, catalogue: Catalogue, spares: CardMap) -> list[Swap]:
    """`spares` counts by number."""
    found = standouts(report)
    odd = {standout.card.number for standout in found}
    usable = [card for card in catalogue.values() if card.playable and card.number not in odd]
    offers = [
        Swap(out, into, into.number in spares)
        for out in found
        if (into := _replacement(out, report, usable, spares))
    ]
    return offers[:SWAPS_OFFERED]


def _replacement(out: Standout, report: Report, usable: list[Card], spares: CardMap) -> Card | None:
    """Of the same type, so the deck stays legal. A spare comes first, since it can go in the real
    deck today; then a card that these games showed to be ordinary; then one that looks it,
    and is easy to come by."""
    peers = [row for row in report.cards if row.card.type is out.card.type]
    oddness = {row.card.number: abs(row.wins.gap) + max(0, row.unplayed.gap) for row in peers}
    usual = mean(_might(row.card) for row in peers)

    def rank(card: Card) -> tuple[float, ...]:
        if card.number in oddness:
            return card.number not in spares, 0, oddness[card.number]
        return card.number not in spares, 1, card.is_rare, abs(_might(card) - usual)

    fitting = [
        card
        for card in usable
        if card.type is out.card.type and (card.number in oddness or _might_help(card, out))
    ]
    return min(fitting, key=rank, default=None)


def _might_help(card: Card, out: Standout) -> bool:
    if not card.is_creature:
        return card.effects[0].name != out.card.effects[0].name
    more = _might(card) - _might(out.card)
    return more < 0 if out.reason is Reason.STRONGER else more > 0


def _might(card: Card) -> int:
    """Roughly the damage that a Creature deals before it falls."""
    return (card.attack or 0) * (card.health or 0)
