"""The findings of a revision, with the reviewer's word on each."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from outfall.review import Finding, Review
from outfall.review.plan import SIDES
from outfall.review.remedies import SEARCHES
from outfall.review.report_letter import cited, claim_figures, claim_name, outcome, why_provisional
from outfall.review.results import STATUSES, TOPICS
from outfall.web.reviews.desk_words import mark, plain_fault, tally
from outfall.web.reviews.judging import JudgmentsForm, has_lapsed, judgment_of
from outfall.web.reviews.models import Revision
from outfall.web.reviews.plans import find_revision
from outfall.web.reviews.workings import Worked, remedies_of, worked
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role

_VERDICTS = {
    "differs": ("Differs", "overdue"),
    "unchecked": ("Not checked", "moot"),
    "method": ("Explained by the method", "open"),
    "agrees": ("Agrees", "met"),
}


@town_view(Role.READ_ONLY)
def findings(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    revision = find_revision(actor, pk)
    if request.method == "POST":
        actor.require(Role.COORDINATOR)
    result = worked(actor.town, revision.data)
    context: dict[str, Any] = {"revision": revision, "tab": "findings"}
    if not (review := result.review):
        return unready(request, revision, "findings", result)
    form = JudgmentsForm(request.POST or None, actor=actor, review=review)
    if form.is_valid():
        with form.catching():
            form.save(actor, revision)
            if (at := request.POST.get("at", "")) in form.stored:
                return redirect(f"{request.path}?saved={at}#finding-{at}")
            messages.success(request, "Your judgments and comments are saved.")
            return redirect(revision)
    rows = [_row(review, one, form) for one in review.findings]
    for row in rows:
        if row["searchable"] and row["finding"].id == request.GET.get("ways"):
            row["remedies"] = remedies_of(actor.town, revision.data, row["finding"].id)
            row["searched"] = True
    context |= {
        "form": form,
        "review": review,
        "outcome": outcome(review),
        "permit_cite": cited(review, review.permit.cite),
        "tally": tally(review.counts),
        "sections": _sections(rows),
        "lapsed": [row for row in rows if row["lapsed"]],
        "faulty": [row for row in rows if row["errors"]],
        "claims": _claims(review),
        "saved": request.GET.get("saved"),
        "empty": not (review.site.plan.existing or review.site.plan.proposed),
    }
    return render(request, "reviews/findings.html", context)


def unready(request: HttpRequest, revision: Revision, tab: str, result: Worked) -> HttpResponse:
    """The page that stands in for one that needs a review. It hands back any words that were just sent."""
    assert result.fault
    typed = [text for name, text in request.POST.items() if name.startswith(("comment-", "remarks")) and text]
    side = next((one for one in SIDES if (result.fault.field or "").startswith(one)), None)
    context = {"revision": revision, "tab": tab, "fault": plain_fault(result.fault), "side": side, "typed": typed}
    return render(request, "reviews/unready.html", context)


def _sections(rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """What fails comes first, and then the rest by topic, the worst of each first."""
    rows = sorted(rows, key=lambda row: list(STATUSES).index(row["finding"].status))
    groups = {("failing", "What fails"): [row for row in rows if row["finding"].status == "fail"]}
    for topic, title in TOPICS.items():
        groups[topic, title] = [
            row for row in rows if row["finding"].topic == topic and row["finding"].status != "fail"
        ]
    return [{"id": name, "title": title, "rows": own} for (name, title), own in groups.items() if own]


def _row(review: Review, finding: Finding, form: JudgmentsForm) -> dict[str, Any]:
    fields = {part: form[f"{part}-{finding.id}"] for part in ("status", "comment", "letter")}
    said, ticked = judgment_of(review, finding), fields["letter"].value() or ()
    provisional = why_provisional(finding) if finding.provisional else ""
    return fields | {
        "finding": finding,
        "mark": mark(finding.status),
        "computed": mark(finding.computed),
        "judged": bool(form.stored[finding.id].status),
        "lapsed": has_lapsed(review, finding) and {"status": mark(said.status), "found": said.found},
        "cite": cited(review, finding.cite),
        "provisional": provisional,
        "working": [line for line in finding.why if line not in provisional and not line.startswith("The reviewer's")],
        "ticked": ticked,
        "searchable": review.site.rulebook.standards[finding.id].check in SEARCHES
        and {finding.status, finding.computed} <= {"fail", "judgment"},
        "errors": [error for field in fields.values() for error in field.errors],
    }


def _claims(review: Review) -> list[dict[str, Any]]:
    claims = sorted(review.claims, key=lambda one: list(_VERDICTS).index(one.verdict))
    return [
        {"name": claim_name(one), "figures": claim_figures(one), "verdict": _VERDICTS[one.verdict], "why": one.why}
        for one in claims
    ]
