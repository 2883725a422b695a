"""Which assets are due a visit."""

from dataclasses import dataclass
from datetime import date, timedelta

from django.db.models import Exists, F, OuterRef, QuerySet, Subquery

from outfall.web.assets.models import Asset
from outfall.web.fieldwork.editions import in_use
from outfall.web.fieldwork.models import STANDING, Edition, Visit
from outfall.web.towns.access import Actor


@dataclass(frozen=True)
class DueVisits:
    checklist: str
    title: str
    every_days: int
    assets: QuerySet[Asset]
    """Each has ``last_on``, the day of its last visit or None. There may be many thousands."""


def due_visits(actor: Actor, within_days: int = 0) -> list[DueVisits]:
    """For each checklist that recurs, the assets whose turn has come, or will within some days."""
    return [
        DueVisits(name, edition.questions.title, every, due_for(actor, edition, within_days))
        for name, edition in in_use(actor).items()
        if (every := edition.questions.every_days)
    ]


def due_for(actor: Actor, edition: Edition, within_days: int = 0) -> QuerySet[Asset]:
    assets = assets_for(actor, edition).order_by(F("last_on").asc(nulls_first=True), "name", "pk")
    if not (every := edition.questions.every_days):
        return assets.none()
    return assets.filter(~Exists(visits_here(edition).filter(day__gt=actor.today + timedelta(within_days - every))))


def next_due(edition: Edition, last_on: date | None) -> date | None:
    """None if it was never visited, or the checklist does not recur."""
    every = edition.questions.every_days
    return last_on + timedelta(every) if last_on and every else None


def assets_for(actor: Actor, edition: Edition) -> QuerySet[Asset]:
    """All that the checklist is for, each with ``last_on``."""
    assets = Asset.objects.visible_to(actor).filter(kind__in=edition.questions.for_, retired=False)
    found: QuerySet[Asset] = assets.annotate(last_on=Subquery(visits_here(edition).order_by("-day").values("day")[:1]))
    return found


def visits_here(edition: Edition) -> QuerySet[Visit]:
    """A subquery of the standing visits to the outer asset."""
    return Visit.objects.filter(STANDING, asset=OuterRef("pk"), checklist=edition.checklist)
