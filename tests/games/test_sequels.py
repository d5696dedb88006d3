from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from cubecreatures.common.refusals import Refusal
from cubecreatures.tables.models import Table
from cubecreatures.tables.seating import abandon
from games.models import Game
from games.services import view_for
from games.services.sequels import rematch
from tests.support.drafting import Drafting
from tests.support.tables import fresh, move, start


def end(game, *movers):
    """Ends a game of Grandma's Rules early, after each of these people has made a move."""
    for user in movers:
        move(game, user, view_for(fresh(game), fresh(game).decider)["moves"][0])
    abandon(game.pk, game.host)
    return game


@pytest.fixture
def played(parent, friend):
    return end(start(parent, parent, friend, "hard", mode="grandma"), parent, friend)


def people(game):
    return [seat.user or seat.bot or None for seat in fresh(game).seats.all()]


def test_both_players_tapping_rematch_meet_in_one_game(pages, played, parent, friend):
    urls = {pages(user).post(f"/games/{played.pk}/rematch/").url for user in (friend, parent)}
    again = Game.objects.exclude(pk=played.pk).get()
    assert urls == {again.get_absolute_url()}
    assert people(again) == [parent, friend, "hard"]
    assert (again.status, again.mode, again.cards) == ("playing", "grandma", played.cards)


@pytest.mark.django_db(transaction=True)
def test_tapping_at_the_same_moment_makes_one_game(played, parent, friend):
    def tap(user):
        try:
            return rematch(played.pk, user)[0].pk
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(tap, [parent, friend] * 2))) == 1


def test_a_running_game_has_no_rematch(parent):
    with pytest.raises(Refusal, match="Finish this game first"):
        rematch(start(parent, parent, "easy").pk, parent)


def test_a_stranger_cannot_ask_for_a_rematch(pages, played, outsider):
    for user in (outsider, None):
        assert pages(user).post(f"/games/{played.pk}/rematch/").status_code == 404


@pytest.mark.parametrize("from_the_first", [True, False])
def test_someone_who_ignored_a_rematch_is_only_invited_to_the_next(
    played, parent, friend, from_the_first
):
    ignored = end(rematch(played.pk, parent)[0], parent)
    origin = played if from_the_first else ignored
    third, _ = rematch(origin.pk, parent)
    assert (third.status, people(third)) == ("waiting", [parent, None, "hard"])
    joined, new = rematch(origin.pk, friend)
    assert (joined, new, joined.status) == (third, False, "playing")
    assert people(third) == [parent, friend, "hard"]


def test_everyone_from_a_draft_lands_in_the_game_that_the_first_starts(
    api, pages, parent, friend, outsider, run_bots
):
    draft = Drafting.create(api(parent), ["me", "invite", "random", "random"])
    draft.joined_by(api(friend))
    for letter in "AB":
        draft.give(letter, "random")
    draft.finish(run_bots)
    url = f"/games/from-draft/{draft.id}/"
    offered = pages(friend).get(f"{url}modes/").text
    assert offered.count(" Play ") == offered.count(" scoreboard ") == 4
    assert offered.partition("<details>")[0].count("<button") == 2
    assert pages(outsider).get(f"{url}modes/").status_code == 404
    assert pages(outsider).post(url, {"mode": "team"}).status_code == 404
    before = Table.objects.get(pk=draft.id)
    first = pages(friend).post(url, {"mode": "team"})
    after = Table.objects.get(pk=draft.id)
    assert (after.version, after.changed) == (before.version + 1, before.changed)
    assert "Go to the game" in pages(parent).get(f"{url}modes/").text
    assert pages(parent).post(url, {"mode": "standard"}).url == first.url
    game = Game.objects.get()
    assert (game.mode, people(game)) == ("team", [parent, friend, "random", "random"])


def test_a_draft_of_two_is_not_offered_team_brawl(api, pages, parent):
    draft = Drafting.create(api(parent))
    offered = pages(parent).get(f"/games/from-draft/{draft.id}/modes/").text
    assert "Play Friendly" in offered and "Team Brawl" not in offered
