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

    @property
    def deck_id(self) -> int | None:
        """Once the form is valid: the chosen deck's, if it is one of this person's own."""
        key = self["deck"].value().strip()
        return int(key) if key.isdecimal() else None
