from django import forms

from cubecreatures.tables.models import LETTERS, MIN_SEATS
from games.forms import DeckAndModeForm


class NewRunForm(DeckAndModeForm):
    players = forms.TypedChoiceField(
        choices=[(count, count) for count in range(MIN_SEATS, len(LETTERS) + 1)],
        coerce=int,
        initial=MIN_SEATS,
        widget=forms.RadioSelect,
    )
