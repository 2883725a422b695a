"""The report's account of the findings, and of the applicant's figures beside ours."""

from collections.abc import Iterator

from outfall.documents.report import Block, Bullets, Entry, Heading, Words
from outfall.review.report_letter import cited, claim_figures, claim_name, commented, why_provisional
from outfall.review.report_words import table
from outfall.review.results import STATUSES, TOPICS, Finding, Review

_PERMIT = {
    True: "A permit is required",
    False: "No threshold for a permit is reached",
    None: "The plan does not give enough to tell whether a permit is required",
}
_VERDICTS = {"agrees": "Agrees.", "method": "", "differs": "Differs.", "unchecked": "Not checked."}


def summary(review: Review) -> Iterator[Block]:
    numbers = {one.id: str(number) for number, one in enumerate(commented(review), 1)}
    shown = [one for one in review.findings if one.topic != "contents" and one.status != "not_applicable"]
    shown.sort(key=lambda one: list(STATUSES).index(one.status))
    rows = [[one.label, cited(review, one.cite), _mark(one), numbers.get(one.id, "")] for one in shown]
    failed = [number for number, one in enumerate(shown) if one.status == "fail"]
    yield from table(["Standard", "Section", "Finding", "Comment"], rows, "wllr", failed)
    legend = "“Missing” means that the plan does not say, and “needs judgment” that a person must decide."
    yield Words(f"{legend} Comments are numbered as in the letter. The plan's contents are under Findings.", note=True)
    if provisional := [one for one in review.findings if one.provisional]:
        yield Heading("Provisional findings")
        yield Bullets([f"{one.label}. {why_provisional(one)}" for one in provisional])
    yield Heading(f"{_PERMIT[review.permit.required]} ({cited(review, review.permit.cite)})")
    yield Bullets(review.permit.why)


def findings(review: Review) -> Iterator[Block]:
    for topic, title in TOPICS.items():
        if not (found := [one for one in review.findings if one.topic == topic]):
            continue
        yield Heading(title)
        # An item of the contents is a row of a table, unless the reviewer has had a word on it.
        brief = [one for one in found if topic == "contents" and one.status == one.computed and not one.comment]
        yield from (_entry(review, one) for one in found if one not in brief)
        rows = [[f"{one.label}. {one.required}", cited(review, one.cite), one.found, _mark(one)] for one in brief]
        yield from table(["Required", "Section", "Found", "Finding"], rows, "wlml")
        if rows:
            yield Words("An item passes when it is listed as submitted. That says nothing of its quality.", note=True)


def claims(review: Review) -> Iterator[Block]:
    rows = [
        [claim_name(one), *claim_figures(one), f"{_VERDICTS[one.verdict]} {one.why * (one.verdict != 'agrees')}"]
        for one in review.claims
    ]
    stressed = [number for number, one in enumerate(review.claims) if one.verdict == "differs"]
    yield from table(["Figure", "Applicant's", "Ours", "Comparison"], rows, "wrrw", stressed)
    if rows and (span := review.site.plan.span_h):
        yield Words(f"Ours are taken over the applicant's hours, {span[0]:g} to {span[1]:g}.", note=True)


def _mark(finding: Finding) -> str:
    return STATUSES[finding.status] + " (provisional)" * finding.provisional


def _entry(review: Review, finding: Finding) -> Entry:
    rows = {"Required": finding.required, "Found": finding.found, "Comment": finding.comment.strip()}
    if finding.provisional:
        rows["Provisional"] = "It rests on a figure that has not been verified, as the working says."
    title = f"{finding.label} ({cited(review, finding.cite)})"
    shown = [(name, text) for name, text in rows.items() if text]
    return Entry(title, _mark(finding), finding.status == "fail", shown, finding.why)
