"""People and properties."""

from typing import Annotated, Any

from django.shortcuts import get_object_or_404
from ninja import Query, Schema
from pydantic import Field

from outfall.readers.errors import within
from outfall.web.api.models import Scope
from outfall.web.api.v1.operations import Topic
from outfall.web.api.v1.paging import Named, Record, Search, page_of
from outfall.web.api.v1.values import (
    Change,
    Id,
    Input,
    Latitude,
    Line,
    Longitude,
    LongLine,
    Paragraph,
    Text,
    named,
    one_of,
)
from outfall.web.assets.actions import check_spot
from outfall.web.places import actions, models
from outfall.web.towns.access import Actor
from outfall.web.ui.lists import matching

topic = Topic("People and properties")
PersonKind = Annotated[str, one_of(models.Person.Kind.values)]
LandUse = Annotated[str, one_of(["", *models.Property.LandUse.values])]


class Person(Record):
    name: str
    kind: PersonKind
    care_of: str
    mailing_address: str
    phone: str
    email: str
    notes: str
    version: int


class NewPerson(Input):
    name: Line
    kind: PersonKind = "individual"
    care_of: Line = ""
    mailing_address: Paragraph = ""
    phone: Line = ""
    email: LongLine = ""
    notes: Text = ""


class PersonChange(NewPerson, Change):
    name: Line = ""


class Place(Schema):
    id: int
    address: str
    parcel: str
    lon: float | None
    lat: float | None


class Property(Place, Record):
    land_use: LandUse
    owner: Named | None
    notes: str
    version: int


class NewProperty(Input):
    address: LongLine
    parcel: Line = ""
    land_use: LandUse = ""
    owner: Id | None = Field(None, description="A person's id.")
    lon: Longitude | None = None
    lat: Latitude | None = None
    notes: Text = ""


class PropertyChange(NewProperty, Change):
    address: LongLine = ""


class PropertySearch(Search):
    parcel: Line | None = None
    owner: Id | None = None


@topic.reads("/people", page_of(Person))
def list_people(actor: Actor, query: Query[Search]) -> dict[str, Any]:
    """List people, companies and agencies."""
    found = matching(query.q, "name", "care_of", "mailing_address", "phone", "email")
    return query.by_id(models.Person.objects.visible_to(actor).filter(found))


@topic.does("POST /people", Scope.CASES, Person, status=201)
def add_person(actor: Actor, data: NewPerson) -> models.Person:
    """Add a person."""
    return actions.add_person(actor, **data.given())


@topic.reads("/people/{id}", Person)
def get_person(actor: Actor, id: Id) -> models.Person:
    """Read a person. The id of one who was merged gives the record that was kept."""
    found: models.Person = get_object_or_404(models.Person.objects.with_merged(actor), pk=id)
    return found.kept


@topic.does("PATCH /people/{id}", Scope.CASES, Person)
def change_person(actor: Actor, id: Id, data: PersonChange) -> models.Person:
    """Change a person."""
    return actions.edit_person(actor, get_person(actor, id), **data.given())


@topic.reads("/properties", page_of(Property))
def list_properties(actor: Actor, query: Query[PropertySearch]) -> dict[str, Any]:
    """List properties."""
    rows = models.Property.objects.visible_to(actor).filter(matching(query.q, "address", "parcel", "owner__name"))
    return query.by_id(query.narrow(rows, parcel="parcel", owner="owner").select_related("owner"))


@topic.does("POST /properties", Scope.CASES, Property, status=201)
def add_property(actor: Actor, data: NewProperty) -> models.Property:
    """Add a property."""
    return actions.add_property(actor, **_values(actor, data, models.Property()))


@topic.reads("/properties/{id}", Property)
def get_property(actor: Actor, id: Id) -> models.Property:
    """Read a property. The id of one that was merged gives the record that was kept."""
    found: models.Property = get_object_or_404(models.Property.objects.with_merged(actor), pk=id)
    return found.kept


@topic.does("PATCH /properties/{id}", Scope.CASES, Property)
def change_property(actor: Actor, id: Id, data: PropertyChange) -> models.Property:
    """Change a property."""
    place = get_property(actor, id)
    return actions.edit_property(actor, place, **_values(actor, data, place))


def check_position(values: dict[str, Any], before: Any = None) -> None:
    """Half of a position is refused by the name of its missing half."""
    spot = {name: values.get(name, getattr(before, name, None)) for name in ("lon", "lat")}
    with within("lon" if spot["lon"] is None else "lat"):
        check_spot(**spot)


def _values(actor: Actor, data: NewProperty, before: models.Property) -> dict[str, Any]:
    check_position(values := data.given(), before)
    if data.owner:
        values["owner"] = named(models.Person.objects.visible_to(actor), data.owner, "owner")
    return values
