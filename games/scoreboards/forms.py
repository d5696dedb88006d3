from typing import Any

from django import forms

from cubecreatures.accounts.models import Visitor
from cubecreatures.tables.forms import HERE, SeatsForm
from cubecreatures.tables.models import LETTERS
from cubecreatures.tables.seating import ME, SeatPlan
from games.engine import DRAW
from games.forms import DeckAndModeForm
from games.scoreboards.services import MAX_STEP_LENGTH


class NewScoreboardForm(DeckAndModeForm, SeatsForm):
    # For a result alone: the winner's chair in the chooser.
    winner = forms.ChoiceField(
        choices=[(key, key) for key in (*map(str, range(len(LETTERS))), DRAW)], required=False
    )

    first_game = None  # type: ignore[assignment]
    default_players = (ME, HERE)
    bots = ()

    def __init__(self, user: Visitor, *args: Any, **kwargs: Any) -> None:
        super().__init__(user, *args, household=user, **kwargs)
        self._chairs: list[str] = []
        # Until a household has played, its first two people are the likeliest players.
        others = [key for key, pick in self.picks.items() if pick.kind == "person"]
        self.fields["player_1"].initial = others[0] if others else HERE

    def clean(self) -> None:
        """Turns `winner` into a seat's letter."""
        super().clean()
        if (winner := self.cleaned_data.get("winner")) and winner != DRAW:
            if winner not in self._chairs:
                raise forms.ValidationError("Nobody is in the seat that you chose as the winner.")
            self.cleaned_data["winner"] = LETTERS[self._chairs.index(winner)]

    def _plan(self, index: int) -> SeatPlan:
        self._chairs.append(str(index))
        return super()._plan(index)


class StepForm(forms.Form):
    version = forms.IntegerField()
    step = forms.CharField(max_length=MAX_STEP_LENGTH)


class SinceForm(forms.Form):
    version = forms.IntegerField(required=False)
