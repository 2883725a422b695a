"""What a plan's review would come to with entries that are not saved yet."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from outfall.web.reviews.desk_words import plain_fault
from outfall.web.reviews.plans import Data
from outfall.web.reviews.workings import worked
from outfall.web.towns.models import Town

if TYPE_CHECKING:
    from outfall.review.results import Finding, Peak, Review

_STYLES = {"fail": "overdue", "missing": "today", "judgment": "open", "pass": "met", "not_applicable": "moot"}


@dataclass(frozen=True)
class Badge:
    words: str
    style: str


@dataclass(frozen=True)
class Shift:
    finding: "Finding"
    now: Badge
    was: Badge | None
    """None where the status stays and only what was found changes."""


@dataclass(frozen=True)
class Preview:
    unsaved: bool
    review: "Review | None"
    fault: str
    counts: tuple[tuple[Badge, int, int], ...] = ()
    """Each status, its count, and its count as saved."""
    peaks: tuple[tuple["Peak", bool], ...] = ()
    """Each with whether the project raises it."""
    shifts: tuple[Shift, ...] = ()
    warnings: tuple[str, ...] = ()
    """Those that the saved plan lacks."""


def preview(town: Town, saved: Data, changed: Data | None) -> Preview:
    before = worked(town, saved)
    unsaved = changed is not None and changed != saved
    after = worked(town, changed) if changed is not None and unsaved else before
    if (review := after.review) is None:
        return Preview(unsaved, None, plain_fault(after.fault) if after.fault else "")
    earlier = before.review or review
    old = {one.id: one for one in earlier.findings}
    shifts = [
        Shift(one, badge(one.status), badge(was.status) if was.status != one.status else None)
        for one in review.findings
        if ((was := old.get(one.id, one)).status, was.found) != (one.status, one.found)
    ]
    counts = [(badge(status), count, earlier.counts[status]) for status, count in review.counts.items()]
    return Preview(
        unsaved,
        review,
        "",
        tuple(counts),
        tuple((one, (one.proposed_cfs or 0) > (one.existing_cfs or 0)) for one in review.peaks),
        tuple(sorted(shifts, key=lambda shift: shift.was is None)),
        tuple(one for one in review.warnings if one not in earlier.warnings),
    )


def badge(status: str) -> Badge:
    from outfall.review.results import STATUSES

    return Badge({str(key): words for key, words in STATUSES.items()}[status], _STYLES[status])
