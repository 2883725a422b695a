"""Making one record of two for the same person or property, and undoing that.

The duplicate stays as it was, out of the lists. The log names each row that moved, and undoing reads it from there.
"""

from collections.abc import Iterable
from typing import Any, TypeVar, cast

from django.db.models import F, QuerySet
from django.shortcuts import get_object_or_404

from outfall.law import words
from outfall.readers.errors import InputError
from outfall.web.matters import journal
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.index import refresh, reindex
from outfall.web.matters.models import Entry, Matter, Party
from outfall.web.matters.staleness import mark_stale
from outfall.web.places.models import Person, PriorOffense, Property
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action, unlocked
from outfall.web.towns.log import history, log
from outfall.web.towns.models import Role
from outfall.web.towns.records import check_text, revise

Record = TypeVar("Record", Person, Property)

LONGEST_REASON = 300
POINTERS: dict[type[Any], dict[str, tuple[type[Any], str]]] = {
    Person: {"parties": (Party, "person"), "properties": (Property, "owner"), "offenses": (PriorOffense, "person")},
    Property: {"cases": (Matter, "place")},
}
"""Every row that names a record, but for the index, which is rebuilt."""
FILLED: dict[type[Any], list[tuple[str, ...]]] = {
    Person: [("mailing_address", "care_of"), ("phone",), ("email",), ("notes",)],
    Property: [("parcel",), ("land_use",), ("owner",), ("lon", "lat"), ("notes",)],
}
"""What the kept record takes from the duplicate where it has none. Fields that belong together go together."""


def cases_of(record: Person | Property) -> QuerySet[Matter]:
    if isinstance(record, Property):
        return record.matters.all()
    return Matter.objects.filter(pk__in=record.parties.values("matter"))


def shared_cases(one: Person, other: Person) -> dict[int, list[Party]]:
    """Their rows in each case that names both, by the case's key."""
    found: dict[int, list[Party]] = {}
    for party in Party.objects.filter(person__in=[one, other], removed=False).select_related("matter"):
        found.setdefault(party.matter.going_on_id, []).append(party)
    return {pk: rows for pk, rows in found.items() if len({party.person_id for party in rows}) > 1}


def obstacle(one: Record, other: Record) -> str:
    """What staff must settle first, since choosing for them could change a deadline, a penalty or a lien."""
    if one == other:
        return "A record cannot be merged into itself."
    if isinstance(one, Property):
        if one.parcel and other.parcel and one.parcel != other.parcel:
            return "They have different parcel numbers. If they are one property, correct the wrong number first."
        if one.owner_id and other.owner_id and one.owner_id != other.owner_id:
            return "They have different owners. Correct one, or merge the two owners first if they are one person."
        return ""
    if one.kind != other.kind:
        kinds = (words.lower_first(person.get_kind_display()) for person in (one, other))
        return f"They are of different kinds ({words.listing(kinds)}), which can change deadlines. Correct one first."
    for rows in shared_cases(one, other).values():
        if len({(party.violations, party.for_state) for party in rows}) > 1:
            return (
                f"Both are parties to {words.lower_first(str(rows[0].matter))}, and differ there in the number of "
                "violations or in whether they act for the state. That changes the penalty, so make them agree first."
            )
    return ""


@action(Role.COORDINATOR)
def merge(actor: Actor, duplicate: Record, *, into: Record, reason: str) -> list[str]:
    """Gives, in sentences, how the prior offenses of open cases changed."""
    duplicate, into = _fresh(actor, duplicate), _fresh(actor, into)
    if gone := next((one for one in (duplicate, into) if one.merged_into), None):
        raise InputError(words.sentence(f"{gone} was already merged into {gone.merged_into}"))
    if cause := obstacle(duplicate, into):
        raise InputError(cause)
    _check_reason(reason, "Say how you know that they are the same.")
    unlocked("index", lambda: refresh(actor.town, actor.now))
    cases, before = list(cases_of(duplicate)), _priors(actor, duplicate, into)
    moved = {
        name: _keys_to_move(model, field, duplicate, into) for name, (model, field) in POINTERS[type(into)].items()
    }
    _move(moved, duplicate, into)
    lacking = [group for group in FILLED[type(into)] if all(getattr(into, name) in ("", None) for name in group)]
    changes = revise(actor, into, into.version, {name: getattr(duplicate, name) for group in lacking for name in group})
    duplicate.merged_into = into
    duplicate.save()
    summary = words.sentence(f"Merged the record of {duplicate} into that of {into}: {reason}")
    filled = [change["field"] for change in changes]
    log(actor, _event(into, "merged"), summary, duplicate, {"into": into, "moved": moved, "filled": filled})
    log(actor, _event(into, "absorbed"), summary, into, {"duplicate": duplicate, "changes": changes})
    _tell(actor, cases, f"Record merged: {duplicate} is the same as {into}", "record_merged")
    return _effects(actor, before, duplicate, into)


@action(Role.COORDINATOR)
def separate(actor: Actor, duplicate: Record, *, reason: str) -> list[str]:
    """Give back what the merge moved. What was added since stays with the record that was kept."""
    duplicate = _fresh(actor, duplicate)
    if duplicate.merged_into is None:
        raise InputError("This record is not merged into another.")
    into = cast(Record, duplicate.merged_into)
    if into.merged_into:
        raise InputError(f"{into} has since been merged into {into.merged_into}. Undo that first.")
    _check_reason(reason, "Say why they are not the same.")
    done = history(actor, duplicate).filter(action=_event(into, "merged"))[0].data
    unlocked("index", lambda: refresh(actor.town, actor.now))
    before = _priors(actor, duplicate, into)
    _move(done["moved"], into, duplicate)
    groups = [group for group in FILLED[type(into)] if set(group) & set(done["filled"])]
    taken = [group for group in groups if all(getattr(into, name) == getattr(duplicate, name) for name in group)]
    blank = {name: getattr(type(into)(), name) for group in taken for name in group}
    changes = revise(actor, into, into.version, blank)
    duplicate.merged_into = None
    duplicate.save()
    summary = words.sentence(f"Separated the record of {duplicate} from that of {into}: {reason}")
    log(actor, _event(into, "separated"), summary, duplicate, {"from": into})
    log(actor, _event(into, "separated"), summary, into, {"duplicate": duplicate, "changes": changes})
    _tell(actor, cases_of(duplicate), f"Record separated: {duplicate} is not {into}", "record_separated")
    return _effects(actor, before, duplicate, into)


@action(Role.COORDINATOR)
def tell_apart(actor: Actor, one: Record, other: Record) -> None:
    """Outfall then stops suggesting that they are one. They can still be merged."""
    one, other = _fresh(actor, one), _fresh(actor, other)
    summary = words.sentence(f"Noted that {one} and {other} are not the same")
    for record in (one, other):
        log(actor, _event(record, "told_apart"), summary, record, {"pair": sorted((one.pk, other.pk))})


def _fresh(actor: Actor, record: Record) -> Record:
    found: Record = get_object_or_404(type(record).objects.with_merged(actor), pk=record.pk)
    return found


def _event(record: Record, what: str) -> str:
    return f"{record._meta.model_name}.{what}"


def _check_reason(reason: str, asking: str) -> None:
    check_text(reason, LONGEST_REASON, "reason")
    if not reason.strip():
        raise InputError(asking, field="reason")


def _keys_to_move(model: type[Any], field: str, duplicate: Record, into: Record) -> list[int]:
    rows = model.objects.filter(**{field: duplicate})
    if model is PriorOffense:
        # One that was typed in under both names is one offense, and must not count twice.
        rows = rows.exclude(committed_on__in=model.objects.filter(person=into, struck_at=None).values("committed_on"))
    return list(rows.values_list("pk", flat=True))


def _move(keys: dict[str, list[int]], source: Record, target: Record) -> None:
    for name, (model, field) in POINTERS[type(source)].items():
        # A new version makes a form that is open on the row say so, and not put the old record back.
        newer = {"version": F("version") + 1} if hasattr(model, "version") else {}
        model.objects.filter(pk__in=keys[name], **{field: source}).update(**{field: target}, **newer)
    for record in (source, target):
        mark_stale(cases_of(record))
        if isinstance(record, Person):
            mark_stale(Matter.objects.filter(place__owner=record))


def _tell(actor: Actor, cases: Iterable[Matter], title: str, name: str) -> None:
    for pk in [case.pk for case in cases]:
        matter = journal.find(actor, pk)
        journal.append(actor, matter, Entry.Kind.CHANGE, title, name=name)
        journal.settle(actor, matter)
        if matter.merged_into_id:
            reindex(journal.find(actor, matter.merged_into_id), actor.now)


def _priors(actor: Actor, *records: Record) -> dict[Matter, int]:
    """The number of these people's prior offenses in each open case of theirs."""
    refresh(actor.town, actor.now)
    people = [record.pk for record in records if isinstance(record, Person)]
    named = Party.objects.filter(person__in=people, removed=False).select_related("matter")
    counts: dict[Matter, int] = {}
    for pk in sorted({party.matter.going_on_id for party in named}):
        if (matter := journal.find(actor, pk)).is_open and matter.kind in (Matter.Kind.CASE, Matter.Kind.SPILL):
            dossier = Dossier.load(matter)
            theirs = [party for party in dossier.parties if party.person_id in people]
            counts[matter] = max(len(dossier.case_for(party).prior_offenses) for party in theirs)
    return counts


def _effects(actor: Actor, before: dict[Matter, int], *records: Record) -> list[str]:
    return [
        f"{matter} now counts {words.count(number, 'prior offense')}, where it counted {before[matter]}."
        for matter, number in _priors(actor, *records).items()
        if before.get(matter, number) != number
    ]
