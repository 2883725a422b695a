"""The town's own deadlines that were met or have passed: in its cases, in its program and under its permit."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from outfall.law.values import day_of
from outfall.web.activities.permit_dates import permit_dates
from outfall.web.activities.program import program_dates
from outfall.web.matters.index import is_towns_deadline, refresh
from outfall.web.matters.models import Matter
from outfall.web.matters.staleness import LONG_AGO
from outfall.web.towns.access import Actor

OUTCOMES = {"met": "Kept", "late": "Done late", "overdue": "Not done"}
AT_A_TIME = 200


class Deadline(NamedTuple):
    day: date
    label: str
    cite: str
    status: str
    case: int | None = None


def catch_up(actor: Actor) -> int:
    """Index some of the cases that an earlier release indexed without their deadlines. Gives how many are left."""
    waiting = Matter.objects.visible_to(actor).filter(town_deadlines__isnull=True)
    if keys := list(waiting.order_by().values_list("pk", flat=True)[:AT_A_TIME]):
        waiting.filter(pk__in=keys).update(stale_at=LONG_AGO)
    refresh(actor.town, actor.now)
    return waiting.count() if keys else 0


def deadlines(actor: Actor) -> list[Deadline]:
    """Call ``catch_up`` first."""
    cases = Matter.objects.visible_to(actor).filter(town_deadlines__0__isnull=False).order_by()
    found = [
        Deadline(date.fromisoformat(day), label, cite, status, case)
        for case, rows in cases.values_list("pk", "town_deadlines")
        for label, cite, day, status in rows or ()
    ]
    return [*found, *(one for one in _outside_cases(actor) if one.status in OUTCOMES)]


def _outside_cases(actor: Actor) -> Iterator[Deadline]:
    for one in permit_dates(actor):
        yield Deadline(one.due, one.title, "", one.status)
    for duty in program_dates(actor):
        if duty.clock.due and is_towns_deadline(actor.town.rules, duty.clock):
            yield Deadline(day_of(duty.clock.due), duty.label, duty.clock.cite, duty.clock.status)
