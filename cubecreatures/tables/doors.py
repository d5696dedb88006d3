"""One door for everyone: each person taps their own name, or adds it."""

from typing import Any, NamedTuple

from cubecreatures.accounts.models import MAX_NAME_LENGTH, User, fold
from cubecreatures.common.names import checked_name
from cubecreatures.common.refusals import Refusal
from cubecreatures.tables.codes import keep_code_fresh
from cubecreatures.tables.models import Door, Seat, Table
from cubecreatures.tables.seating import (
    ME,
    SeatPlan,
    accept_invitation,
    has_room,
    locked_table,
    place,
)
from cubecreatures.tables.turns import check_host, check_not_over, save_change


class Expected(NamedTuple):
    """A name that nobody has claimed."""

    name: str
    face: str


class Entrance:
    """What lies behind a door: here, the seats that have an invitation out."""

    def expects_anyone(self, table: Table) -> bool:
        return not table.is_over and bool(self._invited(table))

    def expected(self, table: Table) -> list[Expected]:
        named = [seat for seat in self._invited(table) if seat.is_named and not seat.bot]
        return [Expected(seat.name, seat.face or seat.letter) for seat in named]

    def takes_new_names(self, table: Table) -> bool:
        return bool(self._unnamed(table)) or has_room(table)

    def seated_as(self, table: Table, user: User) -> str:
        """The name under which the person on this device is in already."""
        seats = table.household_seats(user)
        return next((seat.name for seat in seats if seat.profile_id == user.profile.pk), "")

    def claim(self, table: Any, user: User, name: str) -> None:
        seat = next(seat for seat in self._invited(table) if seat.name == name)
        accept_invitation(seat.invitation or "", user, name)

    def add(self, table: Any, user: User, name: str) -> None:
        if seat := self._unnamed(table):
            accept_invitation(seat.invitation or "", user, name)
        else:
            place(table, None, SeatPlan(ME, name, user.pk, profile=user.profile.pk))

    def _invited(self, table: Table) -> list[Seat]:
        return [seat for seat in table.seats.all() if seat.invitation_path]

    def _unnamed(self, table: Table) -> Seat | None:
        """An empty seat goes before one that a bot is keeping warm."""
        seats = [seat for seat in self._invited(table) if seat.bot or not seat.is_named]
        return min(seats, key=lambda seat: bool(seat.bot), default=None)


ENTRANCES: dict[str, Entrance] = {}
"""By kind of table, for those whose people are not their seats."""


def entrance_of(table: Table) -> Entrance:
    return ENTRANCES.get(table.kind) or Entrance()


def open_door_of(table: Table) -> Door | None:
    """The table's door, if it would let someone in."""
    if not entrance_of(table).expects_anyone(table):
        return None
    return Door.objects.filter(table=table, is_open=True).first()


def set_door(table_id: int, user: User, is_open: bool) -> Table:
    """A door that was closed opens with a new link and code, so whoever was removed stays out."""
    with locked_table(table_id, user) as table:
        check_host(table, user)
        check_not_over(table)
        doors = Door.objects.filter(table=table)
        if is_open:
            doors.filter(is_open=False).delete()
            keep_code_fresh(table)
        else:
            doors.update(is_open=False)
        save_change(table)
        return table


def door_at(token: str) -> Door:
    if door := Door.objects.select_related("table").filter(token=token).first():
        return door
    raise Refusal("This link isn't right, or was replaced. Ask the host for a new one.", "bad_door")


def check_lets_in(door: Door) -> None:
    table = door.table
    check_not_over(table)
    if not door.is_open:
        raise Refusal("The host has closed the door. Ask them to let you in.", "door_closed")
    if not entrance_of(table).expects_anyone(table):
        raise Refusal(f"This {table.kind} is full. Ask its host for a seat.", "full")


def come_in(token: str, user: User, name: str, is_expected: bool, sharing: bool = False) -> Table:
    """Claims an expected name, or adds a new one. A second person on a device says `sharing`."""
    name = checked_name(name, "player", MAX_NAME_LENGTH)
    with locked_table(door_at(token).table_id, None) as table:
        entrance = entrance_of(table)
        if seated_as := entrance.seated_as(table, user):
            if seated_as == name:
                return table
            if not sharing:
                raise Refusal(f"This device has joined already, as {seated_as}.", "seated")
        # Looked up again, as the host may have got the lock first.
        check_lets_in(door_at(token))
        expected = [one.name for one in entrance.expected(table)]
        if is_expected:
            if name not in expected:
                raise Refusal(f"Somebody has taken the name {name}. Ask the host.", "name_taken")
            entrance.claim(table, user, name)
        elif fold(name) in map(fold, expected):
            raise Refusal(
                f"{name} is on the list. Tap it if that is you, or add a letter to yours.",
                "name_expected",
            )
        elif entrance.takes_new_names(table):
            entrance.add(table, user, name)
        else:
            raise Refusal("Every seat has a name. Tap yours, or ask the host.", "full")
        return table
