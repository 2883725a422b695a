"""What is known of a case at one moment."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from datetime import datetime
from operator import attrgetter
from typing import Any, TypeVar, cast

from outfall.law.calendar import Calendar
from outfall.law.case import Case, Event
from outfall.law.schema.rulebook import Rulebook
from outfall.law.timeline import Point, Step, end_of
from outfall.law.values import Moment, day_of
from outfall.readers.errors import InputError

_UNDER_WAY = object()
T = TypeVar("T")


@dataclass
class Guesses:
    """Where a bare date stood in for a time. Each is taken early in its day, unless it is in ``late``."""

    late: frozenset[Event] = frozenset()
    compared: dict[Event, None] = field(default_factory=dict)
    """Compared with an instant in the same day. The result may or may not turn on it."""
    counted_from: dict[Event, None] = field(default_factory=dict)
    readings: dict[str, None] = field(default_factory=dict)
    """Every reading that was consulted along the way."""


class State:
    """The steps up to ``as_of``, and whatever has been worked out from them."""

    def __init__(self, book: Rulebook, case: Case, steps: list[Step], as_of: Moment, guesses: Guesses) -> None:
        self.book = book.on(day_of(as_of))
        self.case = case
        self.steps = steps
        self.as_of = as_of
        self.guesses = guesses
        self.zone = book.zone
        self.calendar = Calendar(book.calendar, case.closures)
        self.now = end_of(as_of, self.zone)
        self.today = day_of(as_of)
        self.changes_at: datetime | None = None
        self._memo: dict[Hashable, Any] = {}
        self._named: dict[tuple[str, ...], list[Step]] = {}

    def once(self, key: Hashable, work: Callable[[], T]) -> T:
        if key not in self._memo:
            self._memo[key] = _UNDER_WAY
            self._memo[key] = work()
        if self._memo[key] is _UNDER_WAY:
            raise InputError("The rulebook has a rule that depends on its own result.", field="town")
        return cast(T, self._memo[key])

    def named(self, *names: str) -> list[Step]:
        """The steps of these kinds, in order."""
        if names not in self._named:
            if len(names) == 1:
                self._named[names] = [step for step in self.steps if step.name == names[0]]
            else:
                steps = {step for name in names for step in self.named(name)}
                self._named[names] = sorted(steps, key=attrgetter("index"))
        return self._named[names]

    def clocks(self) -> list[str]:
        """The clocks that these steps could have started."""
        return self.once("clocks", lambda: self.book.started_by({step.name for step in self.steps}))

    def point(self, value: Moment, why: tuple[str, ...] = (), step: Step | None = None) -> Point:
        return Point(value, end_of(value, self.zone), why, step)

    def passed(self, point: Point) -> bool:
        """Whether ``point`` is behind us. The nearest that is not is the next moment at which anything can change."""
        if point.step or (self.now > point.end if isinstance(point.value, datetime) else self.today > point.value):
            return True
        self.changes_at = min(point.end, self.changes_at or point.end)
        return False

    def instant(self, step: Step) -> datetime:
        """The instant of a step, for setting against hours."""
        if step.bare:
            self.guesses.compared[step.event] = None
        return step.latest if step.event in self.guesses.late else step.earliest

    def comes_after(self, step: Step, point: Point) -> bool:
        if point.step:
            return step.index > point.step.index
        if not isinstance(point.value, datetime):
            return step.day > point.value
        if step.bare and step.day > point.day:
            return True
        return (self.instant(step) if step.day == point.day else step.earliest) > point.end

    def annulment(self, step: Step) -> Step | None:
        """The withdrawal or reversal that took ``step`` with it."""
        if step.name != self.book.correction.found:
            return next((above.annulled_by for above in step.lineage() if above.annulled_by), None)
        return self.once(("fall", step), lambda: self._fall_of(step))

    def _fall_of(self, finding: Step) -> Step | None:
        """A finding is nobody's to withdraw. It falls when everything that was issued on it has fallen."""
        if not self.once("any fall", lambda: any(one.annulled_by for one in self.steps)):
            return None
        issued = [one for one in self.steps if one.rule.instrument and not one.void and one.same_thread(finding)]
        fallen = [self.annulment(one) for one in issued]
        return max(filter(None, fallen), key=lambda one: one.index) if fallen and all(fallen) else None

    def describe(self, step: Step) -> str:
        step.described = step.described or step.event.describe(self.book)
        return step.described
