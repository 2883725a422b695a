"""The pages for closures and readings."""

from collections.abc import Iterable
from datetime import date

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from outfall.law import words
from outfall.law.calendar import Calendar, holidays
from outfall.readers.errors import InputError
from outfall.web.exports.lists import exported
from outfall.web.rules import actions
from outfall.web.rules.forms import ClosureForm, DaysForm, ReadingForm
from outfall.web.rules.previews import confirming, preview
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.exported import CLOSURES
from outfall.web.towns.models import Closure, Role

_YEARS = {str(year): year for year in range(1900, 2200)}


@town_view(Role.READ_ONLY)
def closures(request: HttpRequest, actor: Actor) -> HttpResponse:
    if request.method == "POST":
        actor.require(Role.COORDINATOR)
    form = ClosureForm(request.POST or None, actor=actor)
    if form.is_valid() and "edit" not in request.POST:
        with form.catching():
            return _add_closure(request, actor, form)
    rule, year = actor.town.rules.calendar, _YEARS.get(request.GET.get("year", ""), actor.today.year)
    all_closures = Closure.objects.visible_to(actor)
    if file := exported(request, actor, CLOSURES, all_closures.filter(day__year=year)):
        return file
    notes = {holiday.name: holiday.note for holiday in rule.kept}
    context = {
        "form": form,
        "year": year,
        "years": sorted({year - 1, year, year + 1, *(day.year for day in all_closures.dates("day", "year"))}),
        "runs": _runs(Calendar(rule, {}), all_closures.filter(day__year=year)),
        "holidays": [(day, name, notes.get(name)) for day, name in holidays(rule, year).items()],
        "calendar": rule,
    }
    return render(request, "rules/closures.html", context)


def _add_closure(request: HttpRequest, actor: Actor, form: ClosureForm) -> HttpResponse:
    data = form.cleaned_data
    if "seen" in request.POST:
        with confirming(request):
            added = actions.add_closure(form.once(), **data, seen=request.POST["seen"])
            messages.success(request, f"Added {words.count(len(added), 'closed day')}. Deadlines now allow for it.")
            return _to_year(actor, data["first"])
    proposal = actions.propose_closure(actor, **data)
    days = actions.span(proposal.days[0], proposal.days[-1])
    return preview(request, actor, "rules/add_closure.html", proposal, form=form, days=days)


@town_view(Role.COORDINATOR)
def remove_closure(request: HttpRequest, actor: Actor) -> HttpResponse:
    form = DaysForm(request.POST or request.GET, actor=actor)
    if not form.is_valid():
        messages.error(request, "That address names no closure. Choose one from the list.")
        return _to_year(actor, actor.today)
    data = form.cleaned_data
    try:
        if "seen" in request.POST:
            with confirming(request):
                actions.remove_closure(form.once(), **data, seen=request.POST["seen"])
                messages.success(request, f"Removed the closure for {actions.span(**data)}.")
                return _to_year(actor, data["first"])
        proposal = actions.propose_removal(actor, **data)
    except InputError as error:
        messages.error(request, error.message)
        return _to_year(actor, data["first"])
    days = actions.span(proposal.days[0], proposal.days[-1])
    return preview(request, actor, "rules/remove_closure.html", proposal, form=form, days=days)


@town_view(Role.READ_ONLY)
def readings(request: HttpRequest, actor: Actor) -> HttpResponse:
    book, titles = actor.town.rules, actor.town.rules.titles
    duties = {
        "Enforces it": titles.enforcer,
        "May sign by delegation": titles.delegate,
        "Hears appeals": titles.appeals,
        "Reviews an appeal": titles.review,
    }
    context = {
        "book": book,
        "readings": [(name, rule, book.chosen(name, actor.town.readings)) for name, rule in book.readings.items()],
        "titles": [(duty, title) for duty, title in duties.items() if title],
    }
    return render(request, "rules/readings.html", context)


@town_view(Role.COORDINATOR)
def reading(request: HttpRequest, actor: Actor, name: str) -> HttpResponse:
    book = actor.town.rules
    if (rule := book.readings.get(name)) is None:
        raise Http404
    back = f"{reverse('rules:readings', args=[actor.town.slug])}#{name}"
    option = (request.POST or request.GET).get("option", "")
    form = ReadingForm(request.POST or None, actor=actor, initial={"option": option})
    if form.is_valid():
        with form.catching():
            actions.choose_reading(form.once(), name, **form.cleaned_data, seen=request.POST.get("seen", ""))
            messages.success(request, f"The reading of {rule.label} is now: {rule.options[option]}")
            return redirect("rules:readings", actor.town.slug)
    if option not in rule.options:
        messages.error(request, f"That is not one of the options for {rule.label}. Choose one below.")
        return redirect("rules:readings", actor.town.slug)
    if option == (in_force := book.chosen(name, actor.town.readings)):
        messages.info(request, f"That reading of {rule.label} is already in force.")
        return redirect("rules:readings", actor.town.slug)
    context = {"form": form, "rule": rule, "old": rule.options[in_force], "new": rule.options[option], "back": back}
    return preview(request, actor, "rules/reading.html", actions.propose_reading(actor, name, option), **context)


def _to_year(actor: Actor, day: date) -> HttpResponse:
    return redirect(f"{reverse('rules:closures', args=[actor.town.slug])}?year={day.year}")


def _runs(calendar: Calendar, closures: Iterable[Closure]) -> list[list[Closure]]:
    """Closures for one reason, with no business day between them, are listed together."""
    runs: list[list[Closure]] = []
    for closure in closures:
        last = runs[-1][-1] if runs else None
        if last and last.reason == closure.reason and calendar.add_business_days(last.day, 1)[0] == closure.day:
            runs[-1].append(closure)
        else:
            runs.append([closure])
    return runs
