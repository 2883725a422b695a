from typing import Any
from urllib.parse import urlencode

from django import template
from django.template import Context

from outfall.web.assets.area import town_area
from outfall.web.assets.models import Parcel
from outfall.web.maps.layers import pick_of
from outfall.web.maps.models import BaseMap
from outfall.web.maps.whereabouts import whereabouts
from outfall.web.matters.models import Matter, Party
from outfall.web.places.models import Person, Property
from outfall.web.towns.prepared import prepared
from outfall.web.ui.addresses import address

register = template.Library()
_base_maps = prepared(lambda town: BaseMap.objects.filter(town=town))

TABS = {
    "maps:map": "Map",
    "screening:outfalls": "Outfalls",
    "assets:structures": "Structures",
    "assets:pipes": "Pipes",
    "assets:practices": "Practices",
    "assets:facilities": "Facilities",
    "assets:parcels": "Parcels",
    "tracing:searches": "Searches",
    "tracing:faults": "Faults",
}


@register.simple_tag(takes_context=True)
def map_tabs(context: Context) -> list[tuple[str, str]]:
    return [(address(route, context["town"].slug), title) for route, title in TABS.items()]


@register.simple_tag(takes_context=True)
def map_setup(context: Context, features: Any = None) -> dict[str, Any]:
    """What the script needs to draw a map. The first on a page also loads the script."""
    request, actor = context["request"], context["actor"]
    base = next(iter(_base_maps(actor.town.pk)), None) or BaseMap()
    first, request.tile_origin = not hasattr(request, "tile_origin"), base.origin
    area = town_area(actor.town)
    data = {
        "root": address("maps:map", actor.town.slug),
        "tiles": base.tiles,
        "area": area and [area.lon, area.lat, area.radius_m],
        "features": features or None,
    }
    return {"first": first, "data": data}


@register.simple_tag(takes_context=True)
def map_url(context: Context, row: Any) -> str:
    """The map, opened on a structure, pipe, parcel, case or complaint."""
    return f"{address('maps:map', context['town'].slug)}?{urlencode({'show': pick_of(row)})}"


@register.filter
def pick(row: Any) -> str:
    return pick_of(row)


@register.simple_tag(takes_context=True)
def whereabouts_of(context: Context, record: Matter | Property) -> dict[str, Any]:
    """What maps/place.html and maps/owner_alert.html show of a case or a property."""
    actor, of_case = context["actor"], isinstance(record, Matter)
    here = whereabouts(actor, record.place if isinstance(record, Matter) else record)
    urls = {
        page: address(f"maps:{'case' if of_case else 'property'}_{page}", actor.town.slug, record.pk)
        for page in ("spot", "owner")
    }
    return {"here": here, "urls": urls, "has_parcels": here.parcel or Parcel.objects.visible_to(actor).exists()}


@register.filter
def not_among(people: list[Person], parties: list[Party]) -> list[Person]:
    return [person for person in people if all(party.person_id != person.pk for party in parties)]
