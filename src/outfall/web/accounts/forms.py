from typing import Any

from django import forms
from django.contrib.auth import forms as auth

PASSWORD_HELP = "At least 10 characters. A few unrelated words work well."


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
        "password_incorrect": "This is not your current password.",
        "password_mismatch": "The two passwords differ. Type the same one twice.",
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["old_password"].label = "Current password"
        self.fields["new_password1"].help_text = PASSWORD_HELP
        self.fields["new_password2"].label = "New password again"
        self.fields["new_password2"].help_text = ""
