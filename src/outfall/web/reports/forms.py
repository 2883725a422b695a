from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms

from outfall.ms4.reports.values import Figure, Narrative, Report
from outfall.web.reports.actions import NamesComplainant
from outfall.web.ui.fields import LineField, NumberField, TextField
from outfall.web.ui.forms import Form


class AnswerForm(Form):
    """Asks about a complainant's name only once one has been found."""

    version = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if "anyway" in self.data:
            self._ask()

    @contextmanager
    def catching(self) -> Iterator[None]:
        with super().catching():
            try:
                yield
            except NamesComplainant:
                self._ask()
                raise

    def _ask(self) -> None:
        label = "Keep it: it does not show that this person complained"
        self.fields["anyway"] = forms.BooleanField(label=label, required=False)


class OverrideForm(AnswerForm):
    value = NumberField(whole=False, label="The figure to report")
    reason = TextField(
        label="Why the records do not give it",
        max_length=1000,
        help_text="This is printed in the report, with your name and the computed figure.",
    )


class NarrativeForm(AnswerForm):
    text = TextField(label="Your answer", required=False, widget=forms.Textarea({"rows": 12}))


class MeasureForm(AnswerForm):
    measure = LineField(max_length=200)
    goal = TextField(max_length=2000, required=False)
    text = TextField(label="Status", required=False, help_text="Where it stands, and what was done this year.")
    responsible = LineField(label="Who is responsible", max_length=200, required=False)


class ConfirmationForm(Form):
    zeros = forms.MultipleChoiceField(required=False)
    reviewed = forms.MultipleChoiceField(required=False)

    def __init__(self, *args: Any, report: Report, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, kind in (("zeros", Figure), ("reviewed", Narrative)):
            offered = [(one.id, one.ask) for one in report.items if isinstance(one, kind)]
            self.fields[name].choices = offered  # type: ignore[attr-defined]


class FilingForm(Form):
    seen = forms.CharField(widget=forms.HiddenInput)
    reason = TextField(label="Why it is amended", max_length=2000, help_text="This is printed in the report.")
    unfinished = forms.BooleanField(label="File it with these questions unanswered", required=False)

    def __init__(self, *args: Any, amends: bool, report: Report, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not amends:
            del self.fields["reason"]
        if not report.unanswered:
            del self.fields["unfinished"]
