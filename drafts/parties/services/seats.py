"""Keeping the drafts' seats in step with who is at the party."""

from collections.abc import Collection

from cubecreatures.tables.models import LETTERS, MIN_SEATS, Bot, Seat, Status
from cubecreatures.tables.seating import ME, SeatPlan, has_room, place
from cubecreatures.tables.turns import locked, save_change
from drafts.models import Draft
from drafts.parties import planning
from drafts.parties.models import Member, Party
from drafts.services.progress import advance


def plan_of(member: Member, seated: Collection[Member] = ()) -> SeatPlan:
    """Two names can come to share a profile, when a guest signs in. Only the first sits as it."""
    is_taken = any(other.profile_id == member.profile_id for other in seated)
    profile = None if is_taken else member.profile_id
    return SeatPlan(
        ME,
        member.name,
        member.user_id or member.party.host_id,
        profile=profile,
        own_device=member.own_device and profile is not None,
        face=member.face,
    )


def find_tables(party: Party) -> None:
    """Newcomers join a draft that is still picking, or else wait for one of their own."""
    for member in party.people:
        if not member.table and (number := _emptiest(party)):
            sit_down(party, member, number)
    first = len(party.started) + 1
    waiting = [one for one in party.people if not 0 < one.table < first]
    now = [one.table - first if one.table else None for one in waiting]
    arrange = planning.fitted_in if party.is_arranged else planning.evened_out
    for member, table in zip(waiting, arrange(now), strict=True):
        member.table = first + table
    Member.objects.bulk_update(waiting, ["table"])


def has_place(draft: Draft) -> bool:
    return draft.status != Status.ABANDONED and (has_room(draft) or _spare_seat(draft) is not None)


def sit_down(party: Party, member: Member, number: int) -> None:
    with locked(Draft, party.started[number - 1].pk, None) as draft:
        member.seat, member.table = place(draft, _spare_seat(draft), plan_of(member)), number
        member.save()
        party.started[number - 1] = draft


def hand_over(member: Member) -> None:
    """After a name has been claimed or freed."""
    if member.seat:
        with locked(Draft, member.seat.table_id, None) as draft:
            member.seat = place(draft, draft.seat(member.seat.letter), plan_of(member))
    member.save()


def stand_up(party: Party, member: Member) -> None:
    """The seat goes too, if nothing has happened at it. Otherwise a bot carries on."""
    if member.seat is None:
        return
    with locked(Draft, member.seat.table_id, None) as draft:
        seat = draft.seats.get(pk=member.seat.pk)
        has_real_packs = any(not pack.simulated for pack in draft.packs_at(seat.letter))
        if draft.is_over or draft.log or has_real_packs or len(draft.sources) <= MIN_SEATS:
            place(draft, seat, SeatPlan(Bot.NORMAL))
        else:
            _drop(draft, seat)
    member.seat = None
    member.save()
    vars(party).pop("started", None)


def _drop(draft: Draft, seat: Seat) -> None:
    """The last seat moves into the gap, with its cards."""
    index, last = seat.index, list(draft.seats.all())[-1]
    if seat.user_id:
        draft.departures.create(user_id=seat.user_id)
    draft.packs.filter(seat=seat.letter).delete()
    draft.packs.filter(seat=last.letter).update(seat=seat.letter)
    seat.delete()
    Seat.objects.filter(pk=last.pk).update(letter=LETTERS[index])
    with locked(Draft, draft.pk, None) as smaller:
        for by_seat in filter(None, (smaller.sources, smaller.owners)):
            by_seat[index] = by_seat[-1]
            by_seat.pop()
        smaller.first = LETTERS[0]
        if smaller.status == Status.PLAYING:
            advance(smaller)
        save_change(smaller)


def _spare_seat(draft: Draft) -> Seat | None:
    """One that a leaver left to a bot."""
    return draft.seats.filter(user=None, member=None).first()


def _emptiest(party: Party) -> int | None:
    picking = [
        (len(group.members), group.number)
        for group in party.groups
        if group.draft and not group.draft.is_over and has_place(group.draft)
    ]
    return min(picking)[1] if picking else None
