"""Questions about a column, heading or sheet, on the pages and in the API."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from collection.binders import importing, services
from collection.binders.ledger import counts_of
from collection.binders.loose import add_loose_cards
from collection.binders.profiles import give_binder
from collection.binders.uploads import plan_of
from cubecreatures.common.refusals import Refusal

CHILDREN = "Name,Mia,Leo\nCubeman,2,1\nRolly,,3\nGary,1,"
WANTS = "2 Cubeman\nLooking for:\nRoly\nGary"
BOTH_COUNT = {"means-column-B1": "count", "means-column-C1": "count"}


@pytest.fixture
def client(pages, parent):
    return pages(parent)


@pytest.fixture
def binder(parent):
    return services.first_binder(parent)


def paste(client, text, url="/collection/import/"):
    return client.post(url, {"list": text}).url


def answer(client, url, answers):
    return client.post(url, {"meanings": "on", **answers})


def held(parent):
    return {binder.name: counts_of(binder) for binder in services.binders_of(parent)}


def test_an_open_question_cannot_be_left_out(client, binder):
    url = paste(client, WANTS)
    assert client.post(f"{url}save/", {"leave_out": "on"}).status_code == 400
    with pytest.raises(Refusal, match="First say"):
        importing.save(binder, plan_of(WANTS), importing.ADD)
    assert counts_of(binder) == {}


def test_the_counts_follow_each_answer(client, binder):
    url = paste(client, WANTS)
    for meaning, total in [("has", 4), ("ignore", 2)]:
        page = answer(client, url, {"means-heading-looking-for": meaning})
        assert f"{total} cards in a pasted list" in page.text
    client.post(f"{url}save/")
    assert counts_of(binder) == {"017": 2}


@pytest.mark.parametrize(
    ("header", "offered"), [("Mia", True), ("Status", False), ("In binder", False)]
)
def test_a_new_binder_is_offered_only_for_a_header_that_may_be_a_name(client, header, offered):
    url = paste(client, f"Name,{header}\nCubeman,x\nRoly,")
    assert ("A new binder" in answer(client, url, {"means-column-B1": "has"}).text) == offered


@pytest.mark.parametrize("counts", ["1,1", "1,2"])
def test_a_misspelt_row_with_a_count_for_each_child_is_one_line(client, counts):
    url = paste(client, f"Name,Mia,Leo\nCubeman,2,1\nRolly,{counts}")
    page = answer(client, url, BOTH_COUNT).text
    assert "Leave out the 1 line that" in page
    assert "more like it" not in page


def test_each_childs_column_goes_to_their_own_binder_once(client, parent, binder):
    services.make_binder(parent, "Mia")
    url = paste(client, CHILDREN)
    answer(client, url, BOTH_COUNT | {"binder-column-C1": "new"})
    assert len(held(parent)) == 2
    client.post(f"{url}lines/0/", {"means": "Roly"})
    assert [client.post(f"{url}save/").status_code for _ in range(2)] == [302, 302]
    assert held(parent) == {
        binder.name: {},
        "Mia": {"017": 2, "030": 1},
        "Leo": {"017": 1, "020": 3},
    }


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("Name,Mia,Leo\nCubeman,2,1\nRoly,,3", BOTH_COUNT),
        ("Name,MIA,Leo’s cards\nCubeman,2,1\nRoly,,3", BOTH_COUNT),
        (
            "Mia:\n2 Cubeman\n\nLeo:\nCubeman\n3 Roly",
            {"means-heading-mia": "has", "means-heading-leo": "has"},
        ),
    ],
)
def test_cards_under_a_persons_name_go_to_their_binder(client, parent, binder, text, answers):
    services.make_binder(parent, "Mia's binder")
    leo = parent.profiles.create(name="Leo")
    give_binder(leo, services.make_binder(parent, "Dragons"))
    url = paste(client, text)
    assert "A new binder" not in answer(client, url, answers).text
    client.post(f"{url}save/")
    assert held(parent) == {
        binder.name: {},
        "Mia's binder": {"017": 2},
        "Dragons": {"017": 1, "020": 3},
    }


def test_a_column_of_have_and_need_is_not_asked_about_as_foils(client, binder):
    page = client.get(paste(client, "Card,Status\nCubeman,Have\nRoly,Need"))
    assert "Does the column “Status” say which cards you have, or want?" in page.text


def test_a_lines_answer_counts_only_while_its_column_does(client, binder):
    url = paste(client, CHILDREN)
    answer(client, url, BOTH_COUNT)
    client.post(f"{url}lines/0/", {"means": "Roly"})
    ignored = answer(client, url, BOTH_COUNT | {"means-column-C1": "ignore"})
    assert "3 cards in a pasted list" in ignored.text
    assert "7 cards in a pasted list" in answer(client, url, BOTH_COUNT).text


def test_a_column_cannot_go_to_a_strangers_binder(client, api, parent, friend):
    theirs = services.first_binder(friend).pk
    page = answer(client, paste(client, CHILDREN), BOTH_COUNT | {"binder-column-B1": theirs})
    body = {"list": CHILDREN, "binders": {"column-B1": theirs}}
    sent = api(parent).post("/api/v1/collection/imports/", body, format="json")
    assert (page.status_code, sent.status_code) == (404, 404)


def test_a_deck_is_asked_about_too(client, parent):
    url = paste(client, WANTS, "/decks/paste/")
    assert client.post(url, {"leave_out": "on"}).status_code == 400
    answer(client, url, {"means-heading-looking-for": "ignore"})
    assert not parent.decks.exists()
    client.post(url)
    assert parent.decks.get().cards == {"017": 2}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("// Dragon Power\n2 Cubeman", "Dragon Power"),
        ("Deck: Dragon Power\n2 Cubeman", "Dragon Power"),
        ("Saturday deck;\nName;Qty\nCubeman;2", "Saturday deck"),
        ("Dragon Power\n2 Cubeman", "Dragon Power"),
        ("Creatures (2)\n2 Cubeman", "Big bots"),
    ],
)
def test_a_lists_title_or_else_its_file_names_the_deck(client, parent, text, name):
    file = SimpleUploadedFile("Big_bots.txt", text.encode())
    url = client.post("/decks/paste/", {"file": file}).url
    if not parent.decks.exists():
        client.post(url, {"leave_out": "on"})
    assert parent.decks.get().name == name


@pytest.mark.parametrize("call", ["collection/imports/", "packs/", "decks/"])
def test_the_api_hands_back_a_question_and_takes_its_answer(api, parent, call):
    def send(**more):
        return api(parent).post(f"/api/v1/{call}", {"list": WANTS, **more}, format="json")

    refused = send(skip_unread=True)
    [asked] = refused.json()["unread"]
    assert (refused.status_code, asked["line"], "ignore" in asked["choices"]) == (400, 3, True)
    assert send(answers={asked["question"]: "count"}).status_code == 400
    assert send(answers={asked["question"]: "ignore"}).json()["cards"] == {"017": 2}


def test_the_api_sends_a_files_columns_to_their_binders(api, parent, binder):
    leo = services.make_binder(parent, "Leo")
    body = {
        "file": SimpleUploadedFile("ours.csv", CHILDREN.encode()),
        "answers": json.dumps({"column-B1": "count", "column-C1": "count"}),
        "binders": json.dumps({"column-C1": leo.pk}),
        "skip_unread": True,
    }
    saved = api(parent).post("/api/v1/collection/imports/", body, format="multipart").json()
    assert [entry["binder"] for entry in saved["others"]] == [leo.pk]
    assert held(parent) == {binder.name: {"017": 2, "030": 1}, "Leo": {"017": 1}}


def test_a_binder_removed_before_the_save_takes_no_cards_and_nor_do_the_others(client, parent):
    mia, leo = (services.make_binder(parent, name) for name in ("Mia", "Leo"))
    url = paste(client, "Name,Mia,Leo\nCubeman,2,1\nRoly,,3")
    answer(client, url, BOTH_COUNT)
    services.set_removed(leo, True)
    assert "has been removed" in client.post(f"{url}save/").text
    assert counts_of(mia) == counts_of(leo) == {}


def test_another_households_token_does_not_pass_for_this_lists(client, binder, friend):
    url = paste(client, "2x 017")
    token = f"upload {url.split('/')[-2]}"
    add_loose_cards(services.first_binder(friend), {"001": 1}, token)
    client.post(f"{url}save/")
    assert counts_of(binder) == {"017": 2}
