import io
import json
from dataclasses import replace

import numpy as np
import pytest
from django.core.management import CommandError, call_command
from PIL import Image, ImageDraw, ImageFilter

from collection.photos import finding, reading
from collection.photos.lines import LineReader
from collection.photos.matching import Matcher
from collection.photos.opening import PhotoRefused
from tests.support.made_up_photos import font, photo_of, photo_of_piles, printed


@pytest.fixture(autouse=True)
def small_photos(monkeypatch):
    """These photos hold few cards, so a smaller look sees as much, and sooner."""
    monkeypatch.setattr(finding, "LOOKING_AREA", 600_000)


def laid_out(*faces, **options):
    size = 600 * len(faces), 900
    return photo_of(faces, np.random.default_rng(1), size, columns=len(faces), **options)


def saved(image):
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


@pytest.mark.parametrize("turn", [0, 90, 180])
def test_a_name_and_a_number_are_one_card_and_two_copies_are_two(catalogue, turn):
    faces = [printed(catalogue[number]) for number in ("010", "078", "078")]
    findings = reading.read_photo(laid_out(*faces, turns=[turn]), catalogue)
    assert (findings.sure_cards(catalogue), findings.unsure) == ({"010": 1, "078": 2}, [])


def test_namesakes_with_no_number_are_asked_about(catalogue):
    faces = [printed(catalogue[number], numbered=False) for number in ("076", "020")]
    findings = reading.read_photo(laid_out(*faces), catalogue)
    assert findings.sure_cards(catalogue) == {"020": 1}
    assert [found.suggestions[:2] for found in findings.unsure] == [("076", "077")]


def test_a_name_and_a_number_that_disagree_are_asked_about(catalogue):
    face = printed(catalogue["078"])
    face.paste(printed(catalogue["020"]).crop((0, 0, 750, 145)))
    (found,) = reading.read_photo(laid_out(face), catalogue).found
    assert (found.is_sure, {*found.suggestions[:2]}) == (False, {"020", "078"})


def test_a_name_inside_rules_text_or_a_longer_name_is_no_card(catalogue):
    text = "Draw a card whenever you play a Longbow"
    stranger = replace(catalogue["065"], name="Mind Twist")
    faces = printed(catalogue["020"], text=text), printed(stranger, numbered=False)
    assert reading.read_photo(laid_out(*faces), catalogue).sure_cards(catalogue) == {"020": 1}


def test_overlapping_cards_are_read_by_their_names(catalogue):
    numbers = ["001", "002", "003", "004", "005", "005"]
    faces = [printed(catalogue[number]) for number in numbers]
    photo = photo_of_piles(faces, np.random.default_rng(1), (900, 1000), columns=2)
    found = reading.read_photo(photo, catalogue).found
    assert sorted(each.suggestions[0] for each in found if each.is_sure) == numbers
    assert sum(each.lies_apart for each in found) <= 2


def test_names_in_a_tight_pile_are_not_taken_for_a_paragraph(catalogue):
    names = ["Ember Kidd", "Ember Kidd", "Inkblot", "Somebody Else", "Roly", "Spark"]
    pile = Image.new("RGB", (300, 300), "white")
    row = np.float32([[10, 0], [260, 0], [260, 40], [10, 40]])
    quads = [row + np.float32([0, 48 * at]) for at in range(len(names))]
    for name, quad in zip(names, quads, strict=True):
        ImageDraw.Draw(pile).text(quad[0], name, "black", font(None, 32))
    lines = LineReader(np.asarray(pile), Matcher(catalogue)).read(quads)
    assert [line.name.sure_of[0] for line in lines if line.name] == [
        "001",
        "001",
        "002",
        "020",
        "055",
    ]


def test_a_card_that_lies_apart_is_cut_out_the_right_way_up(catalogue):
    face = printed(catalogue["078"])
    photo = laid_out(face, turns=[180])
    (found,) = reading.read_photo(photo, catalogue).found
    (cut,) = finding.pictures_of(Image.open(io.BytesIO(photo)), [found])
    greys = (np.ravel(image.convert("L").resize((20, 28))) for image in (cut, face))
    assert found.lies_apart
    assert np.corrcoef(*greys)[0, 1] > 0.7


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda photo: photo.point(lambda value: value // 200), "too dark"),
        (lambda photo: photo.filter(ImageFilter.GaussianBlur(25)), "too blurry"),
        (lambda photo: Image.new("RGB", (3, 2), "white"), "No cards were found"),
    ],
)
def test_a_photo_with_nothing_to_read_says_what_to_try(catalogue, spoil, words):
    photo = spoil(Image.open(io.BytesIO(laid_out(printed(catalogue["078"])))))
    findings = reading.read_photo(saved(photo), catalogue)
    assert (findings.sure_cards(catalogue), words in findings.advice) == ({}, True)


def test_without_its_packages_it_says_how_to_get_them(catalogue, monkeypatch):
    monkeypatch.setattr(reading, "find_spec", lambda name: None)
    with pytest.raises(PhotoRefused, match=r"\[photos\]"):
        reading.read_photo(saved(Image.new("RGB", (8, 8))), catalogue)


def test_the_command_reads_the_cards_of_another_set(catalogue, tmp_path, capsys):
    header = "number,set,name,type,rarity,attack,health,effect"
    (tmp_path / "set.csv").write_text(f"{header}\nX001,other,Sock Goblin,Creature,Common,1,1,")
    face = printed(replace(catalogue["020"], name="Sock Goblin"), numbered=False)
    (tmp_path / "photo.jpg").write_bytes(laid_out(face))
    call_command("read_photo", tmp_path / "photo.jpg", "--json", cards=str(tmp_path / "set.csv"))
    assert json.loads(capsys.readouterr().out) == {"cards": {"X001": 1}, "unsure": [], "advice": ""}


@pytest.mark.parametrize(
    ("name", "words"), [("nowhere", "Can't open"), (__file__, "isn't a photo")]
)
def test_the_command_refuses_what_is_no_photo(name, words):
    with pytest.raises(CommandError, match=words) as refusal:
        call_command("read_photo", name)
    assert refusal.value.returncode == 2
