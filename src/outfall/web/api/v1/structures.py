"""Outfalls, catch basins and the like."""

from typing import Annotated, Any

from django.shortcuts import get_object_or_404
from ninja import Query
from pydantic import Field

from outfall.web.api.models import Scope
from outfall.web.api.v1.operations import Topic
from outfall.web.api.v1.paging import Record, Search, page_of
from outfall.web.api.v1.places import check_position
from outfall.web.api.v1.values import (
    Change,
    Elevation,
    Id,
    Input,
    Latitude,
    Line,
    Longitude,
    LongLine,
    Size,
    Text,
    one_of,
)
from outfall.web.assets import actions
from outfall.web.assets.models import Asset
from outfall.web.towns.access import Actor
from outfall.web.ui.lists import matching

topic = Topic("Structures")
Kind = Annotated[str, one_of(Asset.Kind.values)]


class Structure(Record):
    kind: Kind
    name: str = Field(description="The town's own ID for it.")
    type: str
    location: str
    water: str = Field(description="The receiving water.")
    owner: str
    material: str
    diameter_in: float | None
    rim_ft: float | None
    invert_ft: float | None
    lon: float | None
    lat: float | None
    notes: str
    retired: bool
    version: int


class NewStructure(Input):
    kind: Kind
    name: Line = ""
    type: Line = ""
    location: LongLine = ""
    water: Line = ""
    owner: Line = ""
    material: Line = ""
    diameter_in: Size | None = None
    rim_ft: Elevation | None = None
    invert_ft: Elevation | None = None
    lon: Longitude | None = None
    lat: Latitude | None = None
    notes: Text = ""


class StructureChange(NewStructure, Change):
    kind: Kind = Asset.Kind.OTHER


class StructureSearch(Search):
    kind: Kind | None = None
    name: Line | None = None
    retired: bool | None = None
    west: Longitude | None = None
    south: Latitude | None = None
    east: Longitude | None = None
    north: Latitude | None = None


@topic.reads("/structures", page_of(Structure))
def list_structures(actor: Actor, query: Query[StructureSearch]) -> dict[str, Any]:
    """List outfalls, catch basins, practices and other structures."""
    rows = Asset.objects.visible_to(actor).filter(matching(query.q, "name", "location", "water"))
    rows = query.narrow(rows, west="lon__gte", south="lat__gte", east="lon__lte", north="lat__lte")
    return query.by_id(query.narrow(rows, kind="kind", name="name", retired="retired"))


@topic.does("POST /structures", Scope.FIELD, Structure, status=201)
def add_structure(actor: Actor, data: NewStructure) -> Asset:
    """Add a structure."""
    check_position(data.given())
    return actions.add_asset(actor, **data.given())


@topic.reads("/structures/{id}", Structure)
def get_structure(actor: Actor, id: Id) -> Asset:
    """Read a structure."""
    return get_object_or_404(Asset.objects.visible_to(actor), pk=id)


@topic.does("PATCH /structures/{id}", Scope.FIELD, Structure)
def change_structure(actor: Actor, id: Id, data: StructureChange) -> Asset:
    """Change or move a structure.

    Its pipes follow it.
    """
    check_position(data.given(), asset := get_structure(actor, id))
    return actions.edit_asset(actor, asset, **data.given())
