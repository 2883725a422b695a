from typing import Any

from django import forms
from django.db.models import IntegerField, Q, QuerySet

from outfall.web.activities import program
from outfall.web.activities.actions import TOTALS
from outfall.web.activities.kinds import ASKS, MEASURES, label_of
from outfall.web.activities.models import STANDING, Activity, Opening, Removable
from outfall.web.files.forms import FilesField
from outfall.web.matters.step_forms import rule_field
from outfall.web.towns.access import Actor
from outfall.web.ui.fields import DateField, LineField, NumberField, TextField
from outfall.web.ui.forms import EditForm, Form
from outfall.web.ui.lists import matching


class DatedForm(EditForm):
    """Its own fields come between the date and the notes."""

    day = DateField(label="Date")

    def __init__(self, *args: Any, own: dict[str, forms.Field], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        assert self.actor
        self.fields |= own | {"notes": TextField(required=False, rows=2), "files": FilesField(required=False)}
        self.fields["files"].label = "Photos or papers"
        if isinstance(self.record, Removable):
            self.initial.update(
                {name: getattr(self.record, name) for name in (*own, "notes") if hasattr(self.record, name)}
            )
            self.initial["files"] = list(self.record.files.all())
        else:
            self.initial["day"] = self.actor.today


class AmountField(NumberField):
    def prepare_value(self, value: Any) -> Any:
        return f"{value:.12g}" if isinstance(value, float) else value

    def clean(self, value: Any) -> float | None:
        number = super().clean(value)
        return number if number is None or self.whole else float(number)


class ActivityForm(DatedForm):
    def __init__(self, *args: Any, kind: str, **kwargs: Any) -> None:
        asks = ASKS[kind]
        own = {name: self._field(name, required=asks.one_of == (name,)) for name in asks.columns}
        super().__init__(*args, own={"title": LineField(), **own}, **kwargs)
        for name in ("day", "title", *own):
            self.fields[name].label = label_of(kind, name)
        if "fixed_on" not in own:
            self.fields["day"].help_text = "For work over several days, the last. It decides the reporting year."

    @staticmethod
    def _field(name: str, *, required: bool) -> forms.Field:
        column: Any = Activity._meta.get_field(name)
        if name in MEASURES:
            return AmountField(whole=isinstance(column, IntegerField), required=required)
        if column.choices:
            return forms.ChoiceField(choices=[("", "Choose…"), *column.choices], required=required)
        if name == "fixed_on":
            return DateField(required=required)
        return LineField(max_length=column.max_length, required=required)


class ProgramStepForm(DatedForm):
    def __init__(self, *args: Any, actor: Actor, name: str, **kwargs: Any) -> None:
        self.rule, step = actor.town.rules.events[name], kwargs.get("record")
        self.waiting = {} if step else {str(one.start.pk): one for one in program.waiting_for(actor, name)}
        own: dict[str, forms.Field] = {}
        if self.waiting:
            own["answers"] = forms.ChoiceField(
                label="Which duty does it meet?",
                choices=[(key, one.label) for key, one in self.waiting.items()],
                widget=forms.RadioSelect,
                initial=next(iter(self.waiting)) if len(self.waiting) == 1 else None,
            )
        else:
            own["subject"] = LineField(
                label="What it is about", required=False, help_text="A few words that tell it from others on Today."
            )
        own |= {f"step_{key}": rule_field(rule) for key, rule in self.rule.fields.items()}
        super().__init__(*args, actor=actor, own=own, **kwargs)
        self.initial.update({f"step_{key}": text for key, text in (step.values if step else {}).items()})

    def given(self) -> dict[str, Any]:
        data = dict(self.cleaned_data)
        values = {key: data.pop(f"step_{key}") for key in self.rule.fields}
        if self.waiting:
            start = self.waiting[data["answers"]].start
            data |= {"answers": start, "subject": start.subject}
        return data | {"values": values}


class RemoveForm(Form):
    reason = LineField(label="Why is it being removed?", max_length=300)


class OpeningForm(EditForm):
    permit_began_on = DateField(label="Date the permit began", required=False)
    began_on = DateField(
        label="First day of the records in Outfall",
        required=False,
        help_text="The totals below run from the day the permit began to the day before this.",
    )

    def __init__(self, *args: Any, record: Opening, **kwargs: Any) -> None:
        super().__init__(*args, record=record, **kwargs)
        for name in TOTALS:
            label = str(Opening._meta.get_field(name).verbose_name).capitalize()  # type: ignore[union-attr]
            self.fields[name] = NumberField(whole=True, required=False, label=label)
        self.fields["source"] = TextField(
            label="Where these come from", max_length=2000, rows=2, required=False, help_text="Such as the last report."
        )
        self.initial.update({name: getattr(record, name) for name in (*TOTALS, "source")})


class LogFilter(forms.Form):
    q = LineField(label="Search", required=False, widget=forms.SearchInput())
    kind = forms.ChoiceField(required=False, choices=[("", "Every kind"), *Activity.Kind.choices])
    show = forms.ChoiceField(required=False, choices=[("", "Entries that count"), ("removed", "Removed entries")])
    since = DateField(label="From", required=False)
    until = DateField(label="Through", required=False)

    def rows(self, actor: Actor) -> QuerySet[Activity]:
        self.is_valid()
        data = self.cleaned_data
        paths = {"kind": "kind", "since": "day__gte", "until": "day__lte"}
        wanted = Q(**{path: data[name] for name, path in paths.items() if data.get(name)})
        wanted &= matching(data.get("q", ""), "title", "notes", "place", "done_by")
        found = Activity.objects.visible_to(actor).filter(wanted, ~STANDING if data.get("show") else STANDING)
        return found.order_by("-day", "-pk")
