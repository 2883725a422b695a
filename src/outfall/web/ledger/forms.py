from typing import Any

from django import forms

from outfall.law import words
from outfall.web.ledger.books import Period
from outfall.web.ui.fields import DateField
from outfall.web.ui.forms import Form


class PeriodForm(Form):
    first = DateField(label="From")
    last = DateField(label="Through")

    def clean(self) -> None:
        first, last = self.cleaned_data.get("first"), self.cleaned_data.get("last")
        if first and last and last < first:
            self.add_error("last", f"This is before the first day, {words.day(first)}.")

    def period(self) -> Period:
        return Period(self.cleaned_data["first"], self.cleaned_data["last"])


class PayoffForm(Form):
    on = DateField(label="Day of payment", help_text="Any day, past or future.")

    def clean_on(self) -> Any:
        assert self.actor
        day, effective = self.cleaned_data["on"], self.actor.town.rules.ordinance.effective
        if day < effective:
            raise forms.ValidationError(f"This is before the ordinance took effect on {words.day(effective)}.")
        return day
