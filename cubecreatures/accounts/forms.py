from django import forms
from django.contrib.auth.forms import AuthenticationForm

from cubecreatures.accounts.models import MAX_NAME_LENGTH


class SignUpForm(forms.Form):
    username = forms.CharField(
        label="Name",
        max_length=MAX_NAME_LENGTH,
        help_text="A nickname is perfect.",
        widget=forms.TextInput({"autocomplete": "username", "autofocus": True}),
    )
    password = forms.CharField(
        strip=False,
        max_length=200,
        help_text="At least 6 characters. We have no email to remind you, so write it down.",
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )


class SignInForm(AuthenticationForm):
    error_messages = {"invalid_login": "That name and password don't go together. Try again."}
