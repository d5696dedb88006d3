"""Importing a list into a binder, as one line of its ledger."""

import datetime
from typing import Any

from collection.binders import ledger
from collection.binders.models import MAX_LABEL_LENGTH, Binder, Entry, Pack
from collection.binders.uploads import ListedPack, Plan
from collection.cards.cardmap import CardMap
from collection.lists import printable
from cubecreatures.common.refusals import Conflict, Refusal

ADD, SET = MODES = ("add", "set")


def change_by(plan: Plan, held: CardMap, mode: str) -> dict[str, int]:
    return ledger.difference(plan.cards, held if mode == SET else {})


def new_packs(plan: Plan, binder: Binder, mode: str) -> list[ListedPack]:
    """Setting the counts from a list that has grown logs only the packs that it has gained."""
    if mode == ADD:
        return plan.packs
    logged = {
        (label, date and date.isoformat())
        for label, date in binder.packs.exclude(cards={}).values_list("label", "date")
    }
    return [pack for pack in plan.packs if (pack.label, pack.date) not in logged]


def save(
    binder: Binder,
    plan: Plan,
    mode: str,
    name: str = "",
    *,
    again: bool = False,
    token: str = "",
) -> Entry:
    """Leaves out whatever is unsettled. Adding the same list twice needs `again`."""
    if not plan.cards:
        raise Refusal("There are no cards to import yet.", "no_cards")
    fingerprint, source = plan.fingerprint, printable(name)[:MAX_LABEL_LENGTH] or "a list"
    with ledger.locked(binder):
        if entry := ledger.already_written(binder, token):
            return entry
        if mode == ADD and not again and ledger.standing(binder, fingerprint):
            raise Conflict(
                "This list has been imported before. Adding it again would count its cards twice.",
                "imported_before",
            )
        change = change_by(plan, ledger.counts_of(binder), mode)
        packs = Pack.objects.bulk_create(
            Pack(binder=binder, label=label, date=_date(date), cards=cards)
            for label, date, cards, _ in new_packs(plan, binder, mode)
        )
        if not change and not packs:
            raise Refusal(f"“{binder}” has exactly these cards already.", "no_change")
        fields: dict[str, Any] = {"packs": ledger.made(packs), "fingerprint": fingerprint}
        if mode == SET:
            note = f"Matched {source}"
            return ledger.write(binder, Entry.Kind.CORRECTION, note, change, token, **fields)
        return ledger.write(
            binder, Entry.Kind.IMPORT, f"Imported {source}", change, token, **fields
        )


def _date(written: str | None) -> datetime.date | None:
    return datetime.date.fromisoformat(written) if written else None
