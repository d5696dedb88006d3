"""Logs name a request by its route, because a path can hold an invitation or a share link."""

import logging
import re
import time
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from cubecreatures.common.storage import trouble_behind

# Asked for so often that they would drown the rest.
QUIET = ("tables:poll", "health")

logger = logging.getLogger("cubecreatures.requests")


def route_of(request: HttpRequest) -> str:
    """Such as /games/12/ or /join/<token>/: only the ids are filled in."""
    match = request.resolver_match
    if match is None:
        return "(no route)"

    def shown(part: re.Match[str]) -> str:
        value = match.kwargs.get(part[1])
        return str(value) if isinstance(value, int) else f"<{part[1]}>"

    return "/" + re.sub(r"<(?:\w+:)?(\w+)>", shown, match.route)


def log_requests(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    def respond(request: HttpRequest) -> HttpResponse:
        started = time.monotonic()
        response = get_response(request)
        match, status = request.resolver_match, response.status_code
        is_unchanged = request.method == "GET" and status == 204
        is_quiet = is_unchanged or (match and match.view_name in QUIET)
        if logger.isEnabledFor(logging.INFO) and not is_quiet:
            took = (time.monotonic() - started) * 1000
            address = request.META.get("REMOTE_ADDR")
            logger.info(
                "%s %s %s %d %d ms", address, request.method, route_of(request), status, took
            )
        return response

    return respond


class HideTokens(logging.Filter):
    """Django's own messages about a request quote its path."""

    def filter(self, record: logging.LogRecord) -> bool:
        request = getattr(record, "request", None)
        if isinstance(request, HttpRequest):
            if record.name == "django.request":
                status = getattr(record, "status_code", 500)
                record.msg, record.args = "%s answered %d", (route_of(request), status)
                if record.exc_info and (trouble := trouble_behind(record.exc_info[1])):
                    record.msg, record.exc_info = f"{record.msg}: {trouble}", None
            else:
                # A suspicious request is the sender's fault, and a traceback would add nothing.
                record.exc_info = None
        return True
