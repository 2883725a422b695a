from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from outfall.web.exports.lists import exported
from outfall.web.matters.index import refresh
from outfall.web.permits.actions import find_permit, require_permits
from outfall.web.permits.state import Permit
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role
from outfall.web.ui.forms import Form
from outfall.web.ui.lists import paged
from outfall.web.upkeep import actions, listing
from outfall.web.upkeep.forms import ExistingForm, PracticeForm, ScheduleForm, WorkForm
from outfall.web.upkeep.planned import still_planned


@town_view(Role.READ_ONLY)
def maintenance(request: HttpRequest, actor: Actor) -> HttpResponse:
    require_permits(actor)
    refresh(actor.town, actor.now)
    found = listing.practices(actor)
    if file := exported(request, actor, listing.MAINTENANCE, found):
        return file
    page = paged(request, found)
    return render(request, "upkeep/list.html", {"page": page, "rows": listing.rows_of(actor, page)})


@town_view(Role.READ_ONLY)
def tasks(request: HttpRequest, actor: Actor) -> HttpResponse:
    require_permits(actor)
    found = listing.jobs(actor)
    if file := exported(request, actor, listing.TASKS, found):
        return file
    return render(request, "upkeep/by_date.html", {"page": paged(request, found)})


@town_view(Role.INSPECTOR)
def done(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    practice = get_object_or_404(listing.practices(actor), pk=pk)
    initial = {"version": practice.matter.version}
    form = WorkForm(request.POST or None, actor=actor, schedule=practice.schedule, initial=initial)
    if form.is_valid():
        with form.catching():
            actions.record_work(form.once(), practice, form.days(), version=form.cleaned_data["version"])
            messages.success(request, "The work is recorded.")
            return redirect(practice)
    return render(request, "upkeep/done.html", {"form": form, "practice": practice})


@town_view(Role.COORDINATOR)
def add(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    """``?planned=`` is its ID in the plan."""
    matter, planned = find_permit(actor, pk), request.GET.get("planned", "")
    offered = still_planned(Permit.load(actor, matter))
    initial = {"called": f"{matter.number} {planned}", "type": offered[planned]} if planned in offered else {}
    form = PracticeForm(request.POST or None, actor=actor, initial=initial)
    if form.is_valid():
        with form.catching():
            practice = actions.add_practice(form.once(), matter, planned=planned if initial else "", **form.practice())
            messages.success(request, f"{practice.asset} is on this file.")
            return redirect(practice)
    return render(request, "upkeep/add.html", {"form": form, "matter": matter})


@town_view(Role.COORDINATOR)
def schedule(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    practice = get_object_or_404(listing.practices(actor), pk=pk)
    form = ScheduleForm(request.POST or None, actor=actor, schedule=practice.schedule, version=practice.matter.version)
    if form.is_valid():
        with form.catching():
            actions.set_schedule(actor, practice, form.schedule(), version=form.cleaned_data["version"])
            messages.success(request, "The schedule is saved.")
            return redirect(practice)
    return render(request, "upkeep/schedule.html", {"form": form, "practice": practice})


@town_view(Role.COORDINATOR)
def remove(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    practice = get_object_or_404(listing.practices(actor), pk=pk)
    form = Form(request.POST or None, actor=actor)
    if form.is_valid():
        with form.catching():
            matter = actions.remove_practice(actor, practice)
            messages.success(request, f"{practice.asset} is off this file, and still on the map.")
            return redirect(matter)
    return render(request, "upkeep/remove.html", {"form": form, "practice": practice})


@town_view(Role.COORDINATOR)
def existing(request: HttpRequest, actor: Actor) -> HttpResponse:
    require_permits(actor)
    if actions.ENTERED not in actor.town.rules.events:
        raise Http404
    form = ExistingForm(request.POST or None, actor=actor)
    if form.is_valid():
        with form.catching():
            matter = actions.enter_existing(form.once(), **form.entering())
            messages.success(request, "It is on file. Add its maintenance schedule below.")
            return redirect(matter)
    return render(request, "upkeep/existing.html", {"form": form})
