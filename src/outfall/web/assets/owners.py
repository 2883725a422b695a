"""From the assessor's parcel to a property and its owners. Nothing on file is overwritten unless staff choose it."""

import re
from dataclasses import dataclass
from typing import Any

from django.shortcuts import get_object_or_404

from outfall.law import words
from outfall.readers.errors import InputError
from outfall.web.assets.models import Parcel
from outfall.web.assets.parcels import find_parcel, parcel_of, place_name, properties_on
from outfall.web.assets.shapes import spot_of
from outfall.web.places.actions import add_person, add_property, edit_person, edit_property
from outfall.web.places.addresses import address_key
from outfall.web.places.likeness import name_words
from outfall.web.places.models import Person, Property
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.log import history, log
from outfall.web.towns.models import Role

LONGEST_NUMBER = 60
CHECKED = "property.owner_checked"
_CARE_OF = re.compile(r"(?:c/o|c-o|care of|attn|attention)\b|%", re.IGNORECASE)
_NOBODY = re.compile(r"(?:current |unknown )?owners?(?: unknown| of record)?|unknown|n/?a|none|null|\W*", re.IGNORECASE)
_STATE = re.compile(r"\b(?:state|commonwealth) of\b", re.IGNORECASE)
_BUSINESS = {"llc", "llp", "lp", "inc", "incorporated", "corp", "corporation", "company", "ltd", "partnership"}


@dataclass(frozen=True)
class Listed:
    """An owner as the assessor lists them."""

    name: str
    care_of: str
    mailing_address: str

    def is_named(self, name: str) -> bool:
        """Assessors write the surname first, and in capitals."""
        return name_words(name) == name_words(self.name)

    def agrees_with(self, person: Person) -> bool:
        """Whether their addresses are the same, or one of the two has none."""
        keys = {_mailing_key(self.mailing_address), _mailing_key(person.mailing_address)}
        return len(keys - {""}) < 2

    def namesakes(self, actor: Actor) -> list[Person]:
        people = Person.objects.with_merged(actor)
        keys = [pk for pk, name in people.order_by().values_list("pk", "name") if self.is_named(name)]
        return list(dict.fromkeys(one.kept for one in people.filter(pk__in=keys).order_by("pk")))


def listed_owners(parcel: Parcel) -> list[Listed]:
    """The owner, then any co-owner. That column often holds a "care of" line instead."""
    if _NOBODY.fullmatch(parcel.owner):
        return []
    if _CARE_OF.match(parcel.co_owner):
        return [Listed(parcel.owner, parcel.co_owner, parcel.mailing_address)]
    owner = Listed(parcel.owner, "", parcel.mailing_address)
    alone = _NOBODY.fullmatch(parcel.co_owner) or owner.is_named(parcel.co_owner)
    return [owner] if alone else [owner, Listed(parcel.co_owner, "", parcel.mailing_address)]


def difference(actor: Actor, place: Property, parcel: Parcel) -> str:
    """What staff have yet to choose: ``missing`` (no owner is on file), ``owner``, ``address``, or nothing."""
    if not (owners := listed_owners(parcel)):
        return ""
    if not place.owner:
        return "missing"
    same = next((one for one in owners if one.is_named(place.owner.name)), None)
    if same and same.agrees_with(place.owner) and (place.owner.mailing_address or not same.mailing_address):
        return ""
    checked = history(actor, place).filter(action=CHECKED).first()
    return "" if checked and checked.data == _compared(place, parcel) else "address" if same else "owner"


def owners_on_record(actor: Actor, place: Property, parcel: Parcel | None) -> list[Person]:
    """The owner on file and, if the assessor lists that owner with another, the other."""
    if not (owner := place.owner):
        return []
    listed = listed_owners(parcel) if parcel else []
    others = [one for one in listed if not one.is_named(owner.name)]
    if len(listed) < 2 or len(others) != 1:
        return [owner]
    at_home = Listed(owner.name, "", owner.mailing_address)
    found = (one for one in others[0].namesakes(actor) if others[0].agrees_with(one) or at_home.agrees_with(one))
    return [owner, *list(found)[:1]]


def property_at(actor: Actor, address: str) -> Property:
    """The property that some typed words mean: one on record, or a parcel's, or else a new one."""
    known = Property.at(actor, address)
    parcel = parcel_of(actor, known) if known else find_parcel(actor, address)
    return take_parcel(actor, parcel, known) if parcel else known or add_property(actor, address=address)


@action(Role.INSPECTOR)
def take_parcel(actor: Actor, parcel: Parcel, place: Property | None = None) -> Property:
    """The parcel's property, with the number and location filled in where it has none."""
    place = place or next(iter(properties_on(actor, parcel)), None)
    values: dict[str, Any] = {}
    if not (place and place.parcel) and len(parcel.number) <= LONGEST_NUMBER:
        values["parcel"] = parcel.number
    if not (place and spot_of(place)) and spot_of(parcel):
        values |= {"lon": parcel.lon, "lat": parcel.lat}
    if place:
        return edit_property(actor, place, version=place.version, **values)
    return add_property(actor, address=place_name(actor, parcel), **values)


@action(Role.INSPECTOR)
def take_owners(actor: Actor, place: Property) -> Property:
    """Fill in the assessor's owners, where that settles nothing that is in doubt."""
    place = get_object_or_404(Property.objects.visible_to(actor), pk=place.pk)
    parcel = parcel_of(actor, place)
    if not (owners := listed_owners(parcel) if parcel else []):
        return place
    if not place.owner and (person := _person(actor, owners[0])):
        place = edit_property(actor, place, version=place.version, owner=person)
    if place.owner and any(one.is_named(place.owner.name) for one in owners):
        for one in owners:
            _person(actor, one, place.owner if one.is_named(place.owner.name) else None)
        place.owner.refresh_from_db()
    return place


@action(Role.INSPECTOR)
def choose_owner(actor: Actor, place: Property, *, person: Person | None, readdress: bool = False) -> Property:
    """Make ``person`` the owner, or with None a new person as the assessor lists them. The question is then closed."""
    place = get_object_or_404(Property.objects.visible_to(actor), pk=place.pk)
    parcel = parcel_of(actor, place)
    if not parcel or not (owners := listed_owners(parcel)):
        raise InputError("The assessor's file no longer names an owner for this property.")
    if person and readdress:
        place.owner = person
        old = Listed(person.name, "", person.mailing_address)
        for one in filter(old.agrees_with, owners_on_record(actor, place, parcel)):
            care_of = owners[0].care_of or one.care_of
            edit_person(actor, one, version=one.version, mailing_address=parcel.mailing_address, care_of=care_of)
    place = edit_property(actor, place, version=place.version, owner=person or _add(actor, owners[0]))
    place = take_owners(actor, place)
    summary = words.sentence(f"Checked the owner of {place} against the assessor's file, and chose {place.owner}")
    log(actor, CHECKED, summary, place, _compared(place, parcel))
    return place


def _person(actor: Actor, listed: Listed, known: Person | None = None) -> Person | None:
    """None if a namesake has another address: offenses follow a person, so only staff say that the two are one."""
    namesakes = [known] if known else listed.namesakes(actor)
    if not namesakes:
        return _add(actor, listed)
    same = max(filter(listed.agrees_with, namesakes), key=lambda one: bool(one.mailing_address), default=None)
    if same and not same.mailing_address:
        return edit_person(actor, same, version=same.version, mailing_address=listed.mailing_address)
    return same


def _add(actor: Actor, listed: Listed) -> Person:
    business = _BUSINESS.intersection(name_words(listed.name))
    kind = Person.Kind.BUSINESS if business else Person.Kind.STATE if _STATE.search(listed.name) else None
    return add_person(actor, kind=kind or Person.Kind.INDIVIDUAL, **vars(listed))


def _compared(place: Property, parcel: Parcel) -> dict[str, Any]:
    return {"listed": [parcel.owner, parcel.co_owner, parcel.mailing_address], "chosen": place.owner_id}


def _mailing_key(address: str) -> str:
    return re.sub(r"\W", "", address_key(re.sub(r"(?<=\b\d{5})-\d{4}\b", "", address)))
