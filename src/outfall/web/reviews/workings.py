"""A stored plan, reviewed."""

import json
from dataclasses import dataclass
from hashlib import sha256
from typing import TYPE_CHECKING, Any

from django.core.cache import cache

from outfall.readers.errors import InputError
from outfall.web.reviews.tables import own_texts, tables_of
from outfall.web.towns.models import Town

if TYPE_CHECKING:
    from outfall.review import Review
    from outfall.review.remedies import Remedy

_KEPT_SECONDS = 24 * 60 * 60


@dataclass(frozen=True)
class Worked:
    review: "Review | None"
    fault: InputError | None
    """Why there is no review."""


def worked(town: Town, data: dict[str, Any]) -> Worked:
    """Under the town's own rulebook, readings and tables. No file that the plan names is opened."""
    from outfall.review import read_plan, review

    try:
        plan = read_plan(data | {"town": None, "readings": readings_of(town)})
        return Worked(review(town.rules, plan, tables_of(town)), None)
    except InputError as error:
        return Worked(None, error)


def readings_of(town: Town) -> dict[str, str]:
    """The town's choices, less any that an earlier edition of its rulebook left behind, which a review would refuse."""
    known = town.rules.readings
    return {name: one for name, one in town.readings.items() if name in known and one in known[name].options}


def counts_of(town: Town, data: dict[str, Any]) -> dict[str, int]:
    """The findings by status, and nothing for a plan that cannot be reviewed. Remembered, since a list shows many."""

    def count() -> dict[str, int]:
        review = worked(town, data).review
        return {str(status): number for status, number in review.counts.items()} if review else {}

    return cache.get_or_set(_key("counts", town, data), count, _KEPT_SECONDS) or {}


def remedies_of(town: Town, data: dict[str, Any], name: str) -> "list[Remedy]":
    """What would pass one standard. Remembered, since the search can take seconds."""
    from outfall.review.remedies import for_letter

    # Asking as for the letter is what searches for one finding alone.
    plan = data | {"letter": None, "judgments": {name: {"in_letter": "all"}}}

    def search() -> "list[Remedy]":
        review = worked(town, plan).review
        return for_letter(review, review.finding(name)) if review else []

    return cache.get_or_set(_key("remedies", town, plan), search, _KEPT_SECONDS) or []


def _key(name: str, town: Town, data: dict[str, Any]) -> str:
    inputs = json.dumps([town.rulebook_id, town.readings, own_texts(town), data])
    return f"plan-{name}-{sha256(inputs.encode()).hexdigest()}"
