"""Cards on their way into the pools: typed in, logged before, dealt from a box, or simulated."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from django.shortcuts import get_object_or_404

from collection.binders.services import binder_of, cards_in, check_some, log_pack, packs_of
from collection.cards.cardmap import CardMap, starter_set, tidy
from collection.catalogue.services import current_catalogue
from cubecreatures.accounts.models import User, Visitor
from cubecreatures.common.luck import site_random
from cubecreatures.common.refusals import Refusal
from cubecreatures.tables.models import Seat, Status
from cubecreatures.tables.turns import check_host, check_not_over, check_version, locked
from drafts import rules
from drafts.models import Draft
from drafts.rules import Source
from drafts.services.owners import typed_owner
from drafts.services.picks import picking_seat
from drafts.services.progress import changing, enter, open_simulated_packs, remove, source_of

STARTER_SET = "The Starter Set"


def can_enter(draft: Draft, seat: Seat, user: Visitor) -> bool:
    allowed = draft.is_hosted_by(user) or seat in draft.seats_of(user)
    return allowed and not draft.is_over and source_of(draft, seat) is Source.REAL


def real_seat(draft: Draft, letter: str, user: Visitor) -> Seat:
    """A seat whose packs this person may enter."""
    check_not_over(draft)
    seat = draft.seat(letter)
    if seat is None:
        raise Refusal("This draft has no such seat.", "bad_seats")
    if source_of(draft, seat) is not Source.REAL:
        raise Refusal(f"{seat.name} isn't typing in real packs.", "not_real")
    if not can_enter(draft, seat, user):
        raise Refusal(f"Only {seat.name} or the host can do that.", "not_your_seat")
    return seat


def add_pack(
    draft_id: int,
    user: User,
    letter: str,
    cards: CardMap,
    token: str,
    binder_id: int | None = None,
    owner: str = "",
) -> Draft:
    """No version is checked, since everyone types at once. The token tells a repeat apart."""
    with locked(Draft, draft_id, user) as draft:
        seat = real_seat(draft, letter, user)
        if any((pack.token, pack.cards) == (token, cards) for pack in draft.packs_at(letter)):
            return draft
        check_some(cards)
        with changing(draft):
            logged = None if binder_id is None else log_pack(binder_of(user, binder_id), cards)
            enter(
                draft,
                seat,
                tidy(cards),
                owner=typed_owner(draft, owner),
                logged_pack=logged and logged.pk,
                binder=binder_id,
                token=token,
            )
        return draft


def add_logged_packs(
    draft_id: int, user: User, letter: str, pack_ids: Sequence[int], owner: str = ""
) -> Draft:
    with locked(Draft, draft_id, user) as draft:
        seat = real_seat(draft, letter, user)
        used = {pack.logged_pack: pack.seat for pack in draft.opened}
        if any(used.get(pk, letter) != letter for pk in pack_ids):
            raise Refusal("Another player has that pack already.", "pack_in_use")
        if fresh := [pk for pk in dict.fromkeys(pack_ids) if pk not in used]:
            with changing(draft):
                for pk in fresh:
                    logged = get_object_or_404(packs_of(user), pk=pk)
                    enter(
                        draft,
                        seat,
                        logged.cards,
                        owner=typed_owner(draft, owner),
                        logged_pack=pk,
                        binder=logged.binder_id,
                    )
        return draft


def deal_pools(draft_id: int, user: User, binder_id: int | None) -> Draft:
    """Deals from a binder, or with none from the Starter Set, to real seats that are short of
    packs. Dealing from the same box again gathers its cards up first."""
    with locked(Draft, draft_id, user) as draft:
        check_host(draft, user)
        if draft.status != Status.WAITING:
            raise Refusal("Cards are dealt before picking begins.", "started")
        seats = [seat for seat in draft.seats.all() if _is_short_of_packs(draft, seat)]
        if not seats:
            raise Refusal("Nobody is waiting for real cards.", "not_real")
        catalogue = current_catalogue()
        if binder_id is None:
            box, owner = Counter(starter_set(catalogue)), STARTER_SET
        else:
            binder = binder_of(user, binder_id)
            box = Counter(cards_in([binder]))
            owner = binder.name if user.is_guest else f"{user}: {binder.name}"
        with changing(draft):
            for pack in [pack for pack in draft.opened if pack.binder == binder_id]:
                if pack.dealt:
                    remove(draft, pack)
                elif binder_id is not None:
                    box -= Counter(pack.cards)
            # As many cards as the packs would hold, and never fewer than the picks need.
            in_packs = draft.packs_each * draft.pack_odds.size // 2
            each = max(in_packs, ceil(draft.pairs / len(draft.sources)))
            luck = site_random("draft deal", draft.pk, draft.version)
            hands = rules.deal(box, catalogue, len(seats), each, luck)
            if not all(hands):
                raise Refusal(f"{owner} hasn't enough cards to deal.", "no_cards")
            for seat, hand in zip(seats, hands, strict=True):
                enter(draft, seat, hand, owner=owner, dealt=True, binder=binder_id)
        return draft


def open_another(draft_id: int, user: User, version: int) -> Draft:
    """A simulated pack, for a player who has run out of a half that no known pool has."""
    with locked(Draft, draft_id, user) as draft:
        check_version(draft, version)
        seat, position = picking_seat(draft, user), draft.position
        if position.is_all_real:
            raise Refusal("Every card in this draft is real, so open a real pack.", "all_real")
        if not position.lacking:
            raise Refusal("There are still cards to pick, so no pack is opened.", "not_needed")
        with changing(draft):
            open_simulated_packs(draft, seat)
        return draft


def _is_short_of_packs(draft: Draft, seat: Seat) -> bool:
    opened = draft.packs_opened_at(seat.letter)
    return source_of(draft, seat) is Source.REAL and opened < draft.packs_each
