"""Heavy work takes turns: one at a time for each person, and a few at a time for the site.

A request waits for its turn on its own thread. The line has `PLACES` places and the web server
that many spare threads, so however many people pile on, the threads for moves stay free.
"""

import threading
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from typing import ParamSpec, TypeVar

from django.conf import settings
from django.db import connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_safe

from cubecreatures.common import children
from cubecreatures.common.limits import address_of
from cubecreatures.common.refusals import TooMany

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

AT_ONCE = 3
PLACES = 8
# Past this many in the line, a place goes only to someone who has none.
PLACES_FOR_PILES = 3
SECONDS_BEFORE_RETRY = 5
# A running site may have changed these from what a child would read for itself.
HANDED_DOWN = ("DATA", "DATABASES", "ALLOWED_HOSTS", "PUBLIC_ADDRESS")


@dataclass(eq=False)
class Turn:
    request: HttpRequest
    person: str = ""
    """Empty until the request joins the line."""
    percent: int | None = None


_turn: ContextVar[Turn | None] = ContextVar("turn", default=None)
_line: list[Turn] = []
_line_moved = threading.Condition()


def run(
    work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Result:
    """Takes a turn, then calls `work` in a child process. It must be importable without Django's
    models, and its arguments and result picklable."""
    take_turn()
    return children.in_child(partial(work, *args, **kwargs))


def run_with_database(
    work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Result:
    """The same for work that needs the models. Its child takes a second longer to start."""
    take_turn()
    if connection.in_atomic_block:  # No other process could see what this one has written.
        return work(*args, **kwargs)
    handed_down = {name: getattr(settings, name) for name in HANDED_DOWN}
    return children.in_child(partial(work, *args, **kwargs), handed_down)


def take_turn() -> None:
    """Waits for this request's turn, which lasts until it is answered, or refuses with a 429.
    Call it outside any transaction, whose locks would be held while it waits."""
    turn = _turn.get()
    if turn is None or turn.person:
        return
    person = _person(turn.request)
    with _line_moved:
        if len(_line) >= PLACES_FOR_PILES and person in _first_turns():
            detail = "The site is still busy with something else of yours. Try again in a moment."
            raise TooMany(detail, SECONDS_BEFORE_RETRY)
        if len(_line) >= PLACES:
            detail = "The site is busy with other people's big jobs. Try again in a moment."
            raise TooMany(detail, SECONDS_BEFORE_RETRY)
        turn.person = person
        _line.append(turn)
        _line_moved.wait_for(lambda: _has_come(turn))


def _first_turns() -> dict[str, Turn]:
    firsts: dict[str, Turn] = {}
    for turn in _line:
        firsts.setdefault(turn.person, turn)
    return firsts


def _has_come(turn: Turn) -> bool:
    return turn in list(_first_turns().values())[:AT_ONCE]


def _person(request: HttpRequest) -> str:
    return f"user {request.user.pk}" if request.user.pk else f"address {address_of(request)}"


def _browser(request: HttpRequest) -> str | None:
    return request.COOKIES.get(settings.CSRF_COOKIE_NAME)


def turns(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Middleware, so that a service can take a turn without being handed the request."""

    def respond(request: HttpRequest) -> HttpResponse:
        turn = Turn(request)
        current, listening = _turn.set(turn), children.listener.set(partial(_note, turn))
        try:
            return get_response(request)
        finally:
            _turn.reset(current)
            children.listener.reset(listening)
            if turn.person:
                with _line_moved:
                    _line.remove(turn)
                    _line_moved.notify_all()

    return respond


def _note(turn: Turn, percent: int) -> None:
    turn.percent = percent


@require_safe
def how_far(request: HttpRequest) -> JsonResponse:
    """What a page asks while it waits for an answer. It goes by the browser and not by the login,
    which the work may make or end."""
    browser = _browser(request)
    with _line_moved:
        turn = next((turn for turn in _line if browser and _browser(turn.request) == browser), None)
        state = "idle" if turn is None else "working" if _has_come(turn) else "waiting"
    return JsonResponse({"state": state, "percent": turn and turn.percent})
