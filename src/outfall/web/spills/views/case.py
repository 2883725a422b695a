"""The forms that follow a spill up."""

from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from outfall.law import words
from outfall.law.schema import spills as names
from outfall.readers.errors import InputError
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.journal import find
from outfall.web.matters.models import Matter
from outfall.web.spills import actions
from outfall.web.spills.forms import CallForm, IdentifyForm, ResponsibleForm
from outfall.web.spills.situation import Spill, spills_of
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role


@town_view(Role.INSPECTOR)
def call(request: HttpRequest, actor: Actor, pk: int, spill_id: UUID) -> HttpResponse:
    """The case page posts here with one tap. The form itself is for another time, or a call to someone else."""
    matter, spill = _find(actor, pk, spill_id)
    form = CallForm(request.POST or None, actor=actor, initial={"who": request.GET.get("who"), "result": names.REACHED})
    if form.is_valid():
        with form.catching():
            entry = actions.record_call(form.once(), matter, spill.id, **form.details())
            result = names.choices(spill.book, names.CALLED, "result")[entry.values["result"]]
            messages.success(request, words.sentence(f"Call recorded. {form.name}: {result.lower()}"))
            return redirect(f"{matter.get_absolute_url()}#calls-{spill.id}")
    context = {"form": form, "matter": matter, "heading": "Record a call about the spill", "submit": "Record the call"}
    return render(request, "matters/form.html", context)


@town_view(Role.INSPECTOR)
def identify(request: HttpRequest, actor: Actor, pk: int, spill_id: UUID) -> HttpResponse:
    matter, spill = _find(actor, pk, spill_id)
    form = IdentifyForm(request.POST or None, actor=actor, initial=spill.facts)
    if form.is_valid():
        with form.catching():
            actions.identify_material(form.once(), matter, spill.id, **form.cleaned_data)
            messages.success(request, "The material is recorded. The calls and deadlines below follow from it.")
            return redirect(matter)
    intro = "The call list follows this, and so do the deadlines of anyone who is responsible."
    return render(
        request, "matters/form.html", {"form": form, "matter": matter, "heading": "What was spilled?", "intro": intro}
    )


@town_view(Role.INSPECTOR)
def responsible(request: HttpRequest, actor: Actor, pk: int, spill_id: UUID) -> HttpResponse:
    matter, spill = _find(actor, pk, spill_id)
    unnamed = [party for party in Dossier.load(matter).parties if party not in spill.known]
    initial = {"person": unnamed[0].person, "role": unnamed[0].role} if unnamed else {}
    form = ResponsibleForm(request.POST or None, actor=actor, initial=initial)
    if form.is_valid():
        with form.catching():
            party = actions.name_responsible(form.once(), matter, spill.id, **form.details())
            messages.success(request, f"{party} is on record as responsible, and their deadlines have started.")
            return redirect(matter)
    return render(request, "spills/responsible.html", {"form": form, "matter": matter, "spill": spill})


@town_view(Role.INSPECTOR)
@require_POST
def update(request: HttpRequest, actor: Actor, pk: int, spill_id: UUID) -> HttpResponse:
    matter, spill = _find(actor, pk, spill_id)
    try:
        actions.update_parties(actor, matter, spill.id)
        messages.success(request, "Their deadlines now follow the material.")
    except InputError as error:
        messages.error(request, error.message)
    return redirect(matter)


def _find(actor: Actor, pk: int, spill_id: UUID) -> tuple[Matter, Spill]:
    matter = find(actor, pk)
    for spill in spills_of(Dossier.load(matter), actor.now):
        if spill.id == str(spill_id):
            return matter, spill
    raise Http404
