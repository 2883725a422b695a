"""Today's list and the short forms."""

from typing import Any

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from outfall.law import Case, words
from outfall.law.spills import advise
from outfall.readers.errors import InputError
from outfall.web.fieldwork.editions import in_use
from outfall.web.fieldwork.models import Task
from outfall.web.fieldwork.tasks import end_task
from outfall.web.matters.actions import add_note
from outfall.web.matters.dockets import Law
from outfall.web.matters.models import Matter
from outfall.web.phone.actions import start_case
from outfall.web.phone.forms import CaseForm, RecordForm
from outfall.web.phone.rounds import round_for
from outfall.web.spills.directory import Directory
from outfall.web.spills.phones import Phone
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role

WITHOUT_SCRIPT = 25


@town_view(Role.READ_ONLY)
def today(request: HttpRequest, actor: Actor) -> HttpResponse:
    due = [stop for stop in round_for(actor, most=WITHOUT_SCRIPT).stops if stop.why]
    return render(request, "phone/today.html", {"stops": due[:WITHOUT_SCRIPT], "editions": in_use(actor).values()})


@town_view(Role.READ_ONLY)
def no_signal(request: HttpRequest, actor: Actor) -> HttpResponse:
    """Stands in for every page that is not kept, the spill screen among them."""
    rule = actor.town.rules.spills
    if rule is None:
        return render(request, "phone/no_signal.html")
    law, directory = Law.of(actor.town), Directory.of(actor)
    case = Case(closures=law.closures, readings=law.readings)
    advice = [advise(law.rulebook, material, actor.now, case) for material in rule.materials]
    alike: dict[tuple[str, ...], list[str]] = {}
    for one in advice:
        alike.setdefault(tuple(one.calls), []).append(words.lower_first(one.label))
    calls = [(words.listing(labels), directory.required(keys)) for keys, labels in alike.items() if keys]
    context = {"rule": rule, "emergency": Phone(rule.emergency), "calls": calls, "directory": directory}
    return render(request, "phone/no_signal.html", context)


@town_view(Role.INSPECTOR)
def case(request: HttpRequest, actor: Actor) -> HttpResponse:
    form = CaseForm(request.POST or None, request.FILES or None, actor=actor)
    if form.is_valid():
        with form.catching():
            matter = start_case(form.once(), **form.details())
            messages.success(request, f"{matter} is open.")
            return redirect(matter)
    return render(request, "phone/form.html", {"form": form, "heading": "Start a case", "submit": "Save the case"})


@town_view(Role.INSPECTOR)
def note(request: HttpRequest, actor: Actor) -> HttpResponse:
    form = _form(request, actor, "case", Matter.objects.visible_to(actor))
    if form.is_valid() and form.record:
        with form.catching():
            data, matter = form.cleaned_data, form.record.going_on
            add_note(form.once(), matter, note=data["note"], files=data["photos"], at=data["saved_at"])
            messages.success(request, "That is added to the timeline.")
            return redirect(matter)
    about = form.record and f"{form.record}, {form.record.place}"
    context = {"form": form, "about": about, "heading": "Add a note or photos", "submit": "Save the note"}
    return render(request, "phone/form.html", context)


@town_view(Role.INSPECTOR)
def finish(request: HttpRequest, actor: Actor) -> HttpResponse:
    form = _form(request, actor, "task", Task.objects.visible_to(actor))
    if form.is_valid() and form.record:
        with form.catching():
            data, done = form.cleaned_data, "withdraw" not in request.POST
            if not done and not data["note"]:
                raise InputError("Say why it is not needed.", field="note")
            work = {"outcome": data["note"], "photos": data["photos"], "at": data["saved_at"]}
            task = end_task(form.once(), form.record, done=done, **work)
            messages.success(request, f"The task is marked {task.get_state_display().lower()}.")
            return redirect(task)
    context = {"form": form, "about": form.record, "heading": "Finish a task", "submit": "Mark it done"}
    return render(request, "phone/form.html", context | {"can_withdraw": True})


def _form(request: HttpRequest, actor: Actor, name: str, records: QuerySet[Any]) -> RecordForm:
    sent = (request.POST or None, request.FILES or None)
    return RecordForm(*sent, actor=actor, name=name, records=records, initial={name: request.GET.get(name)})
