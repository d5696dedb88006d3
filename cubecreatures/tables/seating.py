"""Who sits where: opening a table, invitations, and bots standing in."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import KW_ONLY, dataclass
from functools import partial

from django.db import transaction
from django.db.models import Q, prefetch_related_objects
from django.shortcuts import get_object_or_404

from cubecreatures.accounts.models import MAX_NAME_LENGTH, Profile, User, Visitor
from cubecreatures.common.deleting import Step
from cubecreatures.common.names import checked_name, unused_name
from cubecreatures.common.refusals import Refusal
from cubecreatures.common.sharing import new_token
from cubecreatures.tables.codes import keep_code_fresh
from cubecreatures.tables.handovers import check_gains_no_hand, record_change
from cubecreatures.tables.kinds import KINDS
from cubecreatures.tables.models import (
    LETTERS,
    MIN_SEATS,
    PLAIN_NAME,
    Bot,
    Seat,
    Status,
    Table,
    plain_name,
)
from cubecreatures.tables.turns import check_host, check_not_over, locked, save_change

MAX_UNFINISHED = 500
SEAT_LIMIT = f"A table seats {MIN_SEATS} to {len(LETTERS)} players."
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
    _: KW_ONLY
    profile: int | None = None
    """Which of the household's people it is."""
    own_device: bool = False
    """That person plays on a device of their own."""
    face: str = ""
    """For someone with no profile, such as a visitor. Never taken from a request."""


@transaction.atomic
def open_table(table: Table, host: User, plans: Sequence[SeatPlan]) -> None:
    """Save a new Game or Draft with its seats, and begin if nobody is still to come."""
    if not MIN_SEATS <= len(plans) <= len(LETTERS):
        raise Refusal(SEAT_LIMIT, "bad_seats")
    check_may_host(host)
    table.kind, table.host = type(table).__name__.lower(), host
    table.save()
    seats: list[Seat] = []
    for letter, plan in zip(LETTERS, plans, strict=False):
        seat = Seat(table=table, letter=letter)
        seat.name = _plain_name(seat, [*plans, *seats])
        profile = _named_profile(plan.user_id or host.pk, plan.player, plan.profile, seats)
        if plan.player == INVITE:
            seat.invitation = new_token()
        elif plan.player != ME:
            _check_takes_bots(table)
            seat.bot, seat.name = plan.player, Bot(plan.player).label
        else:
            if profile is None and plan is _own_plan(host, plans):
                profile = _unseated(host.profile, seats)
            seat.give_to(plan.user_id or host.pk, profile)
            if profile and (plan.profile or (host.device and profile.is_set_up)):
                seat.name = profile.name
            elif not host.is_guest and all(other.name != host.username for other in seats):
                seat.name = host.username
        seat.face = seat.face or plan.face
        _set_device(seat, plan.own_device)
        seat.name = _unlike(plan.name or seat.name, seat, seats)
        seats.append(seat)
    Seat.objects.bulk_create(seats)
    prefetch_related_objects([table], "seats")
    if any(seat.invitation for seat in seats):
        keep_code_fresh(table)
    _save_seating(table)


def check_may_host(host: User) -> None:
    if Table.objects.filter(host=host).unfinished().count() >= MAX_UNFINISHED:
        raise Refusal(
            f"You have {MAX_UNFINISHED} unfinished games and drafts. Finish or end one first.",
            "too_many_tables",
        )


def same_seats(table: Table) -> list[SeatPlan]:
    """The plan for another table with these players, who need no new invitation."""
    return [
        SeatPlan(
            ME if seat.user_id else seat.bot or INVITE,
            seat.name,
            seat.user_id,
            profile=seat.profile_id,
            own_device=seat.is_apart,
            face=seat.face,
        )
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


def accept_invitation(
    token: str, user: User, name: str, profile: int | None = None, own_device: bool | None = None
) -> Table:
    """By default, a second person of one household is taken to have come on their own device."""
    with locked_table(invited_seat(token).table_id, None) as table:
        # Looked up again, as someone else may have got the lock first.
        seat = _seat(table, invited_seat(token).letter)
        if seat.user_id != user.pk:
            check_invitation_unused(seat)
            if keeps_secrets(table):
                check_gains_no_hand(table, seat, user)
            before, seats = copy(seat), table.seats.all()
            person = _named_profile(user.pk, ME, profile, seats) or _unseated(user.profile, seats)
            if own_device is None:
                own_device = bool(person and user.device and table.household_seats(user))
            seat.give_to(user.pk, person)
            _set_device(seat, own_device)
            seat.bot, seat.name = "", _unlike(name, seat, seats)
            _save_seat(table, before, seat)
        return table


def change_seat(
    table_id: int,
    user: User,
    letter: str,
    player: str,
    name: str = "",
    profile: int | None = None,
    own_device: bool | None = None,
) -> Table:
    """Give a seat to a bot, take it back (`me`), or offer it to someone else (`invite`)."""
    with locked_table(table_id, user) as table:
        check_not_over(table)
        seat = _seat(table, letter)
        if seat.user_id != user.pk or player == INVITE:
            check_host(table, user)
        before, others = copy(seat), [other for other in table.seats.all() if other != seat]
        person = _named_profile(user.pk, player, profile, others)
        if player in Bot.values:
            _check_takes_bots(table)
            if seat.user_id is None:
                seat.name, seat.face = _unlike(Bot(player).label, seat, others), ""
            seat.bot = player
        elif player == INVITE:
            if seat.user_id not in (None, user.pk):
                _check_no_secrets(table)
            # A bot that has the seat plays on until the invitation is accepted.
            if seat.user_id is not None:
                # A visitor's seat on the host's device is usually offered to that visitor.
                if seat.bot:
                    seat.name = _unlike(Bot(seat.bot).label, seat, others)
                elif seat.user_id != user.pk or seat.profile_id:
                    seat.name = _plain_name(seat, others)
                seat.give_to(None)
            seat.invitation = new_token()
            keep_code_fresh(table)
        else:
            if seat.user_id != user.pk:
                _check_no_secrets(table)
                seat.invitation = None
            if seat.user_id is None and seat.bot:
                seat.name = _plain_name(seat, others)
            if seat.user_id != user.pk or (person and person.pk != seat.profile_id):
                seat.give_to(user.pk, person)
                name = name or (person.name if person else "")
            seat.bot = ""
        if own_device is not None:
            _set_device(seat, own_device)
        if name:
            seat.name = _unlike(name, seat, others)
        _save_seat(table, before, seat)
        return table


def has_room(table: Table) -> bool:
    return KINDS[table.kind].seat_added is not None and len(table.seats.all()) < len(LETTERS)


def place(table: Table, seat: Seat | None, plan: SeatPlan) -> Seat:
    """Puts a person or a bot in a locked table's seat, whoever had it, or with None in a new one.

    The caller has checked that it may be done, and that a new seat has room.
    """
    seats = list(table.seats.all())
    seat = seat or Seat(table=table, letter=LETTERS[len(seats)])
    before, others = copy(seat), [other for other in seats if other != seat]
    person = Profile.objects.filter(owner=plan.user_id, pk=plan.profile or 0).first()
    seat.give_to(plan.user_id, person and _unseated(person, others))
    seat.face, seat.own_device = plan.face or seat.face, plan.own_device and bool(seat.profile)
    seat.bot, seat.invitation = "" if plan.player == ME else plan.player, None
    seat.name = _unlike(plan.name or Bot(plan.player).label, seat, others)
    seat.save()
    table.refresh_from_db(fields=["seats"])
    prefetch_related_objects([table], "seats")
    if before.pk:
        record_change(table, before, seat)
    elif seat_added := KINDS[table.kind].seat_added:
        seat_added(table)
    _save_seating(table)
    return seat


def follow_profile(profile: Profile, old_name: str) -> None:
    """A person's seats take their new face, and their new name where nobody else has it."""
    profile.seats.update(face=profile.face)
    namesakes = Seat.objects.filter(table__seats__profile=profile, name=profile.name)
    unchosen = Q(name__in=(old_name, profile.owner.username)) | Q(name__regex=f"^{PLAIN_NAME}$")
    seats = profile.seats.filter(unchosen).exclude(table__in=namesakes.values("table"))
    seats.update(name=profile.name)


def abandon(table_id: int, user: User) -> Table:
    with locked_table(table_id, user) as table:
        check_host(table, user)
        check_not_over(table)
        table.status = Status.ABANDONED
        save_change(table)
        return table


def leave_for_good(user: User) -> None:
    for step in steps_to_leave(user):
        step()


def steps_to_leave(user: User) -> list[Step]:
    table_ids = Table.objects.of(user).values_list("pk", flat=True)
    return [partial(_leave, table_id, user) for table_id in table_ids]


def _leave(table_id: int, user: User) -> None:
    """A bot takes each seat and another person hosts. A table with nobody left is deleted."""
    with locked_table(table_id, None) as table:
        own = table.household_seats(user)
        staying = [table.host_id, *(seat.user_id for seat in table.seats.all())]
        # Its story keeps no name of theirs.
        table.seat_changes.filter(letter__in=[seat.letter for seat in own]).filter(
            Q(former_user=user) | Q(former_user=None)
        ).delete()
        table.host_id = next((pk for pk in staying if pk not in (None, user.pk)), None)
        if table.host_id is None:
            table.delete()
            return
        for seat in own:
            before = copy(seat)
            seat.give_to(None)
            seat.name, seat.invitation = seat.plain_name, None
            if KINDS[table.kind].has_bots:
                seat.bot = seat.bot or Bot.NORMAL
            seat.save()
            before.name = seat.name
            record_change(table, before, seat)
        _save_seating(table)


def keeps_secrets(table: Table) -> bool:
    return KINDS[table.kind].has_secrets and table.status != Status.WAITING


def _check_takes_bots(table: Table) -> None:
    if not KINDS[table.kind].has_bots:
        raise Refusal(f"A bot can't play at a {table.kind}. Seat a person.", "bad_seats")


def _check_no_secrets(table: Table) -> None:
    if keeps_secrets(table):
        raise Refusal(
            "That player's hand is a secret, so only a bot can take over.", "not_your_seat"
        )


@contextmanager
def locked_table(table_id: int, user: Visitor | None) -> Iterator[Table]:
    kind = get_object_or_404(Table.objects.only("kind"), pk=table_id).kind
    with locked(KINDS[kind].model, table_id, user) as table:
        yield table


def _seat(table: Table, letter: str) -> Seat:
    if seat := table.seat(letter):
        return seat
    raise Refusal(f"This {table.kind} has no such seat.", "bad_seats")


def _save_seat(table: Table, before: Seat, seat: Seat) -> None:
    seat.save()
    record_change(table, before, seat)
    _save_seating(table)


def _save_seating(table: Table) -> None:
    if table.status == Status.WAITING and not any(seat.is_open for seat in table.seats.all()):
        KINDS[table.kind].seats_filled(table)
    save_change(table)


def profile_named(user_id: int, pk: int) -> Profile:
    if profile := Profile.objects.filter(owner=user_id, pk=pk).first():
        return profile
    raise Refusal("That person isn't in your family. They may have been removed.", "bad_profile")


def _named_profile(
    user_id: int, player: str, pk: int | None, seats: Iterable[Seat]
) -> Profile | None:
    if pk is None:
        return None
    if player != ME:
        raise Refusal("Only a seat whose player is `me` can have a profile.", "bad_seats")
    profile = profile_named(user_id, pk)
    if not _unseated(profile, seats):
        raise Refusal(f"{profile} can sit in only one seat.", "bad_seats")
    return profile


def _unseated(profile: Profile, seats: Iterable[Seat]) -> Profile | None:
    return None if any(seat.profile_id == profile.pk for seat in seats) else profile


def _own_plan(host: User, plans: Sequence[SeatPlan]) -> SeatPlan | None:
    """Of the seats that name no profile, the one that means whoever is playing."""
    here = [plan for plan in plans if plan.player == ME and not (plan.user_id or plan.face)]
    if any(plan.profile == host.profile.pk for plan in here):
        return None
    fitting = (plan for plan in here if len(here) == 1 or plan.name in ("", host.profile.name))
    return next((plan for plan in fitting if plan.profile is None), None)


def _set_device(seat: Seat, own_device: bool) -> None:
    if own_device and seat.profile_id is None:
        raise Refusal("Only a seat with a profile can be played on its own device.", "bad_seats")
    seat.own_device = own_device


def _plain_name(seat: Seat, others: Iterable[Seat | SeatPlan]) -> str:
    taken = {other.name for other in others if other is not seat}
    names = (seat.plain_name, *map(plain_name, range(len(LETTERS))))
    return next((name for name in names if name not in taken), seat.plain_name)


def _unlike(name: str, seat: Seat, seats: Iterable[Seat]) -> str:
    """The story of a game can't be followed if two players have one name."""
    taken = {other.name for other in seats if other.letter != seat.letter}
    return unused_name(checked_name(name, "player", MAX_NAME_LENGTH), taken, MAX_NAME_LENGTH)
