"""After a lost game, the search for a turn that could have won. It waits in the lab's queue and
thinks in a child process, so that no move and no bot waits for it."""

from datetime import timedelta
from functools import partial

from celery import shared_task
from django.db import transaction
from django.db.models import F
from django.utils import timezone

from collection.cards.setfile import built_in_cards
from cubecreatures.tables.models import Result
from cubecreatures.tables.tasks import wake_overdue
from cubecreatures.tables.thinking import Thinkers
from games.bots.mining import Turn, missed_win
from games.lab.tasks import LAB_QUEUE
from games.models import Game
from games.puzzles.models import MissedWin
from games.services.storing import upgraded

PATIENCE = timedelta(seconds=60)
MOST_TRIES = 3
TURNS_SEARCHED = 5
MOST_DEFEATS_IN_A_TURN = 4

thinkers = Thinkers(niceness=19)


def look_later(game: Game) -> None:
    if not game.ruleset.has_hands:
        return
    lost = Result.objects.filter(seat__table=game, outcome=Result.Outcome.LOST, by_person=True)
    for seat, profile in lost.exclude(seat__profile=None).values_list("seat", "seat__profile"):
        due = {"profile_id": profile, "wake_at": timezone.now() + PATIENCE}
        search, _ = MissedWin.objects.get_or_create(seat_id=seat, defaults=due)
        transaction.on_commit(partial(wake, search.pk, search.tries), robust=True)


def wake(pk: int, tries: int) -> None:
    look_for_a_win.apply_async((pk, tries), queue=LAB_QUEUE)


def wake_overdue_searches(starting: bool) -> None:
    wake_overdue(MissedWin.objects.all(), "tries", wake, PATIENCE, starting)


@shared_task
def look_for_a_win(pk: int, tries: int) -> None:
    """Harmless twice."""
    due = MissedWin.objects.filter(pk=pk, wake_at__isnull=False)
    # Counted before searching, so that a try that kills its worker counts too.
    if not due.filter(tries=tries).update(tries=F("tries") + 1, wake_at=timezone.now() + PATIENCE):
        return
    puzzle = None
    for game_id, letter in due.filter(tries__lte=MOST_TRIES).values_list(
        "seat__table", "seat__letter"
    ):
        game = Game.objects.get(pk=game_id)
        if turns := _last_turns(game, letter):
            cards = {**built_in_cards(), **game.catalogue}
            puzzle = thinkers.submit(missed_win, turns, cards).result()
    if puzzle:
        due.update(scenario=puzzle.scenario, wake_at=None)
    else:
        due.delete()


def _last_turns(game: Game, letter: str) -> list[Turn]:
    """Latest first, those that the person played with the goal in reach."""
    turns: dict[int, Turn] = {}
    number, goal = 0, game.ruleset.goals[game.side_of(letter)]
    for row in upgraded(game.rows.filter(step__isnull=False).iterator(100)):
        if row.seat == letter and row.bot:
            turns.pop(number, None)
        for event in row.events if number in turns else ():
            if event["type"] == "reroll" or (event["type"] == "roll" and not event["chosen_by"]):
                turns[number].dice.extend(event["faces"])
        if row.view["turn_number"] > number:
            number = row.view["turn_number"]
            (pile,) = (p["pile"] for p in row.view["players"] if p["seat"] == letter)
            if row.view["turn"] == letter and goal - len(pile) <= MOST_DEFEATS_IN_A_TURN:
                turns[number] = Turn(row.view, row.hands, [])
    return list(reversed(turns.values()))[:TURNS_SEARCHED]
