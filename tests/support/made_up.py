"""Made-up results for the deck lab, in which no card matters."""

from collections import Counter
from random import Random

from collection.cards.cardmap import by_number
from games.lab.findings import report_of
from games.lab.measures import Record, total


def made_up_totals(deck, catalogue, games, seed, sides="AB", favoured=None):
    """Types matter, as in real games: Creatures help to win, and Reactions wait in hands."""
    luck, cards = Random(seed), sorted(by_number(deck).elements())
    creatures = {card for card in cards if catalogue[card].is_creature}
    waits = {card: 0.6 if catalogue[card].type == "Reaction" else 0.2 for card in cards}

    def record():
        dealt = luck.sample(cards, 7 * len(sides))
        opening = {side: dealt[7 * i : 7 * i + 7] for i, side in enumerate(sides)}
        odds = [
            1 + sum(card in creatures for card in hand) + 50 * (favoured in hand)
            for hand in opening.values()
        ]
        winner, left = luck.choices(sides, odds)[0], [c for c in dealt if luck.random() < waits[c]]
        leader = winner if luck.random() < 0.5 else luck.choice(sides)
        turns, stalled = round(luck.gauss(20, 4)), luck.random() < 0.05
        played = Counter(dealt) - Counter(left)
        return Record(opening, played, Counter(left), leader, winner, turns, stalled)

    return total((record() for _ in range(games)), deck, catalogue)


def has_a_finding(report):
    figures = [report.turns, report.first_player_wins, report.comebacks, report.stalls]
    figures += [figure for card in report.cards for figure in (card.wins, card.unplayed)]
    return bool(report.first_player_edge) or any(figure.finding for figure in figures)


def false_alarms(deck, catalogue, games, sets=500):
    """How many sets' reports, each against the set before it, claim a finding of any kind."""
    results = [made_up_totals(deck, catalogue, games, seed) for seed in range(sets)]
    return sum(
        has_a_finding(report_of(totals, results[i - 1], catalogue, 2))
        for i, totals in enumerate(results)
    )
