import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.http import Http404
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from collection.cards.deckrules import judge_deck
from collection.decks import editing
from collection.decks.models import Deck
from collection.decks.services import create_deck
from cubecreatures.accounts.models import User

PASTE = "/decks/paste/"


def edit(client, deck, action, value="", **fields):
    url = reverse("decks:edit", args=[deck.pk, action])
    return client.post(url, {"value": value, **fields}, headers={"Accept": "application/json"})


def test_looking_makes_no_guest(pages):
    assert "No decks yet" in pages().get("/decks/").text
    assert "isn't in any of your decks" in pages().get("/decks/using/017/").text
    assert pages().get(PASTE).status_code == 200
    assert pages().post(PASTE, {"list": " "}).status_code == 400
    assert not User.objects.exists()


@pytest.mark.parametrize(("start", "total"), [("empty", 0), ("starter", 60), ("finished", 60)])
def test_a_visitor_starts_a_deck_in_one_tap(pages, catalogue, start, total):
    page = pages().post("/decks/new/", {"start": start}, follow=True)
    verdict = judge_deck(Deck.objects.get().cards, catalogue)
    assert (verdict.total, verdict.legal) == (total, total > 0)
    assert ("Ready to play!" in page.text) == verdict.legal


def test_make_one_for_me_says_what_is_short(pages, parent, binder_with):
    binder_with({"017": 29, "078": 30})
    page = pages(parent).post("/decks/new/", {"start": "finished"}, follow=True)
    assert "you need 1 more Creature." in page.text


def test_no_deck_is_made_until_its_unread_lines_are_answered_or_left_out(pages, parent):
    client = pages(parent)
    url = client.post(PASTE, {"list": "3 Fire Sword\n2 Beez Guts\nzzzz"}).url
    page = client.get(url)
    assert [asked["question"].lines for asked in page.context["questions"]] == [[2], [3]]
    client.post(reverse("binders:settle", args=[page.context["upload"].pk, 0]), {"means": "2x 010"})
    assert (client.post(url).status_code, Deck.objects.exists()) == (400, False)
    client.post(url, {"leave_out": "on"})
    assert Deck.objects.get().cards == {"010": 2, "078": 3}
    assert not parent.binders.exists()


def test_a_file_becomes_a_deck(pages, parent):
    file = SimpleUploadedFile("deck.csv", b"Number,Quantity\n017,4\n")
    pages(parent).post(PASTE, {"file": file})
    assert Deck.objects.get().cards == {"017": 4}


@pytest.mark.parametrize(("typed", "why"), [("", "no cards"), ("601x 017", "up to 600")])
def test_a_refused_list_keeps_what_was_typed(pages, parent, typed, why):
    page = pages(parent).post(PASTE, {"list": typed})
    assert why in page.text and f"{typed}</textarea>" in page.text


def test_the_builder_marks_what_is_owned_and_can_hide_the_rest(pages, parent, deck, binder_with):
    binder_with({"001": 2, "002": 2, "017": 1})
    editing.describe(create_deck(parent, "Real", {"001": 2, "002": 1}), built=True)
    page = pages(parent).get(f"/decks/{deck.pk}/build/?mine=on")
    notes = {line.card.number: line.note for line in page.context["found"]}
    assert notes == {"001": "Set aside", "002": "1 of 2 free", "017": "You have 1"}
    assert "1 missing" in page.text
    assert (
        "set aside in Real" in edit(pages(parent), deck, "add", "001").json()["parts"]["deck-cards"]
    )


def test_an_art_only_card_is_named_in_the_advice(pages, parent, deck):
    dock = edit(pages(parent), deck, "add", "LE010").json()["parts"]["dock"]
    assert "Karen (LE010) is an art-only card" in dock


@pytest.mark.parametrize("action", ["add", "remove"])
def test_an_edit_takes_a_fixed_number_of_queries(pages, parent, deck, starter, binder_with, action):
    def queries():
        with CaptureQueriesContext(connection) as asked:
            assert edit(client, deck, action, "017").status_code == 200
        return len(asked)

    client = pages(parent)
    binder_with({"017": 1})
    edit(client, deck, "add", "017")
    few = queries()
    for _ in range(4):
        binder_with(starter)
        editing.describe(create_deck(parent, "", starter), built=True)
    deck.cards = starter
    deck.save()
    assert queries() == few <= 20


@pytest.mark.parametrize(
    ("action", "value", "status"),
    [("add", "999", 400), ("name", "x" * 81, 400), ("use-binder", "x", 404), ("fly", "", 404)],
)
def test_a_bad_edit_is_refused_in_words(pages, parent, deck, action, value, status):
    answer = edit(pages(parent), deck, action, value)
    assert (answer.status_code, bool(answer.json()["detail"])) == (status, True)
    assert not deck.changes.exists()


def test_the_printed_list_is_in_number_order(pages, parent):
    deck = create_deck(parent, "", {"CR01 foil": 1, "078": 2, "LE005": 1, "015 foil": 1, "015": 1})
    page = pages(parent).get(f"/decks/{deck.pk}/print/").text
    listed = re.findall(r'tick-number">(\w+).*?×(\d)', page, re.S)
    assert listed == [("015", "2"), ("078", "2"), ("CR01", "1"), ("LE005", "1")]


def test_a_name_stays_text(pages, parent):
    deck = create_deck(parent, '"><i>x', {"017": 30, "078": 30})
    for path in ("", "using/017/", *(f"{deck.pk}/{part}" for part in ("", "build/", "print/"))):
        page = pages(parent).get(f"/decks/{path}").text
        assert "&lt;i&gt;x" in page
        assert "<i>x" not in page


def test_a_visitor_can_see_and_copy_a_shared_deck_but_not_its_binders(
    pages, parent, deck, binder_with
):
    binder_with({"017": 1})
    assert "missing" in pages(parent).get(deck.get_absolute_url()).text
    pages(parent).post(f"/decks/{deck.pk}/share/", {"shared": "on"})
    link = Deck.objects.get().share_path
    for part in ("", "print/", "hand/", "export/"):
        page = pages().get(link + part).text
        assert "Cubeman" in page
        assert "missing" not in page
    pages().post(f"{link}copy/")
    assert Deck.objects.get(owner__is_guest=True).cards == deck.cards
    pages(parent).post(f"/decks/{deck.pk}/share/")
    assert pages().get(link).status_code == pages().post(f"{link}copy/").status_code == 404


def test_someone_elses_deck_is_not_there(pages, outsider, deck):
    here = deck.get_absolute_url()
    for client in (pages(outsider), pages()):
        for part in ("", "build/", "print/", "hand/", "export/"):
            assert client.get(here + part).status_code == 404
        for part in ("build/undo/", "share/", "copy/", "delete/"):
            assert client.post(here + part).status_code == 404
        assert "Dragons" not in client.get("/decks/").text + client.get("/decks/using/017/").text


def test_many_decks_are_paged_and_found_by_name(pages, parent, deck):
    Deck.objects.bulk_create(Deck(owner=parent, name=f"Deck {n}") for n in range(30))
    shown = {query: "Dragons" in pages(parent).get(f"/decks/?{query}").text
             for query in ("", "page=2", "q=drag")}  # fmt: skip
    assert shown == {"": False, "page=2": True, "q=drag": True}


def test_try_another_leaves_a_built_deck_alone(pages, parent, deck):
    client = pages(parent)
    edit(client, deck, "finish", "all")
    before = edit(client, deck, "built", "on").json()
    assert "Try another" not in before["parts"]["dock"]
    assert edit(client, deck, "finish", "all").json()["copies"] == before["copies"]


def test_any_cards_is_still_chosen_after_a_reload(pages, parent, deck, binder_with):
    binder_with({"017": 1})
    client, builder = pages(parent), reverse("decks:build", args=[deck.pk])
    assert 'value="owned" checked' in client.get(builder).text
    edit(client, deck, "finish", "all")
    assert 'value="all" checked' in client.get(builder).text


def test_backing_out_of_a_new_deck_leaves_none(pages, api, parent):
    client = pages(parent)
    builder = client.post("/decks/new/", {"start": "empty"})["Location"]
    assert client.get(builder).status_code == 200
    assert "No decks yet" in client.get("/decks/").text
    client.post(f"{builder}add/", {"value": "017"})
    assert [deck["name"] for deck in api(parent).get("/api/v1/decks/").json()["results"]] == [
        "My deck"
    ]


def test_a_name_that_is_saved_while_typed_is_undone_in_one_step(pages, parent, deck):
    client = pages(parent)
    for name in ("W", "Wy", "Wyverns"):
        edit(client, deck, "name", name)
    assert edit(client, deck, "undo").json()["name"] == "Dragons"


@pytest.mark.parametrize(
    "write", [editing.undo, editing.delete, lambda deck: editing.set_shared(deck, True)]
)
def test_a_write_to_a_deck_that_has_just_been_deleted_finds_nothing(deck, write):
    editing.delete(Deck.objects.get(pk=deck.pk))
    with pytest.raises(Http404):
        write(deck)
