"""The comment letter. It reports findings and asks for answers, and leaves every decision to the town."""

from collections.abc import Iterator
from datetime import date

from outfall.documents import Letter, Letterhead, Section, lines
from outfall.law.words import count, listing
from outfall.review.claims import FIGURES
from outfall.review.remedies import for_letter
from outfall.review.report_words import figure, given, storm_name
from outfall.review.results import Claim, Finding, Review, Status

NO_DECISION = "This is a technical review. It does not approve or deny the plan, and it waives nothing."
_LEADS: dict[Status, str] = {
    "fail": "This standard is not met.",
    "missing": "More information is needed.",
    "judgment": "This is a matter of judgment, and has not been decided.",
    "pass": "This standard is met.",
    "not_applicable": "This standard does not apply.",
}


def letter_of(review: Review, letterhead: Letterhead, dated: date, *, enclosed: bool) -> Letter:
    """``enclosed`` says that the report goes with it."""
    rulebook, project, details = review.site.rulebook, review.site.plan.project, review.site.plan.letter
    opening = f"We have reviewed the stormwater management plan under the {rulebook.ordinance.title}."
    working = " The enclosed report shows the working for each comment." * enclosed
    comments = [_comment(review, number, one) for number, one in enumerate(commented(review), 1)]
    lists = [*_contents(review), *_differences(review)]
    asks = any(one.status in ("fail", "missing") for one in review.findings) or differing(review)
    answer = "Please answer each comment in writing, and send any revised plans and calculations. " * bool(asks)
    return Letter(
        letterhead=letterhead,
        title="Comments on the stormwater management plan",
        reference=details.reference,
        dated=dated,
        recipient_lines=_lines(details.to)
        or lines(project.engineer)
        or lines(project.applicant)
        or ["To the applicant"],
        facts=project_facts(review),
        sections=[
            Section(" ".join(filter(None, (opening + working, rulebook.ordinance.cite_note)))),
            Section(outcome(review), boxed=True),
            *comments,
            *(Section(text, f"{number}. {title}") for number, (title, text) in enumerate(lists, len(comments) + 1)),
            Section(details.remarks, "Remarks" if lines(details.remarks) else ""),
            Section(answer + NO_DECISION, "Next steps" if asks else "Scope of this letter"),
        ],
        signer_name=details.reviewer,
        signer_title_lines=lines(details.reviewer_title) or [letterhead.department],
        copies=_lines(details.copies),
    )


def project_facts(review: Review) -> list[tuple[str, str]]:
    project = review.site.plan.project
    facts = {"Project": project.name, "Site": project.address, "Applicant": project.applicant}
    return [(name, text) for name, text in (facts | {"Revision": project.revision}).items() if lines(text)]


def outcome(review: Review) -> str:
    """The whole review in a sentence."""
    standards = [one.status for one in review.findings if one.topic != "contents"]
    contents = [one.status for one in review.findings if one.topic == "contents"]
    met, failed, missing = (standards.count(status) for status in ("pass", "fail", "missing"))
    absent, open_ = contents.count("fail") + contents.count("missing"), [*standards, *contents].count("judgment")
    parts = {
        f"meets {count(met, 'standard')}": met,
        f"does not meet {failed if met else count(failed, 'standard')}": failed,
        f"gives too little to check {missing if met or failed else count(missing, 'standard')}": missing,
        f"is not shown to hold {absent} of its required contents": absent,
        f"leaves {count(open_, 'point')} for the town's judgment": open_,
    }
    told = listing(text for text, number in parts.items() if number)
    sentence = f"The plan {told}." if told else "None of the standards applies to the plan."
    if review.permit.required is False:
        sentence += " The project reaches no threshold that would itself require a permit."
    return sentence


def commented(review: Review) -> list[Finding]:
    """The findings that have a numbered comment of their own, in the letter's order."""
    own = [one for one in review.findings if _open(one) or lines(one.comment)]
    own = [one for one in own if one.topic != "contents" or lines(one.comment) or one.status == "judgment"]
    return sorted(own, key=lambda one: list(_LEADS).index(one.status))


def differing(review: Review) -> list[Claim]:
    return [one for one in review.claims if one.verdict == "differs"]


def claim_name(claim: Claim) -> str:
    where = claim.node and f"{claim.side} {claim.node}"
    return ", ".join(filter(None, (claim.label, where, claim.storm and storm_name(claim.storm))))


def claim_figures(claim: Claim) -> tuple[str, str]:
    """The applicant's figure with all of its decimals, and ours with as many."""
    places = max(FIGURES[claim.key][2], len(given(claim.claimed).partition(".")[2]))
    unit = claim.unit if claim.unit in ("%", "") else f"\xa0{claim.unit}"
    return figure(claim.claimed, places) + unit, figure(claim.ours, places) + unit * (claim.ours is not None)


def why_provisional(finding: Finding) -> str:
    """The lines of its working that name an unverified figure."""
    causes = [line for line in finding.why if "unverified" in line.lower() or "verified" in line.split()]
    return " ".join(causes) or "It rests on a reference figure that has not been verified against its source."


def _open(finding: Finding) -> bool:
    return finding.status in ("fail", "missing", "judgment")


def _lines(texts: str | tuple[str, ...]) -> list[str]:
    return lines(texts) if isinstance(texts, str) else lines(*texts)


def _comment(review: Review, number: int, finding: Finding) -> Section:
    rows = [_LEADS[finding.status], f"Required: {_stopped(finding.required)}", f"Found: {_stopped(finding.found)}"]
    if finding.status != finding.computed:
        rows[0] = f"{rows[0]} That is the reviewer's judgment."
    elif finding.status == "missing" and finding.found == "Cannot be computed":
        rows[2] = " ".join([rows[2], *finding.why[:1]])
    if finding.provisional:
        rows.append(f"Provisional: {why_provisional(finding)}")
    if lines(finding.comment):
        rows.append(f"Comment: {finding.comment}")
    for remedy in for_letter(review, finding):
        lead = "One way to meet it, for your engineer to weigh:" if remedy.passes else "Note:"
        rows.append(" ".join((lead, remedy.text, *remedy.why, *remedy.cautions)))
    return Section("\n".join(rows), f"{number}. {finding.label} ({cited(review, finding.cite)})")


def cited(review: Review, cite: str) -> str:
    return review.site.rulebook.section(cite).replace("§ ", "§\xa0")


def _stopped(text: str) -> str:
    return (text := " ".join(lines(text))) + ("" if text.endswith((".", "?", "!")) else ".")


def _contents(review: Review) -> Iterator[tuple[str, str]]:
    own = commented(review)
    leads = {"fail": "These were not submitted", "missing": "Nothing shows that these were submitted"}
    paragraphs = []
    for status, lead in leads.items():
        found = [one for one in review.findings if one.topic == "contents" and one.status == status and one not in own]
        if items := "; ".join(f"{one.label} ({cited(review, one.cite)})" for one in found):
            paragraphs.append(f"{lead}: {items}.")
    if paragraphs:
        cite = review.site.rule.waiver_cite
        waiver = f", or ask for a waiver under {cited(review, cite)}" if cite else ""
        yield "Contents of the plan", "\n\n".join([*paragraphs, f"Please submit each or say where it is{waiver}."])


def _differences(review: Review) -> Iterator[tuple[str, str]]:
    items = [
        "- {}: {} in your report, {} in ours.".format(claim_name(one), *claim_figures(one)) for one in differing(review)
    ]
    if items:
        lead = "These figures differ from ours by more than rounding or the method explains. Please reconcile them."
        yield "Figures that differ from ours", "\n".join([lead, *items])
