from dataclasses import replace
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from outfall.law import words
from outfall.law.schema.approvals import STARTS, UNTIL
from outfall.law.values import text_of
from outfall.web.approvals import actions
from outfall.web.approvals.exported import APPROVALS, SITES
from outfall.web.approvals.forms import EventForm, FilingForm
from outfall.web.approvals.lines import every_line, records_of
from outfall.web.approvals.records import OnFile, on_file
from outfall.web.approvals.register import TABS, RegisterFilter, Search, sites_found
from outfall.web.approvals.sites import site_kinds, sites
from outfall.web.exports.lists import exported
from outfall.web.letters.models import Letter
from outfall.web.matters import journal
from outfall.web.matters.models import Entry, Matter
from outfall.web.matters.step_forms import input_name
from outfall.web.matters.steps import role_for
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role
from outfall.web.ui.lists import paged


@town_view(Role.READ_ONLY)
def register(request: HttpRequest, actor: Actor) -> HttpResponse:
    lines, filters = every_line(actor), RegisterFilter(request.GET.dict(), actor)
    found = filters.narrow(actor, lines)
    if file := exported(request, actor, replace(APPROVALS, prepare=records_of), found[filters.tab]):
        return file
    page = paged(request, found[filters.tab])
    tabs = [(key, label, len(found[key])) for key, (label, _) in TABS.items()]
    context = {
        "filters": filters,
        "tabs": tabs,
        "page": page,
        "records": records_of(actor, list(page)),
        "has_any": bool(lines),
    }
    book = actor.town.rules
    return render(request, "approvals/list.html", context | {"book": book, "has_sites": bool(site_kinds(book))})


@town_view(Role.READ_ONLY)
def site_register(request: HttpRequest, actor: Actor) -> HttpResponse:
    book = actor.town.rules
    if not (kinds := site_kinds(book)):
        raise Http404
    every, search = sites(actor), Search(request.GET)
    found = sites_found(every, search)
    if file := exported(request, actor, SITES, found):
        return file
    context = {"book": book, "kinds": kinds, "search": search, "has_any": bool(every)}
    return render(request, "approvals/sites.html", context | {"page": paged(request, found)})


@town_view(Role.INSPECTOR)
def choose(request: HttpRequest, actor: Actor) -> HttpResponse:
    return render(request, "approvals/choose.html", {"book": actor.town.rules, "place": request.GET.get("place", "")})


@town_view(Role.INSPECTOR)
def new(request: HttpRequest, actor: Actor, kind: str, requested: bool = False) -> HttpResponse:
    book = actor.town.rules
    if (rule := book.approvals.get(kind)) is None or (requested and rule.requested_by is None):
        raise Http404
    asked = rule.requested_by if requested else None
    name = asked.event[0] if asked else rule.event
    actor.require(role_for(book, name))
    initial: dict[str, Any] = {**rule.usual, "place": request.GET.get("place")}
    if like := request.GET.get("like"):
        earlier = next((one for one in on_file(actor.town, actor.now) if str(one.entry.origin) == like), None)
        initial |= {"place": earlier.place.address, "holder": earlier.party, **_carried(earlier)} if earlier else {}
    fixed = {key: values[0] for key, values in asked.where.items()} if asked else {}
    form = FilingForm(
        request.POST or None, request.FILES or None, actor=actor, rule=rule, name=name, fixed=fixed, initial=initial
    )
    if form.is_valid():
        with form.catching():
            return _filed(request, actions.open_file(form.once(), kind, form.draft(), **form.who(), **form.how()))
    heading = f"Request: {words.lower_first(rule.label)}" if asked else rule.label
    return render(request, "approvals/form.html", {"form": form, "rule": rule, "heading": heading, "book": book})


@town_view(Role.INSPECTOR)
def follow_up(request: HttpRequest, actor: Actor, pk: int, origin: UUID, name: str) -> HttpResponse:
    """A step under one record: granting or denying a request, a check of compliance, a revocation."""
    matter, book = journal.find(actor, pk), actor.town.rules
    record = _find(actor, matter, origin)
    rule, answered = record.approval.rule, record.approval.follow_ups().get(name)
    if name not in book.events or not (answered or book.events[name].follows):
        raise Http404
    actor.require(role_for(book, name))
    initial = _carried(record) if record.approval.is_request else {}
    form = EventForm(
        request.POST or None,
        request.FILES or None,
        actor=actor,
        rule=rule,
        name=name,
        matter=record.matter,
        initial=initial,
    )
    if answered is None:
        if not form.is_bound or form.was_saved():
            return redirect(record.url)
        form.add_error(None, "This can no longer be recorded, because the file has changed. Go back and read it.")
    elif form.is_valid():
        with form.catching():
            draft = form.draft(record.party, answered.event.id)
            return _filed(request, actions.add_to_file(form.once(), record.matter, draft, **form.how()))
    context = {"form": form, "record": record, "matter": record.matter, "heading": book.events[name].action}
    return render(request, "approvals/form.html", context | {"book": book})


def _find(actor: Actor, matter: Matter, origin: UUID) -> OnFile:
    for record in on_file(actor.town, actor.now, matter.place):
        if record.entry.origin == origin and matter in (record.matter, record.entry.matter):
            return record
    raise Http404


def _carried(record: OnFile) -> dict[str, str]:
    """What a renewal, or the answer to a request, starts from. Its dates, and any yes or no, are asked afresh."""
    values = record.approval.step.event.values.items()
    return {input_name(key): text_of(one) for key, one in values if key not in (STARTS, UNTIL) and isinstance(one, str)}


def _filed(request: HttpRequest, result: Entry | Letter) -> HttpResponse:
    if isinstance(result, Letter):
        messages.info(request, "Read the letter, then issue it. Until then it has no effect.")
        return redirect(result)
    messages.success(request, words.sentence(f"On file: {words.lower_first(result.title)}"))
    return redirect(result.matter)
