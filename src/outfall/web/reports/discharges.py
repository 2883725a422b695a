"""Each illicit discharge on record, with the days on which it was found and removed."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from django.db.models import QuerySet

from outfall.web.construction.models import Referral
from outfall.web.matters.index import refresh
from outfall.web.matters.models import Entry, Matter
from outfall.web.matters.staleness import mark_stale
from outfall.web.towns.access import Actor


class Discharge(NamedTuple):
    matter_id: int
    """Of the case that goes on, where several were merged."""
    found_on: date
    removed_on: date | None


def standing_steps(actor: Actor, names: Iterable[str]) -> QuerySet[Entry]:
    """Neither struck out nor replaced by a correction."""
    return Entry.objects.visible_to(actor).filter(kind=Entry.Kind.STEP, name__in=list(names), superseded_by=None)


def discharges(actor: Actor) -> list[Discharge]:
    """In the order found."""
    refresh(actor.town, actor.now)
    cases = Matter.objects.visible_to(actor).order_by()
    own = cases.exclude(pk__in=Referral.objects.visible_to(actor).values("case"))
    if own.filter(discharges__isnull=True).exists():
        mark_stale(cases.filter(discharges__isnull=True))
        refresh(actor.town, actor.now)
    found = [
        Discharge(key, date.fromisoformat(first), date.fromisoformat(last) if last else None)
        for key, days in own.filter(discharges__0__isnull=False).values_list("pk", "discharges").iterator()
        for first, last in days or ()
    ]
    return sorted(found, key=lambda one: (one.found_on, one.matter_id))
