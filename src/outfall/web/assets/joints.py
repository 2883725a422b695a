"""Which pipes meet a structure: those that name it, and those drawn to end on it."""

from dataclasses import dataclass
from itertools import zip_longest
from math import cos, dist, radians

import shapely
from django.db.models import QuerySet

from outfall.readers.geography import METERS_PER_DEGREE, distance_m
from outfall.web.assets.models import Asset, Pipe
from outfall.web.assets.shapes import Spot, geometry_of, spot_of
from outfall.web.towns.access import Actor

TOUCH_M = 1.0
MOST_PIPES = 50


@dataclass(frozen=True)
class Joint:
    pipe: Pipe
    leaves: bool
    """Whether water leaves the structure by this pipe."""


def named(actor: Actor, *names: str) -> QuerySet[Asset]:
    # Listing the kinds lets the database use the index of names.
    return Asset.objects.visible_to(actor).filter(kind__in=Asset.Kind.values, name__in=set(names) - {""})


def drawn_ends(pipe: Pipe) -> list[Spot]:
    """The first and last points of its line, if it has one."""
    points = shapely.get_coordinates(geometry_of(pipe)).tolist()
    return [tuple(points[0]), tuple(points[-1])] if len(points) > 1 else []


def drawn_backward(ends: list[Spot], upstream: list[Spot], downstream: list[Spot]) -> bool:
    """Whether a line starts at the structure that is named as its downstream end. Several may share a name."""

    def gap(end: Spot, spots: list[Spot]) -> float:
        return min([dist(end, spot) for spot in spots]) if spots else 0.0

    return gap(ends[1], upstream) + gap(ends[0], downstream) < gap(ends[0], upstream) + gap(ends[1], downstream)


def flow_ends(actor: Actor, pipe: Pipe) -> list[Spot]:
    """The ends of its line, the upstream one first."""
    ends = drawn_ends(pipe)
    if not ends or not (pipe.from_name or pipe.to_name):
        return ends
    found = [(one.name, spot) for one in named(actor, pipe.from_name, pipe.to_name) if (spot := spot_of(one))]
    upstream, downstream = ([spot for name, spot in found if name == end] for end in (pipe.from_name, pipe.to_name))
    return ends[::-1] if drawn_backward(ends, upstream, downstream) else ends


def end_structures(actor: Actor, pipe: Pipe) -> list[Asset | None]:
    """The structures at its upstream and downstream ends."""
    found = []
    for name, end in zip_longest((pipe.from_name, pipe.to_name), flow_ends(actor, pipe)):
        candidates = list(named(actor, name)[:MOST_PIPES])
        if end and not candidates:
            west, south, east, north = _around(end)
            here = Asset.objects.visible_to(actor).filter(lat__range=(south, north), lon__range=(west, east))
            candidates = list(here[:MOST_PIPES])
        found.append(min(candidates, key=lambda one: (one.retired, _apart(end, spot_of(one))), default=None))
    return found


def joints(actor: Actor, asset: Asset) -> list[Joint]:
    pipes, spot = Pipe.objects.visible_to(actor).filter(retired=False), spot_of(asset)
    keys: set[int] = set()
    if asset.name and not named(actor, asset.name).filter(retired=False).exclude(pk=asset.pk).exists():
        for end in ("from_name", "to_name"):
            keys.update(pipes.filter(**{end: asset.name}).values_list("pk", flat=True))
    by_name = set(keys)
    if spot:
        west, south, east, north = _around(spot)
        near = pipes.filter(south__lte=north, north__gte=south, west__lte=east, east__gte=west)
        keys.update(near.values_list("pk", flat=True)[:MOST_PIPES])
    found = []
    for pipe in pipes.filter(pk__in=sorted(keys)[: 2 * MOST_PIPES]).order_by("pk"):
        if pipe.pk in by_name:
            found.append(Joint(pipe, pipe.from_name == asset.name))
        elif any(touches(end, spot) for end in drawn_ends(pipe)):
            upstream, downstream = flow_ends(actor, pipe)
            found.append(Joint(pipe, _apart(upstream, spot) <= _apart(downstream, spot)))
    return found


def touches(end: Spot, spot: Spot | None) -> bool:
    return _apart(end, spot) <= TOUCH_M


def _apart(one: Spot | None, other: Spot | None) -> float:
    return distance_m(*one, *other) if one and other else float("inf")


def _around(spot: Spot) -> tuple[float, float, float, float]:
    lon, lat = spot
    up = TOUCH_M / METERS_PER_DEGREE
    across = up / max(cos(radians(lat)), 0.01)
    return lon - across, lat - up, lon + across, lat + up
