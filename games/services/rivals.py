"""Rivals at the table. A rival's seat is a bot's, with the rival's id as its face."""

from cubecreatures.accounts.models import User, Visitor
from cubecreatures.common.refusals import Refusal
from cubecreatures.tables.models import LETTERS, Bot, Seat
from cubecreatures.tables.seating import SeatPlan
from games.bots.rivals import RIVALS, Rival
from games.models import Game, Purpose


def seat_for(rival: Rival) -> SeatPlan:
    return SeatPlan(rival.level, rival.name, face=rival.id)


def rival_in(seat: Seat) -> Rival | None:
    return RIVALS.get(seat.face) if seat.user_id is None else None


def rival_of(game: Game) -> Rival | None:
    """Whose game of the adventure this is."""
    return RIVALS.get(game.challenge) if game.purpose == Purpose.ADVENTURE else None


def rivals_met(user: Visitor) -> list[Rival]:
    """Those that anyone in the household has sat down with in the adventure."""
    if not isinstance(user, User):
        return []
    games = Game.objects.filter(host=user, purpose=Purpose.ADVENTURE)
    played = RIVALS.keys() & games.values_list("challenge", flat=True).distinct()
    met = {name for key in played for name in RIVALS[key].seats}
    return [rival for rival in RIVALS.values() if rival.id in met]


def with_rivals(user: User, plans: list[SeatPlan], rivals: dict[str, str]) -> list[SeatPlan]:
    """`rivals` names, by letter, those who take the place of bots."""
    seats = dict(zip(LETTERS, plans, strict=False))
    for letter, key in rivals.items():
        if letter not in seats or seats[letter].player not in Bot.values:
            raise Refusal(f"A rival takes a bot's seat, and “{letter}” isn't one.", "bad_seats")
        if RIVALS.get(key) not in rivals_met(user):
            raise Refusal(f"You haven't met a rival called “{key}” in the adventure.", "not_met")
        seats[letter] = seat_for(RIVALS[key])
    return list(seats.values())
