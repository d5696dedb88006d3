"""Walks every route as the parent who owns the thing, another player, an outsider and nobody."""

import copy
import json
import re

import pytest
from django.db import connection, transaction

from cubecreatures.accounts.services import become_owner, owner_link_token
from tests.support.world import address_of, make_world, routes

ANYONE = {"parent", "friend", "outsider", "nobody"}
SIGNED_IN = {"parent", "friend", "outsider"}
PLAYERS = {"parent", "friend"}
PARENT = {"parent"}
SITE_OWNER = set()

# Requests name the parent's binder, so a page that works on "your binder" is the parent's alone.
WHO_MAY = {
    frozenset(ANYONE): """
        home health admin_login api:schema api:accounts api:cards api:card
        accounts:sign_up accounts:sign_in accounts:sign_out accounts:become_owner
        tables:invitation tables:poll catalogue:list catalogue:face catalogue:picture catalogue:card
        binders:shared binders:copies binders:pickable binders:find
        decks:list decks:new decks:paste decks:using decks:shared decks:hand/token decks:print/token
        decks:export/token decks:copy/token api:shared_deck api:shared_deck_figures
        api:shared_deck_hand api:shared_deck_export
        drafts:list drafts:new games:history games:new games:play_now games:rules games:guided
        games:watch lab:new catalogue:photo.post
    """,
    frozenset(SIGNED_IN): """
        download_data accounts:account accounts:change_password accounts:replace_token
        accounts:delete api:account_token api:account_password api:account_deletion api:invitation
        catalogue:remove_photo api:card_photo.put api:card_photo.delete api:binders api:decks
        api:drafts api:games api:lab_runs
    """,
    frozenset(PLAYERS): """
        tables:change_seat tables:abandon api:table_seat api:table_abandon
        drafts:table drafts:settings drafts:resize drafts:start drafts:deal drafts:packs
        drafts:logged_packs drafts:correct drafts:open_another drafts:pick drafts:take_back
        drafts:save_deck drafts:sort_back api:draft api:draft_start api:draft_picks api:draft_pick
        api:draft_packs api:draft_pack api:draft_simulated api:draft_deal api:draft_games
        games:rematch games:from_draft games:draft_modes games:table games:replay
        games:move games:undo games:hint games:players games:share
        api:game api:game_moves api:game_undo api:game_hint api:game_log api:game_rematch
    """,
    frozenset(PARENT): """
        catalogue:photo.get api:card_photo.get
        binders:home binders:checklist binders:export binders:step binders:starter_set binders:more
        binders:make binders:rename binders:share binders:remove binders:bring_back binders:give
        binders:packs binders:log_pack binders:pack binders:correct_pack binders:remove_pack
        binders:history binders:undo binders:import binders:preview binders:settle
        binders:save_import api:packs api:pack api:collection api:export api:imports api:corrections
        api:gifts api:starter_set api:binder api:ledger api:undo
        decks:deck decks:build decks:edit decks:share decks:delete decks:hand decks:print
        decks:export decks:copy decks:check_list api:deck api:deck_edits api:deck_finish
        api:deck_undo api:deck_figures api:deck_hand api:deck_export
        lab:run lab:progress lab:cancel lab:resume api:lab_run api:lab_cancel
    """,
    frozenset(SITE_OWNER): "accounts:house_rules accounts:sign_ups api:sets",
}
EXPECTED = {name: who for who, names in WHO_MAY.items() for name in names.split()}
ROUTES = list(routes())
# A request that is turned away may still be counted, and may still renew its login.
WRITE = re.compile(
    r'(INSERT INTO|UPDATE|DELETE FROM) "?(?!"|common_tally|django_session|accounts_user)'
)


@pytest.fixture
def world(parent, friend):
    return make_world(parent, friend)


def body_for(name, world):
    """Enough for any route to get as far as asking whose the thing is."""
    return {
        **{"version": 0, "move": "pass", "player": "me", "mode": "standard", "name": "Ours"},
        **{"creature": "017", "other": "078", "seat": "A", "pairs": 32, "list": "017"},
        **{"key": "017", "by": 1, "to": world.other_binder.pk},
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
    if answer.status_code in (401, 403, 404) or "/sign-in/?next" in answer.get("Location", ""):
        assert not [sql for sql in queries if WRITE.match(sql)]
        return "turned away"
    return "no such method" if answer.status_code == 405 else "let in"


def test_every_route_lets_in_only_those_it_should(world, pages, parent, friend, outsider):
    people = {"parent": parent, "friend": friend, "outsider": outsider, "nobody": None}
    clients, wrong = {who: pages(user) for who, user in people.items()}, []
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
            if (let_in := {who for who in people if found[who] == "let in"}) != expected:
                wrong.append(f"{method} {name}: let in {let_in}, expected {expected}")
    assert not wrong, "\n".join(wrong)


def test_no_expectation_outlives_its_route():
    assert {re.split("[./]", key)[0] for key in EXPECTED} == {name for name, _ in ROUTES}


def test_the_owners_pages_are_the_owners(pages, parent, outsider):
    become_owner(parent, owner_link_token())
    for url in ("/account/site/", "/admin/", "/admin/catalogue/storedcard/"):
        answers = [pages(user).get(url).status_code for user in (parent, outsider, None)]
        assert [status == 200 for status in answers] == [True, False, False]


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
