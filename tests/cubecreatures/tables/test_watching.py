import pytest

from cubecreatures.tables.seating import SeatPlan, accept_invitation
from games.scoreboards import services as scoreboards
from games.services import start_game
from games.services.offers import chosen_deck

SEATS = [SeatPlan("me"), SeatPlan("invite")]


@pytest.fixture(params=["game", "scoreboard"])
def table(request, parent, friend, starter):
    if request.param == "game":
        started = start_game(parent, starter, "Starter Set", "standard", SEATS)
    else:
        started = scoreboards.start(parent, SEATS, "standard", chosen_deck(parent))
    accept_invitation(started.seat("B").invitation, friend, "Kim")
    return started


def test_the_host_alone_makes_and_withdraws_the_link(table, pages, parent, friend):
    page = table.get_absolute_url()
    assert pages(friend).post(f"{page}share/", {"shared": "on"}).status_code == 400
    assert pages(parent).post(f"{page}share/", {"shared": "on"}).url.startswith(f"{page}#")
    table.refresh_from_db()
    link = f"/{table.kind}s/watch/{table.share_token}/"
    assert pages().get(link).status_code == 200
    pages(parent).post(f"{page}share/")
    assert pages().get(link).status_code == 404
