import datetime
import json
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from collection.binders import changes, services
from collection.binders.ledger import counts_of
from collection.binders.undoing import undo
from collection.binders.uploads import UPLOADS_KEPT
from collection.lists import FORMATS

SAMPLES = Path(__file__).parents[1] / "lists" / "samples"
PACKS = "Number,Quantity,Pack,Date\n017,2,1,2025-05-01\n015,1,1,\n001,1,2,2025-05-02\n"


@pytest.fixture
def client(pages, parent):
    return pages(parent)


def upload(client, data, **fields):
    file = SimpleUploadedFile("cards.csv", data.encode() if isinstance(data, str) else data)
    return client.post("/collection/import/", {"file": file, **fields})


def bring(client, data, **choices):
    return client.post(f"{upload(client, data).url}save/", choices)


def test_a_preview_changes_nothing_and_saving_it_twice_adds_once(client, binder):
    url = upload(client, "2x 017").url
    assert "2 cards in cards.csv" in client.get(url).text
    assert counts_of(binder) == {}
    assert [client.post(f"{url}save/").status_code for _ in range(2)] == [302, 302]
    assert counts_of(binder) == {"017": 2}
    assert "history" in client.get(url).url


def test_only_a_persons_latest_previews_are_kept(client, binder, pages, friend):
    theirs = upload(pages(friend), "017").url
    urls = [upload(client, "017").url for _ in range(UPLOADS_KEPT + 1)]
    assert [client.get(url).status_code for url in urls[:2]] == [404, 200]
    assert pages(friend).get(theirs).status_code == 200


def test_every_sample_comes_in_as_expected(client, binder):
    for name, expected in json.loads((SAMPLES / "expected.json").read_text()).items():
        bring(client, (SAMPLES / name).read_bytes(), mode="set", leave_out="on")
        assert counts_of(binder) == expected["cards"], name


def test_an_unanswered_line_is_never_left_out_unasked(client, binder):
    assert bring(client, "017\nCubemann").status_code == 400
    assert counts_of(binder) == {}


def test_one_answer_settles_all_the_lines_that_are_alike(client, binder):
    url = upload(client, "2x Cubemann\n001\n2x Cubemann\n1x 111").url
    assert 'value="2x 017"' in client.get(url).text
    client.post(f"{url}lines/0/", {"means": "2x 017"})
    assert client.post(f"{url}lines/1/", {"means": "112"}).status_code == 400
    client.post(f"{url}lines/1/", {"leave_out": "on"})
    client.post(f"{url}save/")
    assert counts_of(binder) == {"001": 1, "017": 4}


def test_the_same_list_twice_is_warned_of_unless_it_was_undone(client, binder):
    bring(client, "2x 017")
    assert "imported this same list" in client.get(upload(client, "017\n017").url).text
    assert bring(client, "2x 017").status_code == 409
    undone = undo(binder.entries.first())
    assert "imported this same list" not in client.get(upload(client, "2x 017").url).text
    undo(undone)
    assert bring(client, "2x 017").status_code == 409
    bring(client, "2x 017", again="on")
    assert counts_of(binder) == {"017": 4}


def test_setting_the_counts_is_one_correction_that_erases_no_history(client, parent, binder):
    services.log_pack(binder, {"017": 3, "001": 1})
    bring(client, "1x 017\n2x 002", mode="set")
    correction, opened = binder.entries.all()
    assert (correction.kind, correction.cards) == ("correction", {"001": -1, "002": 2, "017": -2})
    assert (opened.kind, services.packs_of(parent).count()) == ("pack", 1)
    undo(correction)
    assert counts_of(binder) == {"001": 1, "017": 3}


def test_pack_and_date_columns_become_packs_that_go_with_the_undo(client, parent, binder):
    bring(client, PACKS)
    assert [(str(pack), pack.date, pack.cards) for pack in services.packs_of(parent)] == [
        ("Pack 2", datetime.date(2025, 5, 2), {"001": 1}),
        ("Pack 1", datetime.date(2025, 5, 1), {"015": 1, "017": 2}),
    ]
    undo(binder.entries.get())
    assert (counts_of(binder), services.packs_of(parent).count()) == ({}, 0)


def test_setting_from_a_list_that_has_grown_logs_only_its_new_packs(client, parent):
    bring(client, PACKS)
    bring(client, PACKS + "002,1,3,2025-05-03\n", mode="set")
    assert [pack.label for pack in services.packs_of(parent)] == ["3", "2", "1"]


@pytest.mark.parametrize("format", FORMATS)
def test_an_export_imports_again_unchanged(client, binder, sisters, catalogue, format):
    cards = {
        f"{card.number} {finish}".removesuffix(" standard"): 9_999 - 70 * place
        for place, card in enumerate(catalogue.values())
        for finish in card.finishes
    }
    changes.adjust(binder, cards)
    exported = client.get(f"/collection/export/?format={format}").content
    client.post(f"{upload(client, exported, binder=sisters.pk).url}save/")
    assert counts_of(sisters) == cards


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"%PDF-1.7 cards", "PDF"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "picture"),
        (b"\n", "no cards"),
        (b"017\n" * 20_001, "20,000"),
        (b"017 " * 800_000, "2 MB"),
        (b"10000x 017", "9,999"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_by_name(client, data, why):
    answer = upload(client, data)
    assert (answer.status_code, why in answer.context["error"]) == (400, True)


def test_a_refused_paste_is_kept(client):
    assert (
        "10000x 017</textarea>" in client.post("/collection/import/", {"list": "10000x 017"}).text
    )


def test_a_huge_paste_is_told_the_limit(client):
    assert "2 MB" in client.post("/collection/import/", {"list": "017 " * 800_000}).text


def test_a_settled_line_joins_the_pack_of_its_row(client, parent):
    rows = "Name,Pack,Date\nCubemann,1,2025-05-01\nInkblot,1,\nCubemann,2,\nzzz,3,\n"
    url = upload(client, rows).url
    client.post(f"{url}lines/0/", {"means": "017"})
    client.post(f"{url}lines/1/", {"means": "017"})
    client.post(f"{url}save/", {"leave_out": "on"})
    assert [(pack.label, pack.date, pack.cards) for pack in services.packs_of(parent)] == [
        ("1", datetime.date(2025, 5, 1), {"002": 1, "017": 1}),
        ("2", None, {"017": 1}),
    ]


def test_retyping_a_line_keeps_its_count_and_finish_unless_it_says_its_own(client, binder):
    url = upload(client, "Number;Name;Qty;Foil\n;Elektricity;4;yes\n;zzz;3;yes\n;qqq;2;yes").url
    for number, typed in enumerate(["Elktricity", "1 Roly", "Gary standard"]):
        client.post(f"{url}lines/{number}/", {"means": typed})
    client.post(f"{url}save/")
    assert counts_of(binder) == {"020 foil": 1, "024 foil": 4, "030": 2}


def test_a_pack_with_an_unlikely_date_is_asked_about(client):
    assert "dated 2062-03-14" in client.get(upload(client, "Card,Date\n17,2062-03-14").url).text
