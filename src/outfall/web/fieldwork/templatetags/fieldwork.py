"""What field work shows on the pages of other apps, and its own tabs."""

from datetime import timedelta
from typing import Any

from django import template
from django.template import Context
from django.urls import reverse

from outfall.web.assets.models import Asset
from outfall.web.fieldwork.due import next_due
from outfall.web.fieldwork.editions import in_use
from outfall.web.fieldwork.models import STANDING, Task, Visit
from outfall.web.matters.filters import assigned_to
from outfall.web.matters.models import Matter
from outfall.web.matters.queries import of_family
from outfall.web.matters.views.today import COMING_DAYS
from outfall.web.towns.prepared import prepared

register = template.Library()

MOST_ROWS = 8
TABS = {
    "phone:today": "Today's list",
    "fieldwork:tasks": "Tasks",
    "fieldwork:visits": "Visits",
    "screening:outfalls": "Outfalls",
    "fieldwork:basins": "Catch basins",
    "fieldwork:facilities": "Facilities",
    "fieldwork:overflows": "Sewer overflows",
}
_visits = prepared(
    lambda case: (
        Visit.objects.filter(of_family(case), correction=None).select_related("edition", "by", "asset").order_by("at")
    )
)
_tasks = prepared(
    lambda case: Task.objects.filter(of_family(case)).select_related("asset", "assignee").order_by("due_on", "pk")
)


@register.inclusion_tag("fieldwork/tabs.html", takes_context=True)
def field_tabs(context: Context) -> dict[str, Any]:
    urls = {reverse(route, args=[context["town"].slug]): title for route, title in TABS.items()}
    path = context["request"].path
    return {"tabs": urls.items(), "current": max((url for url in urls if path.startswith(url)), key=len, default="")}


@register.simple_tag(takes_context=True)
def tasks_due(context: Context, who: str) -> dict[str, Any]:
    actor = context["actor"]
    tasks = Task.objects.visible_to(actor).filter(assigned_to(who), state=Task.State.OPEN)
    tasks = tasks.filter(due_on__lte=actor.today + timedelta(days=COMING_DAYS))
    shown = list(tasks.select_related("asset", "assignee").order_by("due_on", "pk")[:MOST_ROWS])
    return {"shown": shown, "more": tasks.count() - MOST_ROWS if len(shown) == MOST_ROWS else 0}


@register.simple_tag(takes_context=True)
def work_at(context: Context, asset: Asset) -> dict[str, Any]:
    actor = context["actor"]
    visits = Visit.objects.visible_to(actor).filter(STANDING, asset=asset).order_by("-at", "-pk")
    last = dict(visits.order_by("day").values_list("checklist", "day"))
    checklists = []
    for name, edition in in_use(actor).items():
        if asset.kind in edition.questions.for_ and not asset.retired:
            checklists.append((edition, next_due(edition, last.get(name))))
    tasks = Task.objects.visible_to(actor).filter(asset=asset, state=Task.State.OPEN).select_related("assignee")
    return {
        "checklists": checklists,
        "visits": visits.select_related("edition", "by", "matter")[:MOST_ROWS],
        "tasks": tasks.order_by("due_on", "pk"),
    }


@register.simple_tag(takes_context=True)
def work_for(context: Context, matter: Matter) -> dict[str, Any]:
    return {"visits": _visits(matter.pk), "tasks": _tasks(matter.pk)}
