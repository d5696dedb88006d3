"""Seats that change hands in play: what is told of it, and who has seen which hand."""

from typing import NoReturn

from django.http import Http404

from cubecreatures.accounts.models import User, Visitor
from cubecreatures.common.refusals import Refusal
from cubecreatures.tables.models import Seat, SeatChange, Status, Table

What = SeatChange.What


class SeatLost(Refusal):
    status = 404


def turn_away(table: Table, user: Visitor) -> NoReturn:
    """For someone who neither hosts the table nor sits at it."""
    if user.pk and table.departures.filter(user=user.pk).exists():
        raise SeatLost(
            f"You no longer have a seat at this {table.kind}. If that is a mistake, ask its host. "
            "If you were moved, your new table is on the home page.",
            "not_found",
        )
    raise Http404


def record_change(table: Table, before: Seat, seat: Seat) -> None:
    """As the locked table's next version. The caller then saves the table."""
    if before.user_id and before.user_id != seat.user_id:
        table.departures.create(user_id=before.user_id)
    if table.status == Status.PLAYING and (what := _what_changed(before, seat)):
        table.seat_changes.create(
            version=table.version + 1,
            letter=seat.letter,
            what=what,
            name=seat.name,
            bot=seat.bot,
            former_name=before.name,
            former_user_id=before.user_id,
        )


def check_gains_no_hand(table: Table, seat: Seat, user: User) -> None:
    """A household that has seen one side's hand may not come to see another's."""
    held = {own.letter for own in table.household_seats(user)}
    held.update(table.seat_changes.filter(former_user=user).values_list("letter", flat=True))
    if held and table.side_of(seat.letter) not in map(table.side_of, held):
        raise Refusal(
            "You have seen another player's hand in this game, so this seat must go to "
            "someone else.",
            "not_your_seat",
        )


def keep_apart(guest: User, user: User) -> None:
    """A guest who has sat down with the account is somebody else. They join it under the name
    that they played by, and go on playing those seats on their own device."""
    seats = guest.seats.filter(table__in=user.seats.values("table")).exclude(profile=None)
    if latest := seats.filter(profile__is_set_up=False).order_by("pk").last():
        name = latest.name if latest.is_named else str(guest)
        guest.profiles.filter(is_set_up=False).update(name=name, is_set_up=True)
    seats.filter(table__in=Table.objects.unfinished()).update(own_device=True)


def _what_changed(before: Seat, seat: Seat) -> SeatChange.What | None:
    if seat.user_id is None:
        if seat.bot != before.bot or (before.user_id is None and seat.face != before.face):
            return What.NEW_BOT
        return What.OFFERED if before.user_id else None
    if (seat.user_id, seat.profile_id) != (before.user_id, before.profile_id):
        return What.JOINED
    if seat.is_apart != before.is_apart:
        return What.APART if seat.is_apart else What.TOGETHER
    if seat.bot != before.bot:
        return What.STOOD_IN if seat.bot else What.BACK
    return None
