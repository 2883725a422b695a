import re
from typing import Any

from django import forms
from django.utils import timezone

from outfall.web.accounts.forms import PASSWORD_HELP
from outfall.web.accounts.models import User
from outfall.web.matters.assignees import staff
from outfall.web.towns.access import Actor
from outfall.web.towns.links import find_link
from outfall.web.towns.models import Invitation, Role
from outfall.web.ui.fields import EmailField, LineField, TextField
from outfall.web.ui.forms import Form

ROLES = [
    (Role.READ_ONLY.value, "Read-only: sees the town's records and changes nothing"),
    (Role.INSPECTOR.value, "Inspector: also records what is found, and adds people, properties and files"),
    (Role.COORDINATOR.value, "Coordinator: also takes legal steps, and keeps prior offenses and the letterhead"),
    (Role.ADMINISTRATOR.value, "Administrator: also manages the staff and reads the log"),
]


class RoleForm(Form):
    role = forms.TypedChoiceField(choices=ROLES, coerce=lambda value: Role(int(value)), widget=forms.RadioSelect)


class InviteForm(RoleForm):
    name = LineField(label="Full name")
    email = EmailField(label="E-mail", help_text="They will sign in with it.")

    field_order = ["name", "email", "role"]


class NewPasswordForm(Form):
    password = forms.CharField(
        strip=False, help_text=PASSWORD_HELP, widget=forms.PasswordInput({"autocomplete": "new-password"})
    )
    again = forms.CharField(
        label="Password again", strip=False, widget=forms.PasswordInput({"autocomplete": "new-password"})
    )

    def clean_again(self) -> str:
        again: str = self.cleaned_data["again"]
        if again != self.cleaned_data.get("password", again):
            raise forms.ValidationError("The two passwords differ. Type the same one twice.")
        return again


class NewAccountForm(NewPasswordForm):
    name = LineField(label="Full name", widget=forms.TextInput({"autocomplete": "name"}))
    email = EmailField(
        label="E-mail", help_text="You will sign in with it.", widget=forms.EmailInput({"autocomplete": "username"})
    )

    field_order = ["name", "email"]


class SharedPasswordForm(NewPasswordForm):
    others = TextField(
        label="Links from your other towns",
        required=True,
        help_text="Your account also belongs to another town, and no town may change its password alone. Paste a "
        "password link from each of the others: from its e-mail, or from its administrator.",
    )

    field_order = ["others"]

    def clean_others(self) -> list[Invitation]:
        tokens = re.findall(r"[0-9a-f]{32}\.[\w-]{43}", self.cleaned_data["others"])
        return [link for token in tokens if (link := find_link(token, timezone.now()))]


class ForgotForm(Form):
    email = EmailField(label="E-mail", widget=forms.EmailInput({"autocomplete": "username", "autofocus": True}))


class HandOverForm(Form):
    """It asks for a colleague only if there is work to give."""

    def __init__(self, *args: Any, actor: Actor, leaver: User, has_work: bool, **kwargs: Any) -> None:
        super().__init__(*args, actor=actor, **kwargs)
        self.colleagues = {str(user.pk): user for user in staff(actor).exclude(pk=leaver.pk)}
        self.fields["successor"] = forms.ChoiceField(
            label="Give all of it to",
            choices=[*((pk, user.name) for pk, user in self.colleagues.items()), ("nobody", "Nobody yet")],
            required=has_work,
            widget=forms.RadioSelect if has_work else forms.HiddenInput,
        )

    def clean_successor(self) -> User | None:
        return self.colleagues.get(self.cleaned_data["successor"])
