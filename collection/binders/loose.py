"""Cards that are entered as a pack's are, but come from a binder page or a shoebox."""

import datetime
from collections.abc import Iterator
from contextlib import contextmanager

from collection.binders import changes, ledger, undoing
from collection.binders.models import Binder, Entry, Pack
from collection.binders.services import binders_of, check_some
from collection.cards.cardmap import CardMap
from cubecreatures.common.refusals import Refusal


def add_loose_cards(binder: Binder, cards: CardMap, token: str) -> None:
    check_some(cards)
    with _replacing(binder, token, Entry.Kind.IMPORT, Entry.Kind.PACK):
        ledger.write(binder, Entry.Kind.IMPORT, "Added loose cards", cards, token)


def log_as_a_pack(binder: Binder, cards: CardMap, date: datetime.date | None, token: str) -> Pack:
    with _replacing(binder, token, Entry.Kind.IMPORT):
        return changes.log_or_correct_pack(binder, cards, date, token)


@contextmanager
def _replacing(binder: Binder, token: str, *kinds: str) -> Iterator[None]:
    """After a lost answer a token comes again: perhaps with other cards, for another binder, or
    as the other kind. What it saved before is taken back."""
    with ledger.locked(*binders_of(binder.owner)):
        for entry in undoing.entries_of(binder.owner).filter(token=token, kind__in=kinds):
            try:
                undoing.undo(entry)
            except Refusal as refusal:
                if refusal.code != "undone":
                    raise
            ledger.free_token(entry.binder, token)
        yield
