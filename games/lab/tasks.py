"""The lab's games, in short chunks on a queue of their own, so that no live game waits for them.

Each chunk queues the next behind everyone else's, so the experiments under way take turns. A chunk
is a length of time, so a deck with endless games holds nobody up, and Cancel is soon obeyed.
"""

import os
from datetime import timedelta

from celery import shared_task
from django.db.models import F
from django.utils import timezone

from cubecreatures.tables.tasks import wake_overdue
from cubecreatures.tables.thinking import Thinkers
from games.lab.lanes import LANES, Lane, play_lane
from games.lab.measures import GAMES, combine
from games.lab.models import Experiment, edition

LAB_QUEUE = "lab"
# How long a woken experiment gets before the sweep wakes it again.
PATIENCE = timedelta(seconds=30)
SECONDS_IN_A_CHUNK = 0.5

thinkers = Thinkers(min(LANES, os.cpu_count() or 1), niceness=19)


def wake(experiment_id: int, chunks: int) -> None:
    play_chunk.apply_async((experiment_id, chunks), queue=LAB_QUEUE)


@shared_task
def play_chunk(experiment_id: int, chunks: int) -> None:
    """Harmless twice: only the chunk that starts where the totals end is added to them."""
    due = Experiment.objects.wanted().filter(pk=experiment_id, chunks=chunks)
    try:
        # Counted before playing, so that a try that kills its worker counts too.
        due.update(tries=F("tries") + 1, wake_at=timezone.now() + PATIENCE)
        if experiment := due.first():
            _play_on(experiment)
    finally:
        if not Experiment.objects.wanted().exists():
            thinkers.rest()


def _play_on(experiment: Experiment) -> None:
    if experiment.edition != edition():
        # The site was upgraded halfway, and games under two sets of rules must not be added up.
        experiment.played, experiment.totals, experiment.lanes = 0, {}, []
    match, games = experiment.match, experiment.games
    lanes = sorted(Lane(*lane) for lane in experiment.lanes) or [
        Lane(number) for number in range(experiment.played, games)[:LANES]
    ]
    # Those furthest behind play, and the rest wait.
    futures = [
        thinkers.submit(play_lane, match, lane, games, SECONDS_IN_A_CHUNK)
        for lane in lanes[: thinkers.count]
    ]
    reached, new_totals = zip(*(future.result() for future in futures), strict=True)
    lanes = [lane for lane in (*reached, *lanes[thinkers.count :]) if lane.number < games]
    totals = combine([experiment.totals, *new_totals])
    saved = Experiment.objects.filter(pk=experiment.pk, chunks=experiment.chunks).update(
        chunks=experiment.chunks + 1,
        edition=edition(),
        lanes=lanes,
        totals=totals,
        played=totals.get(GAMES, {}).get("played", 0),
        tries=0,
        wake_at=timezone.now() + PATIENCE if lanes else None,
    )
    if saved and lanes:
        wake(experiment.pk, experiment.chunks + 1)


def wake_overdue_experiments(starting: bool) -> None:
    wake_overdue(Experiment.objects.wanted(), "chunks", wake, PATIENCE, starting)
