"""The map's page, and what its script asks for."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from outfall.readers.errors import InputError
from outfall.web.assets.parcels import place_names, spots_of
from outfall.web.assets.shapes import feature
from outfall.web.maps.layers import LAYERS, MODELS
from outfall.web.maps.search import MOST_FOUND, search, search_parcels
from outfall.web.maps.viewport import Viewport
from outfall.web.maps.whereabouts import extent, unplaced_cases
from outfall.web.matters.models import Matter
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role
from outfall.web.ui.lists import keyed

MOST_CARDS = 6


@town_view(Role.READ_ONLY)
def map_(request: HttpRequest, actor: Actor) -> HttpResponse:
    corners = extent(actor)
    context = {"extent": corners, "unplaced": len(unplaced_cases(actor)), **_searched(request, actor)}
    return render(request, "maps/map.html", context)


@town_view(Role.READ_ONLY)
def layer(request: HttpRequest, actor: Actor, name: str) -> HttpResponse:
    if name not in LAYERS:
        raise Http404
    try:
        view = Viewport.read(request.GET.get("box", ""), request.GET.get("zoom", ""))
    except InputError as error:
        return JsonResponse({"error": error.message}, status=400)
    return JsonResponse(LAYERS[name](actor, view), json_dumps_params={"separators": (",", ":")})


@town_view(Role.READ_ONLY)
def town_extent(request: HttpRequest, actor: Actor) -> HttpResponse:
    return JsonResponse({"corners": extent(actor)})


@town_view(Role.READ_ONLY)
def found(request: HttpRequest, actor: Actor) -> HttpResponse:
    return render(request, "maps/found.html", _searched(request, actor))


@town_view(Role.READ_ONLY)
def addresses(request: HttpRequest, actor: Actor) -> HttpResponse:
    """Suggestions for a box that asks where something is."""
    parcels = search_parcels(actor, _query(request))[:MOST_FOUND]
    hints = (" · ".join(filter(None, (parcel.owner, parcel.number))) for parcel in parcels)
    return JsonResponse({"parcels": list(zip(place_names(actor, parcels), hints, strict=True))})


@town_view(Role.READ_ONLY)
def shape(request: HttpRequest, actor: Actor) -> HttpResponse:
    """One record as GeoJSON."""
    if not (row := _picked(actor, request.GET.get("pick", ""))):
        raise Http404
    if not isinstance(row, Matter):
        return JsonResponse(feature(row))
    spot = spots_of(actor, [row.place])[0]
    return JsonResponse({"type": "Feature", "geometry": spot and {"type": "Point", "coordinates": spot}})


@town_view(Role.READ_ONLY)
def cards(request: HttpRequest, actor: Actor) -> HttpResponse:
    """What a click shows: the records picked, and what can be done at the spot."""
    picks = request.GET.getlist("pick")[:MOST_CARDS]
    rows = [(f"maps/card_{pick.split('-')[0]}.html", row) for pick in picks if (row := _picked(actor, pick))]
    lat, _, lon = request.GET.get("at", "").partition(",")
    vacant = all(pick.startswith(("parcel", "pipe")) for pick in picks)
    return render(request, "maps/cards.html", {"rows": rows, "lat": lat, "lon": lon, "vacant": vacant})


def _query(request: HttpRequest) -> str:
    return " ".join(request.GET.get("q", "")[:200].split())


def _searched(request: HttpRequest, actor: Actor) -> dict[str, Any]:
    return {"query": (query := _query(request)), "found": search(actor, query)}


def _picked(actor: Actor, pick: str) -> Any:
    word, _, key = pick.partition("-")
    return keyed(MODELS[word].objects.visible_to(actor), key) if word in MODELS else None
