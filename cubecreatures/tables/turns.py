"""The one way that a table changes: lock, check the seat and the version, apply, save."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, TypeVar

from django.db import connection, transaction
from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils import timezone

from cubecreatures.accounts.models import Visitor
from cubecreatures.common import live, prepared
from cubecreatures.common.prepared import Prepared
from cubecreatures.common.refusals import Conflict, Refusal
from cubecreatures.tables.handovers import turn_away
from cubecreatures.tables.kinds import KINDS
from cubecreatures.tables.models import Result, Seat, Status, Table
from cubecreatures.tables.tasks import PATIENCE, queue_bot

AnyTable = TypeVar("AnyTable", bound=Table)
TURN_FIELDS = ("version", "changed", "status", "decider", "wake_at", "bot_tries")

_writer = threading.RLock()


def table_of(model: type[AnyTable], pk: int, user: Visitor | None) -> AnyTable:
    """A table with its seats, for someone who hosts it or sits at it; for anyone else, a 404."""
    found: list[AnyTable] = _by_id(model, lock=False)(pk)
    return _with_seats(found, user)


def watched(model: type[AnyTable], token: str) -> AnyTable:
    """The same, for anyone who has its link for watching."""
    tables: QuerySet[AnyTable] = model.objects.prefetch_related("seats")
    return get_object_or_404(tables, share_token=token)


@contextmanager
def locked(model: type[AnyTable], pk: int, user: Visitor | None) -> Iterator[AnyTable]:
    """The table, ours alone until the block ends. Bots and invitations pass no user."""
    if user is not None:
        _ = user.pk  # Finding out who is asking takes queries, which needn't hold up other writers.
    with _in_line(), transaction.atomic():
        yield _with_seats(_by_id(model, lock=True)(pk), user)


@contextmanager
def _in_line() -> Iterator[None]:
    """SQLite has one writer, and the others sleep for longer and longer between tries. Waiting
    here wakes the next at once. It is only a courtesy: the transaction is the lock."""
    must_wait = connection.vendor == "sqlite" and not connection.in_atomic_block
    is_ours = must_wait and _writer.acquire(timeout=2)
    try:
        yield
    finally:
        if is_ours:
            _writer.release()


@cache
def _by_id(model: type[Table], lock: bool) -> Prepared[Any]:
    tables = model.objects.select_for_update() if lock else model.objects.all()
    return Prepared(lambda pk: tables.filter(pk=pk))


@Prepared
def _seats_at(table: int) -> QuerySet[Seat]:
    return Seat.objects.filter(table=table)


def _with_seats(found: list[AnyTable], user: Visitor | None) -> AnyTable:
    if not found:
        raise Http404
    (table,) = found
    prepared.set_prefetched(table, "seats", _seats_at(table.pk))
    if user is not None and not (table.is_hosted_by(user) or table.household_seats(user)):
        turn_away(table, user)
    return table


def check_version(table: Table, version: int) -> None:
    if version != table.version:
        raise Conflict(
            f"The {table.kind} has moved on since you last looked. Look again, then choose.",
            "stale",
            version=table.version,
        )


def check_not_over(table: Table) -> None:
    if table.is_over:
        raise Refusal(f"This {table.kind} is over.", "over")


def check_host(table: Table, user: Visitor) -> None:
    if not table.is_hosted_by(user):
        raise Refusal(f"Only the host of this {table.kind} can do that.", "not_host")


def deciding_seat(table: Table, user: Visitor) -> Seat:
    """The seat that must act, if it is this person's to act for."""
    check_not_over(table)
    if table.status == Status.WAITING:
        raise Refusal(f"This {table.kind} hasn't started yet.", "not_started")
    seat = table.seat(table.decider)
    if seat is None or seat not in table.seats_of(user):
        raise Refusal("It isn't your turn to choose.", "not_your_turn")
    if seat.bot:
        raise Refusal("A bot is playing for you. Take your seat back first.", "bot_in_seat")
    return seat


def viewing_seat(table: Table, user: Visitor, asked: str | None = None) -> Seat | None:
    """The seat that was asked for, else the person's that decides now, else their first."""
    own = table.seats_of(user)
    if asked:
        if (seat := table.seat(asked)) not in own:
            raise Refusal("That seat isn't yours.", "not_your_seat")
        return seat
    return next((seat for seat in own if seat.letter == table.decider), own[0] if own else None)


def save_change(table: Table) -> None:
    """Save a locked table as its next version, and wake the bot if one must act."""
    table.version += 1
    save_version(table)


def tell_pages(table: Table) -> None:
    """Raise a locked table's version, so that its pages look again. It keeps when it changed."""
    table.version += 1
    table.save(update_fields=["version"])
    live.announce(table)


def save_version(table: Table, fields: tuple[str, ...] = ()) -> None:
    """As `save_change`, once the version has been raised. With `fields`, it quickly saves only
    those of its kind's own."""
    table.changed = timezone.now()
    if table.is_over:
        table.decider = ""
    seat = table.seat(table.decider)
    due_bot = seat.bot if seat and table.status == Status.PLAYING else ""
    table.wake_at = table.changed + PATIENCE if due_bot else None
    table.bot_tries = 0
    if fields:
        prepared.update(table, (*TURN_FIELDS, *fields))
    else:
        table.save()
    live.announce(table)
    finished = KINDS[table.kind].finished if table.status == Status.FINISHED else None
    # A finished table is saved again when one of its households leaves the site.
    if finished and not Result.objects.filter(seat__table=table).exists():
        finished(table)
    if due_bot:
        turn = table.pk, table.version, table.kind, due_bot
        transaction.on_commit(lambda: queue_bot(*turn, first=True), robust=True)
