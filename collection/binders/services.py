"""Binders, and what other apps need of them."""

import datetime
from collections.abc import Callable, Iterable

from django.db import transaction
from django.db.models import QuerySet, Sum
from django.shortcuts import get_object_or_404
from django.utils import timezone

from collection.binders import ledger
from collection.binders.models import FIRST_NAME, MAX_NAME_LENGTH, Binder, Count, Entry, Pack
from collection.cards.cardmap import CardMap, tidy
from cubecreatures.accounts.models import User, Visitor, fold
from cubecreatures.accounts.services import name_apart
from cubecreatures.common.names import checked_name, unused_name
from cubecreatures.common.refusals import Refusal

MAX_BINDERS = 50
# The pages ask before they save a pack with an earlier date.
LIKELY_FROM = datetime.date(2020, 1, 1)
SET_ASIDE: list[Callable[[Binder], CardMap]] = []
"""Apps above this one add what they keep from being spare, as a card map."""
LINK_WITHDRAWN: list[Callable[[Binder], None]] = []
"""Apps above this one end what needed a binder's link, or the binder if it is now removed."""


def every_binder_of(user: Visitor) -> QuerySet[Binder]:
    """The removed ones too."""
    return Binder.objects.filter(owner=user) if isinstance(user, User) else Binder.objects.none()


def binders_of(user: Visitor) -> QuerySet[Binder]:
    return every_binder_of(user).filter(removed=False)


def first_binder(user: User) -> Binder:
    if binder := binders_of(user).first():
        return binder
    with transaction.atomic():
        User.objects.select_for_update().get(pk=user.pk)
        return binders_of(user).first() or Binder.objects.create(owner=user, name=FIRST_NAME)


def binder_of(user: Visitor, pk: int) -> Binder:
    return get_object_or_404(binders_of(user), pk=pk)


def linked_binder(token: str) -> Binder:
    return get_object_or_404(Binder, share_token=token, removed=False)


def make_binder(user: User, name: str) -> Binder:
    if binders_of(user).count() >= MAX_BINDERS:
        raise Refusal(f"You can keep up to {MAX_BINDERS} binders. Remove one first.", "too_many")
    return Binder.objects.create(owner=user, name=checked_name(name, "binder", MAX_NAME_LENGTH))


def check_name_is_free(user: Visitor, name: str, binder: Binder | None = None) -> None:
    """For the pages, where a binder is known only by its name. The API lets names repeat."""
    for other in binders_of(user):
        if other != binder and _plainly(other.name) == _plainly(name):
            raise Refusal(f"You have a binder called “{other}”. Choose another name.", "name_taken")


def bring_back(binder: Binder) -> None:
    """With a number after its name, if another binder has taken that meanwhile."""
    taken = {_plainly(other.name) for other in binders_of(binder.owner) if other != binder}
    rename(binder, unused_name(binder.name, taken, MAX_NAME_LENGTH, _plainly))
    set_removed(binder, False)


def _plainly(name: str) -> str:
    return fold(" ".join(name.replace("’", "'").split()))


def rename(binder: Binder, name: str) -> None:
    binder.name = checked_name(name, "binder", MAX_NAME_LENGTH)
    binder.save(update_fields=["name"])


def share_as(binder: Binder, name: str) -> None:
    """Blank goes back to the default."""
    binder.shared_as = name.strip() and checked_name(name, "binder", MAX_NAME_LENGTH)
    binder.save(update_fields=["shared_as"])


def set_takes_offers(binder: Binder, takes_offers: bool) -> None:
    binder.takes_offers = takes_offers
    binder.save(update_fields=["takes_offers"])


def set_shared(binder: Binder, shared: bool) -> None:
    """The link that follows a withdrawn one is read-only again, until its owner says otherwise."""
    with ledger.locked(binder):
        if not shared:
            if binder.share_token:
                set_takes_offers(binder, False)
            for end in LINK_WITHDRAWN:
                end(binder)
        binder.set_shared(shared)


@transaction.atomic
def set_removed(binder: Binder, removed: bool) -> None:
    """Its cards, packs and ledger are kept, and its link is withdrawn."""
    binder.removed = removed
    binder.save(update_fields=["removed"])
    if removed:
        set_shared(binder, False)


def join_account(guest: User, user: User) -> None:
    """A guest's binders go after the account's own, whose first is the API's default."""
    name_apart(Binder, guest, user)
    every_binder_of(guest).update(arrived=timezone.now())


def cards_in(binders: Iterable[Binder]) -> dict[str, int]:
    counts = Count.objects.filter(binder__in=binders).values_list("key").annotate(Sum("copies"))
    return tidy(dict(counts))


def packs_of(user: Visitor) -> QuerySet[Pack]:
    """Newest first."""
    return Pack.objects.filter(binder__in=binders_of(user)).exclude(cards={})


def log_pack(
    binder: Binder, cards: CardMap, date: datetime.date | None = None, token: str = ""
) -> Pack:
    """A token that the binder has seen gives back the pack that it made then."""
    check_some(cards)
    check_date(date)
    with ledger.locked(binder):
        if (entry := ledger.already_written(binder, token)) and entry.packs:
            return binder.packs.get(pk=next(iter(entry.packs)))
        pack = binder.packs.create(date=date or timezone.localdate(), cards=tidy(cards))
        ledger.write(
            binder, Entry.Kind.PACK, "Opened a pack", cards, token, packs=ledger.made([pack])
        )
        return pack


def check_some(cards: CardMap) -> None:
    if not any(cards.values()) or min(cards.values()) < 0:
        raise Refusal("There are no cards here yet. Add at least one.", "no_cards")


def check_date(date: datetime.date | None) -> None:
    if date and date > _latest_date():
        raise Refusal("That day hasn't come yet. When was the pack opened?", "bad_date")


def is_likely_date(date: datetime.date) -> bool:
    return LIKELY_FROM <= date <= _latest_date()


def _latest_date() -> datetime.date:
    # It is already tomorrow somewhere.
    return timezone.localdate() + datetime.timedelta(days=1)
