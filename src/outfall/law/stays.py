"""What a stay does to the date of a clock."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from outfall.law import words
from outfall.law.calendar import DAY
from outfall.law.periods import at_hour, count_period
from outfall.law.schema.basics import Period
from outfall.law.schema.parts import Count
from outfall.law.schema.procedure import ClockRule
from outfall.law.scope import Scope
from outfall.law.timeline import Hold, Point, Step

if TYPE_CHECKING:
    from outfall.law.clocks import Timer


def apply_stay(timer: Timer, scope: Scope) -> None:
    stay, state = timer.rule.stay, scope.state
    if stay is None or (by := scope.select(stay.by)) is None:
        return
    cause = () if by.presumed else (words.sentence(state.describe(by)),)
    why = (*(timer.due.why if timer.due else ()), *cause, f"{stay.text} ({state.book.section(stay.cite)})")
    end = scope.time(stay.until)
    if not isinstance(end, Point) or not state.passed(end):
        timer.due, timer.stayed_by = Hold(why), by
        return
    if stay.restart:
        left, how = stay.restart, "and the period starts again"
    elif isinstance(timer.due, Point) and by.day <= timer.due.day:
        left = _left(scope, timer.rule, by, timer.due)
        how = f"with {left} of the period left"
    else:
        if isinstance(timer.due, Point):
            ended = f"The stay ended on {words.day(end.day)}. The time had run out before it began, so none was left."
            timer.due = replace(timer.due, why=(*why, *end.why, ended))
        return
    why += (*end.why, f"The stay ended on {words.day(end.day)}, {how}.")
    restarted = count_period(state, replace(end, why=why), left, False, scope.moves)
    if isinstance(timer.rule.due, Count) and timer.rule.due.at is not None:
        restarted = at_hour(state, restarted, timer.rule.due.at)
    if not isinstance(timer.due, Point) or restarted.end >= timer.due.end:
        timer.due, timer.stayed_by = restarted, by


def _left(scope: Scope, rule: ClockRule, stay: Step, due: Point) -> Period:
    """What remained of a period when it was stayed, in its own kind of day and before any move off a closed one."""
    unmoved = replace(scope, party=None).time(rule.due)
    last = unmoved.day if isinstance(unmoved, Point) else due.day
    days = [stay.day + DAY * number for number in range(1, (last - stay.day).days + 1)]
    if rule.counted and rule.counted.count.unit == "business day":
        return Period(length=sum(not scope.state.calendar.closed_for(day) for day in days), unit="business day")
    return Period(length=len(days), unit="day")
