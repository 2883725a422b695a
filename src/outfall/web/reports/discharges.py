"""Each illicit discharge on record, with the days on which it was found and removed."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from typing import NamedTuple

from django.db.models import QuerySet, TextField
from django.db.models.fields.json import KT
from django.db.models.functions import Cast, Coalesce

from outfall.web.construction.models import Referral
from outfall.web.matters.filters import WORK
from outfall.web.matters.models import Entry, Matter
from outfall.web.towns.access import Actor

_NONE_AFTER_ALL = (Matter.Outcome.NO_VIOLATION, Matter.Outcome.WITHDRAWN)
_PUT_RIGHT = (Matter.Outcome.CORRECTED, Matter.Outcome.CLEANED_UP)


class Discharge(NamedTuple):
    matter_id: int
    """Of the case that goes on, where several were merged."""
    found_on: date
    removed_on: date | None


def standing_steps(actor: Actor, names: Iterable[str]) -> QuerySet[Entry]:
    """Neither struck out nor replaced by a correction."""
    return Entry.objects.visible_to(actor).filter(kind=Entry.Kind.STEP, name__in=list(names), superseded_by=None)


def merges(actor: Actor) -> dict[int, int]:
    """For each duplicate, the case that it was merged into."""
    pairs = Matter.objects.visible_to(actor).exclude(merged_into=None).values_list("pk", "merged_into")
    return {key: into for key, into in pairs if into}


def discharges(actor: Actor) -> list[Discharge]:
    """In the order found. A violation that is found again after its removal is a further one."""
    steps = _steps(actor)
    cases = Matter.objects.visible_to(actor).filter(WORK, merged_into=None).exclude(outcome__in=_NONE_AFTER_ALL)
    cases = cases.exclude(pk__in=Referral.objects.visible_to(actor).values("case")).order_by()
    found: list[Discharge] = []
    for key, opened_on, closed_on, outcome in cases.values_list("pk", "opened_on", "closed_on", "outcome"):
        spells = list(_spells(steps.get(key, ())))
        if not spells and outcome == Matter.Outcome.CORRECTED:
            ended = min((day for day, _ in steps.get(key, ())), default=None)
            spells = [(min(opened_on, ended or opened_on), ended)]
        if spells and not spells[-1][1] and outcome in _PUT_RIGHT:
            spells[-1] = (spells[-1][0], closed_on)
        found += (Discharge(key, *spell) for spell in spells)
    return sorted(found, key=lambda one: (one.found_on, one.matter_id))


def _steps(actor: Actor) -> dict[int, list[tuple[date, str]]]:
    """By case and in order, the day of each step that bears on a violation, and what it says."""
    book, into = actor.town.rules, merges(actor)
    rule = book.correction
    cited = [name for name, event in book.events.items() if event.instrument and rule.found in event.follows]
    roles: dict[str, tuple[Iterable[str], Mapping[str, tuple[str, ...]]]] = {"found": ([rule.found], {})}
    for role in ("claimed", "reported", "confirmed", "refuted"):
        roles[role] = (getattr(rule, role).event, getattr(rule, role).where)
    # As text, which sorts as well and spares the parsing of every moment in the town.
    columns = ("matter", Cast("happened_on", TextField()), Cast(Coalesce("happened_at", "recorded_at"), TextField()))
    rows: dict[int, list[tuple[str, bool, str, str]]] = defaultdict(list)
    for role, (names, where) in (roles | {"cited": (cited, {})}).items():
        found = standing_steps(actor, names).order_by()
        for field, held in where.items():
            found = found.alias(**{f"said_{field}": Cast(KT(f"values__{field}"), TextField())})
            found = found.filter(**{f"said_{field}__in": held})
        for matter, day, moment in found.values_list(*columns):
            rows[into.get(matter, matter)].append((day, role != "found", moment, role))
    return {key: [(date.fromisoformat(one[0]), one[3]) for one in sorted(own)] for key, own in rows.items()}


def _spells(steps: Iterable[tuple[date, str]]) -> Iterator[tuple[date, date | None]]:
    """A removal is dated as ``law.corrections`` dates it: a bare report needs an inspection to bear it out."""
    found = claimed = said = None
    first = True
    for day, role in steps:
        if role == "found" and found and claimed:
            yield found, claimed
            found = None
        if role in ("found", "refuted") or (role == "cited" and first):
            found, claimed, said, first = found or day, None, None, False
        elif found and role in ("claimed", "reported"):
            said, claimed = said or day, claimed or (day if role == "claimed" else None)
        elif found and role == "confirmed":
            yield found, said or day
            found = None
    if found:
        yield found, claimed
