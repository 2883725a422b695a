from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from outfall.web.exports.lists import exported
from outfall.web.places import actions
from outfall.web.places.exported import PEOPLE, PROPERTIES
from outfall.web.places.forms import PersonForm, PriorOffenseForm, PropertyForm, StrikeForm
from outfall.web.places.likeness import others_like
from outfall.web.places.models import Person, PriorOffense, Property
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.log import history
from outfall.web.towns.models import Role
from outfall.web.ui.lists import matching, paged


@town_view(Role.READ_ONLY)
def people(request: HttpRequest, actor: Actor) -> HttpResponse:
    query = request.GET.get("q", "").strip()
    found = matching(query, "name", "care_of", "mailing_address", "phone", "email")
    rows = Person.objects.visible_to(actor).filter(found)
    if file := exported(request, actor, PEOPLE, rows):
        return file
    page = paged(request, rows)
    return render(request, "places/people.html", {"page": page, "query": query})


@town_view(Role.READ_ONLY)
def person(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    found = get_object_or_404(Person.objects.with_merged(actor), pk=pk)
    context = {
        "person": found,
        "alike": [] if found.merged_into_id else others_like(actor, found),
        "properties": found.properties.all(),
        "offenses": found.prior_offenses.select_related("struck_by"),
        "history": history(actor, found),
    }
    return render(request, "places/person.html", context)


@town_view(Role.INSPECTOR)
def person_form(request: HttpRequest, actor: Actor, pk: int | None = None) -> HttpResponse:
    found = None if pk is None else get_object_or_404(Person.objects.visible_to(actor), pk=pk)
    form = PersonForm(request.POST or None, actor=actor, record=found)
    if form.is_valid():
        with form.catching():
            if found:
                saved = actions.edit_person(actor, found, **form.cleaned_data)
            else:
                saved = actions.add_person(form.once(), **form.cleaned_data)
            messages.success(request, f"{saved} is saved.")
            return redirect(saved)
    return render(request, "places/person_form.html", {"form": form, "person": found})


@town_view(Role.COORDINATOR)
def add_offense(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    found = get_object_or_404(Person.objects.visible_to(actor), pk=pk)
    form = PriorOffenseForm(request.POST or None, actor=actor)
    if form.is_valid():
        with form.catching():
            actions.add_prior_offense(form.once(), found, **form.cleaned_data)
            messages.success(request, "The prior offense is entered.")
            return redirect(found)
    return render(request, "places/offense_form.html", {"form": form, "person": found})


@town_view(Role.COORDINATOR)
def strike_offense(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    offense = get_object_or_404(PriorOffense.objects.visible_to(actor), pk=pk)
    form = StrikeForm(request.POST or None, actor=actor)
    if form.is_valid():
        with form.catching():
            actions.strike_prior_offense(form.once(), offense, **form.cleaned_data)
            messages.success(request, "The prior offense is struck out, and no longer counts.")
            return redirect(offense)
    return render(request, "places/strike_form.html", {"form": form, "offense": offense})


@town_view(Role.READ_ONLY)
def properties(request: HttpRequest, actor: Actor) -> HttpResponse:
    query = request.GET.get("q", "").strip()
    found = matching(query, "address", "parcel", "owner__name")
    rows = Property.objects.visible_to(actor).filter(found).select_related("owner")
    if file := exported(request, actor, PROPERTIES, rows):
        return file
    page = paged(request, rows)
    return render(request, "places/properties.html", {"page": page, "query": query})


@town_view(Role.READ_ONLY)
def property_(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    found = get_object_or_404(Property.objects.with_merged(actor).select_related("owner"), pk=pk)
    alike = [] if found.merged_into_id else others_like(actor, found)
    context = {"property": found, "alike": alike, "history": history(actor, found)}
    return render(request, "places/property.html", context)


@town_view(Role.INSPECTOR)
def property_form(request: HttpRequest, actor: Actor, pk: int | None = None) -> HttpResponse:
    found = None if pk is None else get_object_or_404(Property.objects.visible_to(actor), pk=pk)
    form = PropertyForm(request.POST or None, actor=actor, record=found, initial={"owner": request.GET.get("owner")})
    if form.is_valid():
        with form.catching():
            if found:
                saved = actions.edit_property(actor, found, **form.cleaned_data)
            else:
                saved = actions.add_property(form.once(), **form.cleaned_data)
            messages.success(request, f"{saved} is saved.")
            return redirect(saved)
    return render(request, "places/property_form.html", {"form": form, "property": found})
