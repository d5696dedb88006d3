"""The switch that lets the home network in.

It is remembered in a file, not in the database: it is this computer's choice, which restoring
a backup must neither make nor undo.
"""

import threading
import time
from collections.abc import Callable
from pathlib import Path

from django.conf import settings
from django.core.management.base import CommandError
from django.http import HttpRequest, HttpResponse

from cubecreatures.common import home_network
from cubecreatures.common.home_network import phones
from cubecreatures.common.refusals import Forbidden, Refusal

THIS_COMPUTER, EVERYWHERE = "127.0.0.1", "0.0.0.0"
SHUT = "This site has stopped letting phones in. Its owner can let them in again, on its computer."

_usual_hosts: list[str] = []
_listen_on: Callable[[str], None] | None = None
_switching = threading.Lock()


def _memory() -> Path:
    """It is there while phones are let in, and holds the address that the owner chose, if any."""
    return settings.DATA / "phones-allowed"


def host_to_start_on(lan: bool) -> str:
    try:
        phones.chosen_ip = _memory().read_text(errors="replace")
        remembered = home_network.at_home()
    except OSError:
        remembered = False
    return EVERYWHERE if lan or remembered else THIS_COMPUTER


def begin(host: str, port: int, listen_on: Callable[[str], None]) -> None:
    """Tells the switch of a server that is listening, and of how to move it."""
    global _listen_on
    # A server's names come from its settings.
    if not settings.SITE_URL.scheme:
        _listen_on, _usual_hosts[:], phones.port = listen_on, settings.ALLOWED_HOSTS, port
        _allow(host == EVERYWHERE)


def _allow(allowed: bool) -> None:
    phones.allowed, phones.one_came, phones.since = allowed, False, time.monotonic()
    # A home router may know this computer by any name.
    settings.ALLOWED_HOSTS = ["*"] if allowed else _usual_hosts


def switch(request: HttpRequest, allowed: bool, ip: str = "") -> None:
    """For the owner. `ip` is which of this computer's addresses to show, if not the usual one."""
    if not home_network.on_this_computer(request) or _listen_on is None:
        raise Forbidden("Phones can only be let in or shut out on the computer that runs the site.")
    with _switching:
        if ip and ip not in home_network.own_ips():
            raise Refusal(f"This computer doesn't have the address {ip}.", "no_such_address")
        if allowed:
            _memory().write_text(ip)
        else:
            _memory().unlink(missing_ok=True)
        phones.chosen_ip = ip
        if allowed != phones.allowed:
            try:
                _listen_on(EVERYWHERE if allowed else THIS_COMPUTER)
            except CommandError as error:
                _memory().unlink(missing_ok=True)
                raise Refusal(str(error), "port_taken") from error
            _allow(allowed)


def watch_the_door(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Middleware. A phone's open connection outlasts the switch, and so is turned away here."""

    def respond(request: HttpRequest) -> HttpResponse:
        peer = request.META.get("REMOTE_ADDR", "")
        if _listen_on and home_network.at_home() and not home_network.is_loopback(peer):
            if not phones.allowed:
                return HttpResponse(SHUT, "text/plain; charset=utf-8", 503)
            phones.one_came = phones.one_came or peer not in phones.ips
        return get_response(request)

    return respond
