"""The one card search, for the catalogue, the deck builder and the API."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from django import forms

from collection.cards.card import Card, CardType, Catalogue, Rarity
from collection.cards.cardmap import CardMap, by_number
from collection.cards.wording import Family, card_family, card_text
from collection.lists import find_cards
from collection.lists.names import squash, words_of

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
        self.copies = by_number(owned or {})
        self.fields["set"] = _choice("Set", dict.fromkeys(c.set for c in catalogue.values()))
        if owned is None:
            del self.fields["owned"]

    def folded_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in FRONT]

    def folded_in_use(self) -> bool:
        return any(field.data for field in self.folded_fields())

    def cards(self) -> list[Card]:
        """The matches. A control with a bad value is left out, and has its error."""
        self.is_valid()
        wanted = {name: v for name, v in self.cleaned_data.items() if v not in ("", None)}
        found = _matching(wanted["q"], self.catalogue) if "q" in wanted else self.catalogue.values()
        cards = [card for card in found if self._passes(card, wanted)]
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


def _matching(text: str, catalogue: Catalogue) -> list[Card]:
    """Names first, then words of the effect or the credits; near misses only if nothing else."""
    named, typed = find_cards(text, catalogue), words_of(text)
    if not any(letter.isalpha() for letter in text):
        return named
    sure = [card for card in named if squash(text) in squash(card.name) + card.number.lower()]
    worded = [card for card in catalogue.values() if typed and _has_words(card, typed)]
    return list(dict.fromkeys(sure + worded)) or named


def _has_words(card: Card, typed: Iterable[str]) -> bool:
    words = words_of(" ".join((card.name, card.type, card_text(card), *card.illustrators)))
    return all(any(word.startswith(start) for word in words) for start in typed)
