"""Picking a pair, by a person or a bot, and taking it back."""

from dataclasses import replace

from django.http import Http404

from collection.cards.cardmap import is_printed
from collection.catalogue.services import current_catalogue
from cubecreatures.accounts.models import User, Visitor
from cubecreatures.common.refusals import Conflict, Refusal
from cubecreatures.tables.models import LETTERS, Seat, Status
from cubecreatures.tables.seating import ME, change_seat
from cubecreatures.tables.turns import (
    check_not_over,
    check_version,
    deciding_seat,
    locked,
    save_change,
    table_of,
)
from drafts.advice import suggest
from drafts.models import Draft, Pick
from drafts.rules import Half, IllegalPick, Pair, Position
from drafts.services.owners import typed_owner
from drafts.services.progress import advance, changing, freeze


def picking_seat(draft: Draft, user: Visitor) -> Seat:
    """The seat whose turn it is, if this person picks for it. The host helps a stuck bot, and
    where only the turns are kept, anyone at the table may say that one is over."""
    seat = draft.seat(draft.decider)
    if seat and draft.is_untyped:
        return seat
    if seat and seat.bot and draft.is_hosted_by(user) and stumps_a_bot(draft.position):
        return seat
    return deciding_seat(draft, user)


def can_pick(draft: Draft, user: Visitor) -> bool:
    try:
        picking_seat(draft, user)
    except Refusal:
        return False
    return True


def stumps_a_bot(position: Position) -> bool:
    return not all(position.choices(half) for half in Half)


def pick(
    draft_id: int,
    user: User,
    version: int,
    creature: str,
    other: str,
    creature_from: str = "",
    other_from: str = "",
    owner: str = "",
) -> Draft:
    """The cards are card-map keys. Under the shortage rule, a seat says whose pool each is from.
    An `owner` says whose the cards on the table at this seat are, from now on."""
    with locked(Draft, draft_id, user) as draft:
        wanted = (version, user.pk, creature, other)
        if any(wanted == (p.version, p.user_id, *(c.key for c in p.pair)) for p in draft.log):
            return draft
        check_version(draft, version)
        seat = picking_seat(draft, user)
        if draft.is_untyped:
            raise Refusal("This draft keeps only the turns, so it takes no cards.", "untyped")
        if owner := typed_owner(draft, owner):
            draft.owners[seat.index] = owner
        cards = {**current_catalogue(), **draft.cards}
        position = replace(draft.position, cards=cards)
        copies = []
        for half, key, pool in zip(
            Half, (creature, other), (creature_from, other_from), strict=True
        ):
            if not is_printed(key, cards):
                raise Refusal(f"There is no card “{key}”.", "unknown_card")
            if pool and not draft.seat(pool):
                raise Refusal("This draft has no such seat.", "bad_seats")
            try:
                copies.append(position.find(half, key, LETTERS.index(pool) if pool else None))
            except IllegalPick as error:
                raise Refusal(str(error), error.code) from error
        freeze(draft, (creature, other))
        _record(draft, seat, Pair(*copies), user)
        return draft


def count_turn(draft_id: int, user: User, version: int) -> Draft:
    """A pair has gone into the deck on the table, and the site isn't told which."""
    with locked(Draft, draft_id, user) as draft:
        if not draft.is_untyped:
            raise Refusal("This draft keeps its cards, so say which pair was picked.", "typed")
        # Two people who both say so mean the same turn.
        if all(made.version != version for made in draft.log):
            check_version(draft, version)
            seat = picking_seat(draft, user)
            _record(draft, seat, Pair.untyped(seat.index), user)
        return draft


def play_bot(draft_id: int, version: int, plain: bool) -> None:
    """Choosing takes a millisecond or two, so it happens inside the lock."""
    try:
        with locked(Draft, draft_id, None) as draft:
            seat = draft.seat(draft.decider)
            if draft.version == version and seat and seat.bot:
                _play(draft, seat, plain)
    except Http404:
        pass  # The draft was deleted while the task waited.


def _play(draft: Draft, seat: Seat, plain: bool) -> None:
    packs = len(draft.opened)
    advance(draft)
    position = draft.position
    if not stumps_a_bot(position):
        pair = Pair(*(position.choices(half)[0] for half in Half))
        if not plain and (suggestion := suggest(position)):
            pair = suggestion.pair
        _record(draft, seat, pair, None)
    elif len(draft.opened) > packs:
        save_change(draft)
    else:
        # It needs the host's help, and the next change wakes it again.
        Draft.objects.filter(pk=draft.pk).update(wake_at=None)


def undoable(draft: Draft, user: Visitor) -> Pick | None:
    """The last pick that a person made, if this person may take it back."""
    last = next((pick for pick in reversed(draft.log) if not pick.by_bot), None)
    if last and draft.status != Status.ABANDONED and _answers_for(draft, user, last):
        return last
    return None


def take_back(draft_id: int, user: User, pick_id: int) -> Draft:
    """The bots' picks since go back too. A pack that was opened meanwhile stays open."""
    with locked(Draft, draft_id, user) as draft:
        if draft.status != Status.FINISHED:
            check_not_over(draft)
        made = next((pick for pick in draft.log if pick.pk == pick_id), None)
        if made is None:
            raise Conflict("That pick has been undone already.", "stale", version=draft.version)
        if not _answers_for(draft, user, made):
            raise Refusal("Only the host, or whoever made a pick, can undo it.", "not_your_pick")
        if made != undoable(draft, user):
            raise Refusal("Someone else has picked since, so that pair stays.", "too_late")
        with changing(draft):
            draft.picks.filter(version__gte=made.version).delete()
            del draft.log[draft.log.index(made) :]
            draft.give_turn_to(LETTERS.index(made.seat))
        seat = draft.seats.all()[draft.position.turn]
        if seat.bot and seat.user_id == user.pk and not stumps_a_bot(draft.position):
            # Or the bot that stands in would only pick again.
            change_seat(draft_id, user, seat.letter, ME)
            return table_of(Draft, draft_id, user)
        return draft


def _answers_for(draft: Draft, user: Visitor, pick: Pick) -> bool:
    return draft.is_untyped or draft.is_hosted_by(user) or pick.user_id == user.pk


def _picker_name(seat: Seat) -> str:
    is_standing_in = seat.bot and seat.user_id
    return f"{seat.get_bot_display()} for {seat.name}" if is_standing_in else seat.name


def _record(draft: Draft, seat: Seat, pair: Pair, user: User | None) -> None:
    draft.log.append(
        draft.picks.create(
            version=draft.version,
            seat=seat.letter,
            name=_picker_name(seat),
            face=seat.face_name,
            user=user,
            by_bot=user is None,
            creature=pair.creature,
            other=pair.other,
        )
    )
    advance(draft)
    save_change(draft)
