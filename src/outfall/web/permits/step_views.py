"""The pages for the steps of a permit that have forms of their own."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from outfall.law import words
from outfall.web.matters.steps import record_steps
from outfall.web.permits import plans, transfers
from outfall.web.permits.actions import find_permit
from outfall.web.permits.state import Permit
from outfall.web.permits.step_forms import NoticeForm, PermitForm, ReportForm, ReviewForm, TransferForm, WaiverForm
from outfall.web.reviews.plans import require_standards
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role


@town_view(Role.COORDINATOR)
def review(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    require_standards(actor)
    matter = find_permit(actor, pk)
    initial = {"name": matter.place.address[:200], "received_on": matter.opened_on}
    form = ReviewForm(request.POST or None, actor=actor, initial=initial)
    if form.is_valid():
        with form.catching():
            if project := form.cleaned_data["project"]:
                plans.attach_review(form.once(), matter, project)
                messages.success(request, f"The review of {project} is attached.")
                return redirect(matter)
            name, received_on = form.cleaned_data["name"], form.cleaned_data["received_on"]
            return redirect(
                "reviews:plan", actor.town.slug, plans.start_review(form.once(), matter, name, received_on).pk
            )
    intro = "The review holds the plan's checklist, its calculations and each revision."
    context = {
        "form": form,
        "matter": matter,
        "heading": "The plan's review",
        "intro": intro,
        "submit": "Start or attach it",
    }
    return render(request, "matters/form.html", context)


@town_view(Role.COORDINATOR)
def waive(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    permit = Permit.load(actor, find_permit(actor, pk))
    form = WaiverForm(request.POST or None, permit=permit)
    if not (form.is_bound or permit.application.wanted):
        return _done(request, permit, "The plan lacks nothing that could be waived.")
    if form.is_valid():
        with form.catching():
            items, why, at = (form.cleaned_data[name] for name in ("items", "why", "at"))
            plans.waive_items(form.once(), permit.matter, items, why=why, at=at, **form.consent())
            return _done(request, permit, f"Waived {words.count(len(items), 'item')}.")
    return _page(request, form, "Waive items of the plan", "These have been neither submitted nor waived.")


@town_view(Role.COORDINATOR)
def report(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    permit = Permit.load(actor, find_permit(actor, pk))
    form = ReportForm(request.POST or None, request.FILES or None, permit=permit)
    if not form.asked:
        return _done(request, permit, "This permit has nothing monitored. Add a pollutant first.")
    if form.is_valid():
        with form.catching():
            record_steps(form.once(), permit.matter, form.drafts(), **form.consent())
            return _done(request, permit, f"Recorded {words.count(len(form.results), 'result')}.")
    intro = 'Type each result as reported, such as 12.5, <0.05, ND or "no discharge". Leave out any that is not in it.'
    return _page(request, form, "Record a monitoring report", intro)


@town_view(Role.COORDINATOR)
def transfer_notice(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    permit = Permit.load(actor, find_permit(actor, pk))
    form = NoticeForm(request.POST or None, request.FILES or None, permit=permit)
    if form.is_valid():
        with form.catching():
            transfers.record_notice(form.once(), permit.matter, **form.notice())
            return _done(request, permit, "The notice of the transfer is on file.")
    return _page(request, form, "Record notice of a transfer", "Answer from the new owner's written certification.")


@town_view(Role.COORDINATOR)
def transfer(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    permit = Permit.load(actor, find_permit(actor, pk))
    form = TransferForm(request.POST or None, permit=permit)
    if form.is_valid():
        with form.catching():
            at = form.cleaned_data["at"]
            matter = transfers.transfer_permit(form.once(), permit.matter, at=at, **form.who(), **form.consent())
            if (holder := Permit.load(actor, matter).holder) != permit.holder or permit.awaits_new_holder:
                return _done(request, permit, f"The permit now belongs to {holder}, with all that is due under it.")
            return _done(request, permit, words.sentence(f"The transfer is recorded. The holder on record is {holder}"))
    intro = "If the transfer stands, the permit's reports, milestones and other duties pass to the new holder."
    return _page(request, form, "Record the transfer", intro, "permits/transfer.html")


def _page(
    request: HttpRequest, form: PermitForm, heading: str, intro: str, template: str = "permits/step.html"
) -> HttpResponse:
    return render(request, template, {"form": form, "matter": form.permit.matter, "heading": heading, "intro": intro})


def _done(request: HttpRequest, permit: Permit, message: str) -> HttpResponse:
    messages.success(request, message)
    return redirect(permit.matter)
