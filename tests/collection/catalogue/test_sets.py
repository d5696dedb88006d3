import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from collection.cards.setfile import row_from_card
from collection.catalogue.models import StoredCard
from collection.catalogue.services import current_catalogue, load_built_in_cards, load_set
from cubecreatures.common.refusals import Refusal

HEADER = b"number,set,name,type,rarity,attack,health,effect\n"
NEW = b"S2001,space,Comet,Creature,Rare,9,9,boost 2\n"
CORRECTION = b"17,main,Cubeman,Creature,Uncommon,7,10,double\n"

pytestmark = pytest.mark.django_db


@pytest.fixture
def owner(parent):
    parent.is_owner = True
    parent.save()
    return parent


def test_the_command_adds_and_corrects(tmp_path):
    (tmp_path / "set.csv").write_bytes(HEADER + NEW + CORRECTION)
    assert call_command("load_set", tmp_path / "set.csv") == "1 added, 1 corrected, 0 unchanged."
    assert current_catalogue()["S2001"].name == "Comet"


def test_a_correction_keeps_what_the_file_leaves_out():
    load_set(HEADER + CORRECTION)
    cubeman = current_catalogue()["017"]
    assert (cubeman.attack, cubeman.starter_copies) == (7, 2)


def test_an_upgrade_mends_built_in_cards_and_keeps_the_owners(catalogue):
    load_set(HEADER + NEW + CORRECTION)
    StoredCard.objects.filter(pk="001").update(
        row=row_from_card(catalogue["001"]) | {"attack": "1"}
    )
    load_built_in_cards()
    assert [current_catalogue()[number].attack for number in ("001", "017", "S2001")] == [4, 7, 9]


def test_one_bad_line_loads_nothing():
    with pytest.raises(Refusal, match="Line 3: “fly” is not a known effect"):
        load_set(HEADER + NEW + b"S2002,space,Rocket,Action,Rare,,,fly\n")
    assert "S2001" not in current_catalogue()


def test_a_new_card_has_a_page_and_a_picture(pages):
    load_set(HEADER + NEW)
    assert "Gets +2 Attack" in pages().get("/cards/S2001/").text
    assert pages().get("/cards/S2001.webp").content.startswith(b"RIFF")


def test_the_owner_loads_a_set_in_the_admin(pages, owner):
    file = SimpleUploadedFile("set.csv", HEADER + NEW)
    pages(owner).post("/admin/catalogue/storedcard/add/", {"file": file})
    assert "S2001" in current_catalogue()


def test_the_admin_checks_a_correction(pages, owner, catalogue):
    url, row = "/admin/catalogue/storedcard/017/change/", row_from_card(catalogue["017"])
    assert "not a known effect" in pages(owner).post(url, row | {"effect": "fly"}).text
    pages(owner).post(url, row | {"health": "11"})
    assert current_catalogue()["017"].health == 11


def test_the_admin_refuses_an_amount_that_cannot_be_played(pages, owner, catalogue):
    row = row_from_card(catalogue["100"]) | {"effect": "reroll 400"}
    assert "from 1 to 10" in pages(owner).post("/admin/catalogue/storedcard/100/change/", row).text
    assert current_catalogue()["100"] == catalogue["100"]


def test_a_card_loaded_before_its_limit_still_opens(pages, catalogue):
    row = row_from_card(catalogue["100"]) | {"number": "S2001", "effect": "reroll 400"}
    StoredCard("S2001", row, edited=True).save()
    assert "400 more times" in pages().get("/cards/S2001/").text


def test_not_even_the_owner_deletes_a_card(pages, owner):
    answer = pages(owner).post("/admin/catalogue/storedcard/017/delete/", {"post": "yes"})
    assert answer.status_code == 403


def test_only_the_owner_loads_a_set_by_the_api(api, owner, outsider):
    def load(user):
        file = SimpleUploadedFile("set.csv", HEADER + NEW)
        return api(user).post("/api/v1/sets/", {"file": file}, format="multipart").status_code

    assert (load(outsider), load(owner)) == (403, 201)


def test_a_new_card_is_logged_put_in_a_deck_and_played(api, parent):
    load_set(HEADER + NEW + b"S2002,space,Rocket,Upgrade,Rare,,,weapon 4\n")

    def post(path, **body):
        answer = api(parent).post(f"/api/v1/{path}/", body)
        assert answer.status_code in (200, 201), answer.json()
        return answer.json()

    assert post("packs", list="30x Comet\n30x S2002")["cards"] == {"S2001": 30, "S2002": 30}
    deck = post(f"decks/{post('decks')['id']}/finish")
    assert (deck["cards"], deck["missing"]) == ({"S2001": 30, "S2002": 30}, [])
    game = post("games", deck=deck["id"], mode="standard", seats=["me", "me"])
    while game["status"] == "playing":
        # Making each kind of move in turn reaches the cards' effects, and the end.
        move = game["moves"][game["version"] % len(game["moves"])]
        game = post(f"games/{game['id']}/moves", version=game["version"], move=move)
        spots = [spot for player in game["players"] for spot in player["field"] if spot]
        if armed := [spot for spot in spots if spot["weapon"]]:
            break
    assert (armed[0]["card"], armed[0]["weapon"]) == ("S2001", "S2002")
