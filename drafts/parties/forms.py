from typing import Any

from django import forms

from cubecreatures.accounts.models import Profile, User, Visitor
from drafts.forms import SettingsForm
from drafts.parties.planning import read_names

MAX_PASTED = 10_000


class PeopleForm(forms.Form):
    names = forms.CharField(
        label="Names",
        help_text="Type or paste them, one on each line or with commas between.",
        required=False,
        max_length=MAX_PASTED,
        widget=forms.Textarea({"rows": 5, "autocapitalize": "words", "spellcheck": "false"}),
    )

    def __init__(self, data: Any, user: Visitor) -> None:
        super().__init__(data)
        people = user.profiles.all() if isinstance(user, User) else Profile.objects.none()
        self.people = [one for one in people if one.is_set_up or not one.owner.is_guest]
        self.fields["profiles"] = forms.TypedMultipleChoiceField(
            label="My family",
            choices=[(one.pk, one.name) for one in self.people],
            coerce=int,
            required=False,
            widget=forms.CheckboxSelectMultiple,
            error_messages={"invalid_choice": "Someone you chose is no longer here."},
        )

    def clean_names(self) -> list[str]:
        return read_names(self.cleaned_data["names"])

    def faces(self) -> list[tuple[Profile, Any]]:
        return list(zip(self.people, self["profiles"], strict=True))


class NewPartyForm(PeopleForm, SettingsForm):
    pass


class MoveForm(forms.Form):
    table = forms.IntegerField(label="Table")
