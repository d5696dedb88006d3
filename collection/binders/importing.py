"""Importing a list into a binder, as one line of its ledger."""

import datetime
from typing import Any

from collection.binders import ledger, services
from collection.binders.models import MAX_LABEL_LENGTH, Binder, Entry, Pack
from collection.binders.plans import ListedPack, Plan
from collection.cards.cardmap import CardMap
from collection.lists import printable
from cubecreatures.common.refusals import Conflict, Refusal

ADD, SET = MODES = ("add", "set")


def change_by(plan: Plan, held: CardMap, mode: str) -> dict[str, int]:
    return ledger.difference(plan.cards, held if mode == SET else {})


def new_packs(plan: Plan, binder: Binder, mode: str) -> list[ListedPack]:
    """Setting the counts from a list that has grown logs only the packs that it has gained."""
    if mode == ADD or not binder.pk:
        return plan.packs
    logged = {
        (label, date and date.isoformat())
        for label, date in binder.packs.exclude(cards={}).values_list("label", "date")
    }
    return [pack for pack in plan.packs if (pack.label, pack.date) not in logged]


def parts_of(plan: Plan, binder: Binder) -> list[tuple[Binder, Plan]]:
    """Each binder that the list is for, with its part. One that is yet to be made is unsaved."""
    parts = plan.by_binder()
    known = {each.pk: each for each in services.every_binder_of(binder.owner)} if parts else {}
    known |= {key: Binder(owner=binder.owner, name=name) for key, name in plan.new_binders.items()}
    return [(known[key] if key else binder, part) for key, part in parts.items()] or [
        (binder, plan)
    ]


def held_in(binder: Binder) -> dict[str, int]:
    return ledger.counts_of(binder) if binder.pk else {}


def imported_before(binder: Binder, plan: Plan) -> Entry | None:
    return ledger.standing(binder, plan.fingerprint) if binder.pk else None


def save(
    binder: Binder,
    plan: Plan,
    mode: str,
    name: str = "",
    *,
    again: bool = False,
    token: str = "",
) -> list[Entry]:
    """A line in each binder that changes, or in none. Leaves out the lines that are unsettled.

    Adding the same list twice needs `again`.
    """
    plan.check_no_question_is_open()
    if not plan.cards:
        raise Refusal("There are no cards to import yet.", "no_cards")
    parts = parts_of(plan, binder)
    with ledger.locked(binder, *(each for each, _ in parts if each.pk)):
        if written := written_with(binder, token):
            return written
        entries = []
        for each, part in parts:
            if each.removed:
                raise Refusal(f"“{each}” has been removed. Choose another binder.", "removed")
            if not each.pk:
                services.check_name_is_free(binder.owner, each.name)
                each = services.make_binder(binder.owner, each.name)
            if entry := _write(each, part, mode, name, again, token):
                entries.append(entry)
        if not entries:
            raise Refusal(f"“{parts[0][0]}” has exactly these cards already.", "no_change")
        return entries


def written_with(binder: Binder, token: str) -> list[Entry]:
    """The lines that an upload has written, in whichever of its owner's binders."""
    entries = Entry.objects.filter(binder__owner=binder.owner_id, token=token).defer("packs")
    return list(entries) if token else []


def _write(
    binder: Binder, plan: Plan, mode: str, name: str, again: bool, token: str
) -> Entry | None:
    fingerprint, source = plan.fingerprint, printable(name)[:MAX_LABEL_LENGTH] or "a list"
    if mode == ADD and not again and imported_before(binder, plan):
        raise Conflict(
            "This list has been imported before. Adding it again would count its cards twice.",
            "imported_before",
        )
    change = change_by(plan, held_in(binder), mode)
    packs = Pack.objects.bulk_create(
        Pack(binder=binder, label=pack.label, date=_date(pack.date), cards=pack.cards)
        for pack in new_packs(plan, binder, mode)
    )
    if not change and not packs:
        return None
    fields: dict[str, Any] = {"packs": ledger.made(packs), "fingerprint": fingerprint}
    if mode == SET:
        note = f"Matched {source}"
        return ledger.write(binder, Entry.Kind.CORRECTION, note, change, token, **fields)
    return ledger.write(binder, Entry.Kind.IMPORT, f"Imported {source}", change, token, **fields)


def _date(written: str | None) -> datetime.date | None:
    return datetime.date.fromisoformat(written) if written else None
