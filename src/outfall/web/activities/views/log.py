"""The log and the opening totals."""

from django.contrib import messages
from django.db.models import Count, Sum
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from outfall.law import words
from outfall.web.activities import actions, counts
from outfall.web.activities.forms import ActivityForm, LogFilter, OpeningForm
from outfall.web.activities.kinds import ASKS, MEASURES, label_of, measured
from outfall.web.activities.models import Activity
from outfall.web.activities.views.record import show
from outfall.web.exports.layouts import Layout
from outfall.web.exports.lists import exported
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.log import history
from outfall.web.towns.models import Role
from outfall.web.ui.lists import paged

LOG = Layout(
    "Activity log",
    {"Date": "day", "Kind": "get_kind_display", "What was done": "title", "Audience": "get_audience_display"}
    | {label_of(Activity.Kind.OTHER, name): name for name in ("done_by", "place", *MEASURES, "fixed_on", "notes")}
    | {"Reason for removal": "removed_because"},
)


@town_view(Role.READ_ONLY)
def listing(request: HttpRequest, actor: Actor) -> HttpResponse:
    filters = LogFilter(request.GET.dict())
    rows = filters.rows(actor)
    if file := exported(request, actor, LOG, rows):
        return file
    page = paged(request, rows)
    sums = rows.order_by().values_list("kind").annotate(Count("pk"), *map(Sum, MEASURES))
    totals = {kind: (count, measured(kind, dict(zip(MEASURES, rest, strict=True)))) for kind, count, *rest in sums}
    context = {
        "filters": filters,
        "page": page,
        "rows": [(one, measured(one.kind, vars(one))) for one in page],
        "totals": [(kind.label, *totals[kind]) for kind in Activity.Kind if kind in totals],
        "has_any": bool(page) or Activity.objects.visible_to(actor).exists(),
    }
    return render(request, "activities/list.html", context)


@town_view(Role.INSPECTOR)
def choose(request: HttpRequest, actor: Actor) -> HttpResponse:
    return render(request, "activities/choose.html", {"kinds": [(kind, ASKS[kind].about) for kind in Activity.Kind]})


@town_view(Role.INSPECTOR)
def add(request: HttpRequest, actor: Actor, kind: str) -> HttpResponse:
    if kind not in ASKS:
        raise Http404
    form = ActivityForm(request.POST or None, request.FILES or None, actor=actor, kind=kind)
    if form.is_valid():
        with form.catching():
            added = actions.add_activity(form.once(), kind, **form.cleaned_data)
            messages.success(request, f"“{added}” is in the log.")
            return redirect("activities:list", actor.town.slug)
    context = {"form": form, "heading": Activity.Kind(kind).label, "about": ASKS[kind].about}
    return render(request, "activities/form.html", context | {"home": "activities:list"})


@town_view(Role.READ_ONLY)
def activity(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    one = get_object_or_404(Activity.objects.visible_to(actor), pk=pk)
    said = {
        "day": words.day(one.day),
        "audience": one.get_audience_display(),
        "place": one.place,
        "done_by": one.done_by,
        "fixed_on": words.day(one.fixed_on) if one.fixed_on else "Not yet" * (one.kind == Activity.Kind.SEPTIC),
    }
    facts = [("Kind", one.get_kind_display()), *((label_of(one.kind, name), text) for name, text in said.items())]
    return show(request, actor, one, [*facts, *measured(one.kind, vars(one))], "activities:list")


@town_view(Role.INSPECTOR)
def correct(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    one = get_object_or_404(Activity.objects.visible_to(actor), pk=pk)
    form = ActivityForm(request.POST or None, request.FILES or None, actor=actor, kind=one.kind, record=one)
    if form.is_valid():
        with form.catching():
            return redirect(actions.correct_activity(actor, one, **form.cleaned_data))
    return render(request, "activities/form.html", {"form": form, "about": ASKS[one.kind].about})


@town_view(Role.READ_ONLY)
def opening(request: HttpRequest, actor: Actor) -> HttpResponse:
    if request.method == "POST":
        actor.require(Role.COORDINATOR)
    row = counts.opening(actor)
    form = OpeningForm(request.POST or None, actor=actor, record=row)
    if form.is_valid():
        with form.catching():
            saved = actions.set_opening(actor, **form.cleaned_data)
            messages.success(request, "The opening totals are saved.")
            return redirect(saved)
    context = {"form": form, "history": history(actor, row) if row.pk else None}
    return render(request, "activities/opening.html", context)
