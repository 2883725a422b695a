"""A permit's limit on an average, against the results that were reported."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from itertools import groupby
from typing import Literal

from dateutil.relativedelta import relativedelta

from outfall.law import words
from outfall.law.case import Event
from outfall.law.values import day_of

_MONTHS = {"month": 1, "quarter": 3, "year": 12}
_SIGNS = {"below": "<", "above": ">"}


@dataclass(frozen=True)
class Average:
    first: date
    last: date
    reports: tuple[Event, ...]
    limit: Decimal
    unit: str

    @property
    def period(self) -> str:
        if self.first.month == self.last.month:
            return f"{self.first:%B %Y}"
        return f"{self.first:%B} to {self.last:%B %Y}"

    @property
    def lowest(self) -> Decimal:
        return sum((_number(one) for one in self.reports if _sign(one) != "<"), Decimal(0)) / len(self.reports)

    @property
    def highest(self) -> Decimal | None:
        """None where a result is only known to be more than some number."""
        if any(_sign(one) == ">" for one in self.reports):
            return None
        return sum(map(_number, self.reports), Decimal(0)) / len(self.reports)

    @property
    def verdict(self) -> Literal["over", "within", "unclear"]:
        if self.highest is None:
            return "over" if self.lowest >= self.limit else "unclear"
        return "over" if self.lowest > self.limit else "within" if self.highest <= self.limit else "unclear"

    @property
    def text(self) -> str:
        low = self._rounded(self.lowest)
        if self.highest is None:
            return f"more than {low} {self.unit}"
        high = self._rounded(self.highest)
        return f"{low} {self.unit}" if low == high else f"{low} to {high} {self.unit}"

    @property
    def why(self) -> list[str]:
        each = (f"{_sign(one)}{_number(one)} ({words.day(_sampled(one))})" for one in self.reports)
        lines = [
            f"The mean of {words.count(len(self.reports), 'result')} is {self.text}: {words.listing(each)}.",
            words.sentence(f"The permit allows an average of {self.limit} {self.unit}"),
        ]
        if any("result" not in one.values for one in self.reports):
            lines.append('"Not detected" is counted as zero.')
        if any(_sign(one) == "<" for one in self.reports):
            lines.append('A result with "<" may lie anywhere from zero to its number.')
        return lines

    def _rounded(self, mean: Decimal) -> str:
        """To four figures, or as many more as it takes to stay on its own side of the limit."""
        tries = (round(mean, max(0, figures - 1 - mean.adjusted())) for figures in range(4, 20))
        shown = next((one for one in tries if one.compare(self.limit) == mean.compare(self.limit)), mean)
        return f"{shown.normalize():f}"


def averages(required: Event, reports: Iterable[Event]) -> list[Average]:
    """One for each calendar period in which something was sampled, oldest first. Extra samples count."""
    limit, months = required.values.get("average"), _MONTHS.get(str(required.values.get("average_over")))
    if not (isinstance(limit, Decimal) and months):
        return []

    def start(report: Event) -> date:
        day = _sampled(report)
        return date(day.year, day.month - (day.month - 1) % months, 1)

    sampled = sorted((one for one in reports if one.values.get("finding") != "no_discharge"), key=_sampled)
    return [
        Average(
            first, first + relativedelta(months=months - 1, day=31), tuple(own), limit, str(required.values["unit"])
        )
        for first, own in groupby(sampled, start)
    ]


def _sampled(report: Event) -> date:
    day = report.values.get("sampled_on")
    return day_of(day if isinstance(day, date) else report.at)


def _number(report: Event) -> Decimal:
    result = report.values.get("result")
    return result if isinstance(result, Decimal) else Decimal(0)


def _sign(report: Event) -> str:
    """A number that comes with "not detected" is the limit of detection."""
    finding = str(report.values.get("finding"))
    return "<" if finding == "not_detected" and "result" in report.values else _SIGNS.get(finding, "")
