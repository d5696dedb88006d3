import re
from collections.abc import Mapping
from functools import cached_property
from typing import Any, NamedTuple, Self

from django import forms
from django.http import Http404, HttpRequest

from collection.catalogue.pictures import picture_url
from collection.catalogue.services import current_catalogue
from collection.decks.seeing import cover_of
from collection.decks.services import decks_of
from cubecreatures.accounts.models import Visitor
from cubecreatures.tables.forms import Pick, SeatsForm
from cubecreatures.tables.seating import SeatPlan
from games.bots.rivals import RIVALS
from games.models import Mode
from games.services.offers import WAYS, DeckChoice, chosen_deck
from games.services.rivals import rivals_met, seat_for

STARTER = "starter"
DECKS_OFFERED = 12
# How a form names a deck: `starter`, an id, or `shared-TOKEN`.
DECK_KEY = re.compile(rf"{STARTER}|(?P<id>[0-9]{{1,18}})|shared-(?P<token>[\w-]{{1,32}})", re.ASCII)


class DeckOption(NamedTuple):
    key: str
    deck: DeckChoice
    pictures: list[str]
    problems: tuple[str, ...]


def deck_key(asked: Mapping[str, Any]) -> str:
    """The key of the deck that a link or a button names with `shared` or `deck`, if it does."""
    return f"shared-{asked['shared']}" if asked.get("shared") else str(asked.get("deck", ""))


def deck_by_key(user: Visitor, key: str) -> DeckChoice:
    if not (parts := DECK_KEY.fullmatch(key or STARTER)):
        raise Http404
    return chosen_deck(user, int(parts["id"]) if parts["id"] else None, parts["token"] or "")


class ModeForm(forms.Form):
    mode = forms.ChoiceField(label="Way to play", choices=Mode.choices, initial=Mode.STANDARD)


class DeckAndModeForm(ModeForm):
    """Shown by games/deck_chooser.html and games/mode_chooser.html."""

    deck = forms.CharField(initial=STARTER, error_messages={"required": "Choose a deck."})
    first_game = forms.BooleanField(required=False)

    ways = WAYS

    def __init__(self, user: Visitor, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user

    @classmethod
    def asked_for(cls, request: HttpRequest, last_choices: Mapping[str, Any]) -> Self:
        """A fresh form with the last choices, and the deck that the page's address names."""
        form = cls(request.user, initial=dict(last_choices))
        if key := deck_key(request.GET):
            deck_by_key(request.user, key)
            form.initial["deck"] = key
        elif not form._find(last_choices.get("deck")):
            form.initial["deck"] = STARTER
        return form

    @cached_property
    def deck_options(self) -> list[DeckOption]:
        """The Starter Set, the chosen deck wherever it is from, and the person's latest."""
        decks = {STARTER: chosen_deck(self.user)}
        if chosen := self._find(key := self["deck"].value()):
            decks[key] = chosen
        for deck in decks_of(self.user)[:DECKS_OFFERED]:
            decks.setdefault(str(deck.pk), DeckChoice.of(deck))
        catalogue = current_catalogue()
        options = [
            DeckOption(
                key,
                deck,
                [*map(picture_url, cover_of(deck.cards, catalogue))],
                deck.problems(catalogue),
            )
            for key, deck in decks.items()
        ]
        return sorted(options, key=lambda option: bool(option.problems) and option.key != key)

    @property
    def ticked_deck(self) -> str | None:
        """A deck that has gone or can't be played leaves nothing ticked: no swap by surprise."""
        key = self["deck"].value()
        return next((o.key for o in self.deck_options if o.key == key and not o.problems), None)

    def clean_deck(self) -> DeckChoice:
        deck = self._find(self.cleaned_data["deck"])
        if deck is None:
            raise forms.ValidationError("That deck has gone, or is no longer shared. Pick another.")
        return deck

    def _find(self, key: str | None) -> DeckChoice | None:
        try:
            return deck_by_key(self.user, key) if key else None
        except Http404:
            return None


class NewGameForm(DeckAndModeForm, SeatsForm):
    open_hands = forms.BooleanField(required=False)

    def __init__(self, user: Visitor, *args: Any, **kwargs: Any) -> None:
        super().__init__(user, *args, household=user, **kwargs)

    @classmethod
    def asked_for(cls, request: HttpRequest, last_choices: Mapping[str, Any]) -> Self:
        """With the rival that the page's address names, as the only opponent."""
        if (rival := request.GET.get("rival")) in RIVALS:
            last_choices = {"player_1": rival}
        return super().asked_for(request, last_choices)

    @cached_property
    def picks(self) -> dict[str, Pick]:
        met = rivals_met(self.household) if self.household else ()
        return super().picks | {r.id: Pick(r.id, "bot", r.name, r.id, "rival") for r in met}

    def _plan(self, index: int) -> SeatPlan:
        rival = RIVALS.get(self.cleaned_data[f"player_{index}"])
        return seat_for(rival) if rival else super()._plan(index)
