"""Whatever a docket is computed from marks its cases stale, in the transaction that changes it."""

from datetime import UTC, datetime
from typing import Any

from django.db.models import Q, QuerySet
from django.db.models.signals import post_save

from outfall.web.matters.models import Matter
from outfall.web.places.models import Person, PriorOffense, Property

LONG_AGO = datetime(1970, 1, 1, tzinfo=UTC)


def mark_stale(matters: QuerySet[Matter]) -> None:
    """Mark these cases, and those that they were merged into."""
    affected = Q(pk__in=matters.values("pk")) | Q(pk__in=matters.exclude(merged_into=None).values("merged_into"))
    Matter.objects.filter(affected).update(stale_at=LONG_AGO)


def watch() -> None:
    for model in (Person, PriorOffense, Property):
        post_save.connect(_record_saved, model)


def _record_saved(instance: Person | PriorOffense | Property, created: bool, **kwargs: Any) -> None:
    if isinstance(instance, PriorOffense):
        mark_stale(Matter.objects.filter(parties__person=instance.person_id))
    elif not created:
        mark_stale(Matter.objects.filter(**{"parties__person" if isinstance(instance, Person) else "place": instance}))
