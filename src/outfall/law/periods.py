"""Counting a period from a point in time, and saying how it was counted."""

from collections.abc import Callable, Mapping
from datetime import UTC, date, datetime, time, timedelta

from outfall.law import words
from outfall.law.calendar import shift
from outfall.law.schema.basics import Period
from outfall.law.schema.parts import NextMeeting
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
        if not moves():
            return state.point(end, (*why, f"That day is closed ({reason}), but this date does not move."))
        end, skipped = state.calendar.add_business_days(end, sign)
        which = "business day before" if backward else "next business day"
        why += (f"That day is closed ({reason}), so it moves to the {which}, {words.day(end)}.",)
        why += _skipped(skipped)
    return state.point(end, why)


def at_hour(state: State, point: Point, hour: time) -> Point:
    """An hour that comes twice is the first, and one that the clocks skip is an hour later."""
    moment = datetime.combine(point.day, hour, state.zone).astimezone(UTC).astimezone(state.zone)
    return state.point(moment, (*point.why, words.sentence(f"The hour for it is {words.deadline(moment)}")))


def next_meeting(state: State, start: Point, wanted: NextMeeting) -> Point | None:
    """None once a list of dates has run out."""
    rule = state.book.meetings[wanted.meeting]
    if wanted.at_least:
        start = count_period(state, start, wanted.at_least, False, lambda: False)
    held, missed = [], {}
    for day, cause in state.calendar.meetings(rule, start.day):
        if cause:
            missed[day] = cause
            continue
        held.append(day)
        if len(held) == wanted.nth:
            why = [f"The first {rule.label} on or after {words.day(start.day)} is on {words.day(held[0])}."]
            why += [f"Counting {wanted.nth} meetings gives {words.day(day)}."] if wanted.nth > 1 else []
            point = state.point(day, (*start.why, *why, *_skipped(missed, "No meeting on")))
            return point if rule.at is None else at_hour(state, point, rule.at)
    return None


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


def _skipped(days: Mapping[date, str], lead: str = "Closed days skipped") -> tuple[str, ...]:
    named = "; ".join(f"{words.day(day)} ({reason})" for day, reason in days.items())
    return (f"{lead}: {named}.",) if days else ()
