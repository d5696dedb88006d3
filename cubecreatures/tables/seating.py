"""Who sits where: opening a table, invitations, and bots standing in."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from django.db import transaction
from django.db.models import prefetch_related_objects
from django.shortcuts import get_object_or_404

from cubecreatures.accounts.models import MAX_NAME_LENGTH, User, Visitor
from cubecreatures.common.names import checked_name, unused_name
from cubecreatures.common.refusals import Refusal
from cubecreatures.common.sharing import new_token
from cubecreatures.tables.kinds import KINDS
from cubecreatures.tables.models import LETTERS, MIN_SEATS, Bot, Seat, Status, Table
from cubecreatures.tables.turns import check_host, check_not_over, locked, save_change

MAX_UNFINISHED = 500
ME = "me"
INVITE = "invite"
PLAYERS = (ME, INVITE, *Bot.values)


@dataclass(frozen=True)
class SeatPlan:
    player: str
    """One of PLAYERS. Someone else on the host's device is `me` again, with their own name."""
    name: str = ""
    user_id: int | None = None
    """Seats a person from an earlier table in place of the host. Never taken from a request."""


@transaction.atomic
def open_table(table: Table, host: User, plans: Sequence[SeatPlan]) -> None:
    """Save a new Game or Draft with its seats, and begin if nobody is still to come."""
    if not MIN_SEATS <= len(plans) <= len(LETTERS):
        raise Refusal(f"A table seats {MIN_SEATS} to {len(LETTERS)} players.", "bad_seats")
    if Table.objects.filter(host=host).unfinished().count() >= MAX_UNFINISHED:
        raise Refusal(
            f"You have {MAX_UNFINISHED} unfinished games and drafts. Finish or end one first.",
            "too_many_tables",
        )
    table.kind, table.host = type(table).__name__.lower(), host
    table.save()
    seats: list[Seat] = []
    for letter, plan in zip(LETTERS, plans, strict=False):
        seat = Seat(table=table, letter=letter)
        seat.name = seat.plain_name
        if plan.player == INVITE:
            seat.invitation = new_token()
        elif plan.player != ME:
            seat.bot, seat.name = plan.player, Bot(plan.player).label
        else:
            seat.user_id = plan.user_id or host.pk
            if not host.is_guest and all(other.name != host.username for other in seats):
                seat.name = host.username
        seat.name = _unlike(plan.name or seat.name, seat, seats)
        seats.append(seat)
    Seat.objects.bulk_create(seats)
    prefetch_related_objects([table], "seats")
    _save_seating(table)


def same_seats(table: Table) -> list[SeatPlan]:
    """The plan for another table with these players, who need no new invitation."""
    return [
        SeatPlan(ME if seat.user_id else seat.bot or INVITE, seat.name, seat.user_id)
        for seat in table.seats.all()
    ]


def invited_seat(token: str) -> Seat:
    seat = Seat.objects.select_related("table").filter(invitation=token).first()
    if seat is None:
        raise Refusal(
            "This invitation isn't right, or was replaced. Ask the host for a new one.",
            "bad_invitation",
        )
    return seat


def check_invitation_unused(seat: Seat) -> None:
    check_not_over(seat.table)
    if seat.user_id is not None:
        raise Refusal(
            "This invitation has been used. Ask the host for a new one.", "used_invitation"
        )


def accept_invitation(token: str, user: User, name: str) -> Table:
    with _locked_table(invited_seat(token).table_id, None) as table:
        # Looked up again, as someone else may have got the lock first.
        seat = _seat(table, invited_seat(token).letter)
        if seat.user_id != user.pk:
            check_invitation_unused(seat)
            seat.user, seat.bot, seat.name = user, "", _unlike(name, seat, table.seats.all())
            _save_seating(table, seat)
        return table


def change_seat(table_id: int, user: User, letter: str, player: str, name: str = "") -> Table:
    """Give a seat to a bot, take it back (`me`), or offer it to someone else (`invite`)."""
    with _locked_table(table_id, user) as table:
        check_not_over(table)
        seat = _seat(table, letter)
        if seat.user_id != user.pk or player == INVITE:
            check_host(table, user)
        if player in Bot.values:
            if seat.user_id is None:
                seat.name = _unlike(Bot(player).label, seat, table.seats.all())
            seat.bot = player
        elif player == INVITE:
            if seat.user_id not in (None, user.pk):
                _check_no_secrets(table)
            # A bot that has the seat plays on until the invitation is accepted.
            seat.user, seat.invitation = None, new_token()
        else:
            if seat.user_id != user.pk:
                _check_no_secrets(table)
                seat.invitation = None
            if seat.user_id is None and seat.bot:
                seat.name = _unlike(seat.plain_name, seat, table.seats.all())
            seat.user, seat.bot = user, ""
        if name:
            seat.name = _unlike(name, seat, table.seats.all())
        _save_seating(table, seat)
        return table


def abandon(table_id: int, user: User) -> Table:
    with _locked_table(table_id, user) as table:
        check_host(table, user)
        check_not_over(table)
        table.status = Status.ABANDONED
        save_change(table)
        return table


def leave_for_good(user: User) -> None:
    """A bot takes each seat and another person hosts. A table with nobody left is deleted."""
    for table_id in Table.objects.of(user).values_list("pk", flat=True):
        with _locked_table(table_id, None) as table:
            own = table.seats_of(user)
            staying = [table.host_id, *(seat.user_id for seat in table.seats.all())]
            table.host_id = next((pk for pk in staying if pk not in (None, user.pk)), None)
            if table.host_id is None:
                table.delete()
                continue
            for seat in own:
                seat.user, seat.name, seat.invitation = None, seat.plain_name, None
                seat.bot = seat.bot or Bot.NORMAL
                seat.save()
            _save_seating(table)


def keeps_secrets(table: Table) -> bool:
    return KINDS[table.kind].has_secrets and table.status != Status.WAITING


def _check_no_secrets(table: Table) -> None:
    if keeps_secrets(table):
        raise Refusal(
            "That player's hand is a secret, so only a bot can take over.", "not_your_seat"
        )


@contextmanager
def _locked_table(table_id: int, user: Visitor | None) -> Iterator[Table]:
    kind = get_object_or_404(Table.objects.only("kind"), pk=table_id).kind
    with locked(KINDS[kind].model, table_id, user) as table:
        yield table


def _seat(table: Table, letter: str) -> Seat:
    if seat := table.seat(letter):
        return seat
    raise Refusal(f"This {table.kind} has no such seat.", "bad_seats")


def _save_seating(table: Table, changed: Seat | None = None) -> None:
    if changed:
        changed.save()
    if table.status == Status.WAITING and not any(seat.is_open for seat in table.seats.all()):
        KINDS[table.kind].seats_filled(table)
    save_change(table)


def _unlike(name: str, seat: Seat, seats: Iterable[Seat]) -> str:
    """The story of a game can't be followed if two players have one name."""
    taken = {other.name for other in seats if other.letter != seat.letter}
    return unused_name(checked_name(name, "player", MAX_NAME_LENGTH), taken, MAX_NAME_LENGTH)
