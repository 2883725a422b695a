"""The complaints and cases that count against an outfall."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import product
from math import cos, floor, radians
from typing import Any, NamedTuple

from django.db.models import Q

from outfall.ms4.permits.schema import Permit
from outfall.readers.geography import METERS_PER_DEGREE, METERS_PER_FOOT, distance_m
from outfall.web.assets.models import Asset
from outfall.web.batching import batched
from outfall.web.complaints.models import Complaint
from outfall.web.fieldwork.models import STANDING, Visit
from outfall.web.matters.models import Matter
from outfall.web.places.models import Property
from outfall.web.screening.models import Finding
from outfall.web.towns.access import Actor

_UNFOUNDED = (Matter.Outcome.NO_VIOLATION, Matter.Outcome.WITHDRAWN)


class Tie(NamedTuple):
    record: Matter | Complaint
    feet: int | None
    """None for a case that was opened from the outfall itself."""

    @property
    def is_case(self) -> bool:
        return isinstance(self.record, Matter)

    @property
    def day(self) -> date | None:
        return self.record.opened_on if isinstance(self.record, Matter) else self.record.received_on


def ties_of(actor: Actor, permit: Permit, only: Asset | None = None) -> dict[int, list[Tie]]:
    """By the outfall's key. With ``only``, just that outfall's are complete."""
    cases = Matter.objects.visible_to(actor).filter(merged_into=None).exclude(outcome__in=_UNFOUNDED)
    cases = cases.exclude(kind=Matter.Kind.APPROVAL).select_related("place").defer("search_text")
    found: dict[int, set[int]] = defaultdict(set)
    for rows in (Finding.objects.visible_to(actor), Visit.objects.visible_to(actor).filter(STANDING)):
        opened = rows.filter(asset__kind=Asset.Kind.OUTFALL).exclude(matter=None)
        for asset, key, kept in opened.values_list("asset", "matter", "matter__merged_into"):
            found[kept or key].add(asset)
    ties: dict[int, list[Tie]] = defaultdict(list)
    for key, case in cases.in_bulk([key for key, assets in found.items() if not only or only.pk in assets]).items():
        for asset in found[key]:
            ties[asset].append(Tie(case, None))
    if not (reach_m := _reach_m(permit)) or (only and only.lat is None):
        return ties
    grid = _Grid(actor, reach_m, only)
    places = Property.objects.visible_to(actor).filter(grid.box(1)).order_by().values_list("pk", "lon", "lat")
    near = {place: tie for place, lon, lat in places for tie in grid.nearest(lon, lat)}
    for keys in batched(near, 900):
        for case in cases.filter(place__in=keys):
            if case.pk not in found:
                asset, feet = near[case.place_id]
                ties[asset].append(Tie(case, feet))
    # A complaint that became a case counts as that case, wherever the case has a place on the map.
    complaints = Complaint.objects.visible_to(actor).filter(grid.box(1), matter__place__lat=None, set_aside=False)
    for complaint in complaints.exclude(matter__outcome__in=_UNFOUNDED).defer("extra", "imported", "description"):
        for asset, feet in grid.nearest(complaint.lon, complaint.lat):
            ties[asset].append(Tie(complaint, feet))
    return ties


def outfalls_near(actor: Actor, permit: Permit, spots: Iterable[tuple[Any, Any]]) -> set[int]:
    """Those against which something at one of these longitudes and latitudes would count."""
    if not (reach_m := _reach_m(permit)) or not (spots := {spot for spot in spots if None not in spot}):
        return set()
    grid = _Grid(actor, reach_m, None)
    return {asset for spot in spots for asset, _ in grid.nearest(*spot)}


def _reach_m(permit: Permit) -> float:
    return (permit.screening["near"].number or 0) * METERS_PER_FOOT


class _Grid:
    """The outfalls, in cells that are at least as wide as the reach."""

    def __init__(self, actor: Actor, reach_m: float, only: Asset | None) -> None:
        self.reach_m, self.only = reach_m, only
        self.high = reach_m / METERS_PER_DEGREE
        self.wide = self.high / cos(radians(75))
        self.cells: dict[tuple[int, int], list[tuple[int, float, float]]] = defaultdict(list)
        outfalls = Asset.objects.visible_to(actor).filter(self.box(2), kind=Asset.Kind.OUTFALL, retired=False)
        for pk, lon, lat in outfalls.values_list("pk", "lon", "lat"):
            assert lon is not None
            assert lat is not None
            self.cells[floor(lon / self.wide), floor(lat / self.high)].append((pk, lon, lat))

    def box(self, cells: int) -> Q:
        if not self.only or self.only.lon is None or self.only.lat is None:
            return Q(lon__isnull=False, lat__isnull=False)
        sides = {"lon": (self.only.lon, cells * self.wide), "lat": (self.only.lat, cells * self.high)}
        return Q(**{f"{name}__range": (middle - half, middle + half) for name, (middle, half) in sides.items()})

    def nearest(self, lon: Any, lat: Any) -> Iterator[tuple[int, int]]:
        """The outfall's key and its distance in feet, if one is within reach."""
        column, row = floor(lon / self.wide), floor(lat / self.high)
        cells = product(range(column - 1, column + 2), range(row - 1, row + 2))
        near = [(distance_m(lon, lat, *spot), pk) for cell in cells for pk, *spot in self.cells.get(cell, ())]
        if near and (best := min(near))[0] <= self.reach_m:
            yield best[1], round(best[0] / METERS_PER_FOOT)
