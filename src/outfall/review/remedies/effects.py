"""What else a change does to a plan."""

from collections.abc import Iterator

from outfall.law import words
from outfall.review.checks import outcome_of
from outfall.review.rates import peaks, rises
from outfall.review.results import Review
from outfall.review.site import Site
from outfall.review.wording import apart

PEAK_CHECKS = ("peak_rate", "flooding")


def effects(review: Review, changed: Site, cured: str) -> tuple[list[str], list[str]]:
    """What it also mends or leaves unmended, and the harm that it does."""
    notes: list[str] = []
    harms: list[str] = []
    mended = []
    if changed.plan.proposed is not review.site.plan.proposed:
        notes += _still_rising(review, changed)
        harms += [*_newly_rising(review, changed), *_newly_overtopped(review.site, changed)]
    for before in review.findings:
        standard = changed.rulebook.standards[before.id]
        after = outcome_of(standard, changed)
        if after.status == before.computed or before.id == cured:
            continue
        if after.status == "pass" and before.computed in ("fail", "judgment"):
            mended.append(words.lower_first(before.label))
        elif standard.check not in PEAK_CHECKS and (after.status == "fail" or before.computed == "pass"):
            verdict = "fail" if after.status == "fail" else "no longer pass"
            harms.append(words.sentence(f"{before.label} would {verdict}. Found: {after.found}"))
    return [*[f"It also meets: {'; '.join(mended)}."] * bool(mended), *notes], harms


def _still_rising(review: Review, changed: Site) -> Iterator[str]:
    risen = {(one.point, one.storm) for one in review.peaks if rises(one)}
    storms: dict[str, list[str]] = {}
    for peak in peaks(changed):
        if rises(peak) and (peak.point, peak.storm) in risen:
            storms.setdefault(peak.point, []).append(peak.storm)
    for point, listed in storms.items():
        yield f"The peak at {point} is still above the existing one in {_storms(listed)}."


def _newly_rising(review: Review, changed: Site) -> Iterator[str]:
    risen = {(one.point, one.storm) for one in review.peaks if rises(one)}
    for peak in peaks(changed):
        if rises(peak) and (peak.point, peak.storm) not in risen:
            after, before = apart(peak.proposed_cfs or 0, peak.existing_cfs or 0)
            yield (
                f"It would raise the {peak.storm}-year peak at {peak.point} above the existing one:"
                f" {after} cfs against {before}."
            )


def _newly_overtopped(site: Site, changed: Site) -> Iterator[str]:
    assert site.proposed and changed.proposed
    for name, flows in changed.proposed.nodes.items():
        before = {storm for storm, flow in site.proposed.nodes.get(name, {}).items() if flow.overtopped}
        if storms := [storm for storm, flow in flows.items() if flow.overtopped and storm not in before]:
            yield f"It would make {changed.proposed.about[name]['kind']} {name} overtop in {_storms(storms)}."


def _storms(storms: list[str]) -> str:
    return f"the {words.listing(f'{one}-' for one in storms)}year storm{'s' * (len(storms) > 1)}"
