import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import ExifTags, Image

URL = "/api/v1/cards/017/photo/"


def encoded(size=(40, 20), kind="JPEG", mode="RGB", **options):
    file = io.BytesIO()
    Image.new(mode, size).save(file, kind, **options)
    return file.getvalue()


def upload(client, data):
    return client.put(URL, {"photo": SimpleUploadedFile("mine.jpg", data)}, format="multipart")


def test_a_photo_is_turned_upright_and_stripped(api, parent):
    exif = Image.Exif()
    exif.update({ExifTags.Base.Orientation: 6, ExifTags.Base.Artist: "Our street"})
    assert upload(api(parent), encoded(exif=exif, comment="Our street")).status_code == 204
    kept = api(parent).get(URL).content
    assert Image.open(io.BytesIO(kept)).size == (20, 40)
    assert b"Our street" not in kept


def test_a_photo_is_for_its_owner_alone(api, pages, parent, outsider):
    upload(api(parent), encoded())
    assert 'src="/cards/017/photo/' in pages(parent).get("/cards/").text
    assert "/photo/" not in pages(outsider).get("/cards/").text
    assert pages(outsider).get("/cards/017/photo/").status_code == 404


def test_deleting_a_photo_brings_the_drawing_back(api, pages, parent):
    upload(api(parent), encoded())
    pages(parent).post("/cards/017/photo/remove/")
    assert 'src="/cards/017.webp' in pages(parent).get("/cards/017/").text


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"\0\0\0\x18ftypheic" + bytes(99), "HEIC"),
        (lambda: b"%PDF-1.7", "PDF"),
        (lambda: b"hello", "isn't a photo"),
        (lambda: encoded((400, 400), "PNG")[:200], "damaged"),
        (lambda: encoded() + bytes(20 * 2**20), "20 MB"),
        (lambda: encoded((8001, 8000), "PNG", "1"), "64 megapixels"),
    ],
)
def test_a_bad_photo_is_refused_with_its_cause(api, parent, make, cause):
    answer = upload(api(parent), make())
    assert answer.status_code == 400 and cause in answer.json()["detail"]
    assert not parent.photos.exists()
