"""Which records may be one person or one place, entered twice. Only staff say that they are."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from functools import reduce
from itertools import combinations, islice
from operator import or_
from typing import Any

from django.db.models import Q, QuerySet

from outfall.web.places.addresses import address_key
from outfall.web.places.models import Person, Property
from outfall.web.towns.access import Actor
from outfall.web.towns.log import history
from outfall.web.towns.models import LogEntry

MOST = 20
_SLIGHT = {"the", "and", "mr", "mrs", "ms", "dr", "llc", "llp", "lp", "inc", "incorporated", "corp", "corporation"}
_SLIGHT |= {"co", "company", "ltd"}
_MISSPELT = 0.8
"""The share of their letters that two spellings have in common. Smith and Smyth just reach it."""


def name_words(name: str) -> list[str]:
    """In no order of the name's own, since assessors write the surname first."""
    return sorted(re.findall(r"\w+", re.sub(r"[.'’]", "", name.casefold().replace("&", " and "))))


def _telling(name: str) -> frozenset[str]:
    every = name_words(name)
    kept = [word for word in every if word not in _SLIGHT and (len(word) > 1 or word.isdigit())]
    return frozenset(kept or every)


def _same_word(one: str, other: str) -> bool:
    spelt = one.isalpha() and other.isalpha()
    return one == other or (spelt and SequenceMatcher(None, min(one, other), max(one, other)).ratio() >= _MISSPELT)


def names_alike(one: str, other: str) -> bool:
    """The same but for order, initials and a company's ending; or for added words; or for one misspelt word."""
    short, long = sorted((_telling(one), _telling(other)), key=len)
    if short == long or len(short) < 2:
        return short == long
    odd = short - long
    return not odd or (len(odd) == 1 and any(_same_word(min(odd), word) for word in long - short))


def addresses_alike(one: str, other: str) -> bool:
    """One house number, and the same street as far as the shorter goes."""
    short, long = sorted((address_key(one).split(), address_key(other).split()), key=len)
    if short == long or len(short) < 2 or not short[0][0].isdigit():
        return short == long
    return all(map(_same_word, short, long))


def people_like(actor: Actor, name: str) -> list[Person]:
    """Those who were merged away count under the record that was kept."""
    # A beginning, since the stored name may hold an apostrophe or a slip further on.
    hints = [Q(name__icontains=word[:4]) for word in sorted(_telling(name), key=len)[-3:]]
    every = Person.objects.with_merged(actor)
    near = every.filter(reduce(or_, hints, Q(name__iexact=name))).order_by().values_list("pk", "name")
    keys = list(islice((pk for pk, known in near if names_alike(name, known)), MOST))
    found = {person.kept: None for person in every.filter(pk__in=keys)}
    return sorted(found, key=lambda person: person.name.casefold() != name.casefold())


def properties_like(actor: Actor, address: str, parcel: str = "") -> list[Property]:
    key = address_key(address)
    number = key.partition(" ")[0]
    likely = Q(key__startswith=f"{number} ") if number[:1].isdigit() else Q(key=key)
    near = Property.objects.with_merged(actor).filter(likely | Q(key=key) | Q(parcel__in={parcel} - {""}))
    alike = (one for one in near if (parcel and one.parcel == parcel) or addresses_alike(address, one.address))
    found = {place.kept: None for place in islice(alike, MOST)}
    return sorted(found, key=lambda place: place.key != key)


def others_like(actor: Actor, record: Person | Property) -> list[Person | Property]:
    """But for those that staff have told apart from it."""
    found: list[Any] = (
        people_like(actor, record.name)
        if isinstance(record, Person)
        else properties_like(actor, record.address, record.parcel)
    )
    found = [one for one in found if one != record]
    apart = told_apart(history(actor, record), type(record)) if found else set()
    return [one for one in found if tuple(sorted((one.pk, record.pk))) not in apart]


def told_apart(entries: QuerySet[LogEntry], model: type[Person | Property]) -> set[tuple[int, ...]]:
    """The keys of each pair that these log entries call two, the lower first."""
    return {tuple(entry.data["pair"]) for entry in entries.filter(action=f"{model._meta.model_name}.told_apart")}


def pairs_of_people(actor: Actor) -> Iterator[tuple[int, int]]:
    """Over the whole town, only names of the same telling words are compared."""
    rows = Person.objects.visible_to(actor).order_by("pk").values_list("pk", "name")
    return _pairs((_telling(name), pk) for pk, name in rows)


def pairs_of_properties(actor: Actor) -> Iterator[tuple[int, int]]:
    rows = Property.objects.visible_to(actor).order_by("pk").values_list("pk", "key", "parcel")
    keys = {pk: key for pk, key, _ in rows}
    on_a_street = _pairs((key if key[:1].isalpha() else tuple(key.split()[:2]), pk) for pk, key in keys.items())
    yield from (pair for pair in on_a_street if addresses_alike(*map(keys.__getitem__, pair)))
    yield from _pairs((parcel, pk) for pk, _, parcel in rows if parcel)


def _pairs(rows: Iterable[tuple[object, int]]) -> Iterator[tuple[int, int]]:
    groups = defaultdict(list)
    for group, pk in rows:
        groups[group].append(pk)
    return (pair for keys in groups.values() for pair in combinations(keys, 2))
