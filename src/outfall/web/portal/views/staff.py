"""What staff do with arrivals and links."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from outfall.law import words
from outfall.readers.errors import InputError
from outfall.web.exports.layouts import Layout
from outfall.web.exports.lists import exported
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.journal import find
from outfall.web.matters.models import Party
from outfall.web.portal import arrivals, links, receipts
from outfall.web.portal.forms import AcceptForm, AddressForm, ReturnForm
from outfall.web.portal.visit import Visit
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.address import public_address, set_public_address
from outfall.web.towns.models import Role
from outfall.web.ui.forms import Form
from outfall.web.ui.lists import paged

ARRIVALS = Layout(
    "Sent in online",
    {
        "Arrived": "arrived_at",
        "What": "label",
        "Case": "link.matter.number",
        "Place": "link.matter.place.address",
        "For": "link.party",
        "Sent by": "sender",
        "Status": lambda arrival: arrival.get_state_display(),
        "Why it was returned": "reason",
    },
)


@town_view(Role.READ_ONLY)
def listing(request: HttpRequest, actor: Actor) -> HttpResponse:
    rows = arrivals.arrivals_in(actor.town).order_by("-arrived_at", "-pk")
    if file := exported(request, actor, ARRIVALS, rows):
        return file
    return render(request, "portal/list.html", {"page": paged(request, rows)})


@town_view(Role.READ_ONLY)
def arrival(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    """``?step=`` takes it for another step than the sender did or, left empty, for a note."""
    found = get_object_or_404(arrivals.arrivals_in(actor.town), pk=pk)
    matter, events = find(actor, found.case_id), actor.town.rules.events
    context = {"arrival": found, "matter": matter, "facts": receipts.facts_of(actor.town, found)}
    if request.method == "POST":
        actor.require(Role.COORDINATOR)
    if not (found.is_waiting and actor.can_coordinate):
        return render(request, "portal/arrival.html", context)
    dossier, name = Dossier.load(matter), request.GET.get("step", found.event)
    form = Form(request.POST or None, actor=actor)
    if name in events and (party := dossier.listed(found.link.party)):
        posted = (request.POST or None, request.FILES or None)
        form = AcceptForm(*posted, actor=actor, dossier=dossier, name=name, party=party, arrival=found)
        context |= {"step": events[name], "dates": Visit(found.link, actor).dates_for(name)}
    if form.is_valid():
        with form.catching():
            if isinstance(form, AcceptForm):
                arrivals.accept(form.once(), found, form.draft(), **form.consent())
            else:
                arrivals.accept(form.once(), found)
            arrived = words.when(found.arrived_at.astimezone(actor.town.zone))
            messages.success(request, words.sentence(f"Accepted, and recorded as of {arrived}"))
            return redirect(matter)
    others = [(key, rule.label) for key, rule in events.items() if rule.sent_in and key != name]
    return render(request, "portal/arrival.html", context | {"form": form, "others": others})


@town_view(Role.COORDINATOR)
def send_back(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    found = get_object_or_404(arrivals.arrivals_in(actor.town), pk=pk)
    matter, form = find(actor, found.case_id), ReturnForm(request.POST or None, actor=actor)
    if form.is_valid():
        with form.catching():
            arrivals.send_back(form.once(), found, form.cleaned_data["reason"])
            messages.success(request, "Returned. The sender's page now gives your reason.")
            return redirect(matter)
    context = {"form": form, "matter": matter, "heading": "Return what was sent", "submit": "Return it"}
    return render(request, "matters/form.html", context | {"intro": f"{found.label}, from {found.sender}."})


@require_POST
@town_view(Role.COORDINATOR)
def make_link(request: HttpRequest, actor: Actor, pk: int, party_pk: int) -> HttpResponse:
    matter = find(actor, pk)
    party = get_object_or_404(Party.objects.visible_to(actor), pk=party_pk, matter__in=matter.family_keys)
    try:
        links.make_link(actor, matter, party)
        messages.success(request, f"{party} has a new link, and any earlier one no longer works.")
    except InputError as error:
        messages.error(request, error.message)
    return redirect(matter)


@require_POST
@town_view(Role.COORDINATOR)
def revoke_link(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    link = get_object_or_404(links.links_of(actor), pk=pk)
    links.revoke_link(actor, link)
    messages.success(request, f"The link no longer works. The next letter to {link.party} will carry a new one.")
    return redirect(link.matter)


@town_view(Role.READ_ONLY)
def about(request: HttpRequest, actor: Actor) -> HttpResponse:
    form = AddressForm(request.POST or None, actor=actor, record=actor.town)
    if request.method == "POST":
        actor.require(Role.ADMINISTRATOR)
    if form.is_valid():
        with form.catching():
            saved = set_public_address(form.once(), **form.cleaned_data).public_address
            messages.success(
                request, "Saved. Try it before you issue a letter." if saved else "Saved, with no address."
            )
            return redirect("portal:settings", actor.town.slug)
    offers = [rule.sent_in for rule in actor.town.rules.events.values() if rule.sent_in]
    context = {"address": public_address(actor.town), "fixed": bool(settings.PUBLIC_URL), "form": form}
    return render(request, "portal/settings.html", context | {"offers": offers})
