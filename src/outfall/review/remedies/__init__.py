"""What would pass: for a standard that a plan fails, the least change that meets it, confirmed by running it.

It takes many runs, so a review does not hold it. Whoever shows it asks for it.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from outfall.law.schema.standards import Standard
from outfall.readers.errors import quoted
from outfall.readers.parts import Part
from outfall.review.checks import outcome_of
from outfall.review.plan import Judgment
from outfall.review.remedies import peaks, practices
from outfall.review.remedies.effects import PEAK_CHECKS, effects
from outfall.review.remedies.search import Proposal
from outfall.review.results import Finding, Review
from outfall.review.site import Site

__all__ = ["SEARCHES", "Remedy", "for_finding", "for_letter", "unmatched", "what_would_pass"]

SEARCHES: dict[str, Callable[[Standard, Site], Iterator[Proposal]]] = {
    **dict.fromkeys(PEAK_CHECKS, peaks.proposals),
    "pollutant_removal": practices.for_removal,
    "recharge": practices.for_volume,
    "water_quality_volume": practices.for_volume,
}
"""By the check that a standard names."""


@dataclass(frozen=True)
class Remedy:
    id: str
    """Such as ``DP1/storage/P1``. No other for the same finding has it."""
    finding: str
    passes: bool
    """False where it only says what cannot work."""
    text: str
    in_letter: bool
    why: tuple[str, ...] = ()
    """What the changed plan gives, and what was assumed."""
    cautions: tuple[str, ...] = ()
    """The harm that it does: another storm that would fail, or a pond that would overtop."""
    provisional: bool = False
    change: dict[str, list[dict[str, Any]]] = field(default_factory=dict)
    """The changed or added catchments, reaches, ponds and practices, whole and in a plan's own keys."""


def what_would_pass(review: Review) -> list[Remedy]:
    """In the order of the findings. Those for one finding are alternatives, at any one design point."""
    return [remedy for finding in review.findings for remedy in for_finding(review, finding)]


def for_letter(review: Review, finding: Finding) -> list[Remedy]:
    """Only those that the reviewer named under the finding's ``in_letter``. With none named, nothing is searched."""
    return [one for one in for_finding(review, finding) if one.in_letter] if _named(review, finding) else []


def unmatched(review: Review, remedies: list[Remedy]) -> list[str]:
    """A sentence for each name under ``in_letter`` that is mistyped, or that a change to the plan left behind."""
    return [
        f"Under {finding.id}, in_letter names {quoted(name)}. There is no such suggestion, so the letter has none."
        for finding in review.findings
        for name in _named(review, finding)
        if name != "all" and not any(one.finding == finding.id and one.id == name for one in remedies)
    ]


def _named(review: Review, finding: Finding) -> list[str]:
    return (review.site.plan.judgments.get(finding.id) or Judgment()).ticked


def for_finding(review: Review, finding: Finding) -> Iterator[Remedy]:
    """Searches for this finding alone."""
    site = review.site
    standard = site.rulebook.standards[finding.id]
    if standard.check not in SEARCHES or finding.status not in ("fail", "judgment"):
        return
    for proposal in SEARCHES[standard.check](standard, site):
        name = "/".join(proposal.name)
        chosen = any(one in ("all", name) for one in _named(review, finding))
        if not proposal.keys:
            yield Remedy(name, finding.id, False, proposal.text, chosen, proposal.why, (), finding.provisional)
        elif confirmed := proposal.confirm(changed := site.changed(**proposal.keys)):
            notes, harms = effects(review, changed, finding.id)
            why = (confirmed, *proposal.why, *notes)
            provisional = outcome_of(standard, changed).provisional
            yield Remedy(
                name, finding.id, True, proposal.text, chosen, why, tuple(harms), provisional, _change(site, changed)
            )


def _change(site: Site, changed: Site) -> dict[str, list[dict[str, Any]]]:
    before, after = _parts(site), _parts(changed)
    new = {key: [_plain(one) for one in parts if one not in before[key]] for key, parts in after.items()}
    return {key: parts for key, parts in new.items() if parts}


def _parts(site: Site) -> dict[str, tuple[Part, ...]]:
    nodes = {key: getattr(site.plan.proposed, key, ()) for key in ("catchments", "reaches", "ponds")}
    return nodes | {"practices": site.plan.practices}


def _plain(value: Any) -> Any:
    if isinstance(value, Part):
        return {key: _plain(item) for key, item in vars(value).items()}
    return [_plain(item) for item in value] if isinstance(value, tuple) else value
