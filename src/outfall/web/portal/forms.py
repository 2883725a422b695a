from typing import Any

from django import forms

from outfall.law.schema.procedure import SentIn
from outfall.web.files.actions import MAX_BYTES, MAX_MEGABYTES
from outfall.web.matters.step_forms import StepForm
from outfall.web.portal import uploads
from outfall.web.portal.models import Arrival
from outfall.web.ui.fields import LineField, TextField
from outfall.web.ui.forms import EditForm, Form


class ManyFiles(forms.FileInput):
    allow_multiple_selected = True


class SendForm(Form):
    sender = LineField(label="Your name", max_length=200, widget=forms.TextInput({"autocomplete": "name"}))
    title = LineField(label="Your title", max_length=200, help_text="Such as owner, president or engineer.")
    message = TextField(required=False, max_length=5000, rows=5)
    files = forms.Field(
        required=False,
        widget=ManyFiles(
            {
                "data-file-bytes": MAX_BYTES,
                "data-total-bytes": uploads.MEGABYTES_A_SENDING * 2**20,
                "data-most-files": uploads.MOST_FILES,
            }
        ),
        help_text=f"Choose again to add more. {uploads.TYPES}. Up to {MAX_MEGABYTES} MB each, and "
        f"{uploads.MOST_FILES} files or {uploads.MEGABYTES_A_SENDING} MB in all.",
    )  # type: ignore[assignment]

    def __init__(self, *args: Any, offer: SentIn, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["message"].help_text = offer.help
        self.fields["files"].required = offer.needs_file
        if offer.statement:
            unticked = {"required": "Tick the statement to sign it."}
            self.fields["ticked"] = forms.BooleanField(label=offer.statement, error_messages=unticked)
        else:
            del self.fields["title"]


class AcceptForm(StepForm):
    """The step's own form, less what the arrival settles."""

    def __init__(self, *args: Any, arrival: Arrival, **kwargs: Any) -> None:
        super().__init__(*args, initial={"signer": arrival.sender, "title": arrival.title}, **kwargs)
        self.arrival = arrival
        del self.fields["at"]
        self.fields["files"].label = "Further photos or papers"
        self.fields["note"].max_length = 2000  # type: ignore[attr-defined]

    def clean(self) -> dict[str, Any]:
        return {**self.cleaned_data, "at": self.arrival.arrived_at}


class AddressForm(EditForm):
    public_address = LineField(
        required=False,
        max_length=92,
        help_text="Such as https://stormwater.example.org. Letters already issued keep the address printed on them.",
        widget=forms.TextInput({"inputmode": "url", "autocapitalize": "none", "spellcheck": "false"}),
    )


class ReturnForm(Form):
    reason = TextField(
        label="Why is it being returned?",
        max_length=2000,
        rows=3,
        help_text="The sender sees these words on their page. Nothing is mailed, so tell them too if a date is near.",
    )
