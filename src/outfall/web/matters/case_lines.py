"""One page of the list of cases. Django's own prefetching takes longer than all else on it."""

from collections import defaultdict
from typing import Any

from django.db.models import Q
from django.db.models.functions import Coalesce

from outfall.web.matters.models import Due, Matter, Party
from outfall.web.towns.prepared import prepared

_SHOWN = ("kind", "year", "serial", "summary", "stage", "closed_on", "outcome")
_cases = prepared(
    lambda keys: (
        Matter.objects.filter(pk__in=keys)
        .select_related("place", "assignee", "merged_into")
        .only(*_SHOWN, "place__address", "assignee__name", "merged_into__year", "merged_into__serial")
        .order_by()
    )
)
_dues = prepared(
    lambda keys: (
        Due.objects.filter(matter__in=keys, day__isnull=False)
        .exclude(kind=Due.Kind.MAIL)
        .values_list("matter", "label", "status", "at", "day")
    )
)
_parties = prepared(
    lambda keys: Party.objects.filter(
        matter__in=Matter.objects.filter(Q(pk__in=keys) | Q(merged_into__in=keys)).values("pk"), removed=False
    ).values_list("matter", Coalesce("matter__merged_into", "matter"), "person", "person__name")
)


def lines_of(keys: list[int]) -> list[Matter]:
    """The cases in this order, each with its parties' ``names`` and its first ``due`` date, if it has one."""
    cases = {matter.pk: matter for matter in _cases(keys)}
    dues: dict[int, dict[str, Any]] = {}
    for key, label, status, at, day in _dues(keys):
        dues.setdefault(key, {"label": label, "overdue": status == "overdue", "moment": at or day})
    names: dict[int, dict[int, str]] = defaultdict(dict)
    for own, main, person, name in sorted(_parties(keys), key=lambda row: row[0] != row[1]):
        names[own][person] = names[main][person] = name
    for key, matter in cases.items():
        vars(matter).update(due=dues.get(key), names=", ".join(names[key].values()))
    return [cases[key] for key in keys]
