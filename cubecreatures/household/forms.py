from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from django import forms
from django.db.models import QuerySet

from collection.art.faces import Face, choices
from cubecreatures.accounts.models import MAX_NAME_LENGTH, Profile, fold

# A part is shown on this, in the chosen colour, so that few pictures have to be drawn.
PLAIN = Face("sky", "round", "smile", "nothing")


class Option(NamedTuple):
    value: str
    label: str
    face: str
    is_chosen: bool


class PersonForm(forms.Form):
    name = forms.CharField(
        label="Name",
        max_length=MAX_NAME_LENGTH,
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "words"}),
    )
    cannot_read = forms.BooleanField(label="I can't read yet", required=False)

    def __init__(
        self,
        data: Any,
        face: Face,
        others: QuerySet[Profile],
        hats_won: Sequence[str] = (),
        **initial: Any,
    ) -> None:
        super().__init__(data, initial=initial | face._asdict())
        self.others = others
        for kind in Face._fields:
            names = [*(hats_won if kind == "hat" else ()), *choices(kind)]
            self.fields[kind] = forms.ChoiceField(
                choices=[(name, name.replace("_", " ")) for name in names]
            )

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if any(fold(other.name) == fold(name) for other in self.others):
            raise forms.ValidationError(f"{name} is here already. Add a letter or a nickname.")
        return name

    def face(self) -> Face:
        """As chosen so far."""
        sent = getattr(self, "cleaned_data", {})
        return Face(*(sent.get(kind, self.initial[kind]) for kind in Face._fields))

    def person(self) -> dict[str, Any]:
        sent = self.cleaned_data
        return {"name": sent["name"], "face": str(self.face()), "cannot_read": sent["cannot_read"]}

    def shelves(self) -> Iterator[tuple[str, list[Option]]]:
        face = self.face()
        plain = PLAIN._replace(colour=face.colour)
        for kind, chosen in face._asdict().items():
            labelled: Any = self.fields[kind]
            options = [
                Option(name, label, str(plain._replace(**{kind: name})), name == chosen)
                for name, label in labelled.choices
            ]
            yield kind, options
