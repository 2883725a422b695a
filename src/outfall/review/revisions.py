"""What changed between the reviews of two revisions of a plan."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from outfall.readers.parts import Part
from outfall.review.results import Finding, Review
from outfall.review.wording import figure

Trend = Literal["resolved", "reopened", "open", "changed"]
TRENDS: dict[Trend, str] = {
    "reopened": "Newly open",
    "open": "Still open",
    "resolved": "Resolved",
    "changed": "Still met",
}
_SETTLED = ("pass", "not_applicable")
_NOT_INPUTS = ("judgments", "rainfall")


@dataclass(frozen=True)
class Change:
    id: str
    label: str
    trend: Trend
    before: Finding | None
    after: Finding | None
    """A finding is None under a rulebook that lacks its standard."""


@dataclass(frozen=True)
class Edit:
    field: str
    before: str | None
    after: str | None


@dataclass(frozen=True)
class Comparison:
    findings: tuple[Change, ...]
    """Those that changed or are still open, the newly open first."""
    inputs: tuple[Edit, ...]
    """Each value of the plan that differs. An edit to the existing side deserves a look."""


def compare(earlier: Review, later: Review) -> Comparison:
    before, after = ({one.id: one for one in review.findings} for review in (earlier, later))
    changes = [
        Change(name, finding.label, trend, before.get(name), after.get(name))
        for name, finding in (before | after).items()
        if (trend := _trend(before.get(name), after.get(name)))
    ]
    old, new = _inputs(earlier), _inputs(later)
    edits = (Edit(key, old.get(key), new.get(key)) for key in old | new if old.get(key) != new.get(key))
    return Comparison(tuple(sorted(changes, key=lambda one: list(TRENDS).index(one.trend))), tuple(edits))


def _trend(before: Finding | None, after: Finding | None) -> Trend | None:
    was_open, is_open = (one is not None and one.status not in _SETTLED for one in (before, after))
    if was_open or is_open:
        return "resolved" if not is_open else "open" if was_open else "reopened"
    return None if before and after and (before.status, before.found) == (after.status, after.found) else "changed"


def _inputs(review: Review) -> dict[str, str]:
    site = review.site
    keys = {key: value for key, value in vars(site.plan).items() if key not in _NOT_INPUTS}
    keys |= {"method": site.plan.method, "rainfall_in": site.rain and site.rain.depths_in}
    return dict(_flat(keys, ()))


def _flat(value: Any, path: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    """An item with an id is known by it, so that putting a list in another order changes nothing."""
    if isinstance(value, Part):
        yield from _flat({key: item for key, item in vars(value).items() if key != "id"}, path)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from _flat(item, (*path, key))
    elif isinstance(value, tuple) and value and isinstance(value[0], Part | tuple):
        for number, item in enumerate(value, 1):
            yield from _flat(item, (*path[:-1], f"{path[-1]} {getattr(item, 'id', None) or number}"))
    elif value not in (None, (), ""):
        yield ", ".join(path), _text(value)


def _text(value: Any) -> str:
    if isinstance(value, tuple):
        return ", ".join(map(_text, value))
    return (
        ("yes" if value else "no")
        if isinstance(value, bool)
        else figure(value)
        if isinstance(value, float)
        else str(value)
    )
