from typing import Any

from django import forms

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


class PersonForm(EditForm):
    name = LineField(help_text="The full legal name, as it should stand on a notice.")
    kind = forms.ChoiceField(choices=Person.Kind.choices, initial=Person.Kind.INDIVIDUAL, widget=forms.RadioSelect)
    care_of = LineField(label="Care of or attention", required=False)
    mailing_address = TextField(required=False, max_length=400, help_text="As on an envelope, without the name.")
    phone = PhoneField(required=False)
    email = EmailField(label="E-mail", required=False)
    notes = TextField(required=False)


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
