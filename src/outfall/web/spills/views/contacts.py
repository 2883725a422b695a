"""The settings page for the town's phone numbers."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from outfall.law.spills import rule_of
from outfall.web.spills import contacts
from outfall.web.spills.directory import Directory
from outfall.web.spills.forms import ContactForm, NumberForm
from outfall.web.spills.views.access import spill_view
from outfall.web.towns.access import Actor
from outfall.web.towns.models import Role


@spill_view(Role.READ_ONLY)
def listing(request: HttpRequest, actor: Actor) -> HttpResponse:
    context = {"directory": Directory.of(actor), "rule": rule_of(actor.town.rules)}
    return render(request, "spills/contacts.html", context)


@spill_view(Role.COORDINATOR)
def number(request: HttpRequest, actor: Actor, agency: str) -> HttpResponse:
    if (callee := Directory.of(actor).agencies.get(agency)) is None:
        raise Http404
    row = callee.contact
    form = NumberForm(
        request.POST or None,
        actor=actor,
        initial={"phone": row.phone, "note": row.note, "version": row.version} if row else {},
    )
    if form.is_valid():
        with form.catching():
            contacts.set_number(actor, agency, **form.cleaned_data)
            return _done(request, actor, f"{callee.name}: saved.")
    fixed = rule_of(actor.town.rules).agencies[agency].phone
    intro = f"{fixed} is always shown. A number that you give here is shown beside it." if fixed else ""
    return render(request, "spills/contact_form.html", {"form": form, "heading": callee.name, "intro": intro})


@spill_view(Role.COORDINATOR)
def add(request: HttpRequest, actor: Actor) -> HttpResponse:
    form = ContactForm(request.POST or None, actor=actor)
    if form.is_valid():
        with form.catching():
            contact = contacts.add_contact(form.once(), **form.cleaned_data)
            return _done(request, actor, f"{contact} is on the call list.")
    return render(request, "spills/contact_form.html", {"form": form, "heading": "Add someone to the call list"})


@spill_view(Role.COORDINATOR)
def edit(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    contact = contacts.find_contact(actor, pk)
    form = ContactForm(request.POST or None, actor=actor, record=contact)
    if form.is_valid():
        with form.catching():
            return _done(request, actor, f"{contacts.edit_contact(actor, contact, **form.cleaned_data)}: saved.")
    return render(request, "spills/contact_form.html", {"form": form, "heading": contact.name, "contact": contact})


@spill_view(Role.COORDINATOR)
@require_POST
def remove(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    contact = contacts.remove_contact(actor, contacts.find_contact(actor, pk))
    return _done(request, actor, f"{contact} is off the call list.")


def _done(request: HttpRequest, actor: Actor, message: str) -> HttpResponse:
    messages.success(request, message)
    came_from = request.GET.get("next", "")
    if came_from.startswith(actor.town.get_absolute_url()) and url_has_allowed_host_and_scheme(came_from, None):
        return redirect(came_from)
    return redirect("spills:contacts", actor.town.slug)
