"""How long a bot thinks, in CPU time: each call of `bot_move` that has more than one move.

python -m tests.benchmarks.bots_thinking

The fullest table has five players, each with four Creatures and a hand of 15, drawn at random
from all the cards. A whole turn is played from each of 40 such tables, and of 20 with two players.
"""

import statistics
from functools import partial
from random import Random
from time import process_time

from collection.cards.cardmap import starter_set
from collection.cards.setfile import built_in_cards
from games import engine
from games.bots import bot_move
from tests.support.decks import CREATURES, OTHERS

CARDS = built_in_cards()
WEAPONS, ARMORS = (
    [card for card in OTHERS if CARDS[card].effects[0].name in names]
    for names in (["weapon"], ["armor", "shield"])
)


def starter_game(seed):
    return engine.new_game(CARDS, starter_set(CARDS), "standard", 2, False, engine.SeededLuck(seed))


def fullest_table(seed, players=5):
    chance = Random(seed)

    def creature():
        upgrades = [chance.choice(kind) for kind in (WEAPONS, ARMORS) if chance.random() < 0.5]
        return "+".join([chance.choice(CREATURES), *upgrades])

    def cards(pairs):
        return " ".join(chance.sample(CREATURES, pairs) + chance.sample(OTHERS, pairs))

    lines = [f"deck {cards(15)}", f"discard {cards(10)}"]
    for seat in engine.SEATS[:players]:
        lines.append(f"{seat} field {' '.join(creature() for _ in range(4))}")
        lines.append(f"{seat} hand {cards(7)} {chance.choice(OTHERS)}")
        lines.append(f"{seat} pile {' '.join(chance.sample(CREATURES, 2))}")
    return engine.from_position("\n".join(lines), CARDS, engine.SeededLuck(seed))


def thinking(level, game, turns):
    deck = engine.cards_in_game(game)
    while game.decider and game.turn_number <= turns:
        view = engine.view_of(game, game.decider)
        start = process_time()
        move = bot_move(level, view, deck, CARDS, game.turn_number)
        if len(view["moves"]) > 1:
            yield 1000 * (process_time() - start)
        engine.play(game, game.decider, move)


if __name__ == "__main__":
    for level, name, start, count, turns in [
        ("normal", "Starter Set, two players", starter_game, 200, 500),
        ("hard", "Starter Set, two players", starter_game, 20, 500),
        ("hard", "the fullest table", fullest_table, 40, 1),
        ("hard", "the fullest table of two", partial(fullest_table, players=2), 20, 1),
    ]:
        times = [ms for seed in range(count) for ms in thinking(level, start(seed), turns)]
        print(
            f"{level}, {name}: mean {statistics.fmean(times):.2f} ms, "
            f"p95 {statistics.quantiles(times, n=20)[-1]:.1f} ms, most {max(times):.0f} ms, "
            f"over {len(times):,} decisions",
            flush=True,
        )
