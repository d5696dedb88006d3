"""What each seat did in a finished game, for the records."""

from collections import defaultdict
from collections.abc import Callable

from cubecreatures.tables.models import Result
from cubecreatures.tables.results import PERSON, Showing, record_results
from games.bots.rivals import RIVALS
from games.models import Game
from games.services.storing import PASS, upgraded

AFTER_RESULTS: list[Callable[[Game], None]] = []
"""What else a finished game earns. Higher apps add to it."""


def finished(game: Game) -> None:
    showings: defaultdict[str, Showing] = defaultdict(Showing)
    attacker = ""
    rows = game.rows.filter(step__isnull=False).defer("view", "hands")
    for row in upgraded(rows):
        if row.seat and row.move != PASS:
            showings[row.seat].movers[row.version] = row.bot
        for event in row.events:
            if event["type"] == "attack":
                attacker = event["card"] if row.bot == PERSON else ""
            elif event["type"] == "hit" and event["cause"] == "attack" and attacker:
                showing = showings[event["seat"]]
                if event["damage"] > showing.best_hit:
                    showing.best_hit, showing.best_card = event["damage"], attacker
    record_results(game, game.winner, showings)
    # A bot that took over from a rival didn't play the whole game at its own level.
    rivals = [rival.name for rival in RIVALS.values()]
    relieved = game.seat_changes.filter(former_user=None, former_name__in=rivals).values("letter")
    Result.objects.filter(seat__table=game, seat__letter__in=relieved).update(bot="")
    for reward in AFTER_RESULTS:
        reward(game)
