"""What a plan's review would come to with entries that are not saved yet."""

from dataclasses import dataclass

from outfall.review.rates import rises
from outfall.review.results import Finding, Peak, Review
from outfall.web.reviews.desk_words import Mark, mark, plain_fault
from outfall.web.reviews.plans import Data
from outfall.web.reviews.workings import Standing, standing_of, worked
from outfall.web.towns.models import Town


@dataclass(frozen=True)
class Shift:
    finding: Finding
    now: Mark
    was: Mark | None
    """None where the status stays and only what was found changes."""


@dataclass(frozen=True)
class Preview:
    unsaved: bool
    review: Review | None
    fault: str
    counts: tuple[tuple[Mark, int, int], ...] = ()
    """Each status, its count, and its count as saved."""
    peaks: tuple[tuple[Peak, bool], ...] = ()
    """Each with whether the project raises it."""
    shifts: tuple[Shift, ...] = ()
    warnings: tuple[str, ...] = ()
    """Those that the saved plan lacks."""


def preview(town: Town, saved: Data, changed: Data | None) -> Preview:
    unsaved = changed is not None and changed != saved
    after = worked(town, saved if changed is None else changed)
    if (review := after.review) is None:
        return Preview(unsaved, None, plain_fault(after.fault) if after.fault else "")
    earlier = standing_of(town, saved) if unsaved else None
    if earlier is None or not earlier.findings:
        earlier = Standing.of(review)
    shifts = [
        Shift(one, mark(one.status), mark(was[0]) if was[0] != one.status else None)
        for one in review.findings
        if (was := earlier.findings[one.id]) != (one.status, one.found)
    ]
    counts = [(mark(status), count, earlier.counts[status]) for status, count in review.counts.items()]
    return Preview(
        unsaved,
        review,
        "",
        tuple(counts),
        tuple((one, rises(one)) for one in review.peaks),
        tuple(sorted(shifts, key=lambda shift: shift.was is None)),
        tuple(one for one in review.warnings if one not in earlier.warnings),
    )
