from django.db import connection
from django.test.utils import CaptureQueriesContext

from cubecreatures.tables.records import against_bots
from cubecreatures.tables.seating import SeatPlan, change_seat
from tests.support import tables
from tests.support.results import finish


def start(host, *players, **options):
    plans = [
        one if isinstance(one, str) else SeatPlan("me", str(one), one.pk, profile=one.profile.pk)
        for one in players
    ]
    return tables.start(host, *plans, **options)


def scores(user):
    return {bot.value: (one.won, one.played) for bot, one in against_bots(user.profile).items()}


def test_wins_are_counted_against_each_level_that_was_an_opponent(parent, friend):
    finish(start(parent, parent, "easy"), "A")
    finish(start(parent, "easy", parent, "easy", "hard"), "B")
    finish(start(parent, parent, "hard"), "draw")
    finish(start(parent, parent, friend, "easy"), "B")
    start(parent, parent, "normal")
    assert scores(parent) == {"easy": (2, 3), "normal": (0, 0), "hard": (1, 2)}
    assert scores(friend) == {"easy": (1, 1), "normal": (0, 0), "hard": (0, 0)}


def test_a_bot_teammate_shares_the_win_and_is_not_beaten(parent):
    finish(start(parent, "hard", "easy", parent, "random", mode="team"), "A")
    assert scores(parent) == {"easy": (1, 1), "normal": (0, 0), "hard": (0, 0), "random": (1, 1)}


def test_what_a_bot_plays_for_someone_counts_for_nobody(parent, friend):
    game = start(parent, parent, friend, "easy")
    change_seat(game.pk, friend, "B", "hard")
    finish(game, "B")
    finish(start(parent, "easy", "normal"), "A")
    assert scores(parent) == {"easy": (0, 1), "normal": (0, 0), "hard": (0, 0)}
    assert set(scores(friend).values()) == {(0, 0)}


def test_history_is_paged_in_fixed_queries_with_unfinished_games_first(pages, parent, outsider):
    client = pages(parent)

    def look(query=""):
        with CaptureQueriesContext(connection) as queries:
            return client.get(f"/games/{query}").text, len(queries)

    waiting = start(parent, parent, "easy")
    finish(start(parent, parent, "easy"), "A")
    look()
    _, queries = look()
    for _ in range(20):
        finish(start(parent, parent, "easy"), "B")
    first, more_queries = look()
    assert more_queries == queries
    assert f'href="{waiting.get_absolute_url()}"' in first and first.count("Pip won") == 19
    assert "You won" not in first and look("?page=2")[0].count("You won") == 1
    assert "No games yet" in pages(outsider).get("/games/?page=x").text
