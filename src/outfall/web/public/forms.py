from typing import Any

from django import forms

from outfall.web.public.actions import LONGEST_DESCRIPTION
from outfall.web.public.services import SERVICES
from outfall.web.ui.fields import EmailField, LineField, PhoneField, TextField
from outfall.web.ui.forms import EditForm, Form

_NO_PIN = {"invalid": "The pin could not be read. Place it again, or give an address."}


class ReportForm(Form):
    service = forms.ChoiceField(
        label="What do you see?",
        choices=[(code, one.name) for code, one in SERVICES.items()],
        error_messages=dict.fromkeys(("required", "invalid_choice"), "Choose the closest."),
    )
    ongoing = forms.BooleanField(label="It is happening right now", required=False)
    address = LineField(label="Address, corner or landmark", required=False, max_length=300)
    lat = forms.FloatField(label="Pin", required=False, widget=forms.HiddenInput, error_messages=_NO_PIN)
    lon = forms.FloatField(label="Pin", required=False, widget=forms.HiddenInput, error_messages=_NO_PIN)
    description = TextField(label="Anything else?", required=False, max_length=LONGEST_DESCRIPTION, rows=2)
    name = LineField(label="Your name", required=False, widget=forms.TextInput({"autocomplete": "name"}))
    phone = PhoneField(required=False, widget=forms.TextInput({"type": "tel", "autocomplete": "tel"}))
    email = EmailField(label="E-mail", required=False, widget=forms.EmailInput({"autocomplete": "email"}))
    trap = forms.CharField(
        label="Leave this empty", required=False, widget=forms.TextInput({"autocomplete": "off", "tabindex": "-1"})
    )

    def clean(self) -> None:
        """Whoever fills the hidden box is told, in case it was a person's browser: no report may vanish unsaid."""
        if self.cleaned_data.pop("trap", ""):
            self.add_error("trap", "Clear this box, which is there to catch programs, and send again.")
        if self.cleaned_data.get("address") == "" and not self.data.get("lat"):
            self.add_error("address", "Say where it is.")
        for name in ("lat", "lon"):
            if self.errors.pop(name, None) and "address" not in self.errors:
                self.add_error("address", _NO_PIN["invalid"])


class ReplyForm(Form):
    text = TextField(label="Write to the sender", max_length=2000, rows=2)


class PublishForm(EditForm):
    public_place = LineField(label="Place", required=False, help_text="A street is safer than a house number.")
    public_words = TextField(label="What was reported", required=False, max_length=1000, rows=2)
    public_outcome = TextField(label="What was done", required=False, max_length=1000, rows=2)
    public_pin = forms.BooleanField(label="Give the pin, rounded to about a block", required=False)

    def __init__(self, *args: Any, has_pin: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not has_pin:
            del self.fields["public_pin"]


class PageForm(EditForm):
    is_on = forms.BooleanField(label="Take reports and answer questions online", required=False)
    notice = TextField(
        label="The town's own words",
        required=False,
        max_length=500,
        help_text="Shown above the form: when reports are read, say, or a number for nights and weekends.",
    )
