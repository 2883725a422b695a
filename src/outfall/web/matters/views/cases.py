"""The list of cases, a case's page, and the forms that act on a case as a whole."""

from django.contrib import messages
from django.db.models import Prefetch, Q, prefetch_related_objects
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.html import format_html

from outfall.web.exports.lists import exported
from outfall.web.matters import actions, layout
from outfall.web.matters.case_lines import lines_of
from outfall.web.matters.closing import lacks_correction, loose_ends
from outfall.web.matters.dockets import Dossier, shared_costs
from outfall.web.matters.exported import CASES, listed
from outfall.web.matters.filters import WORK, CaseFilter
from outfall.web.matters.forms import CloseForm, ComplaintForm, DetailsForm, MergeForm, NoteForm, PlanForm, ReasonForm
from outfall.web.matters.index import refresh
from outfall.web.matters.journal import find
from outfall.web.matters.models import OPEN, Matter
from outfall.web.matters.staleness import bearing_on, live
from outfall.web.places.likeness import others_like
from outfall.web.places.models import Property
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role
from outfall.web.towns.prepared import prepared
from outfall.web.ui.lists import paged

_also_open = prepared(lambda place, case: Matter.objects.filter(OPEN, WORK, place=place).exclude(pk=case)[:5])


@town_view(Role.READ_ONLY)
def cases(request: HttpRequest, actor: Actor) -> HttpResponse:
    refresh(actor.town, actor.now, Q if "format" in request.GET else live)  # A file says where closed cases stand, too.
    filters = CaseFilter(request.GET.dict(), actor)
    every = listed(actor)
    rows = filters.narrow(every)
    if file := exported(request, actor, CASES, rows):
        return file
    # Bare keys are counted, sorted and skipped in an index, and then only the page's own rows are read.
    page = paged(request, rows.prefetch_related(None).values_list("pk", flat=True), total=filters.total)
    page.object_list = lines_of(list(page))
    context = {"filters": filters, "page": page, "has_cases": bool(page) or every.exists()}
    return render(request, "matters/list.html", context)


@town_view(Role.INSPECTOR)
def complaint(request: HttpRequest, actor: Actor) -> HttpResponse:
    initial = {"place": request.GET.get("place"), "assignee": actor.user}
    form = ComplaintForm(request.POST or None, request.FILES or None, actor=actor, initial=initial)
    if form.is_valid():
        with form.catching():
            matter = actions.open_case(form.once(), **form.details())
            messages.success(request, f"{matter} is open.")
            _warn_of_double(request, actor, matter.place)
            return redirect(matter)
    return render(request, "matters/complaint.html", {"form": form})


def _warn_of_double(request: HttpRequest, actor: Actor, place: Property) -> None:
    """A caller is not kept waiting on a question of spelling, so this comes once the case is open."""
    if alike := others_like(actor, place):
        text = '{} is on record too. If it is the same place, <a href="{}">see the two records</a> and merge them.'
        messages.warning(request, format_html(text, alike[0], place.get_absolute_url()))


@town_view(Role.READ_ONLY)
def case(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    refresh(actor.town, actor.now, lambda: bearing_on(find(actor, pk).pk))
    matter = find(actor, pk)
    dossier = Dossier.load(matter)
    prefetch_related_objects(dossier.entries, Prefetch("files", to_attr="attached"))
    sides = [] if matter.merged_into_id else layout.sides(actor, dossier)
    standing = [entry for entry in dossier.entries if entry.pk not in dossier.superseded]
    dockets = [(side.party, side.docket) for side in sides]
    confirmed = all(docket.confirmed for _, docket in dockets)
    allowed = not dossier.steps and dossier.verdict and dossier.verdict.values["verdict"] == "exempt"
    context = {
        "matter": matter,
        "dossier": dossier,
        "book": dossier.book,
        "sides": sides,
        "timeline": layout.timeline(
            actor, dossier, [finding for side in sides for finding in (*side.findings, *side.redone)]
        ),
        "verdict": dossier.verdict,
        "costs": shared_costs(dockets),
        "files": list(dict.fromkeys(file for entry in standing for file in entry.attached)),
        "complainants": [one.complainant for one in dossier.family if hasattr(one, "complainant")],
        "nearby": _also_open(matter.place_id, matter.pk) if matter.is_open else [],
        "settled": (confirmed or allowed) and not loose_ends(dossier, dockets, actor.now),
        "note_form": NoteForm(actor=actor),
    }
    return render(request, [f"matters/case_{matter.kind}.html", "matters/case.html"], context)


@town_view(Role.INSPECTOR)
def edit(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    matter = find(actor, pk)
    form = DetailsForm(request.POST or None, actor=actor, record=matter)
    if form.is_valid():
        with form.catching():
            return _done(request, actions.edit_case(actor, matter, **form.details()), "The details are saved.")
    return render(request, "matters/edit.html", {"form": form, "matter": matter})


@town_view(Role.INSPECTOR)
def plan(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    matter = find(actor, pk)
    form = PlanForm(request.POST or None, actor=actor, record=matter)
    if form.is_valid():
        with form.catching():
            return _done(request, actions.plan_case(actor, matter, **form.cleaned_data), "That is saved.")
    return render(request, "matters/form.html", {"form": form, "matter": matter, "heading": "Assign and follow up"})


@town_view(Role.INSPECTOR)
def note(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    matter = find(actor, pk)
    form = NoteForm(request.POST or None, request.FILES or None, actor=actor)
    if form.is_valid():
        with form.catching():
            actions.add_note(form.once(), matter, **form.cleaned_data)
            return _done(request, matter, "That is added to the timeline.")
    return render(request, "matters/form.html", {"form": form, "matter": matter, "heading": "Add a note or files"})


@town_view(Role.COORDINATOR)
def close(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    matter = find(actor, pk)
    dossier = Dossier.load(matter)
    dockets = dossier.dockets(actor.now)
    ends = loose_ends(dossier, dockets, actor.now)
    form = CloseForm(request.POST or None, actor=actor, record=matter)
    corrected = all(docket.corrected for _, docket in dockets)
    only_spill = matter.kind == Matter.Kind.SPILL and not any(docket.penalties for _, docket in dockets)
    cleaned_up = only_spill and not ends
    form.initial["outcome"] = (
        Matter.Outcome.CORRECTED if corrected else Matter.Outcome.CLEANED_UP if cleaned_up else None
    )
    if form.is_valid():
        with form.catching():
            return _say_state(request, actions.close_case(form.once(), matter, **form.cleaned_data))
    if ends:
        form.fields["note"].label, form.fields["note"].required = "Why close it with these still open?", True
    context = {"form": form, "matter": matter, "ends": ends}
    if lacks_correction(dockets) and not only_spill and matter.kind != Matter.Kind.PERMIT:
        context["correction"] = layout.step_button(actor, matter, actor.town.rules.correction.claimed.event[0], None)
    return render(request, "matters/close.html", context)


@town_view(Role.COORDINATOR)
def reopen(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    matter = find(actor, pk)
    form = ReasonForm(request.POST or None, actor=actor)
    if form.is_valid():
        with form.catching():
            return _say_state(request, actions.reopen_case(form.once(), matter, **form.cleaned_data))
    return render(
        request, "matters/form.html", {"form": form, "matter": matter, "heading": "Reopen the case", "submit": "Reopen"}
    )


@town_view(Role.COORDINATOR)
def merge(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    matter = find(actor, pk)
    form = MergeForm(request.POST or None, actor=actor, matter=matter, initial={"into": request.GET.get("into")})
    if form.is_valid():
        with form.catching():
            into = actions.merge_cases(form.once(), matter, **form.cleaned_data)
            return _done(request, into, f"{matter} is merged into this one.")
    intro = (
        f"{matter} will leave the list of open cases. Its parties, steps, notes and files will show and count on the "
        "other case. Nothing is moved or erased, and the two can be separated again."
    )
    context = {"form": form, "matter": matter, "heading": "Merge into another case", "intro": intro, "submit": "Merge"}
    return render(request, "matters/form.html", context)


@town_view(Role.COORDINATOR)
def separate(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    matter = find(actor, pk)
    form = ReasonForm(request.POST or None, actor=actor)
    if form.is_valid():
        with form.catching():
            actions.separate_case(form.once(), matter, **form.cleaned_data)
            return _done(request, matter, f"{matter} stands on its own again.")
    intro = "What was recorded on the other case since they were merged stays there."
    context = {"form": form, "matter": matter, "heading": "Separate the cases", "intro": intro, "submit": "Separate"}
    return render(request, "matters/form.html", context)


def _done(request: HttpRequest, matter: Matter, message: str) -> HttpResponse:
    messages.success(request, message)
    return redirect(matter)


def _say_state(request: HttpRequest, matter: Matter) -> HttpResponse:
    """A form that is sent again does nothing, and the case may have been closed or reopened since."""
    return _done(request, matter, f"{matter} is {'open' if matter.is_open else 'closed'}.")
