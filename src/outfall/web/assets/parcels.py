"""Which of the assessor's parcels a property, or some typed words, mean. Where several could be meant, none is."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from django.db.models import Q, QuerySet

from outfall.web.assets.models import Parcel
from outfall.web.assets.shapes import Spot, spot_of
from outfall.web.places.addresses import address_key
from outfall.web.places.models import Property
from outfall.web.towns.access import Actor
from outfall.web.towns.prepared import prepared

LONGEST_ADDRESS = 300
_NUMBERED = re.compile(r"(?P<address>.*) \(parcel (?P<number>.{1,200})\)|parcel (?P<alone>.+)", re.IGNORECASE)
_BULKY = ("shape", "extra", "imported")
_numbered = prepared(lambda town, numbers: Parcel.objects.filter(town=town, number__in=numbers).defer(*_BULKY))
_addressed = prepared(lambda town, keys: Parcel.objects.filter(town=town, address_key__in=keys).defer(*_BULKY))


def parcels_of(actor: Actor, places: Sequence[Property]) -> list[Parcel | None]:
    """By number, by address, or failing those by the very point that the property took from its parcel."""
    numbers, keys = {place.parcel for place in places} - {""}, {place.key for place in places} - {""}
    by_number, by_key = defaultdict(list), defaultdict(list)
    for parcel in _numbered(actor.town.pk, list(numbers)):
        by_number[parcel.number].append(parcel)
    for parcel in _addressed(actor.town.pk, list(keys)):
        by_key[parcel.address_key].append(parcel)

    def match(place: Property) -> Parcel | None:
        if numbered := by_number[place.parcel]:
            return _only(numbered) or _only(one for one in numbered if one.address_key == place.key)
        if (addressed := _only(by_key[place.key])) or not spot_of(place):
            return addressed
        return _only(_light(actor).filter(lat=place.lat, lon=place.lon))

    return [match(place) for place in places]


def parcel_of(actor: Actor, place: Property) -> Parcel | None:
    return parcels_of(actor, [place])[0]


def spots_of(actor: Actor, places: Sequence[Property]) -> list[Spot | None]:
    """Each property's own spot, or else its parcel's."""
    parcels = iter(parcels_of(actor, [place for place in places if not spot_of(place)]))
    return [spot_of(place) or (spot_of(parcel) if (parcel := next(parcels)) else None) for place in places]


def find_parcel(actor: Actor, text: str) -> Parcel | None:
    """``text`` is an address, perhaps with the town's name after a comma; a parcel number; or a :func:`place_name`."""
    rows = _light(actor)
    if match := _NUMBERED.fullmatch(text):
        numbered = rows.filter(number=match["number"] or match["alone"])
        return _only(numbered.filter(address_key=address_key(match["address"])) if match["address"] else numbered)
    street, _, rest = text.partition(",")
    ways = [("address_key", address_key(text)), ("number", text)]
    if address_key(actor.town.name).split()[-1] in address_key(rest).split():
        ways.append(("address_key", address_key(street)))
    return next(filter(None, (_only(rows.filter(Q(way))) for way in ways if way[1])), None)


def place_names(actor: Actor, parcels: Sequence[Parcel]) -> list[str]:
    """What each is called as a case's place: its address, with its number if other parcels have that address."""
    sharing = defaultdict(list)
    for other in _light(actor).filter(address_key__in={parcel.address_key for parcel in parcels} - {""}):
        sharing[other.address_key].append(other)
    return [
        f"{parcel.address} (parcel {parcel.number})"[:LONGEST_ADDRESS]
        if parcel.address and parcel.number and not _only(sharing[parcel.address_key])
        else str(parcel)
        for parcel in parcels
    ]


def place_name(actor: Actor, parcel: Parcel) -> str:
    return place_names(actor, [parcel])[0]


def properties_on(actor: Actor, parcel: Parcel) -> list[Property]:
    """Oldest first."""
    likely = Q(key__in={parcel.address_key, address_key(place_name(actor, parcel))} - {""})
    likely |= Q(parcel__in={parcel.number} - {""})
    places = list(Property.objects.visible_to(actor).filter(likely).select_related("owner").order_by("pk"))
    return [place for place, its in zip(places, parcels_of(actor, places), strict=True) if its and _only([parcel, its])]


def _light(actor: Actor) -> QuerySet[Parcel]:
    return Parcel.objects.visible_to(actor).defer(*_BULKY)


def _only(parcels: Iterable[Parcel]) -> Parcel | None:
    """A lot that a road cuts in two may stand in the file twice."""
    found = list(parcels)
    return min(found, key=lambda one: one.pk) if len({(one.number, one.owner) for one in found}) == 1 else None
