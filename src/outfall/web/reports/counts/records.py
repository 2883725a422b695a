"""What a count is, and what several counts of one report read only once."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Any, NamedTuple

from django.db.models import Q

from outfall.ms4.reports.schema import Question
from outfall.ms4.reports.values import Row
from outfall.web.matters.models import Matter, case_number
from outfall.web.reports.discharges import Discharge, discharges
from outfall.web.reports.privacy import Complainants
from outfall.web.towns.access import Actor
from outfall.web.ui.lists import among

Span = tuple[date, date]
"""Both days are included."""


class Case(NamedTuple):
    key: int
    year: int
    serial: int
    kind: str
    source: str
    address: str
    opened_on: date
    outcome: str
    merged_into: int | None

    @property
    def number(self) -> str:
        return case_number(self.year, self.serial)

    @property
    def link(self) -> tuple[str, int]:
        return "matters:case", self.key


class Step(NamedTuple):
    case: Case
    day: date
    name: str


@dataclass
class Records:
    actor: Actor
    basin_visits: dict[Span, list[tuple[Any, ...]]] = field(default_factory=dict)

    @cached_property
    def cases(self) -> dict[int, Case]:
        return self._cases(Q(town=self.actor.town))

    @cached_property
    def discharges(self) -> list[Discharge]:
        return discharges(self.actor)

    @cached_property
    def complainants(self) -> Complainants:
        return Complainants(self.actor)

    def some_cases(self, keys: Iterable[int | None]) -> dict[int, Case]:
        return self._cases(among(set(filter(None, keys))))

    def going_on(self, keys: Iterable[int | None]) -> dict[int, Case]:
        """For each, the case itself or the one that it was merged into."""
        found = self.some_cases(keys)
        heads = self._cases(Q(pk__in={one.merged_into for one in found.values() if one.merged_into}))
        return {key: heads[one.merged_into] if one.merged_into else one for key, one in found.items()}

    def _cases(self, which: Q) -> dict[int, Case]:
        """Keys come from rows that the actor may see. Naming the town too would have SQLite read all its cases."""
        columns = ("pk", "year", "serial", "kind", "source", "place__address", "opened_on", "outcome", "merged_into")
        rows = Matter.objects.filter(which).order_by().values_list(*columns)
        return {row[0]: Case._make(row) for row in rows.iterator()}

    def public(self, text: str) -> str:
        """For any text that someone typed."""
        return self.complainants.kept_from(text) if text else text


class Count(NamedTuple):
    rows: Callable[[Records, Question, Span], Iterable[Row]]
    columns: tuple[str, ...]
    """Where the log or an opening total adds to it, the first is a name and the second a date."""
    how: str
    """``{steps}`` stands for the names of the steps that the question has in the town's rulebook."""
    caution: str = ""
    size: Callable[[Records, Question, Span], int] | None = None
    """How many rows there are, where they can be very many and each adds one."""
