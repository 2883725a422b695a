from typing import Any

from django import forms

from outfall.law.schema import spills as names
from outfall.law.spills import rule_of
from outfall.web.files.forms import FilesField
from outfall.web.matters.forms import PartyForm, PlaceField
from outfall.web.matters.models import Matter, Party
from outfall.web.matters.step_forms import rule_field
from outfall.web.spills.directory import Directory
from outfall.web.spills.models import Contact
from outfall.web.towns.access import Actor
from outfall.web.ui.fields import LineField, MomentField, PhoneField, TextField
from outfall.web.ui.forms import EditForm, Form

OTHER = "other"
WAYS_TO_TELL = ("phone", "in_person", "fax", "email")


def _event_fields(actor: Actor, event: str) -> dict[str, forms.Field]:
    return {name: rule_field(rule) for name, rule in actor.town.rules.events[event].fields.items()}


def _moment(label: str, help_text: str = "Leave empty for now.") -> MomentField:
    return MomentField(label=label, required=False, time_required=True, help_text=help_text)


class SpillForm(Form):
    """Takes a spill as a new matter or, given ``matter``, adds it to that."""

    def __init__(self, *args: Any, actor: Actor, directory: Directory, matter: Matter | None, **kwargs: Any) -> None:
        super().__init__(*args, actor=actor, **kwargs)
        self.callees = {callee.key: callee for callee in directory.everyone}
        self.fields |= _event_fields(actor, names.REPORTED)
        self.detail_names = [name for name in self.fields if name != "material"]
        self.fields["material"].required = False
        self.fields["summary"] = TextField(
            label="What happened?", max_length=2000, rows=2, required=not matter, help_text="A few words are enough."
        )
        self.fields["reached"] = forms.MultipleChoiceField(
            label="Whom have you reached already?",
            choices=[(key, callee.name) for key, callee in self.callees.items()],
            widget=forms.CheckboxSelectMultiple,
            required=False,
        )
        self.fields["at"] = _moment("When it came in")
        self.fields["files"] = FilesField(label="Photos or papers", required=False)
        if matter is None:
            sources = [choice for choice in Matter.Source.choices if choice[0] != Matter.Source.PAPER]
            self.fields["place"] = PlaceField(actor)
            self.fields["name"] = LineField(label="Caller's name", required=False)
            self.fields["phone"] = PhoneField(label="Number to call them back", required=False)
            self.fields["source"] = forms.ChoiceField(label="How it came in", choices=sources, required=False)

    @property
    def showing(self) -> str:
        """The material whose call list is showing."""
        assert self.actor
        chosen = self["material"].value()
        return str(chosen) if chosen in rule_of(self.actor.town.rules).materials else names.UNKNOWN

    @property
    def folds(self) -> list[tuple[str, list[forms.BoundField], bool]]:
        """The title and fields of each optional group, and whether it holds anything to be seen."""
        groups = {
            "Who is calling": ["name", "phone"],
            "Calls already made": ["reached"],
            "What and how much": [*self.detail_names, "files"],
            "When it came in": ["at", "source"],
        }
        folds = []
        for title, wanted in groups.items():
            if fields := [self[name] for name in wanted if name in self.fields]:
                typed = any(self.data.get(one.name) for one in fields if one.name != "source")
                folds.append((title, fields, typed or any(one.errors for one in fields)))
        return folds

    def details(self) -> dict[str, Any]:
        data = {**self.cleaned_data, "material": self.showing}
        data["reached"] = [self.callees[key].values for key in data["reached"]]
        if "place" in data:
            data["complainant"] = {name: data.pop(name) for name in ("name", "phone")}
            data["source"] = data["source"] or Matter.Source.COMPLAINT
        return data


class CallForm(Form):
    def __init__(self, *args: Any, actor: Actor, **kwargs: Any) -> None:
        super().__init__(*args, actor=actor, **kwargs)
        self.callees = {callee.key: callee for callee in Directory.of(actor).everyone}
        choices = [*((key, callee.name) for key, callee in self.callees.items()), (OTHER, "Someone else")]
        self.fields["who"] = forms.ChoiceField(label="Who was called?", choices=choices, widget=forms.RadioSelect)
        self.fields |= {name: one for name, one in _event_fields(actor, names.CALLED).items() if name != "agency"}
        self.fields["called"].label = "If someone else, who?"
        self.fields["at"] = _moment("When")
        self.fields["note"] = TextField(required=False, rows=2)

    def clean(self) -> None:
        if self.cleaned_data.get("who") in self.callees and self.cleaned_data.get("called"):
            self.add_error("called", "Choose “Someone else” above, or clear this name.")

    @property
    def name(self) -> str:
        callee = self.callees.get(self.cleaned_data["who"])
        return callee.name if callee else str(self.cleaned_data["called"])

    def details(self) -> dict[str, Any]:
        data = dict(self.cleaned_data)
        callee = self.callees.get(data.pop("who"))
        return data | (callee.values if callee else {})


class IdentifyForm(Form):
    def __init__(self, *args: Any, actor: Actor, **kwargs: Any) -> None:
        super().__init__(*args, actor=actor, **kwargs)
        self.fields |= _event_fields(actor, names.IDENTIFIED)
        self.fields["at"] = _moment("When this was learned")
        self.fields["note"] = TextField(label="How it is known", required=False, rows=2)


class ResponsibleForm(PartyForm):
    def __init__(self, *args: Any, actor: Actor, **kwargs: Any) -> None:
        super().__init__(*args, actor=actor, **kwargs)
        del self.fields["violations"], self.fields["for_state"]
        self.fields["role"].initial = Party.Role.OPERATOR
        methods = names.choices(actor.town.rules, names.TOWN_TOLD, "method")
        self.fields["told_by"] = forms.ChoiceField(
            label="Did the report of this spill come from them?",
            choices=[("", "No"), *((key, f"Yes: {methods[key].lower()}") for key in WAYS_TO_TELL if key in methods)],
            widget=forms.RadioSelect,
            required=False,
            initial="",
        )
        self.fields["knew_at"] = _moment(
            "When did they first know of it, or suspect it?",
            "Their deadlines run from this. Left empty, it is the time of their report, or now if they made none.",
        )


class NumberForm(Form):
    phone = PhoneField(label="Phone number", required=False, help_text="One number. An extension may follow it.")
    note = LineField(required=False, help_text="Shown beside the number, such as its hours or whom to ask for.")
    version = forms.IntegerField(widget=forms.HiddenInput, initial=0)


class ContactForm(EditForm):
    name = LineField(help_text="Such as the on-call foreman, a cleanup contractor or a state agency.")
    phone = PhoneField(label="Phone number", help_text="One number. An extension may follow it.")
    scope = forms.ChoiceField(
        label="When to call", choices=Contact.Scope.choices, widget=forms.RadioSelect, initial=Contact.Scope.URGENT
    )
    note = LineField(required=False, help_text="Shown beside the number, such as its hours or whom to ask for.")
