"""The forms for a case and its parties. Those for its steps are in ``step_forms``."""

import re
from typing import Any

from django import forms
from django.db.models import Q
from django.urls import reverse

from outfall.readers.errors import quoted
from outfall.web.files.forms import FilesField
from outfall.web.matters.assignees import staff
from outfall.web.matters.models import OPEN, Matter, Party
from outfall.web.matters.parties import MOST_VIOLATIONS
from outfall.web.places.addresses import address_key
from outfall.web.places.forms import PersonChoice, namesakes, refuse_double
from outfall.web.places.likeness import names_alike
from outfall.web.places.models import Person, Property
from outfall.web.towns.access import Actor
from outfall.web.towns.models import Town
from outfall.web.ui.fields import DateField, EmailField, LineField, MomentField, PhoneField, TextField
from outfall.web.ui.forms import EditForm, Form

MOST_SUGGESTIONS = 1000
_READDRESS = "Clear it here. If it is the right one, change it on their page afterwards."


class SuggestingInput(forms.TextInput):
    """A text box with suggestions, which the user is free to ignore. Those of a town's parcels come as they type."""

    template_name = "matters/suggesting_input.html"

    def __init__(self, suggestions: Any, parcels_of: Town | None = None) -> None:
        parcels = {"data-parcels": reverse("maps:addresses", args=[parcels_of.slug])} if parcels_of else {}
        super().__init__({"autocomplete": "off", **parcels})
        self.suggestions = suggestions

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        context = super().get_context(name, value, {**(attrs or {}), "list": f"{name}-suggestions"})
        return context | {"suggestions": self.suggestions}


class PlaceField(LineField):
    def __init__(self, actor: Actor, **kwargs: Any) -> None:
        known = Property.objects.visible_to(actor).order_by("-pk").values_list("address", "parcel")[:MOST_SUGGESTIONS]
        kwargs.setdefault("help_text", "An address, or words that let someone find it.")
        super().__init__(label="Where is it?", max_length=300, widget=SuggestingInput(known, actor.town), **kwargs)


class StaffChoice(forms.ModelChoiceField):  # type: ignore[type-arg]
    def __init__(self, actor: Actor, **kwargs: Any) -> None:
        super().__init__(
            staff(actor), **{"label": "Assigned to", "required": False, "empty_label": "Nobody yet", **kwargs}
        )


class DetailsForm(EditForm):
    place = forms.Field()
    summary = TextField(label="What is happening?", max_length=2000, help_text="A few words are enough.")
    name = LineField(label="Name", required=False)
    phone = PhoneField(required=False)
    email = EmailField(label="E-mail", required=False)

    def __init__(self, *args: Any, actor: Actor, **kwargs: Any) -> None:
        super().__init__(*args, actor=actor, **kwargs)
        self.fields["place"] = PlaceField(actor)
        if self.record:
            self.fields["opened_on"] = DateField(label="Opened on", required=False)
            self.initial["opened_on"] = getattr(self.record, "opened_on", None)
        if complainant := getattr(self.record, "complainant", None):
            self.initial.update(name=complainant.name, phone=complainant.phone, email=complainant.email)

    def details(self) -> dict[str, Any]:
        data = dict(self.cleaned_data)
        return {"complainant": {name: data.pop(name) for name in ("name", "phone", "email")}, **data}


class ComplaintForm(DetailsForm):
    source = forms.ChoiceField(
        label="How it came in",
        choices=[choice for choice in Matter.Source.choices if choice[0] != Matter.Source.PAPER],
        required=False,
    )
    received = MomentField(label="When it came in", required=False, help_text="Leave empty for now.")

    def __init__(self, *args: Any, actor: Actor, **kwargs: Any) -> None:
        super().__init__(*args, actor=actor, **kwargs)
        self.fields["assignee"] = StaffChoice(actor)
        self.fields["files"] = FilesField(label="Photos or papers", required=False)

    def clean_source(self) -> str:
        return str(self.cleaned_data["source"] or Matter.Source.COMPLAINT)


class PlanForm(EditForm):
    assignee = forms.Field()
    follow_up_on = DateField(label="Follow up on", required=False, help_text="The case appears on Today for this date.")
    follow_up = LineField(label="What to do then", required=False)

    def __init__(self, *args: Any, actor: Actor, **kwargs: Any) -> None:
        super().__init__(*args, actor=actor, **kwargs)
        self.fields["assignee"] = StaffChoice(actor)


class NoteForm(Form):
    note = TextField(label="Add a note", required=False, rows=2)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["files"] = FilesField(label="Photos or files", required=False)


class ReasonForm(Form):
    reason = TextField(label="Why?", max_length=2000, rows=2, help_text="This stays on the record.")


class CloseForm(EditForm):
    outcome = forms.ChoiceField(label="How did it end?", choices=Matter.Outcome.choices, widget=forms.RadioSelect)
    note = TextField(required=False, rows=2)

    def __init__(self, *args: Any, record: Matter, **kwargs: Any) -> None:
        super().__init__(*args, record=record, **kwargs)
        every, permit = Matter.Outcome, record.kind == Matter.Kind.PERMIT
        of_permits = (every.PERMIT_ENDED, every.DENIED, every.ABANDONED, every.NOT_NEEDED)
        own = [(one.value, one.label) for one in every if one == every.OTHER or (one in of_permits) == permit]
        self.fields["outcome"].choices = own  # type: ignore[attr-defined]


class MergeForm(Form):
    into = forms.Field()
    note = TextField(required=False, rows=2)

    def __init__(self, *args: Any, actor: Actor, matter: Matter, **kwargs: Any) -> None:
        super().__init__(*args, actor=actor, **kwargs)
        others = Matter.objects.visible_to(actor).filter(OPEN).exclude(pk=matter.pk).select_related("place")
        suggestions = [(one.number, one.place.address) for one in others[:MOST_SUGGESTIONS]]
        self.fields["into"] = LineField(label="Number of the case to keep open", widget=SuggestingInput(suggestions))

    def clean_into(self) -> Matter:
        assert self.actor
        typed = self.cleaned_data["into"]
        if not (found := Matter.objects.visible_to(self.actor).filter(numbered(typed)).first()):
            raise forms.ValidationError(
                f"There is no case {quoted(typed)}. Give its number, like {self.actor.today.year}-014."
            )
        return found


def numbered(text: str) -> Q:
    """The case that ``2026-14`` or ``Case 2026-014`` names. Other text names none."""
    match = re.fullmatch(r"(?:case )?#?(\d{4})[- ](\d{1,8})", text.strip(), re.IGNORECASE | re.ASCII)
    return Q(year=int(match[1]), serial=int(match[2])) if match else Q(pk=None)


class PartyFactsForm(EditForm):
    role = forms.ChoiceField(label="Their part in it", choices=Party.Role.choices, initial=Party.Role.OWNER)
    violations = forms.IntegerField(
        label="Number of separate violations",
        min_value=1,
        max_value=MOST_VIOLATIONS,
        initial=1,
        widget=forms.NumberInput({"class": "short"}),
        help_text="Every count of offenses is multiplied by this.",
    )
    for_state = forms.BooleanField(
        label="They are a state official or employee, and did this in their work", required=False
    )


class PartyForm(PartyFactsForm):
    """One of the town's people, or a new one."""

    person = forms.Field()
    name = LineField(required=False, help_text="The full legal name, as it should stand on a notice.")
    kind = forms.ChoiceField(choices=Person.Kind.choices, initial=Person.Kind.INDIVIDUAL, widget=forms.RadioSelect)
    mailing_address = TextField(required=False, max_length=400, help_text="As on an envelope, without the name.")
    field_order = ["person", "name", "kind", "mailing_address"]

    def __init__(self, *args: Any, actor: Actor, **kwargs: Any) -> None:
        super().__init__(*args, actor=actor, **kwargs)
        self.fields["person"] = PersonChoice(
            actor, label="Someone already on record", required=False, empty_label="Someone new"
        )

    def clean(self) -> None:
        person, name = self.cleaned_data.get("person"), self.cleaned_data.get("name")
        address = self.cleaned_data.get("mailing_address", "")
        if person and name and names_alike(name, person.name):
            # They were told that the name is on record, and chose that record. An address must not be lost by it.
            if address_key(address) not in ("", address_key(person.mailing_address)):
                self.add_error("mailing_address", f"The record of {person} does not have this address. {_READDRESS}")
        elif person and (name or address):
            self.add_error("person", "Choose someone on record, or give a new name and address, not both.")
        elif name:
            refuse_double(self, "name", namesakes(self.actor, name), "person with a similar name")
        elif not person and not self.errors.keys() & {"person", "name"}:
            self.add_error("name", "Give a name, or choose someone on record.")

    def details(self) -> dict[str, Any]:
        """The keyword arguments of ``add_party``."""
        data = dict(self.cleaned_data)
        new = {name: data.pop(name) for name in ("name", "kind", "mailing_address")}
        return {**data, "person": data["person"] or new}
