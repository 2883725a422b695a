from django import forms

from outfall.web.ui.fields import DateField, LineField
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
