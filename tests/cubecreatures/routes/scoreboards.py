from cubecreatures.tables.seating import SeatPlan, accept_invitation
from games.scoreboards import services
from games.services.offers import DeckChoice
from tests.support.who import ANYONE, PLAYERS, SIGNED_IN

WHO_MAY = {
    ANYONE: "scoreboards:new scoreboards:from_deck scoreboards:watch",
    SIGNED_IN: "api:scoreboards",
    PLAYERS: """
        scoreboards:table scoreboards:step scoreboards:again scoreboards:share
        scoreboards:from_draft api:scoreboard api:scoreboard_steps
    """,
}


def stock(world, name):
    seats = [SeatPlan("me", name), SeatPlan("invite")]
    world.scoreboard = services.start(world.parent, seats, "standard", DeckChoice(name, {"017": 1}))
    accept_invitation(world.scoreboard.seat("B").invitation, world.friend, name)
    world.scoreboard.set_shared(True)


def arguments(route, world):
    if "scoreboard" in route and "draft" not in route:
        pk = world.scoreboard.pk
        return {"pk": pk, "id": pk, "token": world.scoreboard.share_token}
    return None
