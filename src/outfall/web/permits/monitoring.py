"""What a permit has its holder monitor, beside what they reported."""

import re
from dataclasses import dataclass
from datetime import timedelta
from typing import TYPE_CHECKING, Any

from outfall.law import Event, Rulebook, words
from outfall.law.averages import Average, averages
from outfall.law.results import Caution, Clock
from outfall.law.schema.permits import MONITORED, REPORTED
from outfall.law.values import day_of
from outfall.readers.errors import InputError, quoted
from outfall.readers.numbers import read_number

if TYPE_CHECKING:
    from outfall.web.permits.state import Permit

_IN_WORDS = {"nd": "not_detected", "notdetected": "not_detected", "nodischarge": "no_discharge"}
_SIGNS = {"<": "below", ">": "above"}


@dataclass(frozen=True)
class Result:
    event: Event
    text: str
    doubts: list[Caution]
    compared: bool


@dataclass(frozen=True)
class Requirement:
    event: Event
    how: str
    limits: str
    due: list[Clock]
    results: list[Result]
    """Latest first."""

    @property
    def averages(self) -> list[Average]:
        """Latest first."""
        return averages(self.event, [one.event for one in self.results])[::-1]

    @property
    def name(self) -> str:
        return f"{self.event.values['pollutant']}, {self.event.values['location']}"

    def reported(self, text: str) -> dict[str, Any]:
        """The fields of a report of ``text``. They name what was measured, so that its entry can be read alone."""
        unit = str(self.event.values["unit"])
        values = read_result(text, unit)
        return values | {"pollutant": self.name} | ({"unit": unit} if "result" in values else {})


def requirements(permit: "Permit") -> list[Requirement]:
    book, docket, found = permit.book, permit.docket, []
    for event in permit.events(MONITORED):
        clocks = [one for one in docket.clocks if one.started_by == event.id]
        # A report that names no requirement is placed by the clock that it met.
        met = [one.met_by for one in clocks]
        reports = [one for one in permit.events(REPORTED) if one.answers == event.id or one.id in met]
        results = [_result(permit, event, one) for one in reversed(reports)]
        how = f"{event.shown(book, 'frequency')} · {words.lower_first(event.shown(book, 'sample_type'))}"
        found.append(Requirement(event, how, _limits(book, event), _awaited(permit, clocks), results))
    return sorted(found, key=lambda one: not one.due)


def read_result(text: str, unit: str) -> dict[str, Any]:
    """A report's fields, from what a laboratory prints: ``12.5``, ``<0.05 mg/L``, ``ND``."""
    if finding := _IN_WORDS.get(re.sub(r"[\s.-]", "", text.lower())):
        return {"finding": finding}
    bare = re.sub(rf"{re.escape(unit)}$", "", text.strip(), flags=re.IGNORECASE)
    sign = {"finding": _SIGNS[bare[0]]} if bare[:1] in _SIGNS else {}
    try:
        return {"result": read_number(bare[len(sign) :].strip())} | sign
    except InputError:
        cause = f'{quoted(text)} is not a result in {unit}. Write it like 12.5, <0.05, ND or "no discharge".'
        raise InputError(cause) from None


def _awaited(permit: "Permit", clocks: list[Clock]) -> list[Clock]:
    """A docket stops at the first date ahead. Where that was met early, the next shows once the day is past."""
    due = clocks[-1].due if clocks else None
    if due and day_of(due) >= permit.actor.today and all(one.met_by for one in clocks):
        later = permit.dossier.figures(permit.holder, day_of(due) + timedelta(days=1))
        clocks = [one for one in later.clocks if one.started_by == clocks[-1].started_by]
    return [one for one in clocks if one.awaited]


def _limits(book: Rulebook, event: Event) -> str:
    low, high, mean, unit = (event.values.get(key) for key in ("minimum", "limit", "average", "unit"))
    limits = []
    if low is not None:
        limits.append(f"at least {low} {unit}" if high is None else f"from {low} to {high} {unit}")
    elif high is not None:
        limits.append(f"at most {high} {unit}")
    if mean is not None and "average_over" in event.values:
        limits.append(f"an average of at most {mean} {unit} in {event.shown(book, 'average_over').lower()}")
    text = ", and ".join(limits) or f"no limit, in {unit}"
    return text[0].upper() + text[1:]


def _result(permit: "Permit", required: Event, report: Event) -> Result:
    value, finding = report.values.get("result"), report.values.get("finding")
    sign = next((f"{sign} " for sign, name in _SIGNS.items() if name == finding), "")
    text = report.shown(permit.book, "finding") if value is None else f"{sign}{value} {required.values['unit']}"
    compared = finding != "no_discharge" and bool({"limit", "minimum"} & required.values.keys())
    return Result(report, text, [one for one in permit.docket.warnings if one.event == report.id], compared)
