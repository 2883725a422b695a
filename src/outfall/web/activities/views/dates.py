"""The permit's dates, and those of the town's own program."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from outfall.law import words
from outfall.web.activities import permit_dates, program
from outfall.web.activities.forms import DatedForm, ProgramStepForm
from outfall.web.activities.models import STANDING, Done, ProgramStep
from outfall.web.activities.views.record import show
from outfall.web.matters import agenda
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role

HOME = "activities:dates"


@town_view(Role.READ_ONLY)
def listing(request: HttpRequest, actor: Actor) -> HttpResponse:
    dates = permit_dates.permit_dates(actor)
    context = {
        "waiting": [one for one in dates if not one.done_on],
        "met": [one for one in reversed(dates) if one.done_on],
        "events": program.events(actor.town.rules),
        "program": [(one, actor.town.rules.section(one.clock.cite)) for one in program.program_dates(actor)],
        "others": [one for one in agenda.duties(actor, all_cases=True) if one.url != request.path],
        "steps": ProgramStep.objects.visible_to(actor).filter(STANDING).order_by("-day", "-pk"),
    }
    return render(request, "activities/dates.html", context)


@town_view(Role.COORDINATOR)
def mark_done(request: HttpRequest, actor: Actor, name: str, year: int) -> HttpResponse:
    if (wanted := permit_dates.find(actor, name, year)) is None:
        raise Http404
    form = DatedForm(request.POST or None, request.FILES or None, actor=actor, own={})
    if form.is_valid():
        with form.catching():
            saved = permit_dates.mark_done(form.once(), name, year, **form.cleaned_data)
            messages.success(request, f"Marked as done on {words.day(saved.day)}.")
            return redirect(HOME, actor.town.slug)
    about = f"{wanted.title}. {wanted.why}"
    context = {"form": form, "heading": "Mark it done", "about": about, "home": HOME}
    return render(request, "activities/form.html", context)


@town_view(Role.READ_ONLY)
def done(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    one = get_object_or_404(Done.objects.visible_to(actor), pk=pk)
    return show(request, actor, one, [("Done on", words.day(one.day))], HOME)


@town_view(Role.COORDINATOR)
def correct_done(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    one = get_object_or_404(Done.objects.visible_to(actor), pk=pk)
    form = DatedForm(request.POST or None, request.FILES or None, actor=actor, own={}, record=one)
    if form.is_valid():
        with form.catching():
            return redirect(permit_dates.correct_done(actor, one, **form.cleaned_data))
    return render(request, "activities/form.html", {"form": form})


@town_view(Role.COORDINATOR)
def add_step(request: HttpRequest, actor: Actor, name: str) -> HttpResponse:
    if (rule := program.events(actor.town.rules).get(name)) is None:
        raise Http404
    form = ProgramStepForm(request.POST or None, request.FILES or None, actor=actor, name=name)
    if form.is_valid():
        with form.catching():
            saved = program.record_step(form.once(), name, **form.given())
            messages.success(request, f"Recorded “{saved}”.")
            return redirect(HOME, actor.town.slug)
    context = {"form": form, "heading": rule.action, "about": rule.help, "home": HOME}
    return render(request, "activities/form.html", context)


@town_view(Role.READ_ONLY)
def step(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    one, book = get_object_or_404(ProgramStep.objects.visible_to(actor), pk=pk), actor.town.rules
    details = program.event_of(book, one).details(book) if one.name in book.events else []
    return show(
        request, actor, one, [("Date", words.day(one.day)), ("Answers", str(one.answers or "")), *details], HOME
    )


@town_view(Role.COORDINATOR)
def correct_step(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    one = get_object_or_404(ProgramStep.objects.visible_to(actor), pk=pk, name__in=list(actor.town.rules.events))
    form = ProgramStepForm(request.POST or None, request.FILES or None, actor=actor, name=one.name, record=one)
    if form.is_valid():
        with form.catching():
            return redirect(program.correct_step(actor, one, **form.given()))
    return render(request, "activities/form.html", {"form": form})
