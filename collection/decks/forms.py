from django import forms

from collection.lists import MAX_BYTES
from collection.lists.reading import MEGABYTE


class PasteForm(forms.Form):
    # No max_length: a browser would count some scripts' letters twice.
    name = forms.CharField(label="The deck's name", required=False)
    list = forms.CharField(
        label="Type or paste the cards",
        required=False,
        # Blank lines at the top count towards the line numbers that are handed back.
        strip=False,
        widget=forms.Textarea(
            {
                "rows": 9,
                "placeholder": "2x Cubeman 017\n3 Fire Sword\n015 foil",
                "spellcheck": "false",
            }
        ),
    )
    file = forms.FileField(
        label="Or choose a file",
        help_text="Text, CSV or Excel.",
        required=False,
        widget=forms.FileInput({"data-max-megabytes": MAX_BYTES // MEGABYTE}),
    )
