import io
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import ExifTags, Image

from collection.catalogue.photos import photo_urls
from collection.photos import opening, webp

URL = "/api/v1/cards/017/photo/"
# Red on the left and blue on the right, made with ImageMagick.
HEIC = Path(__file__).parents[2].joinpath("support/halves.heic").read_bytes()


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


def halves(size, kind, **options):
    """Red on the left, and blue on the right."""
    photo, file = Image.new("RGB", size, "red"), io.BytesIO()
    photo.paste("blue", (size[0] // 2, 0, *size))
    photo.save(file, kind, **options)
    return file.getvalue()


def colour_at(photo, place):
    return "rgb"[max(range(3), key=photo.getpixel(place).__getitem__)]


def test_an_iphones_heic_is_read(api, parent):
    assert upload(api(parent), HEIC).status_code == 204
    kept = Image.open(io.BytesIO(api(parent).get(URL).content))
    assert (kept.size, colour_at(kept, (5, 5)), colour_at(kept, (60, 5))) == ((64, 32), "r", "b")


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF"])
def test_a_big_photo_is_shrunk_whole_and_upright(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    small = opening.open_photo(halves((1001, 701), kind, exif=exif.tobytes()), 100)
    assert small.size == (70, 100)
    assert [colour_at(small, place) for place in [(0, 0), (69, 0), (0, 99), (69, 99)]] == [*"rrbb"]


def test_a_16_bit_png_keeps_its_greys():
    file = io.BytesIO()
    Image.new("I;16", (8, 8), 0x8080).save(file, "PNG")
    assert opening.open_photo(file.getvalue(), 8).getpixel((0, 0)) == (128, 128, 128, 255)


def test_a_webp_that_must_be_decoded_whole_has_a_lower_limit(monkeypatch):
    monkeypatch.setattr(opening, "MAX_WHOLE_WEBP_MEGAPIXELS", 0.01)
    small, big = halves((40, 20), "WEBP"), halves((400, 200), "WEBP")
    assert opening.open_photo(big, 40).size == (40, 20)
    monkeypatch.setattr(webp, "decoded_to", lambda size, data: None)
    assert colour_at(opening.open_photo(small, 40), (39, 0)) == "b"
    with pytest.raises(opening.PhotoTooBig, match="Save it as a JPEG"):
        opening.open_photo(big, 40)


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
        (lambda: halves((400, 400), "WEBP")[:200], "damaged"),
        (lambda: HEIC[:-30], "damaged"),
        (lambda: encoded((1, 70_000), "PNG", "1"), "pixels long"),
        (lambda: encoded() + bytes(20 * 2**20), "20 MB"),
        (lambda: encoded((8001, 8000), "PNG", "1"), "64 megapixels"),
    ],
)
def test_a_bad_photo_is_refused_with_its_cause(api, parent, make, cause):
    answer = upload(api(parent), make())
    assert answer.status_code == 400 and cause in answer.json()["detail"]
    assert not parent.photos.exists()


def shown(client):
    return Image.open(io.BytesIO(client.get("/cards/017/photo/?framed=1").content))


def test_a_photo_of_a_whole_card_shows_its_art_and_can_be_adjusted(api, pages, parent):
    whole, file = Image.new("RGB", (500, 700), "blue"), io.BytesIO()
    whole.paste("red", (20, 80, 480, 440))
    whole.save(file, "PNG")
    upload(api(parent), file.getvalue())
    corners, client = [(0, 0), (479, 359)], pages(parent)
    assert [colour_at(shown(client), corner) for corner in corners] == ["r", "r"]
    before = photo_urls(parent)
    client.post("/cards/017/photo/frame/", {"zoom": 200, "across": 0, "down": 100})
    assert [colour_at(shown(client), corner) for corner in corners] == ["b", "b"]
    assert photo_urls(parent) != before
    assert api(parent).get(f"{URL}frame/").json() == {"zoom": 200, "across": 0, "down": 100}
    assert api(parent).put(f"{URL}frame/", {"zoom": 0, "across": 0, "down": 0}).status_code == 400
    assert Image.open(io.BytesIO(api(parent).get(URL).content)).size == (500, 700)


def test_a_photo_from_before_frames_is_shown_as_it_was(pages, parent):
    parent.photos.create(card_id="017", image=encoded(kind="WEBP"))
    assert shown(pages(parent)).size == (40, 20)
