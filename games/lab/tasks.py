"""The lab's games, in short chunks on a queue of their own, so that no live game waits for them.

Each chunk queues the next behind everyone else's, so the experiments under way take turns.
"""

import os
from datetime import timedelta

from celery import shared_task
from django.db.models import F
from django.utils import timezone

from cubecreatures.tables.tasks import wake_overdue
from cubecreatures.tables.thinking import Thinkers
from games.lab.measures import Totals, combine, play_and_total
from games.lab.models import Experiment

LAB_QUEUE = "lab"
# How long a woken experiment gets before the sweep wakes it again.
PATIENCE = timedelta(seconds=30)
# Counted in seats, as a game with more players takes longer.
SEATS_IN_A_CHUNK = 240
GAMES_IN_A_PIECE = 4
MOST_CHILDREN = 4

thinkers = Thinkers(min(MOST_CHILDREN, os.cpu_count() or 1), niceness=19)


def wake(experiment_id: int, played: int) -> None:
    play_chunk.apply_async((experiment_id, played), queue=LAB_QUEUE)


@shared_task
def play_chunk(experiment_id: int, played: int) -> None:
    """Harmless twice: only the chunk that starts where the totals end is added to them."""
    due = Experiment.objects.wanted().filter(pk=experiment_id, played=played)
    try:
        # Counted before playing, so that a try that kills its worker counts too.
        due.update(tries=F("tries") + 1, wake_at=timezone.now() + PATIENCE)
        if experiment := due.first():
            _play_on(experiment)
    finally:
        if not Experiment.objects.wanted().exists():
            thinkers.rest()


def _play_on(experiment: Experiment) -> None:
    start = experiment.played
    end = min(experiment.games, start + SEATS_IN_A_CHUNK // experiment.players)
    totals = combine([experiment.totals, *_play(experiment, range(start, end))])
    wake_at = timezone.now() + PATIENCE if end < experiment.games else None
    unchanged = Experiment.objects.filter(pk=experiment.pk, played=start)
    if unchanged.update(played=end, totals=totals, tries=0, wake_at=wake_at) and wake_at:
        wake(experiment.pk, end)


def _play(experiment: Experiment, numbers: range) -> list[Totals]:
    match = experiment.match
    pieces = [
        numbers[at : at + GAMES_IN_A_PIECE] for at in range(0, len(numbers), GAMES_IN_A_PIECE)
    ]
    futures = [thinkers.submit(play_and_total, match, piece) for piece in pieces]
    return [future.result() for future in futures]


def wake_overdue_experiments(starting: bool) -> None:
    wake_overdue(Experiment.objects.wanted(), "played", wake, PATIENCE, starting)
