import pytest

from tests.support.tables import at_position, fresh, move

JSON = {"Accept": "application/json"}
CHANGES = ["Bolt is playing for Friend.", "Friend is back."]


@pytest.fixture
def game(pages, parent, friend):
    """Friend leaves and comes back between two of Parent's moves."""
    game = at_position("A field 017; A hand 078 019; B field 002", parent, parent, friend)
    move(game, parent, "play 078 A1")
    for player in ("normal", "me"):
        pages(friend).post(f"/tables/{game.pk}/seats/B/", {"player": player})
    return fresh(move(game, parent, "play 019"))


def story(client, address, shown_only=False, **query):
    frames = client.get(address, query, headers=JSON).json()["frames"]
    frames = [frame for frame in frames if not (shown_only and frame.get("skip"))]
    return [beat["say"] for frame in frames for beat in frame["beats"]]


def test_changes_of_seat_are_in_their_places_in_the_story(pages, parent, game):
    told = ["You give Fire Sword to Cubeman.", *CHANGES, "You play Cube Kidd."]
    client, address = pages(parent), game.get_absolute_url()
    assert story(client, address, version=0)[-4:] == told
    assert story(client, address, version=game.version - 4) == told
    assert story(client, f"{address}replay/", step=2) == told[1:]
    assert story(client, f"{address}replay/", step=2, story=1)[-4:] == told


def test_a_change_of_seat_is_announced_once(pages, parent, game):
    client, address = pages(parent), game.get_absolute_url()
    assert story(client, address, shown_only=True, version=game.version - 2)[0] == CHANGES[1]
    assert CHANGES[1] not in story(client, address, version=game.version - 1)
