import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from collection.binders import services


@pytest.fixture
def call(api, parent):
    def send(method, path, body=None, **options):
        return getattr(api(parent), method)(f"/api/v1/{path}", body, **options)

    return send


def held(call, query=""):
    return call("get", f"collection/{query}").json()["cards"]


def test_a_pack_is_logged_corrected_and_removed(call):
    assert call("get", "collection/").json() == {"cards": {}}
    made = call("post", "packs/", {"list": "2x 017\n15 foil"})
    assert (made.status_code, made.data["cards"]) == (201, {"015 foil": 1, "017": 2})
    path = f"packs/{made.data['id']}/"
    assert call("patch", path, {"date": "2025-05-01"}).data["cards"] == made.data["cards"]
    assert call("patch", path, {"list": "001"}).data["date"] == "2025-05-01"
    assert held(call) == call("get", "packs/").data["results"][0]["cards"] == {"001": 1}
    assert call("delete", path).status_code == 204
    assert (held(call), call("get", path).status_code) == ({}, 404)


def test_a_pack_with_an_unread_line_saves_nothing(call):
    answer = call("post", "packs/", {"list": "\n017\nCubemann"})
    (unread,) = answer.json()["unread"]
    assert (answer.status_code, unread["line"], unread["text"]) == (400, 3, "Cubemann")
    assert unread["reason"] in answer.data["detail"]
    assert held(call) == {}


def test_a_huge_list_is_told_the_limit(call):
    answer = call("post", "packs/", {"list": "017 " * 800_000})
    assert (answer.status_code, "2 MB" in answer.json()["detail"]) == (400, True)


def test_calls_use_the_first_binder_unless_told_otherwise(call, binder):
    second = call("post", "binders/", {"name": "Sam's"}).data["id"]
    call("post", "packs/", {"list": "2x 017"})
    call("post", "packs/", {"list": "001", "binder": second})
    call("post", f"packs/?binder={second}", {"list": "002"})
    gift = call("post", "collection/gifts/", {"list": "017", "to": second}).data
    assert held(call, f"?binder={second}") == {"001": 1, "002": 1, "017": 1}
    assert call("post", f"ledger/{gift['id']}/undo/").data["cards"] == {"017": 1}
    kinds = [line["kind"] for line in call("get", "ledger/").data["results"]]
    assert (kinds, held(call)) == (["correction", "gift", "pack"], {"017": 2})


def test_a_binder_tells_its_needs_spares_progress_and_pulls(call, binder):
    call("post", "collection/starter-set/")
    call("post", "packs/", {"list": "010"})
    call("post", "collection/corrections/", {"cards": {"001": 2, "002": -2}})
    opened = call("get", f"binders/{binder.pk}/").json()
    assert (opened["spare"]["001"], opened["need"]["002"], opened["need"]["LE001 foil"]) == (
        3,
        1,
        1,
    )
    assert opened["progress"]["sets"][0] == {"name": "main", "have": 41, "of": 110}
    assert opened["pulls"] == {"Common": 0, "Uncommon": 0, "Rare": 0, "Ultra-Rare": 1}


def test_a_binder_is_renamed_shared_removed_and_brought_back(call, pages, binder):
    path = f"binders/{binder.pk}/"
    link = call("patch", path, {"name": "Treasure", "shared": True}).data["link"]
    assert "Treasure" in pages().get(link).text
    assert call("patch", path, {"removed": True}).data["link"] is None
    assert call("get", f"collection/?binder={binder.pk}").status_code == 404
    assert call("patch", path, {"removed": False}).data["removed"] is False


def test_an_import_is_previewed_then_saved_then_warned_of(call):
    body = {"list": "2x 017\nCubemann"}
    preview = call("post", "collection/imports/", body | {"preview": True}).json()
    assert (preview["cards"], preview["unread"][0]["suggestions"][0]) == ({"017": 2}, "017")
    assert (call("post", "collection/imports/", body).status_code, held(call)) == (400, {})
    body["skip_unread"] = True
    assert [call("post", "collection/imports/", body).status_code for _ in range(2)] == [201, 409]


def test_an_exported_workbook_sets_the_counts_back(call):
    call("post", "packs/", {"list": "2x 017"})
    file = SimpleUploadedFile("cards.xlsx", call("get", "collection/export/?format=xlsx").content)
    call("post", "packs/", {"list": "001"})
    call("post", "collection/imports/", {"file": file, "mode": "set"}, format="multipart")
    assert held(call) == {"017": 2}


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        ("packs/", {}, 400),
        ("packs/", [], 400),
        ("packs/", {"list": "017", "binder": 10**30}, 404),
        ("packs/?binder=x", {"list": "017"}, 400),
        ("collection/corrections/", {"cards": {"017": -1}}, 400),
        ("collection/corrections/", {"cards": {"\0": 1}}, 400),
        ("collection/corrections/", {"cards": {"017": 10**30}}, 400),
        ("collection/imports/", {}, 400),
        ("binders/", {"name": "\u200b"}, 400),
    ],
)
def test_bad_input_is_refused(call, path, body, status):
    assert (call("post", path, body).status_code, held(call)) == (status, {})


def test_someone_elses_things_are_not_found(call, friend):
    binder = services.first_binder(friend)
    pack = services.log_pack(binder, {"017": 1})
    call("post", "packs/", {"list": "017"})
    answers = [
        *(call(method, f"packs/{pack.pk}/") for method in ("get", "patch", "delete")),
        *(call(method, f"binders/{binder.pk}/") for method in ("get", "patch")),
        *(call("get", f"{path}/?binder={binder.pk}") for path in ("collection", "packs", "ledger")),
        call("post", f"ledger/{binder.entries.get().pk}/undo/"),
        call("post", "collection/gifts/", {"list": "017", "to": binder.pk}),
    ]
    assert {answer.status_code for answer in answers} == {404}


@pytest.mark.parametrize("path", ["collection/imports/", "decks/"])
def test_calls_that_take_uploads_still_refuse_deep_json(api, parent, path):
    deep = "[" * 5000 + "]" * 5000
    answer = api(parent).post(f"/api/v1/{path}", deep, content_type="application/json")
    assert (answer.status_code, "nested" in answer.json()["detail"]) == (400, True)


def test_an_export_is_sent_to_a_client_that_accepts_only_its_format(api, parent):
    answer = api(parent).get("/api/v1/collection/export/?format=csv", HTTP_ACCEPT="text/csv")
    assert (answer.status_code, answer["Content-Type"]) == (200, "text/csv; charset=utf-8")
