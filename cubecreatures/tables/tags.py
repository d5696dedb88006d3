from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from django import template
from django.utils.text import get_text_list

from cubecreatures.accounts.models import Visitor
from cubecreatures.tables.models import Bot, Seat, Table
from cubecreatures.tables.seating import INVITE, ME, keeps_secrets

register = template.Library()


class SeatAction(NamedTuple):
    player: str
    label: str
    question: str = ""


@register.inclusion_tag("tables/seats.html", takes_context=True)
def seat_list(context: template.Context, table: Table) -> dict[str, Any]:
    """Who sits where, with invitations and the buttons that change a seat."""
    request = context["request"]
    hosting, own = table.is_hosted_by(request.user), table.seats_of(request.user)
    return {
        "request": request,
        "table": table,
        "hosting": hosting,
        "rows": [
            (seat, seat in own, [] if table.is_over else list(_actions(seat, seat in own, hosting)))
            # Open seats come first, so that a phone shows their codes with no scrolling.
            for seat in sorted(table.seats.all(), key=lambda seat: not seat.is_open)
        ],
    }


@register.filter
def names_for(seats: Iterable[Seat], user: Visitor) -> str:
    """Such as “You, Kim and Pip”. Seats that share a device go by their names."""
    names = ["You" if seat.table.seats_of(user) == [seat] else seat.name for seat in seats]
    return get_text_list(sorted(names, key=lambda name: name != "You"), "and")


def _actions(seat: Seat, mine: bool, hosting: bool) -> Iterator[SeatAction]:
    if mine and seat.bot:
        yield SeatAction(ME, "Take my seat back")
    elif mine:
        yield SeatAction(Bot.NORMAL, "Leave, and let a bot play")
    elif hosting:
        if not seat.bot:
            yield SeatAction(Bot.NORMAL, "Let a bot play")
        if not keeps_secrets(seat.table):
            question = f"{seat.name} will lose the seat on their own device. Move it here?"
            yield SeatAction(ME, "Play on this device", question if seat.user_id else "")
    if hosting and not seat.invitation_path and not keeps_secrets(seat.table):
        question = f"Give {seat.name}'s seat to someone else?" if seat.user_id else ""
        yield SeatAction(INVITE, "Invite someone", question)
