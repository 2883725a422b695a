"""The lists of tasks, of visits, of what is due one, and of sewer overflows."""

from typing import Any

from dateutil.relativedelta import relativedelta
from django.db.models import QuerySet, TextField
from django.db.models.fields.json import KT
from django.db.models.functions import Cast
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from outfall.ms4.checklists.answers import in_words
from outfall.web.assets.models import Asset
from outfall.web.exports.lists import exported
from outfall.web.fieldwork.due import assets_for, due_for, next_due
from outfall.web.fieldwork.editions import edition_of, in_use
from outfall.web.fieldwork.exported import OVERFLOWS, TASKS, VISITS, turns
from outfall.web.fieldwork.filters import Filters, TaskFilters, VisitFilters
from outfall.web.fieldwork.models import STANDING, Edition, Visit
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role
from outfall.web.ui.lists import matching, paged

SOON_DAYS = 30
OVERFLOW_YEARS = 5
TURNS = {"due": "Due now", "soon": f"Due within {SOON_DAYS} days"}


@town_view(Role.READ_ONLY)
def tasks(request: HttpRequest, actor: Actor) -> HttpResponse:
    filters = TaskFilters(request.GET, actor)
    if file := exported(request, actor, TASKS, filters.rows()):
        return file
    return render(request, "fieldwork/tasks.html", {"filters": filters, "page": paged(request, filters.rows())})


@town_view(Role.READ_ONLY)
def visits(request: HttpRequest, actor: Actor) -> HttpResponse:
    filters = VisitFilters(request.GET, actor)
    if file := exported(request, actor, VISITS, filters.rows()):
        return file
    context = {"filters": filters, "page": paged(request, filters.rows()), "editions": in_use(actor).values()}
    return render(request, "fieldwork/visits.html", context)


@town_view(Role.READ_ONLY)
def facilities(request: HttpRequest, actor: Actor) -> HttpResponse:
    edition, filters = edition_of(actor, "facility"), Filters(request.GET, actor, show={"": "All", **TURNS})
    rows = by_turn(actor, edition, filters)
    if file := exported(request, actor, turns("Facilities", edition), rows):
        return file
    page = with_turns(paged(request, rows), edition)
    return render(request, "fieldwork/facilities.html", {"edition": edition, "filters": filters, "page": page})


def by_turn(actor: Actor, edition: Edition, filters: Filters) -> QuerySet[Asset]:
    within = {"due": 0, "soon": SOON_DAYS}.get(filters.get("show"))
    assets = assets_for(actor, edition) if within is None else due_for(actor, edition, within)
    return assets.filter(matching(filters.get("q"), "name", "location")).order_by("name", "pk")


def with_turns(rows: Any, edition: Edition) -> Any:
    for asset in rows:
        asset.due_on = next_due(edition, asset.last_on)
    return rows


@town_view(Role.READ_ONLY)
def overflows(request: HttpRequest, actor: Actor) -> HttpResponse:
    edition = edition_of(actor, "sewer-overflow")
    filters = Filters(request.GET, actor, show={"": f"The last {OVERFLOW_YEARS} years", "all": "All years"})
    rows = Visit.objects.visible_to(actor).filter(STANDING, checklist=edition.checklist)
    rows = rows.annotate(started=Cast(KT("answers__started"), TextField())).order_by("-started", "-pk")
    rows = rows.filter(matching(filters.get("q"), "place", "notes")).select_related("edition", "matter")
    if not filters.get("show"):
        rows = rows.filter(started__gte=(actor.today - relativedelta(years=OVERFLOW_YEARS)).isoformat())
    if file := exported(request, actor, OVERFLOWS, rows.select_related("asset", "by")):
        return file
    page = paged(request, rows)
    context = {"edition": edition, "filters": filters, "page": page, "rows": [(one, _said(one)) for one in page]}
    return render(request, "fieldwork/overflows.html", context)


def _said(visit: Visit) -> dict[str, str]:
    items = visit.questions.items
    return {name: in_words(items[name], answer) for name, answer in visit.answers.items()}
