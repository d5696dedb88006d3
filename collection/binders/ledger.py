"""The one way to change a binder: lock it, then write a line."""

import datetime
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from django.db import transaction

from collection.binders.models import Binder, Count, Entry, Pack
from collection.cards.card import Catalogue
from collection.cards.cardmap import CardMap, is_foil, is_printed, number_of, tidy
from collection.catalogue.services import current_catalogue
from collection.lists import MAX_COUNT
from cubecreatures.common.refusals import Refusal


@contextmanager
def locked(*binders: Binder) -> Iterator[None]:
    with transaction.atomic():
        # Always in the same order, so that two gifts that cross can't wait for each other.
        rows = Binder.objects.filter(pk__in=[binder.pk for binder in binders]).order_by("pk")
        list(rows.select_for_update().values_list("pk"))
        yield


def counts_of(binder: Binder) -> dict[str, int]:
    return tidy(dict(binder.counts.values_list("key", "copies")))


def difference(after: CardMap, before: CardMap) -> dict[str, int]:
    change = Counter(after)
    change.subtract(before)
    return tidy(change)


def already_written(binder: Binder, token: str) -> Entry | None:
    return binder.entries.filter(token=token).first() if token else None


def free_token(binder: Binder, token: str) -> None:
    binder.entries.filter(token=token).update(token=None)


def write(
    binder: Binder, kind: str, note: str, change: CardMap, token: str = "", **fields: Any
) -> Entry:
    """The binder must be locked."""
    # Counts of zero are kept too: they show which cards the binder has ever held.
    rows = list(binder.counts.values_list("key", "copies", "pulled"))
    change, held = tidy(change), {key: copies for key, copies, _ in rows}
    _check(binder, change, held)
    pulled_before = {key: pulled for key, _, pulled in rows}
    pulled = Counter(pulled_before)
    for before, after in fields.get("packs", {}).values():
        pulled.update(after["cards"])
        pulled.subtract(before["cards"])
    Count.objects.bulk_create(
        [
            Count(binder=binder, key=k, copies=held.get(k, 0) + change.get(k, 0), pulled=pulled[k])
            for k in change | difference(pulled, pulled_before)
        ],
        update_conflicts=True,
        unique_fields=["binder", "key"],
        update_fields=["copies", "pulled"],
    )
    return binder.entries.create(kind=kind, note=note, cards=change, token=token or None, **fields)


def pair(one: Entry, other: Entry) -> None:
    one.twin, other.twin = other, one
    Entry.objects.bulk_update([one, other], ["twin"])


def standing(binder: Binder, fingerprint: str) -> Entry | None:
    """The latest import of a list, unless it has been undone."""
    return binder.entries.filter(fingerprint=fingerprint, undone_by=None).defer("packs").first()


def pack_state(cards: CardMap, date: datetime.date | None) -> dict[str, Any]:
    return {"cards": tidy(cards), "date": date and date.isoformat()}


def made(packs: Iterable[Pack]) -> dict[str, Any]:
    """An entry's `packs`, for packs that it brings into being."""
    return {
        str(pack.pk): [pack_state({}, pack.date), pack_state(pack.cards, pack.date)]
        for pack in packs
    }


def restore(pack: Pack, state: dict[str, Any]) -> None:
    pack.cards = state["cards"]
    pack.date = state["date"] and datetime.date.fromisoformat(state["date"])


def name_of(key: str, catalogue: Catalogue) -> str:
    card = catalogue[number_of(key)]
    return f"{'foil ' if is_foil(key) else ''}{card.name} ({card.number})"


def _check(binder: Binder, change: CardMap, held: CardMap) -> None:
    catalogue = current_catalogue()
    for key, count in change.items():
        # A copy stays usable even if the site's owner later corrects its finish away.
        if key not in held and not is_printed(key, catalogue):
            raise Refusal(f"There is no card “{key}”.", "unknown_card")
        if held.get(key, 0) + count > MAX_COUNT:
            raise Refusal(
                f"That would take {name_of(key, catalogue)} over the limit of {MAX_COUNT:,}.",
                "too_many",
            )
    if short := [key for key, count in change.items() if held.get(key, 0) + count < 0]:
        key = short[0]
        others = f" It is short of {len(short) - 1} more too." if len(short) > 1 else ""
        raise Refusal(
            f"That would take {-change[key]} × {name_of(key, catalogue)} out of “{binder}”, "
            f"which has {held.get(key) or 'none'}.{others} A count can't go below zero.",
            "below_zero",
            short={key: -change[key] - held.get(key, 0) for key in short},
        )
