import os

import psutil
import pytest

from cubecreatures.running.workers import CONSUMERS
from cubecreatures.tables import tasks, thinking
from tests.support import tables
from tests.support.sites import eventually


@pytest.mark.parametrize(("level", "queue"), [("normal", "bots"), ("hard", "slow-bots")])
def test_only_slow_bots_wait_behind_slow_bots(
    parent, monkeypatch, django_capture_on_commit_callbacks, level, queue
):
    sent = []
    monkeypatch.setattr(tasks.bot_turn, "apply_async", lambda turn, queue: sent.append(queue))
    with django_capture_on_commit_callbacks(execute=True):
        tables.start(parent, level, level)
    tasks.wake_overdue_bots(starting=True)
    assert sent == [queue, queue] and queue in CONSUMERS


def test_a_thinker_ends_when_it_has_been_idle_for_a_while():
    thinkers = thinking.Thinkers()
    child = thinkers.submit(os.getpid).result()
    thinking.rest_idle_thinkers(starting=False)
    assert thinkers.submit(os.getpid).result() == child
    thinkers.last_asked -= thinking.SECONDS_BEFORE_REST + 1
    thinking.rest_idle_thinkers(starting=False)
    eventually(lambda: not psutil.pid_exists(child), 60)
