"""Whether a project needs a permit. The question is a GET, so that its answer has an address to pass on."""

from typing import Any

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from outfall.law import Rulebook
from outfall.law.schema.standards import PermitRule
from outfall.readers.errors import InputError
from outfall.review import permit_required, read_project
from outfall.web.reviews.entry.keyed import LAND_USES
from outfall.web.reviews.plans import start_project
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role
from outfall.web.ui.fields import DateField, LineField, NumberField
from outfall.web.ui.forms import Form

_UNKNOWN = ("", "Not known")
_KINDS = [("new", "New development"), ("redevelopment", "Redevelopment"), ("roadway_maintenance", "Road maintenance")]
_ASKED_FOR = {
    "dwelling_units": ["dwelling_units"],
    "net_impervious_sqft": ["impervious_existing_sqft", "impervious_proposed_sqft"],
    "disturbed_sqft": ["disturbed_sqft"],
}
_COMMON = "common_"


def _area(label: str, help_text: str = "") -> NumberField:
    return NumberField(label=f"{label} (sq ft)", whole=False, required=False, help_text=help_text)


class PermitForm(Form):
    """Asks only what the town's thresholds turn on."""

    kind = forms.ChoiceField(label="Kind of project", choices=[_UNKNOWN, *_KINDS], required=False)
    land_use = forms.ChoiceField(choices=[_UNKNOWN, *LAND_USES.items()], required=False)
    dwelling_units = NumberField(whole=True, required=False)
    disturbed_sqft = _area("Area disturbed", "An acre is 43,560 sq ft.")
    impervious_existing_sqft = _area("Impervious area now", "Roofs, paving and other ground that sheds rain.")
    impervious_proposed_sqft = _area("Impervious area when built", "All of it, old and new.")
    common_disturbed_sqft = _area("Area disturbed by the whole plan")
    common_net_impervious_sqft = _area("Net new impervious area of the whole plan")

    def __init__(self, *args: Any, rule: PermitRule) -> None:
        super().__init__(*args)
        asked = {"kind", "land_use", *(name for one in rule.thresholds for name in _ASKED_FOR[one.measure])}
        asked |= {_COMMON + one.measure for one in rule.thresholds if one.common_plan}
        self.fields = {name: field for name, field in self.fields.items() if name in asked}

    def clean(self) -> None:
        for name, value in list(self.cleaned_data.items()):
            try:
                read_project(_facts({name: value}))
            except InputError as error:
                self.add_error(name, error.message)

    @property
    def common(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith(_COMMON)]

    @property
    def in_common_plan(self) -> bool:
        return any(field.value() for field in self.common)


class StartForm(Form):
    name = LineField(label="Name of the project")
    received_on = DateField(label="Date received")


def _facts(answers: dict[str, Any]) -> dict[str, Any]:
    facts: dict[str, Any] = {}
    for name, value in answers.items():
        if value not in (None, ""):
            under = facts.setdefault("common_plan", {}) if name.startswith(_COMMON) else facts
            under[name.removeprefix(_COMMON)] = str(value)
    return facts


def answer_context(rules: Rulebook, form: PermitForm) -> dict[str, Any]:
    answer = permit_required(rules, read_project(_facts(form.cleaned_data)))
    missing = [form[key.replace("common_plan, ", _COMMON)] for key in answer.missing]
    section = rules.section(answer.cite)
    deciding_first = sorted(answer.why, key=lambda line: f"({section})" not in line)
    return {"answer": answer, "section": section, "why": deciding_first, "missing": missing}


@town_view(Role.READ_ONLY)
def permit(request: HttpRequest, actor: Actor) -> HttpResponse:
    rules = actor.town.rules
    if rules.review is None or not rules.standards:
        raise Http404
    if request.method == "POST":
        actor.require(Role.COORDINATOR)
    form = PermitForm(request.GET or None, rule=rules.review.permit)
    start = StartForm(request.POST or None, actor=actor, initial={"received_on": actor.today})
    context: dict[str, Any] = {"form": form, "start": start}
    if form.is_valid():
        facts = _facts(form.cleaned_data)
        if start.is_valid():
            with start.catching():
                name, received_on = start.cleaned_data["name"], start.cleaned_data["received_on"]
                revision = start_project(start.once(), name, received_on, {"project": {"name": name} | facts})
                return redirect(revision)
        context |= answer_context(rules, form)
    return render(request, "reviews/permit.html", context)
