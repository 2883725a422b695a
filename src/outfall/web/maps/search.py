"""Finding a place in the town's own records. No outside service is asked."""

import re
from dataclasses import dataclass
from typing import Any

from django.db.models import Q, QuerySet

from outfall.web.assets.joints import named
from outfall.web.assets.models import Asset, Parcel, Pipe
from outfall.web.maps.whereabouts import open_cases
from outfall.web.matters.filters import WORK
from outfall.web.matters.forms import numbered
from outfall.web.matters.models import Matter
from outfall.web.places.addresses import address_key
from outfall.web.towns.access import Actor
from outfall.web.ui.lists import matching
from outfall.web.ui.sieve import sifted

MOST_FOUND = 10
_OF_A_PARCEL = ("address", "number", "owner", "co_owner")


@dataclass(frozen=True)
class Found:
    rows: list[Any]
    more: bool


def search(actor: Actor, query: str) -> Found:
    """Exact IDs, numbers and addresses. Only where there are none, whatever holds all the words."""
    if not (key := address_key(query)):
        return Found([], False)
    spellings = {query, query.upper()}
    cases = Matter.objects.visible_to(actor).filter(WORK).select_related("place")
    parcels = Parcel.objects.visible_to(actor).defer("shape")
    exact = _first(
        named(actor, *spellings),
        parcels.filter(address_key=key),
        parcels.filter(number__in=spellings),
        cases.filter(numbered(query)),
    )
    here = open_cases(actor).filter(matching(key, "place__key")).order_by().values("pk")
    open_here = Matter.objects.filter(pk__in=here).select_related("place")  # Sorted apart, or SQLite reads every case.
    if exact:
        rows = [*exact, *_first(open_here.filter(place__key=key))]
    else:
        rows = [*search_parcels(actor, query), *_first(open_here)]
        for model, fields in ((Asset, ("name", "location", "water")), (Pipe, ("name",))):
            if len(rows) <= MOST_FOUND:
                holding = model.objects.visible_to(actor).filter(sifted(actor, model, fields, query), retired=False)
                holding = holding.filter(matching(query, *fields))
                rows += sorted(_first(holding), key=lambda row: (len(row.name), _natural(row.name)))
    return Found(rows[:MOST_FOUND], len(rows) > MOST_FOUND)


def search_parcels(actor: Actor, query: str) -> list[Parcel]:
    """Those whose address begins so, and then those that hold the words anywhere."""
    if not (key := address_key(query)):
        return []
    parcels = Parcel.objects.visible_to(actor).defer("shape", "extra", "imported")
    parcels = parcels.filter(sifted(actor, Parcel, (*_OF_A_PARCEL, "address_key"), query, key))
    begins = Q(address_key__startswith=key)
    found = sorted(_first(parcels.filter(begins).order_by("address_key")), key=lambda row: _natural(row.address_key))
    if len(found) <= MOST_FOUND:
        anywhere = matching(query, *_OF_A_PARCEL) | matching(key, "address_key")
        found += sorted(_first(parcels.filter(anywhere).exclude(begins)), key=lambda row: _natural(row.address_key))
    return found


def _first(*kinds: QuerySet[Any]) -> list[Any]:
    return [row for rows in kinds for row in rows[: MOST_FOUND + 1]]


def _natural(text: str) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), text)
