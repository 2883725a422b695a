"""The list of permits, and the opening of one."""

import re

from django.contrib import messages
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from outfall.law.schema.permits import ISSUED, RECEIVED, REQUIRED
from outfall.web.exports.lists import exported
from outfall.web.matters.index import refresh
from outfall.web.permits import actions, listing
from outfall.web.permits.forms import OpeningForm
from outfall.web.reviews.plans import find_revision
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role
from outfall.web.ui.lists import paged

_HEADINGS = {RECEIVED: "New application", REQUIRED: "Require an application", ISSUED: "Enter an existing permit"}


@town_view(Role.READ_ONLY)
def permits(request: HttpRequest, actor: Actor) -> HttpResponse:
    rule = actions.require_permits(actor)
    refresh(actor.town, actor.now)
    filters, every = listing.PermitFilter(request.GET.dict()), listing.permits(actor)
    found = filters.narrow(every)
    rows = found.filter(listing.in_tab(rule, filters.tab))
    if file := exported(request, actor, listing.PERMITS, rows):
        return file
    counts = found.aggregate(**{tab: Count("pk", filter=listing.in_tab(rule, tab)) for tab in listing.TABS})
    page = paged(request, rows)
    context = {
        "rule": rule,
        "filters": filters,
        "tabs": [(tab, label, counts[tab]) for tab, label in listing.TABS.items()],
        "page": page,
        "rows": [(matter, listing.stage_of(rule, matter)) for matter in page],
        "has_any": every.exists(),
    }
    return render(request, "permits/list.html", context)


@town_view(Role.COORDINATOR)
def new(request: HttpRequest, actor: Actor, name: str) -> HttpResponse:
    actions.require_permits(actor)
    initial, review = {"place": request.GET.get("place")}, None
    if re.fullmatch("[0-9]{1,9}", plan := request.GET.get("plan", "")):
        revision = find_revision(actor, int(plan))
        facts, review = revision.data.get("project") or {}, revision.project
        initial = {"place": facts.get("address"), "summary": review.name, "name": facts.get("applicant")}
    form = OpeningForm(request.POST or None, request.FILES or None, actor=actor, name=name, initial=initial)
    if form.is_valid():
        with form.catching():
            if name == REQUIRED:
                return redirect(actions.require_application(form.once(), review=review, **form.requiring()))
            matter = actions.open_permit(form.once(), review=review, **form.opening())
            messages.success(request, f"{matter} is open.")
            return redirect(matter)
    return render(request, "permits/new.html", {"form": form, "heading": _HEADINGS[name], "existing": name == ISSUED})
