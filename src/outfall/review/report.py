"""A review as the PDFs that go to the applicant. What would pass is left out unless the reviewer adds it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date

from outfall.documents import Letterhead, lines, render_letter
from outfall.documents.report import Block, Bullets, Chapter, Facts, Heading, Report, Words
from outfall.documents.report_pdf import enclosure, render_report
from outfall.hydrology.storm_names import storm_name
from outfall.law.words import listing
from outfall.readers.errors import InputError
from outfall.review import report_findings, report_flows, report_treatment
from outfall.review.plan import SIDES
from outfall.review.report_inputs import model_inputs
from outfall.review.report_letter import NO_DECISION, letter_of, outcome, project_facts
from outfall.review.report_words import figure, given, plain_name, table
from outfall.review.results import Review
from outfall.review.wording import distribution_name, method_name

_NOT_SHOWN = ("peak_coefficients", "ponds_and_swamps")
"""Tables that serve only the graphical peak, which the report leaves out."""
_STEPS = {
    "tr20": (
        "As in WinTR-20, the step D is 0.6 Tc / 9.5 and the time to peak is 0.6 Tc + D/2. Covers are weighted by area."
        " A peak is the largest ordinate."
    ),
    "tr20_smoothed": (
        "The step D is Tc / 7.5 and the time to peak is 2 Tc / 3. A curve number weighted by area is rounded to a whole"
        " number. Peaks and plots are of the mean flow over each {step} h. This method is a reconstruction from"
        " published reports in the style of HydroCAD, and is not that program."
    ),
}


def review_pdf(review: Review, today: date, letterhead: Letterhead | None = None, *, draft: bool = False) -> bytes:
    """The comment letter, followed by the report. ``today`` dates them unless the plan's ``letter`` has a date."""
    return _letter(review, today, letterhead, enclosed=True, draft=draft)


def letter_pdf(review: Review, today: date, letterhead: Letterhead | None = None) -> bytes:
    """Raises :class:`InputError` for an addressee too long for an envelope's window."""
    return _letter(review, today, letterhead, enclosed=False)


def report_pdf(review: Review, today: date, letterhead: Letterhead | None = None) -> bytes:
    return render_report(_report(review, letterhead or _letterhead(review), review.site.plan.letter.date or today))


def _letter(
    review: Review, today: date, letterhead: Letterhead | None, *, enclosed: bool, draft: bool = False
) -> bytes:
    dated = review.site.plan.letter.date or today
    head = letterhead or _letterhead(review)
    report = enclosure(replace(_report(review, head, dated), draft=draft)) if enclosed else None
    try:
        return render_letter(replace(letter_of(review, head, dated, enclosed=enclosed), draft=draft), report)
    except InputError as error:
        if error.field != "recipient_lines":
            raise
        advice = "" if review.site.plan.letter.to else " Without this key, it is the project's engineer or applicant."
        raise InputError(error.message + advice, field="letter, to") from None


def _letterhead(review: Review) -> Letterhead:
    return Letterhead(review.site.rulebook.town.name, review.site.rulebook.town.department)


def _reference(review: Review) -> str:
    return " ".join(lines(review.site.plan.project.name)) or "Stormwater management plan"


def _report(review: Review, letterhead: Letterhead, dated: date) -> Report:
    chapters: dict[str, Iterable[Block]] = {
        "Summary": report_findings.summary(review),
        "Rainfall": _rainfall(review),
        "Peak rates and volumes": [*report_flows.peak_table(review), *report_flows.runoff(review)],
        "Hydrographs": report_flows.plots(review),
        "Ponds": report_flows.ponds(review),
        "Pipes and swales": report_flows.reaches(review),
        "Treatment": report_treatment.treatment(review),
        "The applicant's figures beside ours": report_findings.claims(review),
        "Findings": report_findings.findings(review),
        **{f"Inputs of the {side} model": _inputs(review, side) for side in SIDES},
        "Volume balance": report_flows.balance(review),
        "Warnings": [Bullets(review.warnings)] * bool(review.warnings),
        "Method and reference tables": _method(review),
    }
    return Report(
        letterhead=letterhead,
        title="Stormwater review report",
        reference=_reference(review),
        dated=dated,
        facts=_facts(review),
        outcome=f"{outcome(review)} {NO_DECISION}",
        chapters=[Chapter(title, found) for title, blocks in chapters.items() if (found := list(blocks))],
    )


def _facts(review: Review) -> list[tuple[str, str]]:
    project, details = review.site.plan.project, review.site.plan.letter
    areas = {"existing": project.impervious_existing_sqft, "proposed": project.impervious_proposed_sqft}
    facts = {
        "Engineer": project.engineer,
        "Reference": details.reference,
        "Reviewer": ", ".join(lines(details.reviewer, details.reviewer_title)),
        "Reviewed under": review.site.rulebook.ordinance.title,
        "Kind of project": plain_name(", ".join(filter(None, (project.kind, project.land_use)))),
        "Dwelling units": given(project.dwelling_units) if project.dwelling_units else "",
        "Area disturbed": "" if project.disturbed_sqft is None else f"{given(project.disturbed_sqft)} sq ft",
        "Impervious area": listing(f"{given(sqft)} sq ft {side}" for side, sqft in areas.items() if sqft is not None),
    }
    known = [fact for fact in project_facts(review) if fact[0] != "Project"]
    return [*known, *((name, text) for name, text in facts.items() if lines(text))]


def _rainfall(review: Review) -> Iterator[Block]:
    if rain := review.site.rain:
        rows = [[storm_name(storm), figure(inches, 3)] for storm, inches in rain.depths_in.items()]
        yield from table(["Storm", "Depth in 24 hours (in)"], rows, "lr")
        name = review.site.plan.distribution
        yield Bullets([*rain.why, *rain.doubts, *([f"The distribution is {distribution_name(name)}."] if name else [])])


def _inputs(review: Review, side: str) -> Iterator[Block]:
    if run := report_flows.runs(review).get(side):
        yield from model_inputs(f"The {side} model", getattr(review.site.plan, side), run)


def _method(review: Review) -> Iterator[Block]:
    plan, runs = review.site.plan, report_flows.runs(review)
    yield Words("Outfall computed every figure here from the inputs shown, apart from those marked as the applicant's.")
    if runs:
        yield Facts(
            [
                (
                    "Runoff",
                    "The NRCS runoff equation, Q = (P − 0.2S)² / (P + 0.8S) with S = 1000 / CN − 10, is taken at every"
                    " step, and its increments are convolved with the NRCS unit hydrograph (peak rate factor 484).",
                ),
                (plain_name(method_name(plan.method)), _STEPS[plan.method].format(step=given(plan.report_step_h))),
                (
                    "Routing",
                    "Ponds, and reaches by their Manning rating, are routed by storage indication. Outlets discharge"
                    " freely, except where a culvert has a fixed tailwater. Both models are run alike.",
                ),
            ]
        )
    routed = [one for run in runs.values() for one in run.sources if one["table"] not in _NOT_SHOWN]
    sources = [*routed, *report_treatment.sources(review)]
    rows = list(dict.fromkeys((one["source"], plain_name(one["status"]), one["note"]) for one in sources))
    if rows:
        yield Heading("Reference tables")
        doubtful = [number for number, row in enumerate(rows) if row[1] == "Unverified"]
        yield from table(["Source", "Status", "Note"], rows, "wlw", doubtful)
        yield Words("A figure from any other source is named with its status in the working of its finding.", note=True)
