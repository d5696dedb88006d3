"""What the lab notes about each game, and the running totals that it keeps. No Django."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from collection.cards.card import Catalogue
from collection.cards.cardmap import CardMap, by_number
from games.engine import DRAW, Game, Move

VERSION = 1
"""Rises whenever the totals change their meaning, so that kept results aren't reused."""

Totals = dict[str, dict[str, float]]
"""Sums, which stay the same size however many games are played. GAMES and LENGTHS are two of
its keys, and the rest are card numbers."""
GAMES, LENGTHS = "games", "lengths"
GRAIN = 2**24
"""Scores are kept in whole numbers of this fraction, which floats add exactly, so the totals are
the same in whatever order or chunks the games are played."""


@dataclass
class Record:
    """One game. A side is a player, or a team."""

    opening: dict[str, list[str]] = field(default_factory=dict)
    """Each side's first hands. In Grandma's Rules, its first Creature."""
    played: Counter[str] = field(default_factory=Counter)
    left: Counter[str] = field(default_factory=Counter)
    """Still in a hand at the end."""
    leader: str | None = None
    """The first side to be more than halfway to the goal."""
    winner: str = DRAW
    turns: int = 0
    stalled: bool = False


class Recorder:
    """Watches games as they are played."""

    def __init__(self) -> None:
        self.records: list[Record] = []
        self.now = Record()

    def __call__(self, game: Game, move: Move | None) -> None:
        record, rules = self.now, game.rules
        if not record.opening:
            for seat, hand in game.hands.items():
                turned_up = [game.board[spot].card for spot in game.field(seat)]
                record.opening.setdefault(rules.side[seat], []).extend(hand + turned_up)
        if record.leader is None:
            for side, pile in game.piles.items():
                if 2 * len(pile) > rules.goals[side]:
                    record.leader = side
                    break
        if move is None:
            record.winner, record.turns = game.winner or DRAW, game.turn_number
            record.stalled = all(len(game.piles[side]) < goal for side, goal in rules.goals.items())
            record.left.update(card for hand in game.hands.values() for card in hand)
            self.records.append(record)
            self.now = Record()
        elif move[0] == "play":
            record.played[move[1]] += 1


def total(records: Iterable[Record], deck: CardMap, catalogue: Catalogue) -> Totals:
    types: dict[str, dict[str, int]] = defaultdict(dict)
    for number, copies in by_number(deck).items():
        types[catalogue[number].type][number] = copies
    totals: Totals = defaultdict(lambda: defaultdict(int))
    for record in records:
        _count_game(totals, record)
        for peers in types.values():
            _count_openings(totals, record, peers)
            _count_unplayed(totals, record, peers)
    return combine([totals])


def combine(parts: Iterable[Totals]) -> Totals:
    totals: Totals = {}
    for part in parts:
        for group, sums in part.items():
            into = totals.setdefault(group, {})
            for name, value in sums.items():
                into[name] = into.get(name, 0) + value
    return totals


def _count_game(totals: Totals, record: Record) -> None:
    totals[LENGTHS][str(record.turns)] += 1
    games = totals[GAMES]
    games["played"] += 1
    games["stalled"] += record.stalled
    if record.winner != DRAW:
        games["won"] += 1
        games["won_by_first"] += record.winner == "A"
        if record.leader:
            games["led"] += 1
            games["won_from_behind"] += record.winner != record.leader


# Each game also gives each card a score, whose mean is exactly 0 if the card is just like the
# others of its type. Games are independent where the hands within one are not, so the scores'
# sum and sum of squares make a sound test. Neither a type's worth nor a seat's can show in it.


def _count_openings(totals: Totals, record: Record, peers: Mapping[str, int]) -> None:
    in_deck = sum(peers.values())
    scores = dict.fromkeys(peers, 0.0)
    for side, cards in record.opening.items():
        won = side == record.winner
        result = 0 if record.winner == DRAW else won - 1 / len(record.opening)
        held = [card for card in cards if card in peers]
        for number in set(held):
            totals[number]["dealt"] += 1
            totals[number]["won"] += won
        for number, copies in peers.items():
            scores[number] += result * (held.count(number) - len(held) * copies / in_deck)
    for number, score in scores.items():
        _add_score(totals[number], "swing", score)


def _count_unplayed(totals: Totals, record: Record, peers: Mapping[str, int]) -> None:
    held = {n: count for n in peers if (count := record.played[n] + record.left[n])}
    all_held, all_left = sum(held.values()), sum(record.left[number] for number in held)
    for number, count in held.items():
        totals[number]["held"] += count
        totals[number]["left"] += record.left[number]
        _add_score(totals[number], "idle", record.left[number] - count * all_left / all_held)


def _add_score(sums: dict[str, float], name: str, score: float) -> None:
    sums[name] += round(score * GRAIN) / GRAIN
    sums[f"{name}_squares"] += round(score * score * GRAIN) / GRAIN
