"""Whatever a docket is computed from marks its cases stale, in the transaction that changes it."""

from datetime import UTC, datetime
from typing import Any

from django.db.models import Q, QuerySet
from django.db.models.functions import Coalesce
from django.db.models.signals import post_save

from outfall.web.matters.models import OPEN, Due, Matter, Party
from outfall.web.matters.queries import of_family
from outfall.web.places.models import Person, PriorOffense, Property

LONG_AGO = datetime(1970, 1, 1, tzinfo=UTC)


def mark_stale(matters: QuerySet[Matter]) -> None:
    """Mark these cases, and those that they were merged into."""
    affected = Q(pk__in=matters.values("pk")) | Q(pk__in=matters.exclude(merged_into=None).values("merged_into"))
    Matter.objects.filter(affected).update(stale_at=LONG_AGO)


def live() -> Q:
    """The cases on which any date that is still running may rest."""
    dated = Q(pk__in=Due.objects.values("matter"))
    return OPEN | dated | _naming(Party.objects.filter(matter__closed_on=None))


def bearing_on(key: int) -> Q:
    """A case, and those that may hold its parties' prior offenses."""
    return Q(pk=key) | _naming(Party.objects.filter(of_family(key)))


def _naming(parties: QuerySet[Party]) -> Q:
    same = Party.objects.filter(person__in=parties.values("person"))
    return Q(pk__in=same.values(case=Coalesce("matter__merged_into", "matter")))


def watch() -> None:
    for model in (Person, PriorOffense, Property):
        post_save.connect(_record_saved, model)


def _record_saved(instance: Person | PriorOffense | Property, created: bool, **kwargs: Any) -> None:
    if isinstance(instance, PriorOffense):
        mark_stale(Matter.objects.filter(parties__person=instance.person_id))
    elif not created:
        mark_stale(Matter.objects.filter(**{"parties__person" if isinstance(instance, Person) else "place": instance}))
