import contextlib
import io
import os
import threading
from concurrent.futures import ThreadPoolExecutor, wait
from types import SimpleNamespace
from zipfile import ZipFile

import psutil
import pytest
from django.test import RequestFactory

from cubecreatures.common import children, heavy
from cubecreatures.common.names import checked_name
from cubecreatures.common.refusals import Refusal, TooMany
from tests.support.players import Line, Player, guest_cookie
from tests.support.sites import eventually


def request_of(person):
    request = RequestFactory().get("/", headers={"Cookie": f"csrftoken={person}"})
    request.user = SimpleNamespace(pk=person)
    return request


def state_of(person):
    return heavy.how_far(request_of(person)).text


@pytest.fixture
def ask():
    """ask(person) sends a heavy request, which works until its `finish` is set."""
    jobs = []

    def send(person):
        job = SimpleNamespace(began=threading.Event(), finish=threading.Event())

        def view(request):
            heavy.take_turn()
            job.began.set()
            job.finish.wait()

        before = len(heavy.line._percents)
        job.answer = threads.submit(heavy.turns(view), request_of(person))
        jobs.append(job)
        eventually(lambda: job.answer.done() or len(heavy.line._percents) > before)
        return job

    with ThreadPoolExecutor(20) as threads:
        yield send
        for job in jobs:
            job.finish.set()


def test_a_persons_pile_waits_its_turn_and_holds_up_nobody_else(ask):
    first, second, third, fourth = (ask(1) for _ in range(4))
    assert isinstance(fourth.answer.exception(), TooMany)
    assert ask(2).began.wait(60) and first.began.wait(60) and not second.began.is_set()
    first.finish.set()
    assert second.began.wait(60) and not third.began.is_set()


def test_many_people_never_hold_more_threads_than_the_line_has_places(ask):
    *jobs, refused = (ask(person + 1) for person in range(heavy.PLACES + 1))
    assert refused.answer.exception().headers["Retry-After"]
    assert "working" in state_of(heavy.AT_ONCE) and "waiting" in state_of(heavy.AT_ONCE + 1)
    jobs[0].finish.set()
    assert jobs[heavy.AT_ONCE].began.wait(60)
    assert "idle" in state_of(1)


def test_a_pile_gets_its_429_before_a_big_body_is_read_and_small_requests_pass(ask, api, parent):
    for _ in range(heavy.PLACES_FOR_PILES):
        ask(parent.pk)
    refused = api(parent).post("/api/v1/packs/", "{" * 60_000, content_type="application/json")
    assert (refused.status_code, refused.json()["code"]) == (429, "too_many")
    assert api(parent).post("/api/v1/packs/", {"list": "017"}).status_code == 201


def test_a_childs_progress_is_told_to_its_browser_alone():
    def view(request):
        heavy.run(children.progress, 1, 4)
        return state_of(1), state_of(2)

    mine, theirs = heavy.turns(view)(request_of(1))
    assert '"percent": 25' in mine and '"percent": null' in theirs


def test_the_work_is_done_in_a_child_that_then_ends():
    child = heavy.run(os.getpid)
    assert child != os.getpid() and not psutil.pid_exists(child)


def test_a_childs_refusal_comes_back_whole():
    with pytest.raises(Refusal, match="needs 1 to 9") as refused:
        heavy.run(checked_name, "", "deck", 9)
    assert refused.value.code == "bad_name"


def test_a_child_that_dies_says_so_and_frees_its_turn():
    with pytest.raises(children.CutShort):
        heavy.turns(lambda request: heavy.run(os._exit, 1))(request_of(1))
    assert "idle" in state_of(1)


def test_moves_are_answered_while_everyones_downloads_are_stuck(start_site):
    site = start_site()
    cookies = [guest_cookie(site) for _ in range(heavy.PLACES + 2)]
    player, server = Player.sign_up(site), psutil.Process(site.process.pid)
    game = player.start_game("me", "me")

    def working():
        return {child for child in server.children() if child.nice() != server.nice()}

    def stuck():
        for child in (found := working()):
            child.suspend()
        return len(found) == heavy.AT_ONCE and found

    with ThreadPoolExecutor(len(cookies)) as people:
        asked = [people.submit(Line(site, Cookie=c).ask, "/account/download/") for c in cookies]
        survivor = eventually(stuck).pop()
        eventually(lambda: sum(download.done() for download in asked) == 2)
        assert player.send(game, player.choose(game))["version"] > game["version"]
        survivor.resume()
        # The others are killed, as if memory had run out.
        while wait(asked, 0.02).not_done:
            with contextlib.suppress(psutil.NoSuchProcess):
                for child in working() - {survivor}:
                    child.kill()
    answers = sorted((download.result() for download in asked), key=lambda answer: answer.status)
    assert [answer.status for answer in answers] == [200, 429, 429] + [503] * (heavy.PLACES - 1)
    assert any(
        name.startswith("games/") for name in ZipFile(io.BytesIO(answers[0].body)).namelist()
    )
