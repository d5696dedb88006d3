from collections.abc import Callable, Iterable
from datetime import timedelta
from functools import lru_cache
from types import MappingProxyType

from django.db.models import Exists, ManyToOneRel, OuterRef
from django.utils import timezone

from collection.cards.card import Card, Catalogue
from collection.cards.setfile import Row, cards_from_rows, row_from_card
from collection.cardsets.models import FORMAT, CardSet, content_key
from cubecreatures.common.refusals import Refusal

UPGRADES: dict[int, Callable[[Row], Row]] = {}
"""By format, what turns one of its rows into a row of the next format."""
DAY = timedelta(days=1)


def keep_cards(cards: Iterable[Card]) -> str:
    """The key of the set of just these cards, which is stored if it is new."""
    rows = {card.number: row_from_card(card) for card in cards}
    key, now = content_key(FORMAT, rows), timezone.now()
    # Seldom, since the write would make everyone who starts with these cards take turns.
    CardSet.objects.filter(key=key, asked_for__lt=now - DAY).update(asked_for=now)
    CardSet.objects.only("key").get_or_create(key=key, defaults={"format": FORMAT, "rows": rows})
    return key


@lru_cache(maxsize=256)
def cards_in(key: str) -> Catalogue:
    """In the order of their numbers. A key always means the same cards, so this is never stale."""
    stored = CardSet.objects.get(key=key)
    if stored.format > FORMAT:
        raise Refusal("These cards were saved by a newer release of Cube Creatures.", "too_new")
    rows = dict(sorted(stored.rows.items()))
    for older in range(stored.format, FORMAT):
        rows = {number: UPGRADES[older](row) for number, row in rows.items()}
    return MappingProxyType(cards_from_rows(rows))


def forget_unused_sets() -> None:
    unused = CardSet.objects.filter(asked_for__lt=timezone.now() - 2 * DAY)
    for link in CardSet._meta.get_fields(include_hidden=True):
        if isinstance(link, ManyToOneRel):
            users = link.field.model._base_manager.filter(**{link.field.name: OuterRef("pk")})
            unused = unused.exclude(Exists(users))
    unused.only("key").delete()
