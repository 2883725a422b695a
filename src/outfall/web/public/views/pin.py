"""The map on which a resident drops a pin. It has the base map and the outlines of lots, and never the drains."""

from typing import Any

from django.db.models import Avg
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse

from outfall.readers.errors import InputError
from outfall.web.assets.area import town_area
from outfall.web.assets.models import Parcel
from outfall.web.assets.parcels import find_parcel
from outfall.web.assets.shapes import spot_of
from outfall.web.maps.models import BaseMap
from outfall.web.maps.viewport import Viewport, outlines
from outfall.web.public.views.outside import public_view
from outfall.web.towns.access import Actor

MOST_LOTS = 1500


def map_setup(request: HttpRequest, actor: Actor) -> dict[str, Any] | None:
    """None where a map would be blank."""
    base = BaseMap.objects.visible_to(actor).first() or BaseMap()
    request.tile_origin = base.origin  # type: ignore[attr-defined]
    if not base.tiles and not Parcel.objects.visible_to(actor).exclude(lat=None).exists():
        return None
    start, lots = (reverse(f"public:{name}", args=[actor.town.slug]) for name in ("start", "lots"))
    return {"tiles": base.tiles, "start": start, "lots": lots}


@public_view()
def start(request: HttpRequest, actor: Actor) -> HttpResponse:
    """Where the map opens: at the address that was typed, or else in the middle of the town."""
    typed = request.GET.get("address", "").strip()[:300]
    parcel = find_parcel(actor, typed) if typed else None
    if parcel and (spot := spot_of(parcel)):
        return JsonResponse({"lon": spot[0], "lat": spot[1], "found": True})
    middle = Parcel.objects.visible_to(actor).aggregate(lon=Avg("lon"), lat=Avg("lat"))
    if middle["lat"] is None and (area := town_area(actor.town)):
        middle = {"lon": area.lon, "lat": area.lat}
    return JsonResponse(middle)


@public_view()
def lots(request: HttpRequest, actor: Actor) -> HttpResponse:
    """Each lot's address, middle and outline. Not its owner."""
    try:
        view = Viewport.read(request.GET.get("box", ""), request.GET.get("zoom", ""))
    except InputError as error:
        return JsonResponse({"error": error.message}, status=400)
    rows = Parcel.objects.visible_to(actor).filter(view.meets | view.holds).exclude(lat=None)
    found = list(rows.values_list("address", "lon", "lat", "shape")[: MOST_LOTS + 1])
    if len(found) > MOST_LOTS:
        return JsonResponse({"lots": [], "crowded": True})
    shapes = [bytes(shape) for *_, shape in found if shape]
    lines = iter(outlines(shapes, view) if shapes else ())
    return JsonResponse({"lots": [[*lot, next(lines) if shape else []] for *lot, shape in found]})
