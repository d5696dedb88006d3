"""Walks every route as the parent who owns the thing, a sibling, a paired device, another player,
an outsider and nobody."""

import copy
import json
import re

import pytest
from django.db import connection, transaction

from cubecreatures.accounts.services import become_owner, owner_link_token
from tests.cubecreatures.routes import PARTS
from tests.support.households import pair
from tests.support.who import SITE_OWNER
from tests.support.world import address_of, make_world, routes

EXPECTED = {
    name: who for part in PARTS for who, names in part.WHO_MAY.items() for name in names.split()
}
ROUTES = list(routes())
SIGN_IN = re.compile(r"/(sign-in|admin/login)/\?next")
# A request that is turned away may still be counted, and may still renew its login.
WRITE = re.compile(
    r'(INSERT INTO|UPDATE|DELETE FROM) "?(?!"|common_tally|django_session|accounts_user|'
    r'accounts_device" SET "last_seen)'
)


def body_for(name, world):
    """Enough for any route to get as far as asking whose the thing is."""
    return {
        **{"version": 0, "move": "pass", "player": "me", "mode": "standard", "name": "Ours"},
        **{"creature": "017", "other": "078", "seat": "A", "pairs": 32, "list": "017"},
        **{"key": "017", "by": 1, "step": "undo", "to": world.other_binder.pk},
        **({"binder": world.other_binder.pk} if name == "household:from_binder" else {}),
        **({"mode": "add"} if "import" in name else {}),
        "cards": {"017": 1} if name.startswith("api:") else "017",
    }


def outcome(client, method, url, body):
    """Whatever the request does is undone, signing in and out included."""
    queries, cookies = [], copy.deepcopy(client.cookies)

    def note(execute, sql, *rest):
        queries.append(sql)
        return execute(sql, *rest)

    with transaction.atomic(), connection.execute_wrapper(note):
        if method == "get":
            answer = client.get(url)
        elif url.startswith("/api/") or method != "post":
            answer = client.generic(method.upper(), url, json.dumps(body), "application/json")
        else:
            answer = client.post(url, body)
        transaction.set_rollback(True)
    client.cookies = cookies
    if answer.status_code in (401, 403, 404) or SIGN_IN.search(answer.get("Location", "")):
        assert not [sql for sql in queries if WRITE.match(sql)]
        return "turned away"
    return "no such method" if answer.status_code == 405 else "let in"


@pytest.mark.slow
def test_every_route_lets_in_only_those_it_should(pages, parent, friend, outsider):
    people = {"parent": parent, "friend": friend, "outsider": outsider, "nobody": None}
    clients, wrong = {who: pages(user) for who, user in people.items()}, []
    clients |= {"sibling": pages(parent), "paired": pair(clients["parent"])}
    world = make_world(parent, friend)
    clients["sibling"].post(f"/people/{world.child.pk}/become/")
    for name, arguments in ROUTES:
        url = f"{address_of(name, arguments, world)}?binder={world.binder.pk}"
        body = body_for(name, world)
        methods = ("get", "post", "put", "patch", "delete") if "api:" in name else ("get", "post")
        for method in methods:
            if outcome(clients["parent"], method, url, body) == "no such method":
                continue
            found = {who: outcome(client, method, url, body) for who, client in clients.items()}
            keys = (f"{name}.{method}", *(f"{name}/{argument}" for argument in arguments), name)
            expected = next((EXPECTED[key] for key in keys if key in EXPECTED), None)
            if (let_in := {who for who in clients if found[who] == "let in"}) != expected:
                wrong.append(f"{method} {name}: let in {let_in}, expected {expected}")
    assert not wrong, "\n".join(wrong)


def test_no_expectation_outlives_its_route():
    assert {re.split("[./]", key)[0] for key in EXPECTED} == {name for name, _ in ROUTES}


def test_the_owners_pages_are_the_owners(pages, parent, outsider):
    become_owner(parent, owner_link_token())
    for url in ("/account/site/", "/admin/", "/admin/catalogue/storedcard/"):
        answers = [pages(user).get(url).status_code for user in (parent, outsider, None)]
        assert [status == 200 for status in answers] == [True, False, False]


def test_the_owners_paired_device_has_none_of_their_powers(pages, parent, friend):
    owner = pages(parent)
    tablet, world = pair(owner), make_world(parent, friend)
    become_owner(parent, owner_link_token())
    urls = {
        address_of(name, arguments, world)
        for name, arguments in ROUTES
        if EXPECTED.get(name) == SITE_OWNER
    }
    for url in urls | {"/admin/", "/admin/catalogue/storedcard/"}:
        for method in ("get", "post"):
            assert outcome(tablet, method, url, {}) != "let in", url
    assert outcome(owner, "get", "/admin/", {}) == "let in"
    assert "Look after the site" not in tablet.get("/account/").text


def test_markup_in_names_shows_as_text_on_every_page(pages, parent, friend):
    parent.username = markup = "<u>'\"&</u>"
    parent.save()
    world, showing = make_world(parent, friend, markup), set()
    clients = pages(parent), pages()
    for name, arguments in ROUTES:
        for client in clients:
            answer = client.get(address_of(name, arguments, world))
            if answer.get("Content-Type", "").startswith("text/html"):
                assert "<u>" not in answer.text, name
                assert "default-src 'self'" in answer["Content-Security-Policy"]
                if "&lt;u&gt;" in answer.text.partition("</header>")[2]:
                    showing.add(name)
    assert showing >= {"home", "binders:shared", "decks:shared", "drafts:table", "lab:run"}
