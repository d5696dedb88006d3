from dataclasses import asdict, dataclass, fields
from typing import Any

from django import forms

from collection.binders.models import FIRST_NAME, MAX_TOKEN_LENGTH
from collection.binders.services import binders_of, first_binder, packs_of
from collection.cards.boosters import Odds
from cubecreatures.accounts.models import User, Visitor
from cubecreatures.tables.forms import SeatsForm
from cubecreatures.tables.models import LETTERS, Bot, Status
from cubecreatures.tables.seating import ME, SeatPlan
from drafts.models import MAX_OWNER_LENGTH, Draft
from drafts.rules import DEFAULT_PAIRS, Source
from drafts.services.lobby import Settings

SOURCES = {
    Source.SIMULATED: "Pretend packs",
    Source.REAL: "Real packs",
    Source.TABLE: "Cards on the table",
    Source.UNTYPED: "No typing at all",
}
SEAT_SOURCES = {source: label for source, label in SOURCES.items() if source != Source.UNTYPED}
ODDS = [field.name for field in fields(Odds)]


class DeckForm(forms.Form):
    pairs = forms.IntegerField(label="Pairs in the deck", initial=DEFAULT_PAIRS)
    packs_each = forms.IntegerField(label="Packs each", required=False)
    equal_picks = forms.BooleanField(label="Equal picks for all", required=False)
    commons = forms.IntegerField(label="Commons", min_value=0)
    uncommons = forms.IntegerField(label="Uncommons", min_value=0)
    rares = forms.IntegerField(label="Rares", min_value=0)
    ultra_rare_one_in = forms.IntegerField(label="A Rare is Ultra-Rare one time in", min_value=0)
    foils = forms.IntegerField(label="Foils", min_value=0)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial = {**asdict(Odds()), **self.initial}

    def odds_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in ODDS]

    def settings_with(self, **more: Any) -> Settings:
        data = self.cleaned_data
        odds = Odds(*(data[name] for name in ODDS))
        return Settings(data["pairs"], data["equal_picks"], data["packs_each"], odds=odds, **more)


class SettingsForm(DeckForm):
    """What is chosen once for a draft or a party; drafts/settings_fields.html shows it."""

    source = forms.ChoiceField(choices=SOURCES, initial=Source.SIMULATED, widget=forms.RadioSelect)


@dataclass(frozen=True)
class DraftSeatPlan(SeatPlan):
    source: str = Source.SIMULATED


class NewDraftForm(SeatsForm, SettingsForm):
    # Every level drafts alike.
    bots = (Bot.NORMAL,)
    default_players = (ME, Bot.NORMAL, Bot.NORMAL, Bot.NORMAL)
    usual_seats = len(default_players)

    def __init__(self, data: Any, user: Visitor) -> None:
        super().__init__(data, household=user)
        for index in range(len(LETTERS)):
            self.fields[f"source_{index}"] = forms.ChoiceField(
                label=f"Cards of player {index + 1}",
                choices={"": "Like everyone else"} | SEAT_SOURCES,
                required=False,
            )
        self.picks[Bot.NORMAL] = self.picks[Bot.NORMAL]._replace(about="bot")

    def source_fields(self) -> list[forms.BoundField]:
        return [self[f"source_{index}"] for index in range(len(LETTERS))]

    def settings(self) -> Settings:
        return self.settings_with(sources=[plan.source for plan in self.cleaned_data["seats"]])

    def _plan(self, index: int) -> SeatPlan:
        plan, usual = super()._plan(index), self.cleaned_data.get("source", "")
        if usual == Source.TABLE and plan.player in Bot.values:
            usual = Source.REAL
        source = self.cleaned_data.get(f"source_{index}") or usual
        return DraftSeatPlan(**asdict(plan), source=source)


class LobbyForm(DeckForm):
    def __init__(self, data: Any, draft: Draft) -> None:
        self.seats = draft.seats.all()
        initial = {"pairs": draft.pairs, "packs_each": draft.packs_each, **draft.odds}
        super().__init__(data, initial=initial)
        self.fields["first"] = forms.ChoiceField(
            label="Who goes first?",
            choices=[(seat.letter, seat.name) for seat in self.seats],
            initial=draft.first,
        )
        for seat, source in zip(self.seats, draft.sources, strict=True):
            self.fields[f"source_{seat.index}"] = forms.ChoiceField(
                label=f"Cards of {seat.name}", choices=SOURCES, initial=source
            )

    def source_fields(self) -> list[forms.BoundField]:
        return [self[f"source_{seat.index}"] for seat in self.seats]

    def settings(self) -> Settings:
        sources = [self.cleaned_data[field.name] for field in self.source_fields()]
        return self.settings_with(first=self.cleaned_data["first"], sources=sources)


class PairsForm(forms.Form):
    pairs = forms.IntegerField(label="Pairs in the deck")

    def settings(self) -> Settings:
        return Settings(self.cleaned_data["pairs"])


def settings_form(data: Any, draft: Draft) -> LobbyForm | PairsForm:
    if draft.status == Status.WAITING:
        return LobbyForm(data, draft)
    return PairsForm(data, initial={"pairs": draft.pairs})


class VersionForm(forms.Form):
    version = forms.IntegerField()


class PickForm(VersionForm):
    """A tapped card is its key, a colon and its pool's seat. The rest are typed into `cards`."""

    creature = forms.CharField(required=False, max_length=40)
    other = forms.CharField(required=False, max_length=40)
    cards = forms.CharField(required=False)
    creature_from = forms.CharField(required=False, max_length=1)
    other_from = forms.CharField(required=False, max_length=1)
    owner = forms.CharField(required=False, max_length=MAX_OWNER_LENGTH)


class CardsForm(forms.Form):
    cards = forms.CharField(required=False)


class OwnerForm(forms.Form):
    owner = forms.CharField(
        label="Whose cards?",
        max_length=MAX_OWNER_LENGTH,
        required=False,
        widget=forms.TextInput({"list": "owners", "autocomplete": "off"}),
    )


class CorrectionForm(OwnerForm, CardsForm):
    """Of a pack, which may be removed, or of one card, which may be swapped."""

    in_binder = forms.BooleanField(required=False)
    remove = forms.BooleanField(required=False)
    instead = forms.CharField(required=False, max_length=40)
    pack = forms.IntegerField(required=False)


class PlaceForm(forms.Form):
    card = forms.CharField(max_length=40)
    pick = forms.IntegerField(required=False)
    pack = forms.IntegerField(required=False)
    whose = forms.CharField(required=False)


class OwnerNameForm(forms.Form):
    owner = forms.CharField(max_length=MAX_OWNER_LENGTH)
    name = forms.CharField(max_length=MAX_OWNER_LENGTH)


class BinderForm(forms.Form):
    def __init__(self, data: Any, user: User, **options: Any) -> None:
        super().__init__(data, **options)
        self.user = user
        choices = {binder.pk: binder.name for binder in binders_of(user)}
        # 0 is the first binder, which may not exist yet. A page from before it did still sends 0.
        if not choices or self.data.get("binder") == "0":
            choices[0] = FIRST_NAME
        self.fields["binder"] = forms.TypedChoiceField(
            label="Into a binder too?",
            choices=[("", "No"), *choices.items()],
            coerce=int,
            empty_value=None,
            required=False,
        )

    def binder_id(self) -> int | None:
        chosen: int | None = self.cleaned_data["binder"]
        return first_binder(self.user).pk if chosen == 0 else chosen


class PackForm(BinderForm, OwnerForm, CardsForm):
    cards_token = forms.CharField(max_length=MAX_TOKEN_LENGTH)


class LoggedPacksForm(OwnerForm):
    def __init__(self, data: Any, user: User, **options: Any) -> None:
        super().__init__(data, auto_id="logged_%s", **options)
        self.fields["packs"] = forms.ModelMultipleChoiceField(
            packs_of(user), error_messages={"required": "Tick at least one pack."}
        )
