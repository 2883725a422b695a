from typing import Any

from django import forms

from outfall.web.api.models import Scope
from outfall.web.api.tokens import may_hold
from outfall.web.towns.access import Actor
from outfall.web.ui.fields import DateField, LineField
from outfall.web.ui.forms import Form


class TokenForm(Form):
    name = LineField(max_length=80, help_text="The program that will use it. The log gives this name.")
    scopes = forms.MultipleChoiceField(
        label="What it may do",
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": "Choose at least one thing that it may do."},
    )
    expires_on = DateField(label="Last day", required=False, help_text="Without one, it works until it is revoked.")

    def __init__(self, *args: Any, actor: Actor, **kwargs: Any) -> None:
        super().__init__(*args, actor=actor, **kwargs)
        offered = [(scope.value, scope.label) for scope in Scope if may_hold(actor.role, scope)]
        self.fields["scopes"].choices = offered  # type: ignore[attr-defined]
