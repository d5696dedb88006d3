"""Undoing a line of the ledger, by writing its opposite."""

from collections import Counter
from typing import Any

from django.db.models import QuerySet

from collection.binders import ledger
from collection.binders.models import Binder, Entry, Pack
from collection.binders.services import binders_of
from cubecreatures.accounts.models import Visitor
from cubecreatures.common.refusals import Conflict, Refusal

UNDID, REDID = "Undid: ", "Redid: "


def entries_of(user: Visitor) -> QuerySet[Entry]:
    return Entry.objects.filter(binder__in=binders_of(user))


def undo(entry: Entry) -> Entry:
    """A gift is undone in both of its binders. An undoing can itself be undone."""
    if entry.kind == Entry.Kind.TRADE:
        raise Refusal("Nobody can undo a trade alone. Offer to trade the cards back.", "traded")
    halves = [entry, entry.twin] if entry.twin else [entry]
    with ledger.locked(*(half.binder for half in halves)):
        if Entry.objects.filter(undoes=entry).exists():
            raise Conflict("That has been undone already.", "undone")
        opposites = [_write_opposite(half) for half in halves]
        if entry.twin:
            ledger.pair(*opposites)
            # Cards must not go back to where nobody can see them.
            if min(entry.twin.cards.values()) < 0:
                Binder.objects.filter(pk=entry.twin.binder_id).update(removed=False)
        return opposites[0]


def _write_opposite(entry: Entry) -> Entry:
    change = Counter(ledger.difference({}, entry.cards))
    packs, record = Pack.objects.in_bulk([int(pk) for pk in entry.packs]), {}
    for pk, pack in packs.items():
        before, after = entry.packs[str(pk)]
        now = ledger.pack_state(pack.cards, pack.date)
        target = _pack_without(before, after, now)
        # The pack may have been corrected since, and the binder must follow the pack.
        change.update(ledger.difference(after["cards"], before["cards"]))
        change.update(ledger.difference(target["cards"], now["cards"]))
        if target != now:
            record[str(pk)] = [now, target]
        ledger.restore(pack, target)
    if not record and not any(change.values()):
        raise Refusal("Later changes have undone all of that already.", "undone")
    # Far faster than bulk_update, for an import of thousands of packs.
    Pack.objects.bulk_create(
        packs.values(), update_conflicts=True, unique_fields=["id"], update_fields=["cards", "date"]
    )
    verb = REDID if entry.note.startswith(UNDID) else UNDID
    return ledger.write(
        entry.binder,
        Entry.Kind.CORRECTION,
        verb + entry.note.removeprefix(UNDID).removeprefix(REDID),
        change,
        packs=record,
        undoes=entry,
        fingerprint=entry.undoes.fingerprint if entry.undoes else "",
    )


def _pack_without(before: dict, after: dict, now: dict) -> dict[str, Any]:
    """A pack as it is `now`, less the step that once took it from `before` to `after`."""
    if not before["cards"]:
        return now | {"cards": {}}
    if after["cards"] and not now["cards"]:
        raise Refusal("That pack has been removed since. Undo its removal first.", "removed")
    cards = ledger.difference(now["cards"], ledger.difference(after["cards"], before["cards"]))
    if min(cards.values(), default=0) <= 0:
        raise Refusal(
            "That would take cards out of a pack that no longer has them to spare. "
            "Undo its later fix first.",
            "below_zero",
        )
    return {"cards": cards, "date": (now if before["date"] == after["date"] else before)["date"]}
