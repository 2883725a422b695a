"""What each layer of the map holds in a viewport: its rows, or where they are too many, their counts by cell."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

import shapely
from django.db.models import F, Model, Q, QuerySet, Value
from django.db.models.functions import Coalesce

from outfall.web.assets.joints import drawn_backward, named
from outfall.web.assets.models import Asset, Parcel, Pipe
from outfall.web.assets.shapes import Spot
from outfall.web.complaints.models import Complaint
from outfall.web.maps.scatter import Scatter
from outfall.web.maps.viewport import Viewport, counted, outlines
from outfall.web.maps.whereabouts import cases_by_parcel, open_cases
from outfall.web.matters.models import Matter, case_number
from outfall.web.screening.index import refresh
from outfall.web.towns.access import Actor

MOST_POINTS = 3000
MOST_SHAPES = 4000
MOST_ARROWS = 1500
LONGEST_LABEL = 40
STREETS_FROM_ZOOM = 15
ARROWS_FROM_ZOOM = 16
COUNT_PIXELS = 64
TINT_PIXELS = 16

Answer = dict[str, Any]
MODELS: dict[str, Any] = {"point": Asset, "pipe": Pipe, "parcel": Parcel, "case": Matter, "complaint": Complaint}


def pick_of(row: Model) -> str:
    """How an address names a row: ``pipe-12``."""
    return next(f"{word}-{row.pk}" for word, model in MODELS.items() if isinstance(row, model))


def structures(actor: Actor, view: Viewport) -> Answer:
    rows = Asset.objects.visible_to(actor).filter(retired=False).exclude(kind=Asset.Kind.OUTFALL)
    if scatter := Scatter.of(actor, rows):
        return scatter.counted(view, COUNT_PIXELS, MOST_POINTS) or _each(rows, view, "kind", "name")
    return _points(rows, view, "kind", "name")


def outfalls(actor: Actor, view: Viewport) -> Answer:
    refresh(actor)
    rows = Asset.objects.visible_to(actor).filter(retired=False, kind=Asset.Kind.OUTFALL)
    answer = _points(rows, view, Coalesce("ranking__rank", "kind"), "name")
    # The last is drawn on top, so that no neighbor hides an outfall that needs attention.
    answer.get("points", []).sort(key=lambda point: (point[3] == "problem", point[3] == "high"))
    return answer


def pipes(actor: Actor, view: Viewport) -> Answer:
    rows = Pipe.objects.visible_to(actor).filter(retired=False)
    if isinstance(found := _shaped(actor, rows, view, "name", "from_name", "to_name"), dict):
        return found
    shapes = [row[3] for row in found]
    arrows = view.zoom >= ARROWS_FROM_ZOOM and len(found) <= MOST_ARROWS
    backward = _backward(actor, view, shapes, [row[5:] for row in found]) if arrows else [False] * len(found)
    return {"arrows": arrows, "shapes": _packed(found, view, arrows, backward)}


def parcels(actor: Actor, view: Viewport) -> Answer:
    rows = Parcel.objects.visible_to(actor)
    if isinstance(found := _shaped(actor, rows, view, "address"), dict):
        return found
    return {"shapes": _packed(found, view, view.zoom >= STREETS_FROM_ZOOM, [False] * len(found))}


def cases(actor: Actor, view: Viewport) -> Answer:
    rows = open_cases(actor).annotate(lon=F("place__lon"), lat=F("place__lat"))
    found = [
        (case.pk, *spot, case.kind, case.year, case.serial)
        for case, spot in cases_by_parcel(actor)
        if spot and view.has(*spot)
    ]
    placed = rows.filter(view.holds).order_by().values_list("pk", "lon", "lat", "kind", "year", "serial")
    answer = counted(rows, view, COUNT_PIXELS) if len(placed := placed[: MOST_POINTS + 1]) > MOST_POINTS else {}
    found += [] if answer else sorted(placed, key=lambda row: row[-2:], reverse=True)
    return answer | {"points": [[*row, case_number(year, serial)] for *row, year, serial in found[:MOST_POINTS]]}


def complaints(actor: Actor, view: Viewport) -> Answer:
    return _points(Complaint.objects.visible_to(actor), view, Value("complaint"), "number")


LAYERS: dict[str, Callable[[Actor, Viewport], Answer]] = {
    "cases": cases,
    "complaints": complaints,
    "outfalls": outfalls,
    "structures": structures,
    "pipes": pipes,
    "parcels": parcels,
}


def _crowded(rows: QuerySet[Any], view: Viewport, most: int) -> bool:
    return rows.filter(view.holds).order_by()[most:].exists()


def _points(rows: QuerySet[Any], view: Viewport, symbol: Any, label: str) -> Answer:
    if _crowded(rows, view, MOST_POINTS):
        return counted(rows, view, COUNT_PIXELS)
    return _each(rows, view, symbol, label)


def _each(rows: QuerySet[Any], view: Viewport, symbol: Any, label: str) -> Answer:
    found = rows.filter(view.holds).order_by().values_list("pk", "lon", "lat", symbol, label)[:MOST_POINTS]
    return {"points": [[pk, round(x, 7), round(y, 7), sign, text[:LONGEST_LABEL]] for pk, x, y, sign, text in found]}


def _shaped(actor: Actor, rows: QuerySet[Any], view: Viewport, *columns: str) -> list[tuple[Any, ...]] | Answer:
    """The key, point, shape and ``columns`` of each row in view, or their counts if they are too many."""
    meets = view.meets
    if scatter := Scatter.of(actor, rows):
        if counts := scatter.counted(view, TINT_PIXELS, MOST_SHAPES):
            return counts
        meets &= Q(south__gte=view.south - scatter.tallest - view.pixel)
    elif _crowded(rows, view, MOST_SHAPES):
        return counted(rows, view, TINT_PIXELS)
    values = rows.values_list("pk", "lon", "lat", "shape", *columns)
    drawn = values.filter(meets).exclude(shape=None)[: MOST_SHAPES * 3 // 2]
    return [
        *((*row[:3], bytes(row[3]), *row[4:]) for row in drawn),
        *values.filter(view.holds, shape=None)[:MOST_SHAPES],
    ]


def _packed(rows: list[tuple[Any, ...]], view: Viewport, labelled: bool, backward: list[bool]) -> list[list[Any]]:
    return [
        [pk, round(lon, 6), round(lat, 6), label[:LONGEST_LABEL] if labelled else "", lines, int(back)]
        for (pk, lon, lat, _, label, *_), lines, back in zip(
            rows, outlines([row[3] for row in rows], view), backward, strict=True
        )
        if lon is not None and lat is not None
    ]


def _backward(actor: Actor, view: Viewport, shapes: list[bytes], names: list[tuple[str, ...]]) -> list[bool]:
    """For each pipe, whether its named ends say that water runs against the way in which it was drawn."""
    spots: dict[str, list[Spot]] = defaultdict(list)
    if not (wanted := {name for pair in names for name in pair} - {""}):
        return [False] * len(shapes)

    def look_in(rows: QuerySet[Asset]) -> None:
        for name, lon, lat in rows.values_list("name", "lon", "lat")[: 2 * MOST_SHAPES]:
            if name in wanted and lon is not None and lat is not None:
                spots[name].append((lon, lat))

    look_in(Asset.objects.visible_to(actor).filter(view.holds))
    look_in(named(actor, *wanted - spots.keys()))
    lines = shapely.from_wkb(shapes)
    points, stop, backward = shapely.get_coordinates(lines).tolist(), 0, []
    for size, (upstream, downstream) in zip(shapely.get_num_coordinates(lines).tolist(), names, strict=True):
        stop += size
        drawn = [points[stop - size], points[stop - 1]] if size else []
        backward.append(bool(drawn) and drawn_backward(drawn, spots[upstream][:5], spots[downstream][:5]))
    return backward
