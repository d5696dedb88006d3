import io
import json
from zipfile import ZipFile

from collection.lists import read_list
from tests.support.world import make_world


def downloaded(client):
    return ZipFile(io.BytesIO(b"".join(client.get("/account/download/").streaming_content)))


def test_a_download_holds_all_that_is_yours(pages, parent, friend, catalogue):
    world = make_world(parent, friend)
    files = downloaded(pages(parent))
    folders = {name.partition("/")[0] for name in files.namelist()}
    assert folders == {
        "account.json", "adventure", "binders", "decks", "drafts", "games", "lab", "parties",
        "photos", "puzzles", "scoreboards", "trades",
    }  # fmt: skip
    binder = read_list(files.read(f"binders/{world.binder.name}.csv"), catalogue)
    account = json.loads(files.read("account.json"))
    assert (account["profiles"][0]["name"], len(account["devices"])) == ("Parent", 1)
    assert binder.cards == {"015 foil": 1, "017": 2}


def test_files_are_named_after_their_binders_as_any_system_can_save_them(pages, parent):
    for name in ("Sam", "sam", "Sam (2)", "../up: here?", "CON", "...", "Zoë"):
        parent.binders.create(name=name)
    names = [name for name in downloaded(pages(parent)).namelist() if name.endswith(".csv")]
    stems = ["Sam", "sam (2)", "Sam (2) (2)", "up here", "_CON", "cards", "Zoë"]
    assert names == [f"binders/{stem}.csv" for stem in stems]


def test_a_download_holds_nothing_of_anyone_elses(pages, parent, friend):
    world = make_world(parent, friend)
    files = downloaded(pages(friend))
    assert {name.partition("/")[0] for name in files.namelist()} == {
        "account.json",
        "adventure",
        "drafts",
        "games",
        "parties",
        "puzzles",
        "scoreboards",
    }
    assert json.loads(files.read(f"puzzles/{friend.profile.pk}.json"))["efforts"] == []
    players = json.loads(files.read(f"games/{world.game.pk}.json"))["players"]
    assert [player["hand"] is None for player in players] == [True, False]


def test_deleting_an_account_with_one_of_everything_leaves_the_friends_tables(
    pages, parent, friend
):
    world = make_world(parent, friend)
    parent.delete()
    for table in (world.game, world.draft):
        assert pages(friend).get(table.get_absolute_url()).status_code == 200
