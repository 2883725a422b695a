"""Other complaints and open cases that may be about the same thing."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from django.db.models import Q

from outfall.law import words
from outfall.readers.geography import distance_m
from outfall.web.assets.shapes import spot_of
from outfall.web.complaints.models import Complaint
from outfall.web.maps.whereabouts import open_cases
from outfall.web.matters.models import Matter
from outfall.web.places.addresses import address_key
from outfall.web.towns.access import Actor

NEAR_M, WITHIN_DAYS = 50, 30
MOST_SHOWN = 10
_REACH_DEGREES = 0.0015
"""More than ``NEAR_M`` of longitude, anywhere south of the Arctic."""


def likely_duplicates(actor: Actor, complaints: Sequence[Complaint]) -> dict[int, list[Complaint]]:
    """For each, the others that came within some days of it, from its address or from near its spot."""
    dated = [(one, one.received_on.toordinal()) for one in complaints if one.received_on]
    sought = Q(pk=None)
    for one, day in dated:
        days = [date.fromordinal(min(max(day + by, 1), date.max.toordinal())) for by in (-WITHIN_DAYS, WITHIN_DAYS)]
        first_word = Q(address__istartswith=one.address.split()[0]) if one.address else Q(pk=None)
        sought |= Q(received_on__range=days) & (first_word | _around(one))
    found = Complaint.objects.visible_to(actor).filter(sought).select_related("matter", "duplicate_of")
    found = found.defer("extra", "imported", "matter__search_text").order_by("received_on", "pk")
    others = [(other, other.received_on.toordinal(), _street(other.address)) for other in found if other.received_on]
    alike = {}
    for one, day in dated:
        street = _street(one.address)
        close = ((other, key) for other, on, key in others if other != one and abs(on - day) <= WITHIN_DAYS)
        alike[one.pk] = [other for other, key in close if (street and key == street) or _is_near(one, other)]
    return alike


def cases_nearby(
    actor: Actor, complaints: Sequence[Complaint], alike: Mapping[int, list[Complaint]]
) -> dict[int, list[Matter]]:
    """For each that has no case, the open cases at its address, near its spot, or on a likely duplicate of it."""
    ways = [
        (one, _keys(one), {other.matter_id for other in alike.get(one.pk, ()) if other.matter_id})
        for one in complaints
        if not one.matter_id
    ]
    sought = Q(pk=None)
    for one, streets, theirs in ways:
        sought |= Q(place__key__in=streets) | Q(pk__in=theirs) | _around(one, "place__")
    cases = list(open_cases(actor).filter(sought).select_related("place").defer("search_text")) if ways else []
    return {
        one.pk: [case for case in cases if case.pk in theirs or case.place.key in streets or _is_near(one, case.place)]
        for one, streets, theirs in ways
    }


def why_alike(complaint: Complaint, other: Complaint | Matter) -> str:
    place, day = (other.place, other.opened_on) if isinstance(other, Matter) else (other, other.received_on)
    here, there = spot_of(complaint), spot_of(place)
    said = []
    if _keys(complaint) & {_street(place.address), address_key(place.address)}:
        said.append("the same address")
    elif here and there and _is_near(complaint, place):
        meters = round(distance_m(*here, *there))
        said.append(f"{words.count(meters, 'meter')} away" if meters else "the same spot")
    else:
        said.append("it holds a likely duplicate")
    if day and complaint.received_on:
        days = (day - complaint.received_on).days
        when = f"{words.count(abs(days), 'day')} {'later' if days > 0 else 'earlier'}" if days else "the same day"
        said.append(f"opened {when}" if isinstance(other, Matter) else when)
    if isinstance(other, Complaint) and other.summary and other.summary == complaint.summary:
        said.append("the same kind")
    return f"Why: {', '.join(said)}."


def _keys(complaint: Complaint) -> set[str]:
    return {_street(complaint.address), address_key(complaint.address)} - {""}


def _street(address: str) -> str:
    """Without the town and ZIP code that some systems add."""
    return address_key(address.partition(",")[0])


def _around(complaint: Complaint, path: str = "") -> Q:
    if not (spot := spot_of(complaint)):
        return Q(pk=None)
    ranges = ((degrees - _REACH_DEGREES, degrees + _REACH_DEGREES) for degrees in spot)
    return Q(**dict(zip((f"{path}lon__range", f"{path}lat__range"), ranges, strict=True)))


def _is_near(complaint: Complaint, other: Any) -> bool:
    here, there = spot_of(complaint), spot_of(other)
    return bool(here and there and distance_m(*here, *there) <= NEAR_M)
