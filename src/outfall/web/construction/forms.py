"""The checklist of a site, a qualified inspector, and a bond that already exists."""

from datetime import date
from typing import Any

from django import forms

from outfall.law.schema.construction import POSTED
from outfall.web.construction.checklist import site_checklist
from outfall.web.construction.models import Inspector
from outfall.web.fieldwork.questions import ChecklistForm
from outfall.web.files.forms import FilesField
from outfall.web.matters.assignees import staff
from outfall.web.matters.forms import PlaceField
from outfall.web.matters.models import Matter
from outfall.web.matters.step_forms import input_name, rule_field
from outfall.web.matters.steps import Draft
from outfall.web.permits.forms import HolderForm
from outfall.web.phone.forms import RecordForm
from outfall.web.towns.access import Actor
from outfall.web.ui.fields import DateField, LineField, MomentField, TextField
from outfall.web.ui.forms import Form


class InspectionForm(ChecklistForm, RecordForm):
    at = MomentField(label="When was it made?", required=False, time_required=True, help_text="Leave empty for now.")

    def __init__(self, *args: Any, actor: Actor, **kwargs: Any) -> None:
        permits = Matter.objects.visible_to(actor).filter(kind=Matter.Kind.PERMIT)
        checklist = site_checklist(actor.town.rules)
        super().__init__(*args, actor=actor, checklist=checklist, name="permit", records=permits, **kwargs)
        listed = Inspector.objects.visible_to(actor).order_by("name")
        self.fields["inspector"] = field = forms.ModelChoiceField(listed, label="Who inspected?", required=False)
        # One whose term has ended is not offered, but a phone may have held their name for days.
        others = [one for one in listed.exclude(user=actor.user) if one.qualified_on(actor.today)]
        field.widget.choices = [("", "I did"), *((one.pk, str(one)) for one in others)]

    def clean(self) -> dict[str, Any]:  # type: ignore[override]
        RecordForm.clean(self)
        return super().clean()

    def details(self) -> dict[str, Any]:
        data = self.cleaned_data
        given = {name: data[name] for name in ("answers", "inspector", "photos")}
        return given | {"notes": data["note"], "at": data["at"] or data["saved_at"]}


class InspectorForm(Form):
    version = forms.IntegerField(widget=forms.HiddenInput, initial=0)
    name = LineField(label="Or a consultant's name", max_length=200, required=False)
    firm = LineField(label="Their firm", max_length=200, required=False)
    ground = LineField(label="Training or experience", max_length=500, help_text="Each inspection records this.")
    since = DateField(label="Qualified from")
    until = DateField(label="Qualified through", required=False, help_text="When a certificate or a contract ends.")

    def __init__(self, *args: Any, actor: Actor, **kwargs: Any) -> None:
        super().__init__(*args, actor=actor, **kwargs)
        self.fields["user"] = forms.ModelChoiceField(
            staff(actor), label="One of the staff", required=False, empty_label="None: a consultant"
        )
        self.order_fields(["user"])


class ExistingBondForm(HolderForm):
    def __init__(self, *args: Any, actor: Actor, **kwargs: Any) -> None:
        super().__init__(*args, actor=actor, **kwargs)
        self.book = actor.town.rules
        self.fields["place"] = PlaceField(actor)
        self.fields["summary"] = TextField(label="What work does it secure?", max_length=2000, rows=2)
        asked = self.book.events[POSTED].fields
        own: dict[str, Any] = {"at": DateField(label="Date posted")}
        own |= {input_name(name): rule_field(rule) for name, rule in asked.items() if name != "first_posted"}
        own["files"] = FilesField(label="Papers", required=False)
        self.fields |= own
        self.own_fields = [self[name] for name in own]

    def opening(self) -> dict[str, Any]:
        """The keyword arguments of ``open_permit``."""
        data, first = self.cleaned_data, self.book.ordinance.effective
        at: date = data["at"]
        values = {name: data.get(input_name(name)) for name in self.book.events[POSTED].fields}
        # Nothing is computed from a step older than the ordinance, so a bond that was held on that day starts on it.
        values["first_posted"] = at if at < first else None
        steps = [Draft(POSTED, max(at, first), values, files=data["files"])]
        return {"place": data["place"], "summary": data["summary"], "steps": steps, **self.who(), **self.consent()}
