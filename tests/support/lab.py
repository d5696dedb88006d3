from collections import Counter

from games.engine import Deal, Setup, ruleset_for
from games.lab.measures import Recorder, total
from games.simulation import Match, play_games


def match_of(catalogue, deck, mode="standard", players=2, bot="normal"):
    return Match(dict(catalogue), Setup(ruleset_for(mode, players), Deal(deck)), (bot,) * players)


def play_and_total(match, numbers):
    """In one go, where the lab plays in chunks."""
    recorder = Recorder()
    list(play_games(match, numbers, recorder))
    deck = match.setup.ruleset.cards_in_play(match.setup.deck(match.catalogue), match.catalogue)
    return total(recorder.records, Counter(deck), match.catalogue)
