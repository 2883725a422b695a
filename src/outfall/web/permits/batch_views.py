"""A batch of letters: choosing who gets one, then printing and mailing them."""

import re
from datetime import timedelta
from io import BytesIO
from urllib.parse import urlencode

from django.contrib import messages
from django.http import FileResponse, Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse

from outfall.law import words
from outfall.readers.errors import InputError
from outfall.web.exports.layouts import Layout
from outfall.web.exports.lists import exported
from outfall.web.letters.models import Letter
from outfall.web.permits import batch
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role
from outfall.web.ui.fields import DateField
from outfall.web.ui.forms import Form

_WITHIN = {"0": "Due today or overdue", "30": "30 days", "60": "60 days", "90": "90 days", "366": "A year"}
RECIPIENTS = Layout(
    "Letters due",
    {
        "Permit": "matter.number",
        "Place": "matter.place.address",
        "Holder": "party.person.name",
        "Mailing address": "party.person.mailing_address",
        "Due": "day",
        "Overdue": "overdue",
        "Letter issued": lambda to: to.written and to.written.step.happened_on,
        "Letter sent": lambda to: to.written and to.written.sent_on,
        "Came back": lambda to: to.written and to.written.returned_on,
    },
)


class MailingForm(Form):
    day = DateField(label="Mailed on")


@town_view(Role.READ_ONLY)
def choose(request: HttpRequest, actor: Actor) -> HttpResponse:
    rule, every = batch.require_batch(actor), batch.recipients(actor)
    if request.method == "POST":
        actor.require(Role.COORDINATOR)
        if letters := _issue(request, actor, every):
            query = urlencode({"letters": ".".join(str(letter.pk) for letter in letters)})
            return redirect(f"{reverse('permits:batch_mail', args=[actor.town.slug])}?{query}")
        return redirect(request.get_full_path())
    within = request.GET["within"] if request.GET.get("within") in _WITHIN else "60"
    last = actor.today + timedelta(int(within))
    rows = [to for to in every if to.day <= last]
    if file := exported(request, actor, RECIPIENTS, rows):
        return file
    context = {"rule": rule, "rows": rows, "later": len(every) - len(rows), "last": last}
    return render(
        request, "permits/batch.html", context | {"within": within, "times": _WITHIN, "returned": batch.RETURNED}
    )


def _issue(request: HttpRequest, actor: Actor, every: list[batch.Recipient]) -> list[Letter]:
    """Each is an action of its own, so that one which fails does not undo the rest."""
    ticked = set(request.POST.getlist("to"))
    if not ticked:
        messages.error(request, "Tick at least one letter.")
    if gone := len(ticked - {to.key for to in every}):
        messages.warning(request, f"Left out, as no longer due: {gone} of those that you ticked.")
    letters = []
    for to in (to for to in every if to.key in ticked):
        try:
            letter, cautions = batch.write_to(actor, to)
        except InputError as error:
            messages.error(request, f"Not issued: {to}. {error.message}")
            continue
        letters.append(letter)
        for caution in cautions:
            messages.warning(request, f"{to}: {caution}")
    return letters


@town_view(Role.READ_ONLY)
def preview(request: HttpRequest, actor: Actor, key: str) -> HttpResponse:
    if (to := next((to for to in batch.recipients(actor) if to.key == key), None)) is None:
        raise Http404
    if to.written and not to.written.returned_on:
        return redirect(to.written.letter)
    context = {"rule": batch.require_batch(actor), "to": to, "proof": batch.proof_for(actor, to)}
    return render(request, "permits/batch_preview.html", context)


@town_view(Role.READ_ONLY)
def mail(request: HttpRequest, actor: Actor) -> HttpResponseBase:
    """The letters that ``?letters=`` names. With ``?sides=``, their PDF."""
    rule, keys = batch.require_batch(actor), re.findall("[0-9]{1,9}", request.GET.get("letters", ""))
    if not (rows := batch.written(actor, Letter.objects.filter(pk__in=keys))):
        raise Http404
    if sides := request.GET.get("sides"):
        content = BytesIO(batch.one_pdf([one.letter for one in rows], two_sided=sides == "2"))
        return FileResponse(content, filename=f"{rule.label} {actor.today}.pdf", content_type="application/pdf")
    form = MailingForm(request.POST or None, actor=actor, initial={"day": actor.today})
    if request.method == "POST":
        actor.require(Role.COORDINATOR)
    if form.is_valid():
        for one in rows:
            try:
                batch.record_mailing(actor, one.letter, form.cleaned_data["day"])
            except InputError as error:
                what = f"{words.lower_first(str(one.letter))}, {one.letter.matter.place}"
                messages.error(request, f"Not recorded as mailed: the {what}. {error.message}")
        return redirect(request.get_full_path())
    book = actor.town.rules
    method = book.events[book.letters[rule.letter].served_by or ""].fields["method"].choices[rule.method]
    context = {"rule": rule, "rows": rows, "form": form, "unsent": sum(not one.sent_on for one in rows)}
    return render(request, "permits/batch_mail.html", context | {"method": method})
