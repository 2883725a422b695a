from dataclasses import replace

from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from outfall.readers.errors import InputError
from outfall.web.assets.facts import facts, other_columns
from outfall.web.assets.shapes import feature
from outfall.web.complaints import actions, inbox, nearby
from outfall.web.complaints.forms import AttachForm, ComplaintFilter, ReferForm
from outfall.web.complaints.models import WAITING, Complaint
from outfall.web.exports.kinds import layout_of
from outfall.web.exports.layouts import Layout
from outfall.web.exports.lists import exported
from outfall.web.public.forms import ReplyForm
from outfall.web.public.status import status_of
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.address import public_address
from outfall.web.towns.log import history
from outfall.web.towns.models import Role
from outfall.web.ui.lists import paged

_INBOX = {
    "waiting": ("Waiting", WAITING),
    "done": ("Dealt with", ~WAITING),
    "published": ("Published", Q(report__is_published=True)),
    "all": ("All", Q()),
}


@town_view(Role.READ_ONLY)
def reports(request: HttpRequest, actor: Actor) -> HttpResponse:
    shown = request.GET["show"] if request.GET.get("show") in _INBOX else "waiting"
    rows = inbox.for_listing(inbox.reports(actor).filter(_INBOX[shown][1]))
    if file := exported(request, actor, _layout(actor), rows):
        return file
    page = paged(request, rows)
    waiting = [one for one in page if not one.matter_id and not one.set_aside]
    alike = nearby.likely_duplicates(actor, waiting)
    cases = nearby.cases_nearby(actor, waiting, alike)
    context = {
        "page": page,
        "rows": [(one, len(alike.get(one.pk, ())), len(cases.get(one.pk, ()))) for one in page],
        "views": [(key, label) for key, (label, _) in _INBOX.items()],
        "shown": shown,
    }
    return render(request, "complaints/inbox.html", context)


@town_view(Role.READ_ONLY)
def complaints(request: HttpRequest, actor: Actor) -> HttpResponse:
    filters = ComplaintFilter(request.GET.dict(), actor)
    rows = filters.rows()
    if file := exported(request, actor, _layout(actor), rows):
        return file
    page = paged(request, rows)
    alike = nearby.likely_duplicates(actor, list(page))
    context = {"filters": filters, "page": page, "rows": [(one, len(alike.get(one.pk, ()))) for one in page]}
    return render(request, "complaints/list.html", context | {"has_any": bool(page) or filters.every.exists()})


@town_view(Role.READ_ONLY)
def complaint(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    """Posting attaches it to a case."""
    found = _find(actor, pk)
    if request.method == "POST":
        actor.require(Role.INSPECTOR)
    form = AttachForm(request.POST or None, actor=actor)
    if form.is_valid():
        with form.catching():
            matter = actions.attach(actor, found, form.cleaned_data["into"])
            messages.success(request, f"{found} is attached to this case.")
            return redirect(matter)
    alike = nearby.likely_duplicates(actor, [found])
    duplicates = [one for one in alike.get(found.pk, []) if one.duplicate_of_id != found.pk]
    cases = nearby.cases_nearby(actor, [found], alike).get(found.pk, [])[: nearby.MOST_SHOWN]
    told = ("reporter", "phone", "email") if actor.can_inspect else ()
    context = {
        "record": found,
        "facts": facts(found, "address", "summary", "description", "status", *told),
        "other_columns": other_columns(found) if actor.can_inspect else [],
        "feature": feature(found),
        "history": history(actor, found),
        "duplicates": [(one, nearby.why_alike(found, one)) for one in duplicates[: nearby.MOST_SHOWN]],
        "repeats": found.repeats.order_by("pk"),
        "more": len(duplicates[nearby.MOST_SHOWN :]),
        "near": {"meters": nearby.NEAR_M, "days": nearby.WITHIN_DAYS},
        "cases": cases,
        "case_rows": [(one, nearby.why_alike(found, one)) for one in cases],
        "form": form,
    }
    if report := actions.report_of(found):
        context |= {"report": report, "files": actions.photos_of(found), "status": status_of(found)}
        context |= {"reply_form": ReplyForm(actor=actor), "site": public_address(actor.town)}
    return render(request, "complaints/complaint.html", context)


@town_view(Role.INSPECTOR)
@require_POST
def start_case(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    found = _find(actor, pk)
    try:
        matter = actions.start_case(actor, found)
    except InputError as error:
        messages.error(request, f"No case was opened. {error.message}")
        return redirect(found)
    messages.success(request, f"{found} is part of this case.")
    return redirect(matter)


@town_view(Role.INSPECTOR)
@require_POST
def set_aside(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    found = _find(actor, pk)
    try:
        found = actions.set_aside(actor, found, aside="undo" not in request.POST)
        messages.success(request, f"{found} is {'set aside' if found.set_aside else 'waiting again'}.")
    except InputError as error:
        messages.error(request, error.message)
    return redirect(found)


@town_view(Role.INSPECTOR)
@require_POST
def duplicate(request: HttpRequest, actor: Actor, pk: int, other: int) -> HttpResponse:
    found = _find(actor, pk)
    try:
        actions.mark_duplicate(actor, found, _find(actor, other))
        messages.success(request, f"{found} is marked as a duplicate.")
    except InputError as error:
        messages.error(request, error.message)
    return redirect(found)


@town_view(Role.INSPECTOR)
def refer(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    found = _find(actor, pk)
    form = ReferForm(request.POST or None, actor=actor, has_sender=bool(actions.report_of(found)))
    if form.is_valid():
        with form.catching():
            actions.refer(form.once(), found, **form.cleaned_data)
            messages.success(request, f"{found} is on record as referred.")
            return redirect(found)
    return render(request, "complaints/refer.html", {"record": found, "form": form})


def _layout(actor: Actor) -> Layout:
    layout = layout_of(actor, "complaints")
    return replace(layout, columns={**layout.columns, "What was done": "outcome"})


def _find(actor: Actor, pk: int) -> Complaint:
    return get_object_or_404(Complaint.objects.visible_to(actor).select_related("matter__place"), pk=pk)
