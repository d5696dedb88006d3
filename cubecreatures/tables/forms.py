from typing import Any

from django import forms

from cubecreatures.accounts.models import MAX_NAME_LENGTH
from cubecreatures.common.luck import site_random
from cubecreatures.tables.models import LETTERS, MIN_SEATS, Bot
from cubecreatures.tables.seating import INVITE, ME, PLAYERS, SeatPlan

HERE = "here"
CHANCE = "chance"
BOT_CHOICES = [(bot.value, f"{bot.label}, the {bot.value} bot") for bot in Bot]
PLAYER_CHOICES = [
    (ME, "Me"),
    (HERE, "Someone on this device"),
    (INVITE, "Invite a friend"),
    *BOT_CHOICES,
    ("", "Nobody"),
]


class SeatsForm(forms.Form):
    """The base of the forms that start a game or a draft; tables/seat_chooser.html shows it."""

    starts = forms.ChoiceField(
        label="Who goes first?",
        choices=[
            *((str(i), f"Player {i + 1}") for i in range(len(LETTERS))),
            (CHANCE, "Surprise us"),
        ],
        initial="0",
        help_text="At home, the youngest player starts.",
    )

    bots = Bot.values
    default_players: tuple[str, ...] = (ME, Bot.NORMAL)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for index in range(len(LETTERS)):
            self.fields[f"player_{index}"] = forms.ChoiceField(
                label=f"Player {index + 1}",
                choices=PLAYER_CHOICES,
                required=False,
                initial=dict(enumerate(self.default_players)).get(index, ""),
            )
            self.fields[f"name_{index}"] = forms.CharField(
                label=f"Name of player {index + 1}",
                max_length=MAX_NAME_LENGTH,
                required=False,
                widget=forms.TextInput(
                    {"placeholder": "Their name", "aria-label": f"Name of player {index + 1}"}
                ),
            )

    def seat_rows(self) -> list[tuple[str, forms.BoundField, forms.BoundField]]:
        return [(seat, self[f"player_{i}"], self[f"name_{i}"]) for i, seat in enumerate(LETTERS)]

    def clean(self) -> None:
        """Adds `seats`: the plans from A on, clockwise from whoever goes first."""
        data = self.cleaned_data
        taken = [index for index in range(len(LETTERS)) if data.get(f"player_{index}")]
        if len(taken) < MIN_SEATS:
            raise forms.ValidationError(f"Choose at least {MIN_SEATS} players.")
        starts = data.get("starts", CHANCE)
        first = site_random("who starts").choice(taken) if starts == CHANCE else int(starts)
        if first not in taken:
            raise forms.ValidationError("Nobody is in the seat that you chose to go first.")
        taken.sort(key=lambda index: index < first)
        data["seats"] = [self._plan(index) for index in taken]

    def _plan(self, index: int) -> SeatPlan:
        player = self.cleaned_data[f"player_{index}"]
        name = "" if player in Bot.values else self.cleaned_data.get(f"name_{index}", "")
        if player == HERE:
            return SeatPlan(ME, name or f"Player {index + 1}")
        return SeatPlan(player, name)


class AcceptForm(forms.Form):
    name = forms.CharField(
        label="What is your name?",
        max_length=MAX_NAME_LENGTH,
        widget=forms.TextInput({"autocomplete": "nickname", "autofocus": True}),
    )


class ChangeSeatForm(forms.Form):
    player = forms.ChoiceField(choices=[(player, player) for player in PLAYERS])
