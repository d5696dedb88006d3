"""The one card search, for the catalogue, the binder, the deck builder and the API."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from django import forms

from collection.cards.card import Card, CardType, Catalogue, Rarity
from collection.cards.cardmap import CardMap, by_number
from collection.cards.wording import Family, card_family
from collection.catalogue.matching import matching

SORTS: dict[str, tuple[str, Callable[[Card], Any]]] = {
    "number": ("Number", lambda card: 0),
    "name": ("Name", lambda card: card.name.casefold()),
    "rarity": ("Rarest first", lambda card: -list(Rarity).index(card.rarity)),
    "attack": ("Most Attack", lambda card: -(card.attack or 0)),
    "health": ("Most Health", lambda card: -(card.health or 0)),
}
# The controls that are always in sight; the others fold away.
FRONT = ("q", "rarity")


def _choice(label: str, values: Iterable[str], anything: str = "Any") -> forms.ChoiceField:
    choices = [("", anything), *((value, value[:1].upper() + value[1:]) for value in values)]
    return forms.ChoiceField(label=label, choices=choices, required=False)


def _bound(label: str) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=0, required=False)


class CardSearch(forms.Form):
    q = forms.CharField(
        label="Search",
        max_length=100,
        required=False,
        widget=forms.SearchInput({"placeholder": "Name, number or what it does"}),
    )
    rarity = _choice("Rarity", Rarity, "All")
    type = _choice("Type", CardType)
    does = _choice("What it does", Family, "Anything")
    set = _choice("Set", ())
    owned = _choice("In my binders", ("owned", "missing"), "Either way")
    attack_min = _bound("Attack from")
    attack_max = _bound("Attack up to")
    health_min = _bound("Health from")
    health_max = _bound("Health up to")
    sort = forms.ChoiceField(
        label="Order",
        choices=[("", "Usual"), *((key, label) for key, (label, _) in SORTS.items())],
        required=False,
    )

    def __init__(self, data: Mapping[str, Any], catalogue: Catalogue, owned: CardMap | None):
        super().__init__(data)
        self.catalogue = catalogue
        # Whether `cards` found only near misses.
        self.near = False
        self.copies = by_number(owned or {})
        self.fields["set"] = _choice("Set", dict.fromkeys(c.set for c in catalogue.values()))
        if owned is None:
            del self.fields["owned"]

    def folded_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in FRONT]

    def folded_in_use(self) -> bool:
        return any(field.data for field in self.folded_fields())

    def in_use(self) -> bool:
        return any(field.data for field in self)

    def reorders(self) -> bool:
        """Whether `cards` came in another order than the catalogue's, so headings won't fit."""
        return bool(self.cleaned_data.get("q") or self.cleaned_data.get("sort"))

    def cards(self) -> list[Card]:
        """The matches. A control with a bad value is left out, and has its error."""
        self.is_valid()
        wanted = {name: v for name, v in self.cleaned_data.items() if v not in ("", None)}
        found, near = list(self.catalogue.values()), False
        if "q" in wanted:
            found, near = matching(wanted["q"], self.catalogue)
        cards = [card for card in found if self._passes(card, wanted)]
        self.near = near and bool(cards)
        if "sort" in wanted:
            place = {number: index for index, number in enumerate(self.catalogue)}
            cards.sort(key=lambda card: (SORTS[wanted["sort"]][1](card), place[card.number]))
        return cards

    def _passes(self, card: Card, wanted: dict[str, Any]) -> bool:
        facts = {
            "rarity": card.rarity,
            "type": card.type,
            "set": card.set,
            "does": card_family(card),
            "owned": "owned" if self.copies[card.number] else "missing",
        }
        return all(wanted.get(name, fact) == fact for name, fact in facts.items()) and all(
            _within(stat, wanted.get(f"{name}_min"), wanted.get(f"{name}_max"))
            for name, stat in (("attack", card.attack), ("health", card.health))
        )


def _within(stat: int | None, least: int | None, most: int | None) -> bool:
    if stat is None:
        return least is None and most is None
    return (least is None or least <= stat) and (most is None or stat <= most)
