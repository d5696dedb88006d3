"""People who use a running site over HTTP."""

import http.client
import json
import random
import re
import time
from typing import NamedTuple
from urllib.parse import urlencode

PASSWORD = "secret words"


class Answer(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes


class Line:
    """One connection to a site on this computer, kept open as a browser keeps it."""

    def __init__(self, site, **headers):
        self.connection = http.client.HTTPConnection("127.0.0.1", site.port, timeout=60)
        self.headers = {name.replace("_", "-"): value for name, value in headers.items()}

    def ask(self, path, body=None, method=None, headers=None):
        return self.send(path, body, method, headers).answer()

    def send(self, path, body=None, method=None, headers=None):
        method = method or ("GET" if body is None else "POST")
        try:
            self.connection.request(method, path, body, self.headers | (headers or {}))
        except Exception:
            self.connection.close()
            raise
        return self

    def answer(self):
        try:
            response = self.connection.getresponse()
            return Answer(response.status, response.headers, response.read())
        except Exception:
            self.connection.close()
            raise


def browser_line(site, cookie=""):
    """For pages and their forms, as whoever the login cookie is for."""
    csrf, form = "a" * 32, "application/x-www-form-urlencoded"
    return Line(site, Cookie=f"csrftoken={csrf}; {cookie}", X_CSRFToken=csrf, Content_Type=form)


def cookie_in(answer):
    return re.search(r"cubecreatures_session=[a-z0-9]+", str(answer.headers))[0]


def _cookie_from(site, path, **form):
    return cookie_in(browser_line(site).ask(path, urlencode(form)))


def guest_cookie(site):
    """The login of a guest who has pressed Play now."""
    return _cookie_from(site, "/games/play-now/", mode="standard")


def login_cookie(site, name):
    return _cookie_from(site, "/account/sign-in/", username=name, password=PASSWORD)


def poll_url(site, cookie, table):
    """As the table's page gives it, or None if that page has no more to wait for."""
    page = Line(site, Cookie=cookie).ask(f"/{table['kind']}s/{table['id']}/")
    assert page.status == 200, page
    return (found := re.search(rb"/poll/[\w-]+/", page.body)) and found[0].decode()


def is_signed_in(site, cookie):
    return Line(site, Cookie=cookie).ask("/api/v1/games/").status == 200


class Player:
    """Plays seeded legal moves and picks. A request that breaks off is sent again, unchanged."""

    def __init__(self, site, token, seed=0, seconds_to_retry=0):
        self.token, self.random, self.seconds_to_retry = (
            token,
            random.Random(seed),
            seconds_to_retry,
        )
        self.line = Line(site, Authorization=f"Token {token}", Content_Type="application/json")

    @classmethod
    def sign_up(cls, site, name="Parent", **options):
        account = json.dumps({"username": name, "password": PASSWORD})
        answer = Line(site, Content_Type="application/json").ask("/api/v1/accounts/", account)
        assert answer.status == 201, answer
        return cls(site, json.loads(answer.body)["token"], **options)

    def call(self, path, body=None, method=None):
        deadline = time.monotonic() + self.seconds_to_retry
        while True:
            try:
                answer = self.line.ask(
                    f"/api/v1/{path}", None if body is None else json.dumps(body).encode(), method
                )
                break
            except (OSError, http.client.HTTPException):
                if time.monotonic() >= deadline:
                    raise
                time.sleep(0.1)
        assert answer.status in (200, 201), (path, body, answer)
        return json.loads(answer.body)

    def start_game(self, *seats, mode="standard"):
        return self.call("games/", {"mode": mode, "seats": seats})

    def start_draft(self, *seats, **settings):
        return self.call("drafts/", {"seats": seats, **settings})

    def look(self, table):
        return self.call(f"{table['kind']}s/{table['id']}/")

    def choose(self, table):
        """A move or a pick, or None if someone else must act."""
        if table["kind"] == "game":
            return {"move": self.random.choice(table["moves"])} if table["moves"] else None
        choices = table["choices"]
        if all(choices.values()):
            return {half: self.random.choice(keys) for half, keys in choices.items()}
        return None

    def send(self, table, choice):
        path = "games/{id}/moves/" if table["kind"] == "game" else "drafts/{id}/picks/"
        return self.call(path.format(**table), {"version": table["version"], **choice})

    def wait_for_bot(self, table):
        deadline = time.monotonic() + 120
        while (later := self.look(table))["version"] == table["version"]:
            assert time.monotonic() < deadline, f"The bot never moved: {table}"
            time.sleep(0.05)
        return later

    def play(self, table, until=lambda table: False):
        while table["status"] == "playing" and not until(table):
            choice = self.choose(table)
            table = self.send(table, choice) if choice else self.wait_for_bot(table)
        return table
