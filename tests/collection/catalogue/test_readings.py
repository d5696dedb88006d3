import io
import os
from functools import partial

import numpy as np
import pytest
from django.core.files import uploadhandler
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from collection.catalogue.readings import memory, services
from collection.photos import finding, reading
from cubecreatures.common import children
from tests.support.made_up_photos import photo_of, printed
from tests.support.servers import Redis

URL = "/api/v1/photo-readings/"
IN_CHILD = children.in_child


@pytest.fixture(autouse=True)
def held(monkeypatch):
    """All that the site holds of photos. They are read here, where the models stay loaded."""
    monkeypatch.setattr(memory.in_process, "_values", {})
    monkeypatch.setattr(children, "in_child", lambda work: work())
    monkeypatch.setattr(finding, "LOOKING_AREA", 300_000)
    return memory.in_process._values


@pytest.fixture(scope="module")
def photo(catalogue):
    faces = [printed(catalogue["020"]), printed(catalogue["076"], numbered=False)]
    return photo_of(faces, np.random.default_rng(1), (1200, 900), columns=2)


def send(client, data=b"hello"):
    return client.post(URL, {"photo": SimpleUploadedFile("mine.jpg", data)}, format="multipart")


def read(client, data=b"hello"):
    sent = send(client, data).json()
    services.read(sent["id"])
    return client.get(sent["url"]).json()


def test_a_photo_is_read_for_its_sender_alone_and_nothing_is_saved(
    api, parent, friend, photo, held
):
    answer = read(api(parent), photo)
    assert (answer["status"], answer["cards"], answer["pictures"]) == (
        "done",
        {"020": 1},
        [0, 1, 2],
    )
    assert answer["found"][1]["suggestions"][:2] == ["076", "077"]
    assert not (parent.photos.exists() or parent.binders.filter(entries__isnull=False).exists())
    assert photo not in [value for value, _ in held.values()]
    api(friend).delete(answer["url"])
    assert api(friend).get(f"{answer['url']}pictures/0/").status_code == 404
    assert api(parent).get(f"{answer['url']}pictures/0/").status_code == 200
    api(parent).delete(answer["url"])
    assert not held


def test_a_cut_out_is_kept_once_and_the_photo_before_it_becomes_a_spare(api, parent, photo):
    parent.photos.create(card_id="020", image=b"mine")
    client = api(parent)
    keep = f"{read(client, photo)['url']}keep/"
    for wrong in ({"020": 0}, {"020": 9}, {"020": 1, "999": 2}):
        assert client.post(keep, {"pictures": wrong}).status_code == 400
    for _ in range(2):
        assert client.post(keep, {"pictures": {"020": 1, "077": 2}}).status_code == 204
    assert [bytes(spare.image) for spare in parent.spare_photos.all()] == [b"mine"]
    assert Image.open(io.BytesIO(client.get("/api/v1/cards/077/photo/").content)).size == (515, 720)


def test_what_is_no_photo_is_refused_by_the_child(api, parent, monkeypatch):
    monkeypatch.setattr(children, "in_child", IN_CHILD)
    answer = read(api(parent))
    assert (answer["status"], "isn't a photo" in answer["advice"]) == ("failed", True)


def test_a_child_that_dies_says_so_and_frees_its_place(api, parent, monkeypatch):
    monkeypatch.setattr(children, "in_child", lambda work: IN_CHILD(partial(os._exit, 1)))
    assert "cut short" in read(api(parent))["advice"]
    assert not services._line()


@pytest.mark.parametrize("percent", [None, 5, 100])
def test_a_reading_that_is_stopped_at_any_point_leaves_nothing(
    api, parent, held, monkeypatch, percent
):
    sent = send(api(parent)).json()

    def stopped_meanwhile(work):
        api(parent).delete(sent["url"])
        if percent < 100:
            children.progress(percent, 100)
            pytest.fail("It read on.")
        return reading.Findings((), ""), {0: b"webp"}

    monkeypatch.setattr(children, "in_child", stopped_meanwhile)
    if percent is None:
        api(parent).delete(sent["url"])
    services.read(sent["id"])
    assert not held


def test_a_photo_that_no_worker_reads_is_forgotten(api, parent, held, monkeypatch):
    monkeypatch.setitem(services.SECONDS, "waiting", 0)
    sent = send(api(parent)).json()
    services.look_after_readings(starting=False)
    assert not held
    assert api(parent).get(sent["url"]).status_code == 404


def test_the_line_has_a_limit_for_each_person_and_for_the_site(api, parent, friend, outsider):
    answers = [send(api(user)) for user in (parent, friend, outsider) for _ in range(4)]
    assert [a.status_code for a in answers] == [202, 202, 202, 429] * 2 + [202, 202, 429, 429]
    services.read(answers[0].json()["id"])
    assert send(api(outsider)).status_code == 202


def test_a_big_photo_never_touches_the_disk(api, pages, parent, monkeypatch):
    monkeypatch.delattr(uploadhandler, "TemporaryUploadedFile")
    assert send(api(parent), bytes(3 * 2**20)).status_code == 202
    assert "20 MB" in send(api(parent), bytes(20 * 2**20 + 1)).json()["detail"]
    by_page = pages().post("/cards/read-photo/", bytes(9 * 2**20), "application/octet-stream")
    assert by_page.status_code == 202


def test_without_the_reader_the_page_and_the_api_say_why(api, pages, parent, tmp_path, monkeypatch):
    monkeypatch.setattr(reading, "INSTALLER_NOTE", tmp_path / "note")
    reading.INSTALLER_NOTE.write_text("No wheel fits.")
    assert "No wheel fits." in pages(parent).get("/collection/packs/new/").text
    assert send(api(parent)).json() == {"detail": "No wheel fits.", "code": "not_installed"}


@pytest.mark.server
def test_on_a_server_the_photo_passes_through_redis_and_leaves_nothing(
    api, parent, photo, held, settings, monkeypatch
):
    monkeypatch.setattr(services, "_wake", lambda id: None)
    with Redis() as redis:
        settings.REDIS_URL = redis.url
        answer = read(api(parent), photo)
        assert (answer["cards"], held) == ({"020": 1}, {})
        with memory.memory() as stored:
            assert all(stored.ttl(key) > 0 for key in stored.keys())  # noqa: SIM118
            api(parent).delete(answer["url"])
            assert stored.keys() == []
    assert send(api(parent)).status_code == 503
