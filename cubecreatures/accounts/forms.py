from django import forms
from django.contrib.auth.forms import AuthenticationForm

from cubecreatures.accounts.models import MAX_NAME_LENGTH

MAX_PASSWORD_LENGTH = 200


class PasswordInput(forms.PasswordInput):
    template_name = "accounts/password.html"


def _password(label: str, autocomplete: str, help_text: str = "") -> forms.CharField:
    return forms.CharField(
        label=label,
        strip=False,
        max_length=MAX_PASSWORD_LENGTH,
        help_text=help_text,
        # While it is shown, a phone must not correct it.
        widget=PasswordInput(
            {"autocomplete": autocomplete, "autocapitalize": "none", "spellcheck": "false"}
        ),
    )


class SignUpForm(forms.Form):
    username = forms.CharField(
        label="Name",
        max_length=MAX_NAME_LENGTH,
        help_text="A nickname is perfect.",
        widget=forms.TextInput({"autocomplete": "username", "autofocus": True}),
    )
    password = _password(
        "Password",
        "new-password",
        "At least 6 characters. If you forget it, this site's owner can set a new one.",
    )


class SignInForm(AuthenticationForm):
    password = _password("Password", "current-password")

    error_messages = {"invalid_login": "That name and password don't go together. Try again."}


class PasswordForm(forms.Form):
    password = _password("Your password", "current-password")


class ChangePasswordForm(PasswordForm):
    new_password = _password("New password", "new-password", "At least 6 characters.")


class ResetPasswordForm(forms.Form):
    username = forms.CharField(label="Their name", max_length=MAX_NAME_LENGTH)
    new_password = _password("Their new password", "new-password", "At least 6 characters.")


class CodeForm(forms.Form):
    code = forms.CharField(
        label="The code",
        max_length=40,
        widget=forms.TextInput(
            {
                "autocomplete": "off",
                "autocapitalize": "characters",
                "spellcheck": "false",
                "class": "letters",
            }
        ),
    )
