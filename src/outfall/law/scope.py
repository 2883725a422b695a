"""Evaluates a rule's selectors, conditions and times from the standpoint of one step."""

from __future__ import annotations

from bisect import bisect_left
from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal
from typing import Protocol

from dateutil.relativedelta import relativedelta

from outfall.law import words
from outfall.law.installments import next_installment
from outfall.law.logic import Judge, Truth
from outfall.law.periods import at_hour, count_period, next_meeting
from outfall.law.schema import basics, parts
from outfall.law.schema.procedure import MomentRule, Party
from outfall.law.schema.rulebook import Rulebook
from outfall.law.state import State
from outfall.law.timeline import Hold, Point, Step
from outfall.law.values import Value, text_of

Found = Point | Hold | None


class Derived(Protocol):
    """What rules may ask about that is itself worked out by rules. Each is answered for the scope's thread."""

    def clock_end(self, scope: Scope, clock: str) -> Found: ...

    def clock_statuses(self, scope: Scope, clock: str) -> list[str]: ...

    def correction(self, scope: Scope, confirmed: bool) -> bool: ...

    def settled(self, scope: Scope, account: parts.Account) -> bool: ...


@dataclass
class Scope(Judge):
    """``anchor`` fixes the thread. ``this`` is the anchor too, except in a selector, where it is the step on trial."""

    state: State
    derived: Derived
    anchor: Step
    this: Step
    party: Party | None = None
    """Whose period is being counted, if it is one that can move off a closed day."""
    readings: dict[str, None] = field(default_factory=dict)
    version: Rulebook | None = None
    """Whose named times it reads, if not those in force on the anchor's day."""
    stays: list[Step] | None = None
    """With a list, a clock gives its date as it was before any stay, and the step that stayed it is added here."""
    sums: frozenset[Step] = frozenset()
    """Where the anchor made a debt, every step that made one on that account. It reads no clock of another's."""

    def select(self, selector: parts.Selector) -> Step | None:
        steps = self.state.named(*selector.event)
        if selector.order == "after":
            steps = steps[bisect_left(steps, self.this.index, key=lambda step: step.index) :]
        for step in steps if selector.pick == "first" else reversed(steps):
            if self._in_sight(selector, step) and self.matches(selector, step):
                return step
        return None

    def _in_sight(self, selector: parts.Selector, step: Step) -> bool:
        return bool(selector.under) or selector.any_thread or step.same_thread(self.anchor)

    def matches(self, selector: parts.Selector, step: Step, also: tuple[str, ...] = ()) -> bool:
        if not describes(selector, step) or not self._in_sight(selector, step):
            return False
        if selector.repeats and (step.name, step.parent) != (self.this.name, self.this.parent):
            return False
        if selector.above and step not in self.this.lineage():
            return False
        if selector.beside and (step.parent is None or step.parent is not self.this.parent):
            return False
        kinds = {"defective": step.void, "late": step.late, "presumed": step.presumed}
        if any(is_so and kind not in selector.also and kind not in also for kind, is_so in kinds.items()):
            return False
        if selector.order and selector.order != ("before" if step.index < self.this.index else "after"):
            return False
        if (selector.order and step is self.this) or (selector.under and self.this not in step.lineage()):
            return False
        if selector.annulled is not None and selector.annulled != bool(self.state.annulment(step)):
            return False
        return selector.if_ is None or replace(self, this=step).holds(selector.if_)

    def option(self, reading: str) -> str:
        self.state.guesses.readings[reading] = None
        return self.state.book.chosen(reading, self.state.case.readings)

    def value(self, source: parts.Source) -> Value | None:
        case = self.state.case
        if source.field is None:
            facts: dict[str | None, Value] = {
                "respondent": case.respondent,
                "violations": case.violations,
                "prior_offenses": len(case.prior_offenses),
            }
            return facts[source.fact]
        step = self.select(source.of) if source.of else self.this
        value = step.event.values.get(source.field, False if source.field == "accepted" else None) if step else None
        if (less := source.less) and isinstance(value, Decimal):
            taken = (
                one.event.values.get(source.field) for one in self.state.named(*less.event) if self.matches(less, one)
            )
            return value - sum(one for one in taken if isinstance(one, Decimal))
        return value

    def other(self, condition: parts.Condition) -> Truth:
        match condition:
            case parts.Happened():
                return self.select(condition.happened) is not None
            case parts.Falls():
                return self._falls(condition)
            case parts.Passed():
                point = self.time(condition.passed)
                return isinstance(point, Point) and self.state.passed(point)
            case parts.HasStatus():
                return any(status in condition.status for status in self.derived.clock_statuses(self, condition.clock))
            case parts.Corrected():
                return self.derived.correction(self, condition.correction == "confirmed")
            case parts.Settled():
                return self.derived.settled(self, condition.settled)
        return None

    def time(self, expression: parts.Time | None) -> Found:
        match expression:
            case "this":
                return self._time_of(self.this)
            case parts.Selector():
                return self._time_of(step) if (step := self.select(expression)) else None
            case parts.Source():
                return self._date_field(expression)
            case parts.ClockEnd():
                return self.derived.clock_end(self, expression.clock)
            case parts.Named():
                return replace(self, this=self.anchor, party=None).time(self._moment(expression).time)
            case parts.Earliest() | parts.Latest():
                return self._extreme(expression)
            case parts.First():
                return next(filter(None, map(self.time, expression.first)), None)
            case parts.When():
                return self.time(expression.then) if self.holds(expression.if_) else None
            case parts.EndOf():
                point = self.time(expression.end_of)
                return (
                    self.state.point(point.end.astimezone(self.state.zone), point.why)
                    if isinstance(point, Point)
                    else point
                )
            case parts.Suspended():
                return Hold((expression.suspended,))
            case parts.Count():
                start = self.time(expression.before or expression.from_)
                return self._count(expression, start) if isinstance(start, Point) else start
            case parts.AtHour():
                start = self.time(expression.on)
                return at_hour(self.state, start, expression.at) if isinstance(start, Point) else start
            case parts.Years():
                start = self.time(expression.from_)
                return self._years_after(expression.years, start) if isinstance(start, Point) else start
            case parts.Yearly() | parts.NextMeeting():
                start = self.time(expression.from_)
                return self._next_day(expression, start) if isinstance(start, Point) else start
            case parts.Installments():
                plan = self.select(expression.installments)
                return next_installment(self.state, plan, expression, self.moves) if plan else None
        return None

    def before_stay(self, expression: parts.Time) -> tuple[Point, Step] | None:
        """Where the time had passed before a clock that it depends on was stayed: that time, and the stay."""
        stays: list[Step] = []
        was = replace(self, stays=stays).time(expression)
        stay = min(stays, key=lambda step: step.index, default=None)
        return (was, stay) if stay and isinstance(was, Point) and was.day < stay.day else None

    def moves(self) -> bool:
        rule = self.state.book.counting.moves.get(self.party) if self.party else None
        return rule is not None and self.holds(rule)

    def explained(self) -> tuple[str, ...]:
        """A sentence for each reading that was consulted."""
        return tuple(self.state.book.explain(reading, self.state.case.readings) for reading in self.readings)

    def awaited(self, expression: parts.Time) -> MomentRule | None:
        """The moment that a time is counted from, if it is bound to come and has not yet."""
        start = parts.origin(expression)
        rule = self._moment(start) if isinstance(start, parts.Named) else None
        return rule if rule and rule.awaited and self.time(start) is None else None

    def _moment(self, named: parts.Named) -> MomentRule:
        return (self.version or self.state.book.on(self.anchor.day)).moments[named.moment]

    def _time_of(self, step: Step) -> Point:
        return self.state.point(step.event.at, (words.sentence(self.state.describe(step)),), step)

    def _date_field(self, source: parts.Source) -> Point | None:
        step = self.select(source.of) if source.of else self.this
        value = step.event.values.get(source.field or "") if step else None
        return self.state.point(value, self._time_of(step).why) if step and isinstance(value, date) else None

    def _count(self, count: parts.Count, start: Point) -> Point:
        back = count.before is not None

        def moves() -> bool:
            return count.moves == "always" or (bool(count.moves) and not back and self.moves())

        end = count_period(self.state, start, count.count, back, moves)
        return end if count.at is None else at_hour(self.state, end, count.at)

    def _years_after(self, source: parts.Source, start: Point) -> Point | None:
        years = self.value(source)
        if not isinstance(years, int | Decimal) or not 0 <= years <= 100:
            return None
        return count_period(self.state, start, basics.Period(length=int(years), unit="year"), False, lambda: False)

    def _next_day(self, expression: parts.Yearly | parts.NextMeeting, start: Point) -> Point | None:
        if isinstance(expression, parts.Yearly):
            month, day = map(int, expression.yearly.split("-"))
            days = (start.day + relativedelta(years=ahead, month=month, day=day) for ahead in (0, 1))
            found = next(one for one in days if one >= start.day)
            return self.state.point(found, (*start.why, f"The next such day of the year is {words.day(found)}."))
        return next_meeting(self.state, start, expression)

    def _extreme(self, expression: parts.Earliest | parts.Latest) -> Found:
        latest = isinstance(expression, parts.Latest)
        found = list(map(self.time, expression.latest if isinstance(expression, parts.Latest) else expression.earliest))
        hold = next((one for one in found if isinstance(one, Hold)), None)
        points = [one for one in found if isinstance(one, Point)]
        if isinstance(expression, parts.Latest) and any(map(self.awaited, expression.latest)):
            return hold
        if hold or len(points) < 2:
            return hold or next(iter(points), None)
        best = (max if latest else min)(points, key=lambda point: point.end)
        verdict = words.sentence(f"The {'later' if latest else 'earlier'} date governs: {words.deadline(best.value)}")
        return replace(best, why=(*(line for point in points for line in point.why), verdict))

    def _falls(self, falls: parts.Falls) -> Truth:
        one, other = self.time(falls.time), self.time(falls.after or falls.before)
        if isinstance(other, Hold) and isinstance(one, Point):
            return falls.before is not None
        if not (isinstance(one, Point) and isinstance(other, Point)):
            return None
        if falls.after is None:
            one, other = other, one
        if one.step:
            return self.state.comes_after(one.step, other)
        return one.day > other.day if other.step and type(one.value) is date else one.end > other.end


def describes(selector: parts.Selector, step: Step) -> bool:
    """Whether the step is of the selector's kind and has its values, whatever else is true of it."""
    if step.name not in selector.event:
        return False
    values = step.event.values
    return not selector.where or all(
        name in values and text_of(values[name]) in wanted for name, wanted in selector.where.items()
    )
