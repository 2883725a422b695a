"""Checks on what no figure settles: what the application holds, and what it says it provides."""

from dataclasses import replace

from outfall.law.schema.standards import Standard
from outfall.review.plan import Answer
from outfall.review.results import Outcome
from outfall.review.site import Site


def submitted(standard: Standard, site: Site) -> Outcome:
    """An item that every plan must hold."""
    given = site.answer(standard)
    said = f": {given.text}" if given.text else ""
    waiver = f" ({site.rulebook.section(site.rule.waiver_cite)})" if site.rule.waiver_cite else ""
    match given.answer:
        case "yes":
            return Outcome("pass", f"Submitted{said}", ("It is listed as submitted. Outfall has not read it.",))
        case "no":
            return Outcome("fail", f"Not submitted{said}", ("It is listed as not submitted.",))
        case "unknown":
            return Outcome("missing", f"Not listed{said}", ("Nothing shows that it was submitted.",))
        case "waived" if waiver:
            return Outcome("not_applicable", f"Waived{said}", (f"It is listed as waived{waiver}.",))
        case "unclear":
            return Outcome("judgment", given.text, ("The entry does not plainly say that it was submitted.",))
    advice = f"Every plan needs it{f', unless it is waived{waiver}' if waiver else ''}."
    return Outcome("judgment", _said(given), (advice,))


def submitted_if_any(standard: Standard, site: Site) -> Outcome:
    """An item that some sites have no call for."""
    if (given := site.answer(standard)).answer == "not_applicable":
        return Outcome("not_applicable", _said(given), ("It is listed as not applying to this site.",))
    return submitted(standard, site)


def statement(standard: Standard, site: Site) -> Outcome:
    """The applicant must address it, and a person weighs what they say."""
    given = site.answer(standard)
    if given.answer == "unknown":
        return Outcome("missing", _said(given), ("The plan does not say how this is met.",))
    if given.answer == "no":
        return Outcome("fail", _said(given), ("The plan says that this is not provided.",))
    return Outcome("judgment", _said(given), ("Whether that is enough is for the reviewer to decide.",))


def judgment(standard: Standard, site: Site) -> Outcome:
    """A person decides, whatever the plan says."""
    given = site.answer(standard)
    said = () if given.answer == "unknown" else (f"The plan says: {_said(given)}",)
    return Outcome("judgment", _said(given), (*said, "No figure settles this, so it is for the reviewer to decide."))


def statement_with(standard: Standard, site: Site, working: list[str]) -> Outcome:
    outcome = statement(standard, site)
    return replace(outcome, why=(*working, *outcome.why))


def _said(given: Answer) -> str:
    lead = {"no": "Not provided", "unknown": "Not stated", "not_applicable": "Said not to apply", "waived": "Waived"}
    return ": ".join(filter(None, (lead.get(given.answer), given.text))) or "Said to be provided"
