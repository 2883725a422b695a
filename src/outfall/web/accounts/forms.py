from typing import Any

from django import forms
from django.contrib.auth import forms as auth
from django.http import HttpRequest

from outfall.web.accounts.lockout import knows_password

PASSWORD_HELP = "At least 10 characters. A few unrelated words work well."
WRONG_CODE = "That code is wrong, or was already used. Wait for the next one, and check the phone's clock."


class SignInForm(auth.AuthenticationForm):
    error_messages = {
        **auth.AuthenticationForm.error_messages,
        "invalid_login": "That e-mail and password do not match an account. Check both and try again.",
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].widget = forms.EmailInput({"autocomplete": "username", "autofocus": True})


class PasswordForm(auth.PasswordChangeForm):
    error_messages = {
        "password_mismatch": "The two passwords differ. Type the same one twice.",
    }

    def __init__(self, request: HttpRequest, *args: Any) -> None:
        super().__init__(request.user, *args)
        self.request = request
        self.fields["old_password"].label = "Current password"
        self.fields["new_password1"].help_text = PASSWORD_HELP
        self.fields["new_password2"].label = "New password again"
        self.fields["new_password2"].help_text = ""

    def clean_old_password(self) -> str:
        return _own_password(self.request, self.cleaned_data["old_password"])


class CodeForm(forms.Form):
    code = forms.CharField(
        max_length=40,
        help_text="The six digits that your authenticator app shows for Outfall, or one of your recovery codes.",
        widget=forms.TextInput({"autocomplete": "one-time-code", "autocapitalize": "none", "autofocus": True}),
    )


class ConfirmForm(forms.Form):
    """Asks for the password, so that an unattended screen is not enough."""

    password = forms.CharField(
        label="Your password", strip=False, widget=forms.PasswordInput({"autocomplete": "current-password"})
    )

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request.POST or None)
        self.request = request

    def clean_password(self) -> str:
        return _own_password(self.request, self.cleaned_data["password"])


class TurnOnForm(ConfirmForm):
    code = forms.CharField(
        label="The six digits that the app shows",
        max_length=40,
        widget=forms.TextInput({"autocomplete": "one-time-code", "inputmode": "numeric"}),
    )

    field_order = ["code"]


def _own_password(request: HttpRequest, password: str) -> str:
    if not knows_password(request, password):
        raise forms.ValidationError("This is not your current password.")
    return password
