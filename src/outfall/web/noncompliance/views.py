from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from outfall import documents
from outfall.web.exports.layouts import Layout
from outfall.web.exports.lists import exported
from outfall.web.noncompliance import actions, forms, notice
from outfall.web.noncompliance.gathering import items_of
from outfall.web.noncompliance.models import Publication
from outfall.web.noncompliance.schedule import next_list, seam
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role
from outfall.web.ui.forms import Form

LISTS = Layout(
    "Noncompliance lists",
    {"From": "first_day", "Through": "last_day", "Where it stands": "get_state_display", "Users named": "users_named"}
    | {"Newspaper": "paper", "Published": "published_on"},
)
EVIDENCE = Layout(
    "Significant noncompliance",
    {"User": "item.name", "Ground": "item.label", "Section": "item.cite", "File": "one.file", "Place": "one.place"}
    | {"What": "one.label", "Required by": "one.cite", "Due": "one.due", "Done": "one.done"}
    | {"Days late": "one.days_late", "Significant from": "one.since", "To weigh": "one.doubts"}
    | {"Kept": "item.decision.keep", "Reason": "item.decision.reason", "Reviewed by": "item.decision.by"},
)


@town_view(Role.READ_ONLY)
def lists(request: HttpRequest, actor: Actor) -> HttpResponse:
    rule, rows = actions.require_rule(actor), Publication.objects.visible_to(actor).select_related("town")
    if file := exported(request, actor, LISTS, rows):
        return file
    grounds = [(one.label, actor.town.rules.section(one.cite)) for one in rule.grounds.values()]
    context = {"rule": rule, "rows": rows, "draft": next((one for one in rows if one.is_draft), None)}
    return render(request, "noncompliance/lists.html", context | {"grounds": grounds, "next": next_list(actor, rule)})


@town_view(Role.COORDINATOR)
def period(request: HttpRequest, actor: Actor) -> HttpResponse:
    rule = actions.require_rule(actor)
    draft = Publication.objects.visible_to(actor).filter(state=Publication.State.DRAFT).first()
    initial = {"last_day": (draft or next_list(actor, rule)).last_day}
    form = forms.PeriodForm(request.POST or None, actor=actor, initial=initial)
    if form.is_valid():
        with form.catching():
            return redirect(actions.draft_list(form.once(), **form.cleaned_data))
    intro = f"The list covers the {rule.period} that end on this day."
    heading = "Change the period" if draft else "Draw up the list"
    return _form_page(request, form, draft, heading, intro, heading)


@town_view(Role.READ_ONLY)
def one(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    found = actions.find(actor, pk)
    items = items_of(actor, found)
    if file := exported(request, actor, EVIDENCE, ({"item": it, "one": one} for it in items for one in it.evidence)):
        return file
    form = forms.ReviewForm(request.POST or None, actor=actor, items=items)
    if form.is_valid():
        with form.catching():
            actions.decide(form.once(), found, form.choices())
            if "approve" in request.POST:
                return redirect("noncompliance:approve", actor.town.slug, pk)
            messages.success(request, "The review is saved.")
            return redirect(found)
    context = {
        "rule": actions.require_rule(actor),
        "list": found,
        "form": form,
        "editable": found.is_draft and actor.can_inspect,
        "waiting": sum(item.decision is None for item in items),
        "seam": seam(actor, found) if found.is_draft else "",
    }
    return render(request, "noncompliance/list.html", context)


@town_view(Role.COORDINATOR)
def approve(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    rule, found = actions.require_rule(actor), actions.find(actor, pk)
    if not found.is_draft:
        return redirect(found)
    items = items_of(actor, found)
    if any(item.decision is None for item in items):
        messages.error(request, "Keep or leave out each entry before the list is approved.")
        return redirect(found)
    latest, seen = next_list(actor, rule).latest, actions.fingerprint(found, items)
    initial = {"seen": seen, "paper": latest.paper if latest else ""}
    form = forms.ApprovalForm(request.POST or None, actor=actor, initial=initial)
    form.fields["paper"].help_text = f"It must be {rule.paper}."
    if form.is_valid():
        with form.catching():
            actions.approve(form.once(), found, **form.cleaned_data)
            messages.success(request, "The list is approved. Send its notice to the newspaper.")
            return redirect(found)
        form.data = request.POST.dict() | {"seen": seen}
    blocks = documents.blocks(notice.wording(actor, rule, found, items))
    context = {"form": form, "list": found, "rule": rule, "blocks": blocks, "signer": notice.signed(actor, rule)}
    return render(request, "noncompliance/approve.html", context)


@town_view(Role.COORDINATOR)
def withdraw(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    found, form = actions.find(actor, pk), forms.WithdrawalForm(request.POST or None, actor=actor)
    if form.is_valid():
        with form.catching():
            draft = actions.withdraw(form.once(), found, **form.cleaned_data)
            messages.success(request, "The list is withdrawn. This draft takes its place.")
            return redirect(draft)
    intro = "It stays on file, and a new draft starts from its decisions. If the notice was sent, tell the newspaper."
    return _form_page(request, form, found, "Withdraw the list", intro, "Withdraw it")


@town_view(Role.COORDINATOR)
def publish(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    found = actions.find(actor, pk)
    form = forms.PublicationForm(request.POST or None, request.FILES or None, actor=actor, record=found)
    if form.is_valid():
        with form.catching():
            actions.record_publication(form.once(), found, **form.cleaned_data)
            messages.success(request, "The publication is recorded.")
            return redirect(found)
    return _form_page(request, form, found, "Record the publication", f"Of the list for {found}.", "Record it")


@town_view(Role.COORDINATOR)
def earlier(request: HttpRequest, actor: Actor) -> HttpResponse:
    actions.require_rule(actor)
    form = forms.EarlierForm(request.POST or None, request.FILES or None, actor=actor)
    if form.is_valid():
        with form.catching():
            return redirect(actions.record_earlier(form.once(), **form.cleaned_data))
    intro = "For a list that was drawn up without Outfall. The next one's date is counted from it."
    return _form_page(request, form, None, "Record an earlier list", intro, "Record it")


def _form_page(
    request: HttpRequest, form: Form, found: Publication | None, heading: str, intro: str, submit: str
) -> HttpResponse:
    context = {"form": form, "list": found, "heading": heading, "intro": intro, "submit": submit}
    return render(request, "noncompliance/form.html", context)
