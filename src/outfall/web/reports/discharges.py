"""Each illicit discharge on record, with the days on which it was found and removed."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from typing import NamedTuple

from django.db.models import QuerySet
from django.db.models.functions import Coalesce

from outfall.law import Rulebook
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
    return dict(Matter.objects.visible_to(actor).exclude(merged_into=None).values_list("pk", "merged_into"))


def discharges(actor: Actor) -> list[Discharge]:
    """In the order found, in three queries. A violation that is found again after its removal is a further one."""
    book, into = actor.town.rules, merges(actor)
    roles = _roles(book)
    steps: dict[int, list[tuple[date, str]]] = defaultdict(list)
    rows = standing_steps(actor, roles).order_by(Coalesce("happened_at", "recorded_at"), "number")
    for matter, name, day, values in rows.values_list("matter", "name", "happened_on", "values"):
        for role, where in roles[name]:
            if not where or all(values.get(field) in held for field, held in where.items()):
                steps[into.get(matter, matter)].append((day, role))
                break
    cases = Matter.objects.visible_to(actor).filter(WORK, merged_into=None).exclude(outcome__in=_NONE_AFTER_ALL)
    cases = cases.exclude(pk__in=Referral.objects.visible_to(actor).values("case")).order_by()
    found: list[Discharge] = []
    for key, opened_on, closed_on, outcome in cases.values_list("pk", "opened_on", "closed_on", "outcome"):
        spells = list(_spells(sorted(steps.get(key, ()), key=lambda step: (step[0], step[1] != "found"))))
        if not spells and outcome == Matter.Outcome.CORRECTED:
            ended = min((day for day, _ in steps.get(key, ())), default=None)
            spells = [(min(opened_on, ended or opened_on), ended)]
        if spells and not spells[-1][1] and outcome in _PUT_RIGHT:
            spells[-1] = (spells[-1][0], closed_on)
        found += (Discharge(key, *spell) for spell in spells)
    return sorted(found, key=lambda one: (one.found_on, one.matter_id))


def _roles(book: Rulebook) -> dict[str, list[tuple[str, Mapping[str, tuple[str, ...]]]]]:
    """By a step's name, what it may say of a violation, and the answers with which it says so."""
    rule = book.correction
    roles: dict[str, list[tuple[str, Mapping[str, tuple[str, ...]]]]] = defaultdict(list)
    roles[rule.found].append(("found", {}))
    for role in ("claimed", "reported", "confirmed", "refuted"):
        for name in (selector := getattr(rule, role)).event:
            roles[name].append((role, selector.where))
    for name, event in book.events.items():
        if event.instrument and rule.found in event.follows:
            roles[name].append(("cited", {}))
    return roles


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
