"""What a review gives."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from outfall.hydrology import Result
from outfall.law.schema.standards import Topic

if TYPE_CHECKING:
    from outfall.review.site import Site

Status = Literal["pass", "fail", "missing", "judgment", "not_applicable"]
STATUSES: dict[Status, str] = {
    "fail": "Fails",
    "missing": "Missing",
    "judgment": "Needs judgment",
    "pass": "Passes",
    "not_applicable": "Does not apply",
}
"""Worst first."""
TOPICS: dict[Topic, str] = {
    "rates": "Rainfall and rates of runoff",
    "treatment": "Treatment and recharge",
    "siting": "Siting",
    "design": "Design",
    "contents": "Contents of the plan",
}


def worst(statuses: Iterable[Status]) -> Status:
    return min(statuses, key=list(STATUSES).index, default="not_applicable")


@dataclass(frozen=True)
class Outcome:
    """What a check makes of one standard."""

    status: Status
    found: str
    """What the plan provides, short enough for a table's cell."""
    why: tuple[str, ...] = ()
    """The working, a sentence each."""
    required: str = ""
    """With its figures. Left empty, it is the standard's own text."""
    provisional: bool = False
    """Whether the status rests on an unverified figure."""
    cite: str = ""
    """Where it is not the standard's own section."""


@dataclass(frozen=True)
class Finding:
    id: str
    label: str
    topic: Topic
    status: Status
    """The reviewer's where they gave one, and otherwise ``computed``."""
    computed: Status
    provisional: bool
    cite: str
    required: str
    found: str
    why: tuple[str, ...]
    comment: str = ""
    """The reviewer's own words."""
    other_distributions: dict[str, Status] = field(default_factory=dict)
    """Each rainfall distribution under which the computed status would differ, and what it would be."""


@dataclass(frozen=True)
class Permit:
    required: bool | None
    """None while a fact that could decide it is not given."""
    cite: str
    why: tuple[str, ...]
    missing: tuple[str, ...] = ()
    """The keys of the project that would decide it."""


@dataclass(frozen=True)
class Peak:
    """One design point in one storm. A side on which the point does not appear is None."""

    point: str
    storm: str
    existing_cfs: float | None
    proposed_cfs: float | None
    existing_point: str | None = None
    """Its name in the existing model, which may be spelled otherwise."""


@dataclass(frozen=True)
class Claim:
    """One of the applicant's figures beside ours."""

    side: str
    """``existing``, ``proposed`` or ``treatment``."""
    node: str | None
    storm: str | None
    key: str
    label: str
    unit: str
    claimed: float
    ours: float | None
    other_method: float | None
    """By the TR-20 method that the plan does not use, where the figure depends on the method."""
    verdict: Literal["agrees", "method", "differs", "unchecked"]
    why: str


@dataclass(frozen=True)
class Review:
    site: "Site" = field(repr=False)
    """The rulebook, the plan, the rainfall, the models and the treatment."""
    permit: Permit
    findings: tuple[Finding, ...]
    """By topic, and then in the rulebook's order."""
    peaks: tuple[Peak, ...] = ()
    claims: tuple[Claim, ...] = ()
    warnings: tuple[str, ...] = ()

    @property
    def existing(self) -> Result | None:
        return self.site.existing

    @property
    def proposed(self) -> Result | None:
        return self.site.proposed

    @property
    def counts(self) -> dict[Status, int]:
        found = Counter(one.status for one in self.findings)
        return {status: found[status] for status in STATUSES}

    def finding(self, name: str) -> Finding:
        return {one.id: one for one in self.findings}[name]

    def plain(self) -> dict[str, Any]:
        """As JSON's own types."""
        site = self.site
        return {
            "town": site.rulebook.id,
            "project": site.plan.project.name,
            "permit_required": self.permit.required,
            "permit": asdict(self.permit),
            "rainfall_in": site.rain.depths_in if site.rain else {},
            "treatment": site.treatment and site.treatment.plain(),
            "counts": self.counts,
            "findings": [asdict(one) for one in self.findings],
            "peaks": [asdict(one) for one in self.peaks],
            "claims": [asdict(one) for one in self.claims],
            "warnings": list(self.warnings),
            "existing": self.existing and self.existing.plain(),
            "proposed": self.proposed and self.proposed.plain(),
        }
