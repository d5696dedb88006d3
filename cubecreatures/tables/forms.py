from functools import cached_property
from typing import Any, NamedTuple

from django import forms

from cubecreatures.accounts.models import MAX_NAME_LENGTH, Profile, User, Visitor, first_face
from cubecreatures.common.luck import site_random
from cubecreatures.tables.models import LETTERS, MIN_SEATS, Bot, plain_name
from cubecreatures.tables.seating import INVITE, ME, PLAYERS, SeatPlan

HERE = "here"
CHANCE = "chance"


class Pick(NamedTuple):
    """A face that can be tapped into a seat."""

    key: str
    kind: str
    """`me`, `person`, `bot`, `here` or `invite`."""
    name: str
    face: str
    about: str = ""
    asks_name: bool = False
    is_elsewhere: bool = False
    """Another of the household's devices is this person's."""


class SeatsForm(forms.Form):
    """The base of the forms that start a table; tables/seat_chooser.html shows it."""

    starts = forms.ChoiceField(
        choices=[(key, key) for key in (*map(str, range(len(LETTERS))), CHANCE)], initial="0"
    )

    default_players: tuple[str, ...] = (ME, Bot.EASY)
    # With this many seated, a newcomer takes a bot's seat and not a further one.
    usual_seats: int | None = None
    bots: tuple[Bot, ...] = tuple(Bot)

    def __init__(self, *args: Any, household: Visitor | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.household = household if isinstance(household, User) else None
        for index in range(len(LETTERS)):
            self.fields[f"player_{index}"] = forms.ChoiceField(
                choices=[(key, key) for key in (ME, *self.picks)],
                required=False,
                initial=dict(enumerate(self.default_players)).get(index, ""),
                error_messages={"invalid_choice": "Someone you chose is no longer here."},
            )
            self.fields[f"name_{index}"] = forms.CharField(
                max_length=MAX_NAME_LENGTH,
                required=False,
                widget=forms.TextInput(
                    {"placeholder": plain_name(index), "aria-label": f"Name of player {index + 1}"}
                ),
            )
            self.fields[f"apart_{index}"] = forms.BooleanField(required=False)

    @cached_property
    def people(self) -> dict[str, Profile]:
        profiles = self.household.profiles.all() if self.household else ()
        return {_key_of(profile): profile for profile in profiles}

    @cached_property
    def picks(self) -> dict[str, Pick]:
        picks = [
            *self._people_picks(),
            *(Pick(bot.value, "bot", bot.label, bot.value, bot.value) for bot in self.bots),
            Pick(HERE, HERE, "Visitor", "", "here", asks_name=True),
            Pick(INVITE, INVITE, "Invite", "", "by link", asks_name=True),
        ]
        return {pick.key: pick for pick in picks}

    def seat_rows(self) -> list[dict[str, Any]]:
        return [
            {
                "letter": letter,
                "key": self._key(self[f"player_{index}"].value()),
                **{name: self[f"{name}_{index}"] for name in ("player", "name", "apart")},
            }
            for index, letter in enumerate(LETTERS)
        ]

    def clean(self) -> None:
        """Adds `seats`: the plans from A on, clockwise from whoever goes first."""
        data = self.cleaned_data
        taken = [index for index in range(len(LETTERS)) if data.get(f"player_{index}")]
        if len(taken) < MIN_SEATS:
            raise forms.ValidationError(f"Choose at least {MIN_SEATS} players.")
        for index in [index for index in taken if data[f"player_{index}"] == ME][1:]:
            data[f"player_{index}"] = HERE
        starts = data.get("starts", CHANCE)
        first = site_random("who starts").choice(taken) if starts == CHANCE else int(starts)
        if first not in taken:
            raise forms.ValidationError("Nobody is in the seat that you chose to go first.")
        taken.sort(key=lambda index: index < first)
        data["seats"] = [self._plan(index) for index in taken]

    def _plan(self, index: int) -> SeatPlan:
        """Names and faces come from the form's row, so that they stay whoever goes first."""
        pick = self.picks[self._key(self.cleaned_data[f"player_{index}"])]
        if pick.kind == "bot":
            return SeatPlan(pick.key)
        typed = self.cleaned_data.get(f"name_{index}") or plain_name(index)
        name = typed if pick.asks_name else pick.name
        if person := self.people.get(pick.key):
            is_apart = pick.kind != ME and self.cleaned_data[f"apart_{index}"]
            return SeatPlan(ME, name, profile=person.pk, own_device=is_apart)
        if pick.kind == ME:
            return SeatPlan(ME, name)
        return SeatPlan(INVITE if pick.key == INVITE else ME, name, face=LETTERS[index])

    def _key(self, player: str | None) -> str:
        """A page names its person, since the device may be someone else's when it is sent."""
        key = _key_of(self.household.profile) if player == ME and self.household else player
        return key if key and key in self.picks else ""

    def _people_picks(self) -> list[Pick]:
        if (user := self.household) is None:
            return [Pick(ME, ME, "You", first_face(), asks_name=True)]
        devices = user.devices.exclude(pk=user.device.pk if user.device else 0)
        first = next(iter(self.people.values())).pk
        elsewhere = {pk or first for pk in devices.values_list("profile", flat=True)}
        return [
            Pick(
                key,
                ME if person == user.profile else "person",
                str(person),
                person.face,
                asks_name=user.is_guest and not person.is_set_up,
                is_elsewhere=person.pk in elsewhere,
            )
            for key, person in self.people.items()
        ]


def _key_of(profile: Profile) -> str:
    return f"profile-{profile.pk}"


class CodeForm(forms.Form):
    code = forms.CharField(
        label="What is the code?",
        max_length=20,
        widget=forms.TextInput(
            {
                "autocomplete": "off",
                "autocapitalize": "characters",
                "autocorrect": "off",
                "spellcheck": "false",
                "autofocus": True,
            }
        ),
    )


class DoorForm(forms.Form):
    tapped = forms.CharField(required=False)
    name = forms.CharField(
        label="What is your name?",
        max_length=MAX_NAME_LENGTH,
        required=False,
        widget=forms.TextInput({"autocomplete": "nickname", "required": True}),
    )


class ChangeSeatForm(forms.Form):
    player = forms.ChoiceField(choices=[(player, player) for player in PLAYERS])
    own_device = forms.NullBooleanField()
