from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from django import template
from django.utils.text import get_text_list

from cubecreatures.accounts.models import User, Visitor
from cubecreatures.tables.models import Bot, Seat, Table
from cubecreatures.tables.seating import INVITE, ME, keeps_secrets

register = template.Library()


class SeatAction(NamedTuple):
    player: str
    label: str
    question: str = ""
    own_device: bool | None = None


@register.inclusion_tag("tables/seats.html", takes_context=True)
def seat_list(context: template.Context, table: Table) -> dict[str, Any]:
    """Who sits where, with invitations and the buttons that change a seat."""
    request = context["request"]
    own = table.seats_of(request.user)
    return {
        "request": request,
        "table": table,
        "hosting": table.is_hosted_by(request.user),
        "rows": [
            (seat, seat in own, [] if table.is_over else list(_actions(seat, request.user)))
            # Open seats come first, so that a phone shows their codes with no scrolling.
            for seat in sorted(table.seats.all(), key=lambda seat: not seat.is_open)
        ],
    }


@register.filter
def names_for(seats: Iterable[Seat], user: Visitor) -> str:
    """Such as “You, Kim and Pip”. Seats that share a device go by their names."""
    names = ["You" if _is_you(seat, user) else seat.name for seat in seats]
    return get_text_list(sorted(names, key=lambda name: name != "You"), "and")


def _is_you(seat: Seat, user: Visitor) -> bool:
    return (
        isinstance(user, User)
        and seat.table.seats_of(user) == [seat]
        and seat.profile_id in (None, user.profile.pk)
    )


def _actions(seat: Seat, user: User) -> Iterator[SeatAction]:
    hosting, ours = seat.table.is_hosted_by(user), seat.table.household_seats(user)
    if seat in seat.table.seats_of(user):
        if seat.bot:
            yield SeatAction(ME, "Take my seat back")
        else:
            yield SeatAction(Bot.NORMAL, "Leave, and let a bot play")
            if len(ours) > 1 and seat.profile_id not in (None, user.profile.pk):
                yield SeatAction(ME, "Play on their own device", own_device=True)
    elif seat in ours:
        if not seat.bot:
            yield SeatAction(Bot.NORMAL, "Let a bot play")
        if seat.is_apart:
            yield SeatAction(ME, "Play on the shared device", _moving(seat), own_device=False)
    elif hosting:
        if not seat.bot:
            yield SeatAction(Bot.NORMAL, "Let a bot play")
        if not keeps_secrets(seat.table):
            yield SeatAction(ME, "Play on this device", _moving(seat) if seat.user_id else "")
    if hosting and not seat.invitation_path and not keeps_secrets(seat.table):
        question = f"Give {seat.name}'s seat to someone else?" if seat.user_id else ""
        yield SeatAction(INVITE, "Invite someone", question)


def _moving(seat: Seat) -> str:
    return f"{seat.name} will lose the seat on their own device. Move it here?"
