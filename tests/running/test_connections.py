"""What the web server does with slow, odd and oversized requests."""

import contextlib
import json
import socket
import sys

import pytest

from cubecreatures.running import web
from tests.support.players import PASSWORD, Line
from tests.support.sites import ROOT

pytestmark = pytest.mark.server

UPLOAD = b"POST /api/v1/accounts/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{"
SMALL_SITE = """
import os, django
os.environ["DJANGO_SETTINGS_MODULE"] = "cubecreatures.settings"
django.setup()
from cubecreatures import cli
from cubecreatures.running import web
web.CONNECTIONS, web.SECONDS_OF_SILENCE = 3, 2
cli.main()
"""


def sent(port, data):
    connection = socket.create_connection(("127.0.0.1", port), timeout=20)
    connection.sendall(data)
    return connection


def test_slow_senders_hold_no_thread(site):
    with contextlib.ExitStack() as slow:
        for _ in range(30):
            slow.enter_context(sent(site.port, UPLOAD))
        assert Line(site).ask("/health/").status == 200


def test_a_body_in_chunks_is_read_and_has_the_same_limit(site):
    line = Line(site, Content_Type="application/json")
    account = json.dumps({"username": "Chunky", "password": PASSWORD}).encode()
    assert line.ask("/api/v1/accounts/", iter([account[:9], account[9:]])).status == 201
    assert line.ask("/api/v1/accounts/", iter([b" " * 2**20] * 26)).status == 413


def test_a_program_that_offers_http2_still_has_its_body_read(site):
    line = Line(site, Content_Type="application/json", Connection="Upgrade", Upgrade="h2c")
    account = json.dumps({"username": "Java", "password": PASSWORD})
    assert line.ask("/api/v1/accounts/", account).status == 201


def test_headers_without_end_are_refused(site):
    with sent(site.port, b"GET / HTTP/1.1\r\nCookie: " + b"a" * web.MAX_HEADER_BYTES) as line:
        assert line.recv(12) == b"HTTP/1.1 431"


def test_raw_bytes_in_an_address_are_no_server_error(site):
    with sent(site.port, b"GET /cards/?q=\xff HTTP/1.1\r\nHost: localhost\r\n\r\n") as line:
        assert line.recv(12) in (b"HTTP/1.1 200", b"HTTP/1.1 400")


@pytest.mark.slow
def test_a_full_site_says_so_and_drops_the_silent(start_site):
    site = start_site(command=(sys.executable, "-c", SMALL_SITE), PYTHONPATH=str(ROOT))
    silent = [sent(site.port, data) for data in (b"", b"GET / HT", UPLOAD)]
    with sent(site.port, b"") as one_too_many:
        assert one_too_many.recv(12) == b"HTTP/1.1 503"
    for connection in silent:
        with connection, contextlib.suppress(ConnectionResetError):
            assert connection.recv(1) == b""
    assert Line(site).ask("/health/").status == 200
