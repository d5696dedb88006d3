from dataclasses import replace
from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection

from collection.binders.services import log_pack, make_binder
from collection.catalogue.services import store_cards
from collection.decks import editing
from collection.decks.models import Deck
from collection.decks.services import create_deck
from games import engine
from games.lab import services
from games.lab.measures import Record, total
from games.lab.models import Experiment, Run

STRONG, WEAK, ORDINARY = "001", "002", "008"
DECK = {STRONG: 10, WEAK: 10, ORDINARY: 10, "085": 15, "094": 15}
SWAP = {"take_out": WEAK, "put_in": ORDINARY}
SWAPPED = DECK | {WEAK: 9, ORDINARY: 11}
EARLIER = "for an earlier version of this deck"


def finish(run, catalogue):
    """STRONG wins 62% of its games, ORDINARY 50%, and WEAK, the furthest out, 25%."""
    games = [(STRONG, WEAK)] * 180 + [(WEAK, STRONG)] * 20 + [(STRONG, STRONG)] * 200
    games += [(STRONG, ORDINARY)] * 120 + [(ORDINARY, STRONG)] * 80
    games += [(ORDINARY, WEAK)] * 120 + [(WEAK, ORDINARY)] * 80
    records = [Record({"A": [won], "B": [lost]}, winner="A", turns=20) for won, lost in games]
    totals = total(records, dict.fromkeys([STRONG, WEAK, ORDINARY], 1), catalogue)
    Experiment.objects.update(totals=totals, played=run.experiment.games, wake_at=None)
    return services.run_of(run.owner, run.pk)


@pytest.fixture
def deck(parent):
    return create_deck(parent, "Mine", DECK)


@pytest.fixture
def client(pages, parent):
    return pages(parent)


@pytest.fixture
def run(client, deck, catalogue):
    client.post("/lab/", {"deck": deck.pk, "mode": "standard", "players": 2})
    return finish(Run.objects.get(), catalogue)


def cards_of(deck):
    deck.refresh_from_db()
    return deck.cards


def test_the_report_leads_with_the_card_furthest_out_and_links_to_the_builder(
    client, run, deck, catalogue
):
    page = client.get(f"/lab/{run.pk}/").text
    headline = f"{catalogue[WEAK].name} (002/110) stands out most: it is weaker"
    assert page.index(headline) < page.index("Swap one") < page.index("In short")
    assert f"/decks/{deck.pk}/build/" in page and EARLIER not in page


def test_a_swap_puts_in_an_ordinary_card_or_a_spare_that_pulls_the_right_way(api, parent, run):
    def offers():
        swaps = api(parent).get(f"/api/v1/lab/runs/{run.pk}/swaps/").json()["results"]
        return [tuple(swap.values()) for swap in swaps]

    assert offers() == [(WEAK, ORDINARY, "weaker", False), (STRONG, ORDINARY, "stronger", False)]
    mighty = {"number": "X1", "attack": 50, "health": 99, "starter_copies": 0}
    store_cards([replace(run.experiment.catalogue[STRONG], **mighty)])
    log_pack(make_binder(parent, "Box"), {"X1": 1, ORDINARY: 10})
    assert offers() == [(WEAK, "X1", "weaker", True), (STRONG, ORDINARY, "stronger", False)]


def test_a_swap_sent_twice_is_made_once_and_undone_in_one_step(client, run, deck):
    pages = [client.post(f"/lab/{run.pk}/swap/", SWAP, follow=True).text for _ in range(2)]
    assert cards_of(deck) == SWAPPED
    assert all(EARLIER in page and "Test it again first" not in page for page in pages)
    assert "Swap one" not in pages[1]
    editing.undo(deck)
    assert deck.cards == DECK and EARLIER not in client.get(f"/lab/{run.pk}/").text


def test_a_swap_from_a_page_left_open_leaves_a_changed_deck_alone(client, run, deck, catalogue):
    editing.edit_cards(deck, {"085": -1, "094": 1}, catalogue)
    page = client.post(f"/lab/{run.pk}/swap/", SWAP, follow=True).text
    assert "Test it again first" in page and f"1 × {catalogue['094'].name}" in page
    assert cards_of(deck) == DECK | {"085": 14, "094": 16}


def test_a_built_deck_is_changed_only_by_someone_who_was_told(api, parent, client, run, deck):
    editing.describe(deck, built=True)
    answer = api(parent).post(f"/api/v1/lab/runs/{run.pk}/swaps/", SWAP)
    assert (answer.status_code, answer.json()["code"], cards_of(deck)) == (409, "built", DECK)
    assert 'data-confirm="This deck is built' in client.get(f"/lab/{run.pk}/").text
    client.post(f"/lab/{run.pk}/swap/", SWAP | {"built": "yes"})
    assert cards_of(deck) == SWAPPED


@pytest.mark.parametrize(
    ("out", "into", "code"),
    [("017", WEAK, "not_in_deck"), (WEAK, "nothing", "unknown_card"), (WEAK, "085", "bad_swap")],
)
def test_a_bad_swap_says_why(api, parent, run, deck, out, into, code):
    body = {"take_out": out, "put_in": into}
    assert api(parent).post(f"/api/v1/lab/runs/{run.pk}/swaps/", body).json()["code"] == code
    assert cards_of(deck) == DECK


def test_a_swap_in_a_shared_deck_makes_one_copy_and_leaves_theirs(api, friend, deck, catalogue):
    Deck.objects.update(share_token="token")
    asked = api(friend).post("/api/v1/lab/runs/", {"shared": "token"}).json()
    url = f"/api/v1/lab/runs/{asked['id']}/swaps/"
    assert (asked["deck"], api(friend).post(url, SWAP).json()["code"]) == (None, "not_finished")
    finish(Run.objects.get(), catalogue)
    answers = [api(friend).post(url, SWAP).json() for _ in range(2)]
    copy = friend.decks.get()
    assert [(run["deck"], run["changed"]) for run in answers] == [(copy.pk, ["deck"])] * 2
    assert (copy.cards, cards_of(deck)) == (SWAPPED, DECK)


def test_a_report_outlives_its_deck_and_can_bring_it_back(client, parent, run, deck):
    deck.delete()
    assert "Make my own copy" in client.get(f"/lab/{run.pk}/").text
    places = {client.post(f"/lab/{run.pk}/copy/").url for _ in range(2)}
    copy = parent.decks.get()
    assert (places, copy.name, copy.cards) == ({f"/decks/{copy.pk}/build/"}, "Mine", DECK)


def test_testing_again_tests_the_deck_as_it_is_now(client, run, deck):
    client.post(f"/lab/{run.pk}/swap/", SWAP)
    places = {client.post(f"/lab/{run.pk}/again/").url for _ in range(2)}
    again = Run.objects.first()
    assert (places, again.deck, again.experiment.deck) == ({f"/lab/{again.pk}/"}, deck, SWAPPED)
    assert client.get("/lab/").text.count("Out of date") == 1


def test_new_names_and_finishes_show_at_once_and_outdate_nothing(client, run, deck, catalogue):
    store_cards([replace(catalogue[WEAK], name="Renamed")])
    editing.describe(deck, name="Ours")
    editing.edit_cards(deck, {"085": -1, "085 foil": 1}, catalogue)
    page = client.get(f"/lab/{run.pk}/").text
    assert "Renamed (002/110) stands out" in page and catalogue[WEAK].name not in page
    assert "Lab report on Ours" in page and "Swap one" in page


def test_a_report_says_when_a_card_or_the_rules_have_changed(
    api, parent, client, run, catalogue, monkeypatch
):
    def changed():
        return api(parent).get(f"/api/v1/lab/runs/{run.pk}/").json()["changed"]

    assert changed() == []
    store_cards([replace(catalogue[WEAK], attack=30)])
    assert changed() == ["cards"]
    monkeypatch.setattr(engine, "VERSION", engine.VERSION + 1)
    assert changed() == ["cards", "rules"]
    page = client.get(f"/lab/{run.pk}/").text
    assert "has been corrected" in page and "have been updated" in page
    assert "Swap one" not in page


@pytest.mark.parametrize(
    ("cards", "twin", "linked"),
    [
        (DECK | {"085": 14, "085 foil": 1}, False, True),
        (SWAPPED, False, False),
        (DECK, True, False),
    ],
)
def test_the_upgrade_links_a_run_only_to_the_deck_that_it_surely_tested(
    parent, run, deck, cards, twin, linked
):
    Run.objects.update(deck=None)
    Deck.objects.update(cards=cards)
    create_deck(parent, "Mine" if twin else "Another", DECK)
    migration = import_module("games.lab.migrations.0002_card_set_and_deck")
    migration.link_decks(apps, connection.schema_editor())
    assert Run.objects.get().deck == (deck if linked else None)
