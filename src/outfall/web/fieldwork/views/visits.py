"""Recording a visit, reading it, and mending it."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.module_loading import import_string
from django.views.decorators.http import require_POST

from outfall.law import words
from outfall.ms4.checklists.answers import in_words
from outfall.readers.errors import InputError
from outfall.web.fieldwork import actions
from outfall.web.fieldwork.editions import edition_of
from outfall.web.fieldwork.extensions import EXTENSIONS
from outfall.web.fieldwork.forms import VisitForm
from outfall.web.fieldwork.models import Edition, Task, Visit
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role
from outfall.web.ui.fields import LineField
from outfall.web.ui.forms import Form


class StrikeForm(Form):
    reason = LineField(label="Why?", max_length=300, help_text="This stays on the record.")


@town_view(Role.INSPECTOR)
def visit(request: HttpRequest, actor: Actor, checklist: str) -> HttpResponse:
    return _answer(request, actor, edition_of(actor, checklist, request.POST.get("edition", "")))


@town_view(Role.INSPECTOR)
def correct(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    wrong = _find(actor, pk)
    if request.method != "POST" and not wrong.stands:
        return redirect(wrong)
    return _answer(request, actor, wrong.edition, wrong)


def _answer(request: HttpRequest, actor: Actor, edition: Edition, corrects: Visit | None = None) -> HttpResponse:
    given: dict[str, Any] = {"actor": actor, "edition": edition, "corrects": corrects}
    form = VisitForm(request.POST or None, request.FILES or None, initial={"asset": request.GET.get("asset")}, **given)
    if form.is_valid():
        with form.catching():
            saved = actions.record_visit(form.once(), edition, supersedes=corrects, **form.cleaned_data)
            messages.success(request, "The correction is saved." if corrects else _saved(actor, saved))
            return redirect(saved)
    context = {"form": form, "asset": form.chosen, "extension": EXTENSIONS.get(edition.checklist)}
    return render(request, "fieldwork/visit_form.html", context | given)


def _saved(actor: Actor, visit: Visit) -> str:
    """Of a visit that was made with no signal, this is all that the inspector sees without opening it."""
    said = ["The visit is saved."]
    if (extension := EXTENSIONS.get(visit.checklist)) and extension.outcome:
        said.append(import_string(extension.outcome)(actor, visit))
    for task in visit.tasks.filter(state=Task.State.OPEN).order_by("due_on", "pk"):
        said.append(f"Task: {words.lower_first(task.title)}, by {words.day(task.due_on)}.")
    return " ".join(filter(None, said))


@town_view(Role.READ_ONLY)
def record(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    shown = _find(actor, pk)
    faults, signs, answers = shown.deficiencies, shown.signs, shown.answers
    sections = {
        section.title: rows
        for section in shown.questions.sections
        if (
            rows := [
                (item.label, in_words(item, answers[item.id]), item in faults, item in signs)
                for item in section.items
                if item.id in answers
            ]
        )
    }
    context = {
        "visit": shown,
        "stands": shown.stands,
        "sections": sections.items(),
        "extension": EXTENSIONS.get(shown.checklist),
        "tasks": [
            task for rows in (shown.tasks, shown.mended) for task in rows.select_related("assignee").order_by("due_on")
        ],
        "photos": shown.photos.order_by("pk"),
        "spot": None if shown.lon is None else {"type": "Point", "coordinates": [shown.lon, shown.lat]},
    }
    return render(request, "fieldwork/visit.html", context)


@town_view(Role.INSPECTOR)
def strike(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    wrong, form = _find(actor, pk), StrikeForm(request.POST or None, actor=actor)
    if form.is_valid():
        with form.catching():
            actions.strike_visit(form.once(), wrong, **form.cleaned_data)
            return redirect(wrong)
    return render(request, "fieldwork/strike.html", {"form": form, "visit": wrong})


@town_view(Role.INSPECTOR)
@require_POST
def open_case(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    found = _find(actor, pk)
    try:
        return redirect(actions.open_case_from(actor, found, as_spill="spill" in request.POST))
    except InputError as error:
        messages.error(request, error.message)
        return redirect(found)


def _find(actor: Actor, pk: int) -> Visit:
    return get_object_or_404(Visit.objects.visible_to(actor).select_related("town", "edition", "asset", "by"), pk=pk)
