"""The checklist, the referral, and the lists of inspectors and bonds."""

from uuid import UUID

from django.contrib import messages
from django.forms.models import model_to_dict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from outfall.readers.errors import InputError
from outfall.web.construction import actions
from outfall.web.construction.bond_list import BONDS, all_bonds
from outfall.web.construction.checklist import require_construction
from outfall.web.construction.forms import ExistingBondForm, InspectionForm, InspectorForm
from outfall.web.construction.inspectors import find_inspector, save_inspector
from outfall.web.construction.models import Inspector
from outfall.web.exports.layouts import Layout
from outfall.web.exports.lists import exported
from outfall.web.fieldwork.questions import PREFIX
from outfall.web.permits.actions import find_permit, open_permit
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role

_INSPECTORS = Layout(
    "Qualified inspectors",
    {"Name": "name", "Firm": "firm", "Training or experience": "ground", "From": "since", "Through": "until"},
)


@town_view(Role.INSPECTOR)
def inspect(request: HttpRequest, actor: Actor) -> HttpResponse:
    initial = {"permit": request.GET.get("permit"), f"{PREFIX}kind": request.GET.get("kind")}
    form = InspectionForm(request.POST or None, request.FILES or None, actor=actor, initial=initial)
    if form.is_valid() and form.record:
        with form.catching():
            matter, doubts = actions.record_inspection(form.once(), form.record, **form.details())
            say = messages.warning if doubts else messages.success
            say(request, " ".join(["The inspection is saved.", *doubts]))
            return redirect(matter)
    return render(request, "construction/inspect.html", {"form": form})


@town_view(Role.COORDINATOR)
@require_POST
def refer(request: HttpRequest, actor: Actor, pk: int, notice: UUID) -> HttpResponse:
    matter = find_permit(actor, pk)
    try:
        case = actions.refer_notice(actor, matter, str(notice))
    except InputError as error:
        messages.error(request, error.message)
        return redirect(matter)
    messages.success(request, f"{case} has the notice, the findings and the photos.")
    return redirect(case)


@town_view(Role.READ_ONLY)
def inspectors(request: HttpRequest, actor: Actor) -> HttpResponse:
    rule, rows = require_construction(actor.town.rules), Inspector.objects.visible_to(actor).order_by("name", "pk")
    if file := exported(request, actor, _INSPECTORS, rows):
        return file
    listed = [(one, one.qualified_on(actor.today)) for one in rows]
    return render(request, "construction/inspectors.html", {"rule": rule, "rows": listed})


@town_view(Role.COORDINATOR)
def inspector(request: HttpRequest, actor: Actor, pk: int | None = None) -> HttpResponse:
    rule, known = require_construction(actor.town.rules), None if pk is None else find_inspector(actor, pk)
    form = InspectorForm(request.POST or None, actor=actor, initial=model_to_dict(known) if known else {})
    if form.is_valid():
        with form.catching():
            saved = save_inspector(form.once(), known, **form.cleaned_data)
            messages.success(request, f"{saved} is on the list.")
            return redirect("construction:inspectors", actor.town.slug)
    return render(request, "construction/inspector.html", {"form": form, "rule": rule, "known": known})


@town_view(Role.READ_ONLY)
def bonds(request: HttpRequest, actor: Actor) -> HttpResponse:
    require_construction(actor.town.rules)
    every, show_all = all_bonds(actor), request.GET.get("show") == "all"
    held = [one for one in every if one.balance]
    rows = every if show_all else held
    if file := exported(request, actor, BONDS, rows):
        return file
    totals = {name: sum(getattr(one, name) for one in rows) for name in ("amount", "released", "drawn", "balance")}
    totals["expired"] = sum(one.balance for one in rows if one.expired)
    context = {"rows": rows, "totals": totals, "show_all": show_all, "held": len(held), "every": len(every)}
    return render(request, "construction/bonds.html", context)


@town_view(Role.COORDINATOR)
def existing_bond(request: HttpRequest, actor: Actor) -> HttpResponse:
    require_construction(actor.town.rules)
    form = ExistingBondForm(request.POST or None, request.FILES or None, actor=actor)
    if form.is_valid():
        with form.catching():
            matter = open_permit(form.once(), **form.opening())
            messages.success(request, f"The bond is on file, in {matter}.")
            return redirect(matter)
    return render(request, "construction/existing_bond.html", {"form": form})
