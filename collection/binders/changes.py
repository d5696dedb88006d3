"""Corrections, gifts, swaps and the Starter Set."""

import datetime

from collection.binders import ledger, undoing
from collection.binders.models import Binder, Entry, Pack
from collection.binders.services import binders_of, check_date, check_some, log_pack
from collection.cards.cardmap import CardMap, is_printed, starter_set, tidy
from collection.catalogue.services import current_catalogue
from cubecreatures.common.refusals import Refusal

STARTER_SET = "starter set"
MOST_EXCHANGED = 200


def adjust(binder: Binder, change: CardMap) -> Entry:
    """Adds to the counts, or takes from them where a number is negative."""
    if not any(change.values()):
        raise Refusal("Say which cards to add or take out.", "no_cards")
    note = "Added by hand" if min(change.values()) >= 0 else "Changed by hand"
    if max(change.values()) <= 0:
        note = "Took out by hand"
    with ledger.locked(binder):
        return ledger.write(binder, Entry.Kind.CORRECTION, note, change)


def add_starter_set(binder: Binder, token: str = "") -> Entry:
    cards, note = starter_set(current_catalogue()), "Added the Starter Set"
    with ledger.locked(binder):
        return ledger.already_written(binder, token) or ledger.write(
            binder, Entry.Kind.IMPORT, note, cards, token, fingerprint=STARTER_SET
        )


def give(giver: Binder, taker: Binder, cards: CardMap, token: str = "") -> Entry:
    """Writes a line in each binder, and returns the giver's."""
    check_some(cards)
    if giver == taker:
        raise Refusal("Choose another binder to give the cards to.", "same_binder")
    with ledger.locked(giver, taker):
        if entry := ledger.already_written(giver, token):
            return entry
        out = ledger.difference({}, cards)
        given = ledger.write(giver, Entry.Kind.GIFT, f"Gave to {taker}", out, token)
        ledger.pair(given, ledger.write(taker, Entry.Kind.GIFT, f"A gift from {giver}", cards))
        return given


def give_or_correct(giver: Binder, taker: Binder, cards: CardMap, token: str) -> Entry:
    """For a page, whose token comes again with whatever was changed after a lost answer."""
    given = ledger.already_written(giver, token)
    was_taker = given.twin.binder if given and given.twin else taker
    with ledger.locked(giver, taker, was_taker):
        if given := ledger.already_written(giver, token):
            undone = Entry.objects.filter(undoes=given).exists()
            if undone or (given.cards, was_taker) != (ledger.difference({}, cards), taker):
                if not undone:
                    undoing.undo(given)
                ledger.free_token(giver, token)
        return give(giver, taker, cards, token)


def swap(binder: Binder, give: CardMap, get: CardMap) -> Entry:
    """With a friend who doesn't use the site."""
    check_exchange(give, get)
    change = ledger.difference(get, give)
    with ledger.locked(binder):
        return ledger.write(binder, Entry.Kind.SWAP, "Traded with a friend", change)


def check_exchange(give: CardMap, get: CardMap) -> None:
    """For a swap or a trade. One side may be empty."""
    catalogue = current_catalogue()
    for key, count in (*give.items(), *get.items()):
        if not is_printed(key, catalogue):
            raise Refusal(f"There is no card “{key[:32]}”.", "unknown_card")
        if count < 1:
            name = ledger.name_of(key, catalogue)
            raise Refusal(f"The count of {name} must be 1 or more.", "bad_count")
    if not (give or get):
        raise Refusal("Choose the cards to give and to get first.", "no_cards")
    if tidy(give) == tidy(get):
        raise Refusal("Both sides have the same cards, so nothing would change.", "no_change")
    if max(sum(give.values()), sum(get.values())) > MOST_EXCHANGED:
        raise Refusal(f"Each side can give up to {MOST_EXCHANGED} cards at a time.", "too_many")


def log_or_correct_pack(
    binder: Binder, cards: CardMap, date: datetime.date | None, token: str
) -> Pack:
    """For a page, whose token comes again with whatever was changed after a lost answer."""
    others = binders_of(binder.owner).exclude(pk=binder.pk)
    left = list(others.filter(entries__token=token, entries__kind=Entry.Kind.PACK))
    with ledger.locked(binder, *left):
        # The cards were then brought here from the binder in which they had been saved.
        for other in left:
            if entry := ledger.already_written(other, token):
                remove_pack(other.packs.get(pk=next(iter(entry.packs))))
                ledger.free_token(other, token)
        pack = log_pack(binder, cards, date, token)
        if not pack.cards:
            # It was saved, and removed since.
            ledger.free_token(binder, token)
            return log_pack(binder, cards, date, token)
        _change_pack(pack, cards, date or pack.date, "Fixed a pack")
        return pack


def correct_pack(pack: Pack, cards: CardMap | None, date: datetime.date | None = None) -> None:
    """What is None stays as it is."""
    if cards is not None:
        check_some(cards)
    check_date(date)
    with ledger.locked(pack.binder):
        pack.refresh_from_db(fields=["cards", "date"])
        if not pack.cards:
            raise Refusal("This pack has been removed. Undo that in the history first.", "removed")
        _change_pack(pack, cards or pack.cards, date or pack.date, "Fixed a pack")


def remove_pack(pack: Pack) -> None:
    with ledger.locked(pack.binder):
        pack.refresh_from_db(fields=["cards", "date"])
        _change_pack(pack, {}, pack.date, "Removed a pack")


def _change_pack(pack: Pack, cards: CardMap, date: datetime.date | None, note: str) -> None:
    before, after = ledger.pack_state(pack.cards, pack.date), ledger.pack_state(cards, date)
    if before != after:
        change, packs = ledger.difference(cards, pack.cards), {str(pack.pk): [before, after]}
        ledger.write(pack.binder, Entry.Kind.CORRECTION, note, change, packs=packs)
        ledger.restore(pack, after)
        pack.save()
