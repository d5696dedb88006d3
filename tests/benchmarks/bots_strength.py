"""How often each level beats a weaker one, with seats rotated.

    python -m tests.benchmarks.bots_strength [easy] [normal] [hard] [--jobs J]

With no level named it measures all three, which takes about an hour of one core, or half that
as `python -m tests.running.on_compiled tests.benchmarks.bots_strength`.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

from collection.cards.cardmap import starter_set
from collection.cards.setfile import built_in_cards
from games.engine import Deal, Setup, ruleset_for
from games.simulation import Match, play_games, wilson_interval
from tests.support.decks import random_deck

SEED = 1
# The stronger bot, the weaker, then the games with two players and the games at each other table.
PAIRS = [
    ("easy", "random", 4000, 1000),
    ("normal", "easy", 2000, 400),
    ("normal", "random", 4000, 0),
    ("hard", "normal", 1000, 300),
]
# The stronger bot's seats (the weaker has the rest), the mode, and an even share of the wins.
TABLES = {
    "two players": ("sw", "standard", "50%"),
    "four players": ("swww", "standard", "25%"),
    "Team Brawl": ("swsw", "team", "50%"),
    "random decks": ("sw", "standard", "50%"),
}


def wins(strong, weak, table, number):
    cards, (seats, mode, _) = dict(built_in_cards()), TABLES[table]
    deck = random_deck(Random(number)) if table == "random decks" else starter_set(cards)
    bots = tuple(strong if seat == "s" else weak for seat in seats)
    setup = Setup(ruleset_for(mode, len(bots)), Deal(deck))
    (outcome,) = play_games(Match(cards, setup, bots, SEED), [number])
    return 0 in outcome.winning_bots


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", default=["easy", "normal", "hard"])
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    with ProcessPoolExecutor(options.jobs) as pool:
        for strong, weak, main_games, other_games in PAIRS:
            for table, (_, _, even) in TABLES.items():
                games = main_games if table == "two players" else other_games
                if games and strong in options.levels:
                    won = sum(pool.map(partial(wins, strong, weak, table), range(games)))
                    low, high = wilson_interval(won, games)
                    print(
                        f"{strong} against {weak}, {table}: {won / games:.1%} "
                        f"({low:.1%} to {high:.1%}) of {games:,} games; even is {even}",
                        flush=True,
                    )
