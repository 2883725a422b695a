"""The comment letter of a revision."""

from io import BytesIO

from django.contrib import messages
from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render

from outfall.readers.errors import InputError
from outfall.review.report_letter import commented, differing, outcome
from outfall.web.reviews import letters
from outfall.web.reviews.desk_words import mark
from outfall.web.reviews.models import Revision
from outfall.web.reviews.plans import change_plan, find_revision
from outfall.web.reviews.views.findings import unready
from outfall.web.reviews.views.projects import yaml_response
from outfall.web.reviews.workings import worked
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role


@town_view(Role.READ_ONLY)
def letter(request: HttpRequest, actor: Actor, pk: int) -> HttpResponseBase:
    revision = find_revision(actor, pk)
    if request.method == "POST":
        actor.require(Role.COORDINATOR)
    result = worked(actor.town, revision.data)
    if not (review := result.review):
        return unready(request, revision, "letter", result)
    form = letters.LetterForm(request.POST or None, actor=actor, revision=revision, review=review)
    if form.is_valid():
        with form.catching():
            version = form.cleaned_data["version"]
            if "preview" in request.POST:
                return _shown(letters.written(actor, form.plan())[1], revision)
            if "issue" in request.POST:
                letters.issue(form.once(), revision, version, form.plan())
                messages.success(request, "The letter is issued and kept. Open it below to sign and send it.")
            else:
                change_plan(actor, revision, version, "Changed the details of the letter.", form.plan())
                messages.success(request, "The details of the letter are saved.")
            return redirect("reviews:letter", actor.town.slug, pk)
    own = commented(review)
    context = {
        "revision": revision,
        "tab": "letter",
        "form": form,
        "outcome": outcome(review),
        "comments": [{"finding": one, "mark": mark(one.status)} for one in own],
        "addressed": letters.is_addressed(review),
        "lost": letters.lost_ticks(actor.town, revision.data, review),
        "undecided": review.counts["judgment"],
        "absent": sum(one.status in ("fail", "missing") and one not in own for one in review.findings),
        "differing": len(differing(review)),
    }
    return render(request, "reviews/letter.html", context)


@town_view(Role.READ_ONLY)
def preview(request: HttpRequest, actor: Actor, pk: int) -> HttpResponseBase:
    revision = find_revision(actor, pk)
    try:
        return _shown(letters.written(actor, revision.data)[1], revision)
    except InputError as error:
        messages.error(request, f"The letter cannot be written yet. {error.message}")
        return redirect("reviews:letter", actor.town.slug, pk)


@town_view(Role.READ_ONLY)
def issued_plan(request: HttpRequest, actor: Actor, pk: int, issued: int) -> HttpResponse:
    revision = find_revision(actor, pk)
    return yaml_response(get_object_or_404(revision.letters, pk=issued).plan_file, revision)


def _shown(pdf: bytes, revision: Revision) -> FileResponse:
    response = FileResponse(BytesIO(pdf), filename=f"{revision.file_stem}-preview.pdf")
    response["Content-Security-Policy"] = "default-src 'none'; frame-ancestors 'self'; object-src 'self'"
    response["Cache-Control"] = "private, no-store"
    return response
