"""Counting a period from a point in time, and saying how it was counted."""

from collections.abc import Callable, Mapping
from datetime import date, datetime, time, timedelta

from outfall.law import words
from outfall.law.calendar import shift
from outfall.law.schema.parts import Period
from outfall.law.state import State
from outfall.law.timeline import Point


def count_period(state: State, start: Point, period: Period, backward: bool, moves: Callable[[], bool]) -> Point:
    """``moves`` is asked only when the period ends on a closed day, so that its reading is cited only then."""
    sign = -1 if backward else 1
    if period.unit == "hour":
        return _hours(state, start, period, sign)
    lead = f"Counting {period} {'back from' if backward else 'after'} {words.day(start.day)}"
    if period.unit == "business day":
        end, skipped = state.calendar.add_business_days(start.day, sign * period.length)
        return state.point(end, (*start.why, f"{lead} gives {words.day(end)}.", *_skipped(skipped)))
    end = shift(start.day, period, sign)
    why = (*start.why, f"{lead} gives {words.day(end)}.")
    if reason := state.calendar.closed_for(end):
        if backward or not moves():
            return state.point(end, (*why, f"That day is closed ({reason}), but this date does not move."))
        end, skipped = state.calendar.add_business_days(end, 1)
        why += (f"That day is closed ({reason}), so it moves to the next business day, {words.day(end)}.",)
        why += _skipped(skipped)
    return state.point(end, why)


def at_hour(state: State, point: Point, hour: time) -> Point:
    moment = datetime.combine(point.day, hour, state.zone)
    return state.point(moment, (*point.why, words.sentence(f"The hour for it is {words.deadline(moment)}")))


def _hours(state: State, start: Point, period: Period, sign: int) -> Point:
    if start.step and start.step.bare:
        state.guesses.counted_from[start.step.event] = None
    begin = start.end.astimezone(state.zone)
    end = (start.end + timedelta(hours=sign * period.length)).astimezone(state.zone)
    if not period.length:
        return state.point(end, start.why)
    lead = f"Counting {period} {'from' if sign > 0 else 'back from'} {words.deadline(begin)}"
    why = (*start.why, words.sentence(f"{lead} gives {words.deadline(end)}"))
    if begin.utcoffset() != end.utcoffset():
        why += ("The clocks change in between, and these are hours that actually pass.",)
    return state.point(end, why)


def _skipped(days: Mapping[date, str]) -> tuple[str, ...]:
    named = "; ".join(f"{words.day(day)} ({reason})" for day, reason in days.items())
    return (f"Closed days skipped: {named}.",) if days else ()
