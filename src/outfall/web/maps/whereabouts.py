"""Where a property or a case is, and what the assessor says of it."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from django.db.models import Max, Min, QuerySet

from outfall.readers.geography import METERS_PER_DEGREE
from outfall.web.assets import owners
from outfall.web.assets.area import town_area
from outfall.web.assets.models import Asset, Parcel, Pipe
from outfall.web.assets.parcels import parcel_of, spots_of
from outfall.web.assets.shapes import Spot, feature, spot_of
from outfall.web.assets.spots import TOWN_RADII
from outfall.web.matters.filters import WORK
from outfall.web.matters.models import OPEN, Matter
from outfall.web.places.models import Person, Property
from outfall.web.towns.access import Actor
from outfall.web.towns.prepared import prepared
from outfall.web.towns.remembered import remembered

_unspotted = prepared(
    lambda town: (
        Matter.objects.filter(OPEN, WORK, town=town, place__lat=None)
        .select_related("place")
        .defer("search_text")
        .order_by()
    )
)


@dataclass(frozen=True)
class Whereabouts:
    place: Property
    parcel: Parcel | None
    spot: Spot | None
    difference: str
    owners: list[Person]

    @property
    def outline(self) -> list[dict[str, Any]]:
        return [feature(self.parcel, tone="quiet")] if self.parcel else []

    @property
    def features(self) -> list[dict[str, Any]]:
        return self.outline + ([{"type": "Point", "coordinates": self.spot}] if self.spot else [])


def whereabouts(actor: Actor, place: Property) -> Whereabouts:
    parcel = parcel_of(actor, place)
    spot = spot_of(place) or (spot_of(parcel) if parcel else None)
    difference = owners.difference(actor, place, parcel) if parcel else ""
    return Whereabouts(place, parcel, spot, difference, owners.owners_on_record(actor, place, parcel))


def open_cases(actor: Actor) -> QuerySet[Matter]:
    return Matter.objects.visible_to(actor).filter(OPEN, WORK)


def cases_by_parcel(actor: Actor) -> list[tuple[Matter, Spot | None]]:
    """The open cases whose property has no spot of its own, each with its parcel's if it has one."""
    cases = sorted(_unspotted(actor.town.pk), key=lambda case: (case.year, case.serial), reverse=True)
    return list(zip(cases, spots_of(actor, [case.place for case in cases]), strict=True))


def unplaced_cases(actor: Actor) -> list[Matter]:
    return [case for case, spot in cases_by_parcel(actor) if not spot]


def extent(actor: Actor) -> list[list[float]] | None:
    """The corners of the town's records, as latitude and longitude. Strays far from town are left out if possible."""
    boxes: list[dict[str, Any]] = [{}]
    if area := town_area(actor.town):
        reach = TOWN_RADII * area.radius_m / METERS_PER_DEGREE
        near = {"lat__range": (area.lat - reach, area.lat + reach)}
        boxes.insert(0, near | {"lon__range": (area.lon - 1.5 * reach, area.lon + 1.5 * reach)})
    for box in boxes:
        for model in (Asset, Parcel, Pipe, Property):
            rows = model.objects.visible_to(actor)
            measure = partial(
                rows.filter(**box).aggregate, south=Min("lat"), west=Min("lon"), north=Max("lat"), east=Max("lon")
            )
            edges = remembered(actor.town, rows, ("extent", *box.values()), measure) or measure()
            if None not in edges.values():
                return [[edges["south"], edges["west"]], [edges["north"], edges["east"]]]
    return None
