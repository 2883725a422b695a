from collections.abc import Iterable
from typing import Any

from django import forms

from outfall.web.places.likeness import people_like, properties_like
from outfall.web.places.models import Person, Property
from outfall.web.towns.access import Actor
from outfall.web.ui.fields import DateField, EmailField, LineField, PhoneField, TextField
from outfall.web.ui.forms import EditForm, Form


class PersonChoice(forms.ModelChoiceField):  # type: ignore[type-arg]
    """One of the town's people, told apart from a namesake by their address."""

    def __init__(self, actor: Actor, **kwargs: Any) -> None:
        super().__init__(Person.objects.visible_to(actor).only("name", "mailing_address", "town"), **kwargs)

    def label_from_instance(self, obj: Person) -> str:
        return ", ".join([obj.name, *obj.mailing_address.splitlines()[:1]])


def refuse_double(form: Form, field: str, same: Iterable[Any], what: str, box: str = "another") -> None:
    """A second record for one person or place would split its history, so it is made only when the user says so."""
    if known := next(iter(same), None):
        form.fields[box] = forms.BooleanField(label=f"This is a different {what}", required=False)
        if not form.data.get(box) and not form.was_saved():
            form.add_error(field, f"{known} is already on record. Use that record, or tick that this is another.")


def namesakes(actor: Actor | None, name: str, but: object = None) -> list[Person]:
    assert actor
    return [one for one in people_like(actor, name) if one != but]


class PersonForm(EditForm):
    name = LineField(help_text="The full legal name, as it should stand on a notice.")
    kind = forms.ChoiceField(choices=Person.Kind.choices, initial=Person.Kind.INDIVIDUAL, widget=forms.RadioSelect)
    care_of = LineField(label="Care of or attention", required=False)
    mailing_address = TextField(required=False, max_length=400, help_text="As on an envelope, without the name.")
    phone = PhoneField(required=False)
    email = EmailField(label="E-mail", required=False)
    notes = TextField(required=False)

    def clean(self) -> None:
        if "name" in self.changed_data and (name := self.cleaned_data.get("name")):
            same = namesakes(self.actor, name, but=self.record)
            refuse_double(self, "name", same, "person with a similar name")


class PropertyForm(EditForm):
    address = LineField(
        label="Address or place", max_length=300, help_text="A street address, or words that let someone find it."
    )
    parcel = LineField(label="Parcel number", required=False, max_length=60, help_text="As the assessor writes it.")
    land_use = forms.ChoiceField(required=False, choices=[("", "Not known"), *Property.LandUse.choices])
    owner = forms.Field()
    new_owner = LineField(label="Or the name of an owner who is not in the list", required=False)
    notes = TextField(required=False)

    def __init__(self, *args: Any, actor: Actor, **kwargs: Any) -> None:
        super().__init__(*args, actor=actor, **kwargs)
        self.fields["owner"] = PersonChoice(actor, required=False, empty_label="Not known")

    def clean(self) -> None:
        assert self.actor
        if "address" in self.changed_data and (address := self.cleaned_data.get("address")):
            same = properties_like(self.actor, address, self.cleaned_data.get("parcel", ""))
            refuse_double(self, "address", [one for one in same if one != self.record], "property")
        if name := self.cleaned_data.get("new_owner"):
            same_name = namesakes(self.actor, name, but=getattr(self.record, "owner", None))
            refuse_double(self, "new_owner", same_name, "person with a similar name")

    def clean_new_owner(self) -> str:
        name: str = self.cleaned_data["new_owner"]
        if name and self.cleaned_data.get("owner") not in (None, getattr(self.record, "owner", None)):
            raise forms.ValidationError("Choose an owner from the list or type a new name, not both.")
        return name


class PriorOffenseForm(Form):
    committed_on = DateField(label="Date committed")
    description = LineField(max_length=300, help_text="What it was, and where the record of it is kept.")


class StrikeForm(Form):
    reason = LineField(max_length=300, help_text="The entry stays visible, struck out, with this reason.")
