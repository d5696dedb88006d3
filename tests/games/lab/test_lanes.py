import hashlib
import json
from collections import Counter
from itertools import cycle, islice

import pytest

from games.lab.lanes import LANES, Lane, play_lane
from games.lab.measures import combine
from games.lab.models import edition
from tests.support.lab import match_of, play_and_total


def in_chunks(match, games, seconds):
    """The totals, and how many chunks they took. A lane waits as JSON, as in the database."""
    lanes, parts = [Lane(number) for number in range(LANES)], []
    while lanes:
        lane, totals = play_lane(match, lanes.pop(), games, seconds)
        parts.append(totals)
        if lane.number < games:
            lanes.insert(0, Lane(*json.loads(json.dumps(lane))))
    return combine(parts), len(parts)


@pytest.mark.parametrize(("mode", "players"), [("standard", 2), ("grandma", 3)])
def test_the_totals_are_exactly_the_same_however_the_games_are_cut(
    catalogue, starter, mode, players
):
    match = match_of(catalogue, starter, mode, players)
    whole = play_and_total(match, range(6))
    assert in_chunks(match, 6, seconds=999) == (whole, LANES)
    totals, chunks = in_chunks(match, 6, seconds=0)
    assert totals == whole and chunks > 6 * 5


def test_the_edition_rises_whenever_seeded_games_come_out_differently(catalogue):
    """If this fails, raise the VERSION of the engine, the bots or the measures, then pin anew.
    A corrected card needs only the new pin."""
    cards = [card for card in catalogue.values() if card.set == "main" and card.playable]
    creatures = [card.number for card in cards if card.is_creature]
    others = [card.number for card in cards if not card.is_creature]
    deck = Counter(creatures) + Counter(islice(cycle(others), len(creatures)))
    totals = [
        play_and_total(match_of(catalogue, deck, "standard", 3, bot), range(games))
        for bot, games in (("random", 100), ("normal", 4))
    ]
    digest = hashlib.sha256(json.dumps(totals, sort_keys=True).encode()).hexdigest()[:12]
    assert (edition(), digest) == ("1.2.1", "08f512b992a4")
