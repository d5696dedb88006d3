"""Heavy work takes turns: one at a time for each person, and a few at a time for the site.

A request waits for its turn on its own thread. The line has `PLACES` places and the web server
that many spare threads, so however many people pile on, the threads for moves stay free.
"""

import os
import threading
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, ParamSpec, TypeVar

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


class Ticket(NamedTuple):
    process: int
    thread: int
    person: str
    browser: str | None


class Line:
    """Several web processes share the first one's (`running/processes.py`), so it takes and gives
    only plain values."""

    def __init__(self) -> None:
        self._percents: dict[Ticket, int | None] = {}
        self._moved = threading.Condition()

    def join(self, ticket: Ticket) -> str | None:
        """Waits for the ticket's turn, or says why there is no place for it."""
        with self._moved:
            if len(self._percents) >= PLACES_FOR_PILES and ticket.person in self._firsts():
                return "The site is still busy with something else of yours. Try again in a moment."
            if len(self._percents) >= PLACES:
                return "The site is busy with other people's big jobs. Try again in a moment."
            self._percents[ticket] = None
            self._moved.wait_for(lambda: self._has_come(ticket) or ticket not in self._percents)
        return None

    def leave(self, ticket: Ticket) -> None:
        with self._moved:
            del self._percents[ticket]
            self._moved.notify_all()

    def forget(self, process: int) -> None:
        with self._moved:
            for ticket in [ticket for ticket in self._percents if ticket.process == process]:
                self.leave(ticket)

    def note(self, ticket: Ticket, percent: int) -> None:
        with self._moved:
            if ticket in self._percents:
                self._percents[ticket] = percent

    def how_far(self, browser: str | None) -> tuple[str, int | None]:
        with self._moved:
            for ticket, percent in self._percents.items():
                if browser and ticket.browser == browser:
                    return "working" if self._has_come(ticket) else "waiting", percent
        return "idle", None

    def _firsts(self) -> dict[str, Ticket]:
        firsts: dict[str, Ticket] = {}
        for ticket in self._percents:
            firsts.setdefault(ticket.person, ticket)
        return firsts

    def _has_come(self, ticket: Ticket) -> bool:
        return ticket in list(self._firsts().values())[:AT_ONCE]


@dataclass
class Turn:
    request: HttpRequest
    ticket: Ticket | None = None
    """None until the request has joined the line."""


line = Line()
_turn: ContextVar[Turn | None] = ContextVar("turn", default=None)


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
    if turn is None or turn.ticket:
        return
    request = turn.request
    ticket = Ticket(os.getpid(), threading.get_ident(), _person(request), _browser(request))
    if why_not := line.join(ticket):
        raise TooMany(why_not, SECONDS_BEFORE_RETRY)
    turn.ticket = ticket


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
            if turn.ticket:
                line.leave(turn.ticket)

    return respond


def _note(turn: Turn, percent: int) -> None:
    if turn.ticket:
        line.note(turn.ticket, percent)


@require_safe
def how_far(request: HttpRequest) -> JsonResponse:
    """What a page asks while it waits for an answer. It goes by the browser and not by the login,
    which the work may make or end."""
    state, percent = line.how_far(_browser(request))
    return JsonResponse({"state": state, "percent": percent})
