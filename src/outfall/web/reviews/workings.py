"""A stored plan, reviewed."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from outfall.readers.errors import InputError
from outfall.web.towns.models import Town

if TYPE_CHECKING:
    from outfall.review import Review


@dataclass(frozen=True)
class Worked:
    review: "Review | None"
    fault: InputError | None
    """Why there is no review."""


def worked(town: Town, data: dict[str, Any]) -> Worked:
    """Under the town's own rulebook and readings. No file that the plan names is opened."""
    from outfall.review import read_plan, review

    try:
        return Worked(review(town.rules, read_plan(data | {"town": None, "readings": town.readings})), None)
    except InputError as error:
        return Worked(None, error)
