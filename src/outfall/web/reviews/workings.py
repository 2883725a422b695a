"""A stored plan, reviewed."""

import json
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from django.core.cache import cache
from django.utils import timezone

from outfall.readers.errors import InputError
from outfall.review import Review, read_plan, review
from outfall.review.remedies import Remedy, for_finding
from outfall.review.results import Status
from outfall.web.reviews.tables import own_texts, tables_of
from outfall.web.towns.models import Town

_KEPT_SECONDS = 24 * 60 * 60


@dataclass(frozen=True)
class Worked:
    review: Review | None
    fault: InputError | None
    """Why there is no review."""


@dataclass(frozen=True)
class Standing:
    """As much of a review as is worth remembering. It is empty for a plan that cannot be reviewed."""

    counts: dict[Status, int]
    findings: dict[str, tuple[Status, str]]
    """The status of each, and what was found."""
    warnings: tuple[str, ...]

    @classmethod
    def of(cls, result: Review | None) -> "Standing":
        if result is None:
            return cls({}, {}, ())
        return cls(dict(result.counts), {one.id: (one.status, one.found) for one in result.findings}, result.warnings)


def worked(town: Town, data: dict[str, Any]) -> Worked:
    """Under the town's own rulebook, readings and tables. No file that the plan names is opened."""
    try:
        plan = read_plan(data | {"town": None, "readings": readings_of(town)})
        return Worked(review(town.rules, plan, tables_of(town), timezone.localdate(timezone=town.zone)), None)
    except InputError as error:
        return Worked(None, error)


def readings_of(town: Town) -> dict[str, str]:
    """The town's choices, less any that an earlier edition of its rulebook left behind, which a review would refuse."""
    known = town.rules.readings
    return {name: one for name, one in town.readings.items() if name in known and one in known[name].options}


def standing_of(town: Town, data: dict[str, Any]) -> Standing:
    """Remembered, since a list shows many plans, and every live preview is set beside the saved one."""
    key = _key("standing", town, data)
    return cache.get_or_set(key, lambda: Standing.of(worked(town, data).review), _KEPT_SECONDS) or Standing.of(None)


def counts_of(town: Town, data: dict[str, Any]) -> dict[Status, int]:
    return standing_of(town, data).counts


def remedies_of(town: Town, data: dict[str, Any], name: str) -> list[Remedy]:
    """What would pass one standard, whatever the reviewer has said of it. Remembered, since it can take seconds."""
    plan = data | {"letter": None, "judgments": None}

    def search() -> list[Remedy]:
        result = worked(town, plan).review
        return list(for_finding(result, result.finding(name))) if result else []

    return cache.get_or_set(_key(f"remedies-{name}", town, plan), search, _KEPT_SECONDS) or []


def _key(name: str, town: Town, data: dict[str, Any]) -> str:
    day = str(timezone.localdate(timezone=town.zone)) if town.rules.amends_plans else ""
    inputs = json.dumps([town.rulebook_id, day, town.readings, own_texts(town), data])
    return f"plan-{name}-{sha256(inputs.encode()).hexdigest()}"
