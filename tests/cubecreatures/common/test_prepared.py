from django.forms import model_to_dict

from cubecreatures.accounts.models import Profile
from cubecreatures.common import prepared
from cubecreatures.common.prepared import Prepared
from games.models import Game
from tests.support.tables import fresh, start

people = Prepared(
    lambda name, owner: Profile.objects.select_related("owner").filter(
        owner=owner, cannot_read=False, name=name
    )
)


def test_a_prepared_query_gives_what_django_would(parent, friend, django_assert_num_queries):
    for user in (parent, friend):
        with django_assert_num_queries(1):
            (found,) = people(user.username, user.pk)
            assert found.owner.joined == user.joined
        assert model_to_dict(found) == model_to_dict(user.profile)


def test_odd_arguments_find_nothing(parent):
    assert people("Parent", 10**30) == people("' OR ''='", parent.pk) == []


def test_an_update_writes_only_its_fields_to_each_table(parent):
    game, other = (fresh(start(parent, "me", "me")) for _ in "12")
    game.decider, game.undo_points, game.deck_name = "B", [{"version": 1}], "Changed"
    prepared.update(game, ("decider", "undo_points"))
    assert list(Game.objects.order_by("pk").values_list("decider", "undo_points", "deck_name")) == [
        ("B", [{"version": 1}], other.deck_name),
        ("A", [], other.deck_name),
    ]
