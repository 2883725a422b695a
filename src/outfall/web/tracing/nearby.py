"""What lies along traced pipes, and the basins around a spot."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
import shapely
from django.db.models import Q
from shapely.geometry.base import BaseGeometry

from outfall.drains.network import BASINS, Reach
from outfall.drains.plane import Plane
from outfall.readers.geography import METERS_PER_FOOT, distance_m
from outfall.web.assets.models import Asset, Parcel
from outfall.web.assets.shapes import Spot
from outfall.web.batching import batched
from outfall.web.complaints.models import Complaint
from outfall.web.matters.filters import WORK
from outfall.web.matters.models import Matter
from outfall.web.places.addresses import address_key
from outfall.web.towns.access import Actor
from outfall.web.tracing.land_uses import business
from outfall.web.tracing.neighborhood import in_box, widened

ALONG_M = 100 * METERS_PER_FOOT
BASINS_M = 1000 * METERS_PER_FOOT
MOST_NEAREST = 4


@dataclass(frozen=True, slots=True)
class Lot:
    pk: int
    called: str
    address_key: str
    number: str
    owner: str
    land_use: str
    shape: BaseGeometry
    apart_m: float
    business: str
    """Its use in words, if it is one."""

    @property
    def is_business(self) -> bool:
        return bool(self.business)


@dataclass(frozen=True)
class Along:
    lots: list[Lot]
    cases: list[Matter]
    complaints: list[Complaint]


def along(actor: Actor, plane: Plane, reach: Reach) -> Along:
    """The parcels near ``reach``, businesses first, and the cases and complaints near it or on those parcels."""
    if not (shapes := reach.shapes):
        return Along([], [], [])
    pipes, box = shapely.STRtree(shapes), widened(shapely.total_bounds(shapes), ALONG_M)
    lots = sorted(
        _lots(actor, plane, pipes, box), key=lambda lot: (not lot.is_business, round(lot.apart_m, 1), lot.called)
    )
    outlines = shapely.STRtree([lot.shape for lot in lots])
    addresses, numbers = {lot.address_key for lot in lots} - {""}, {lot.number for lot in lots} - {""}

    def is_there(lon: float | None, lat: float | None, address: str, number: str = "") -> bool:
        if lon is None or lat is None:
            return address_key(address) in addresses or number in numbers
        point = shapely.Point(plane.point(lon, lat))
        return bool(len(pipes.query(point, "dwithin", ALONG_M)) or len(outlines.query(point, "dwithin", 1)))

    wide = in_box(plane, shapely.total_bounds([shapely.box(*box), *outlines.geometries]), shaped=False)
    in_place = Q(*((f"place__{name}", value) for name, value in wide.children))  # type: ignore[misc]
    cases = Matter.objects.visible_to(actor).filter(WORK, in_place | Q(place__lat=None), merged_into=None)
    complaints = Complaint.objects.visible_to(actor).filter(wide | Q(lat=None), matter=None, set_aside=False)
    complaints = complaints.only("town", "number", "received_on", "address", "summary", "lon", "lat").order_by(
        "-received_on"
    )
    told = [one for one in complaints.iterator() if is_there(one.lon, one.lat, one.address)]
    for complaint in told:
        complaint.town = actor.town
    return Along(
        lots,
        [
            one
            for one in cases.select_related("place").defer("search_text")
            if is_there(one.place.lon, one.place.lat, one.place.address, one.place.parcel)
        ],
        told,
    )


def _lots(actor: Actor, plane: Plane, pipes: shapely.STRtree, box: object) -> list[Lot]:
    parcels = Parcel.objects.visible_to(actor)
    fields = ("pk", "address", "address_key", "number", "owner", "land_use", "shape", "lon", "lat")
    lots, state = [], actor.town.rules.town.state
    for where in (in_box(plane, box, shaped=True), in_box(plane, box, shaped=False) & Q(shape=None)):
        found = parcels.filter(where).values_list(*fields).iterator()
        for rows in batched(found, 2000):
            drawn = [
                shapely.from_wkb(bytes(row[6])) if row[6] else shapely.Point(row[7] or 0, row[8] or 0) for row in rows
            ]
            shapes = plane.in_meters(np.array(drawn, dtype=object))
            (near, _), apart = pipes.query_nearest(shapes, ALONG_M, return_distance=True, all_matches=False)
            for index, meters in zip(near.tolist(), apart.tolist(), strict=True):
                key, address, *facts = rows[index][:6]
                called = str(Parcel(address=address, number=facts[1]))
                lots.append(
                    Lot(
                        key,
                        called,
                        facts[0],
                        facts[1],
                        facts[2],
                        facts[3],
                        shapes[index],
                        meters,
                        business(facts[3], state),
                    )
                )
    return lots


def nearest_basins(actor: Actor, spot: Spot) -> list[tuple[Asset, float]]:
    """Where no basin is mapped, other structures stand in."""
    return nearest(actor, spot, BASINS, BASINS_M) or nearest(
        actor, spot, (Asset.Kind.MANHOLE, Asset.Kind.OTHER), BASINS_M
    )


def nearest(actor: Actor, spot: Spot, kinds: Collection[str], within_m: float) -> list[tuple[Asset, float]]:
    """With how many meters off each is."""
    plane = Plane(spot[1])
    box = in_box(plane, widened(plane.point(*spot) * 2, within_m), shaped=False)
    rows = Asset.objects.visible_to(actor).filter(box, retired=False, kind__in=kinds)
    found = [(one, distance_m(*spot, one.lon or 0, one.lat or 0)) for one in rows]
    return sorted((pair for pair in found if pair[1] <= within_m), key=lambda pair: pair[1])[:MOST_NEAREST]
