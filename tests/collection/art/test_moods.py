import pytest

from collection import art
from collection.art.casting import table
from collection.art.faces import Face, choices
from collection.art.moods import MOODS, in_mood
from cubecreatures.accounts.models import face_url


@pytest.mark.parametrize("mood", MOODS)
def test_every_face_takes_a_moods_eyes(mood):
    made = [Face("red", eyes, "beak", "cap").recipe for eyes in choices("eyes")]
    for recipe in [*made, *table("recipes")["faces"].values()]:
        assert MOODS[mood][0] in in_mood(recipe, mood), recipe


def test_a_face_is_served_in_each_mood_and_no_other(client, db):
    address = face_url("hard")
    drawn = {client.get(address, {"mood": mood}).content for mood in MOODS}
    assert len(drawn | {art.draw_face("hard")}) == len(MOODS) + 1
    assert client.get(address, {"mood": "gloat"}).status_code == 404
