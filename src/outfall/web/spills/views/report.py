"""The screen for whoever is on the phone with the caller, and the list of spills."""

from dataclasses import dataclass

from django.contrib import messages
from django.db.models import Prefetch, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from outfall.law import Case, Rulebook
from outfall.law.schema import spills as names
from outfall.law.spills import Advice, advise, rule_of
from outfall.web.exports.layouts import Layout
from outfall.web.exports.lists import exported
from outfall.web.matters.complainants import given_away
from outfall.web.matters.dockets import Law
from outfall.web.matters.exported import CASE, state_of
from outfall.web.matters.index import refresh
from outfall.web.matters.journal import find
from outfall.web.matters.models import OPEN, Due, Entry, Matter, Party
from outfall.web.matters.templatetags.matters import party_names
from outfall.web.spills import actions
from outfall.web.spills.directory import Callee, Directory
from outfall.web.spills.forms import SpillForm
from outfall.web.spills.phones import Phone
from outfall.web.spills.views.access import spill_view
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role
from outfall.web.ui.lists import matching, paged


@dataclass(frozen=True)
class Card:
    """What the screen says for one material."""

    advice: Advice
    required: list[Callee]
    further: list[Callee]


@spill_view(Role.READ_ONLY)
def report(request: HttpRequest, actor: Actor) -> HttpResponse:
    """Anyone on the staff may have to answer the phone, so all can see whom to call."""
    if request.method == "POST":
        actor.require(Role.INSPECTOR)
    return _screen(request, actor, None)


@spill_view(Role.INSPECTOR)
def add(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    return _screen(request, actor, find(actor, pk))


def _screen(request: HttpRequest, actor: Actor, matter: Matter | None) -> HttpResponse:
    law, directory = Law.of(actor.town), Directory.of(actor)
    initial = {name: request.GET.get(name) for name in ("place", "material")}
    form = SpillForm(
        request.POST or None, request.FILES or None, actor=actor, directory=directory, matter=matter, initial=initial
    )
    if form.is_valid():
        with form.catching():
            if matter:
                actions.add_spill(form.once(), matter, **form.details())
            else:
                matter = actions.report_spill(form.once(), **form.details())
            messages.success(request, "The spill is saved.")
            return redirect(matter)
    rule, case = rule_of(law.rulebook), Case(closures=law.closures, readings=law.readings)
    advice = [advise(law.rulebook, material, actor.now, case) for material in rule.materials]
    cards = [Card(one, directory.required(one.calls), directory.further(urgent=bool(one.calls))) for one in advice]
    context = {"form": form, "matter": matter, "cards": cards, "office": directory.office, "rule": rule}
    return render(request, "spills/report.html", context | {"emergency": Phone(rule.emergency)})


@town_view(Role.READ_ONLY)
def spills(request: HttpRequest, actor: Actor) -> HttpResponse:
    refresh(actor.town, actor.now)
    standing = Entry.objects.visible_to(actor).filter(kind=Entry.Kind.STEP, superseded_by=None)
    having = standing.filter(name__in=[names.REPORTED, names.KNOWN])
    rows = Matter.objects.visible_to(actor).filter(merged_into=None)
    rows = rows.filter(
        Q(kind=Matter.Kind.SPILL) | Q(pk__in=having.values("matter")) | Q(pk__in=having.values("matter__merged_into"))
    )
    query, open_only = request.GET.get("q", "").strip(), request.GET.get("show") == "open"
    shown = rows.filter(matching(query.casefold(), "search_text"), OPEN if open_only else Q())
    shown = shown.exclude(pk__in=given_away(actor, query))
    described = standing.filter(name__in=[names.KNOWN, *names.OF_PLACE])
    parties = Party.objects.filter(removed=False).select_related("person")
    shown = shown.select_related("place").defer("search_text").order_by("-opened_on", "-pk")
    shown = shown.prefetch_related(
        Prefetch("dues", Due.objects.exclude(kind=Due.Kind.MAIL)),
        *(Prefetch(f"{path}parties", parties) for path in ("", "duplicates__")),
        *(Prefetch(f"{path}entries", described) for path in ("", "duplicates__")),
    )
    if file := exported(request, actor, _layout(actor.town.rules), shown):
        return file
    page = paged(request, shown)
    context = {"page": page, "query": query, "open_only": open_only, "has_spills": rows.exists()}
    context["rows"] = [(matter, _material(actor.town.rules, matter)) for matter in page]
    return render(request, "spills/list.html", context)


def _layout(book: Rulebook) -> Layout:
    columns = {
        **CASE,
        "Material": lambda matter: _material(book, matter)["label"],
        "Substance": lambda matter: _material(book, matter).get("substance"),
        "Quantity": lambda matter: _material(book, matter).get("quantity"),
        "Parties": party_names,
        "Status": state_of,
        "Still to do": lambda matter: [due.label for due in matter.dues.all()],
        "Closed": "closed_on",
        "Outcome": "get_outcome_display",
    }
    return Layout("Spills", columns, place="place")


def _material(book: Rulebook, matter: Matter) -> dict[str, str]:
    """The latest word on what was spilled, from the entries that the list has fetched."""
    entries = [entry for one in (matter, *matter.duplicates.all()) for entry in one.entries.all()]
    own = [entry for entry in entries if entry.name in (names.REPORTED, names.IDENTIFIED)]
    facts: dict[str, str] = {}
    for entry in sorted(own or entries, key=lambda one: (one.happened_on, one.happened_at or one.recorded_at)):
        facts = ({} if entry.name == names.REPORTED else facts) | entry.values
    labels = names.choices(book, names.KNOWN, "material") if entries else {}
    return facts | {"label": labels.get(facts.get("material", ""), "Not recorded")}
