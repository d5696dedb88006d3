from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from django.db import migrations

WEAKEST_FIRST = ("random", "easy", "normal", "hard")
TEAMMATES = {"C": "A", "D": "B"}


def add_results(apps: Any, schema_editor: Any) -> None:
    result = apps.get_model("tables", "Result")
    games = apps.get_model("games", "Game").objects.filter(status="finished")
    for game in games.only("mode", "winner").iterator(100):
        result.objects.bulk_create(result(**fields) for fields in _results(game))
    # PostgreSQL alters no table while its checks are pending, and an upgrade is one transaction.
    schema_editor.connection.check_constraints()


def _results(game: Any) -> Iterator[dict[str, Any]]:
    movers: defaultdict[str, list[str]] = defaultdict(list)
    best: defaultdict[str, tuple[int, str]] = defaultdict(lambda: (0, ""))
    attacker = ""
    rows = game.rows.filter(step__isnull=False).order_by("version")
    for letter, bot, move, events in rows.values_list("seat", "bot", "move", "events"):
        movers[letter] += [] if move == "pass" else [bot]
        for event in events:
            if event["type"] == "attack":
                attacker = "" if bot else event["card"]
            elif event["type"] == "hit" and event["cause"] == "attack" and attacker:
                best[event["seat"]] = max(best[event["seat"]], (event["damage"], attacker))
    others = "drew" if game.winner == "draw" else "lost"
    for seat in game.seats.all():
        side = TEAMMATES.get(seat.letter, seat.letter) if game.mode == "team" else seat.letter
        moved, is_person = movers[seat.letter] or [seat.bot], seat.user_id is not None
        yield {
            "seat": seat,
            "side": side,
            "outcome": "won" if side == game.winner else others,
            "by_person": is_person and not seat.bot and 2 * moved.count("") >= len(moved),
            "bot": "" if is_person or "" in moved else min(moved, key=WEAKEST_FIRST.index),
            "best_hit": best[seat.letter][0],
            "best_card": best[seat.letter][1],
        }


class Migration(migrations.Migration):
    dependencies = (("games", "0003_setups"), ("tables", "0003_results"))

    operations = (migrations.RunPython(add_results, migrations.RunPython.noop),)
