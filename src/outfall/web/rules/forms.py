from collections.abc import Sequence
from typing import Any, cast

from django import forms

from outfall.readers.errors import InputError
from outfall.readers.text import decode
from outfall.readers.yamlfile import MAX_BYTES
from outfall.web.ui.fields import DateField, LineField, TextField
from outfall.web.ui.forms import Form


class DaysForm(Form):
    first = DateField(label="Day closed")
    last = DateField(label="Through", required=False, help_text="For several days.")


class ClosureForm(DaysForm):
    reason = LineField(help_text="Such as a snowstorm. It is named wherever a deadline skips the day.")


class ReadingForm(Form):
    option = forms.CharField(widget=forms.HiddenInput)
    note = LineField(
        label="Who decided this, and why?", required=False, max_length=500, help_text="This goes in the town's log."
    )


class FigureForm(Form):
    """An amendment of one period or amount. ``figures`` are the choices, by group."""

    figure = forms.ChoiceField(label="What it changes")
    value = LineField(
        label="The new period or amount", max_length=40, help_text="Such as 30 days, 72 hours, 5 business days or $250."
    )
    effective = DateField(label="Date it takes effect")
    cite = LineField(label="The act that made it", max_length=100, help_text="Such as the number of the ordinance.")
    pending = forms.BooleanField(
        label="The act says that it also applies to pending matters",
        required=False,
        help_text="Deadlines still running on that date are then counted again, and earlier offenses get a lower fine. "
        "No lapsed right is revived, and no fine is raised backward.",
    )
    note = LineField(required=False, max_length=500, help_text="Such as who voted it, and when.")

    def __init__(self, *args: Any, figures: Sequence[Any], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        cast(forms.ChoiceField, self.fields["figure"]).choices = [("", "Choose one"), *figures]


class AmendmentFileForm(Form):
    file = forms.FileField(label="A YAML file", required=False)
    text = TextField(label="Or type or paste it", required=False, rows=12, max_length=MAX_BYTES, strip=False)

    def clean(self) -> None:
        """The file's text takes the place of the box's, so that a slip can be mended there."""
        if file := self.cleaned_data.get("file"):
            with self.catching():
                if file.size > MAX_BYTES:
                    raise InputError(f"The file is larger than {MAX_BYTES // 1_000_000} MB.", field="file")
                self.data = self.data.copy()  # type: ignore[attr-defined]
                self.data["text"] = self.cleaned_data["text"] = self.fields["text"].to_python(decode(file.read()))
        if not self.errors and not self.cleaned_data["text"].strip():
            self.add_error("file", "Choose a file, or type the amendment below.")
