"""What in one party's case is significant noncompliance during a period, with the evidence."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date

from outfall.law import words
from outfall.law.calendar import DAY, shift
from outfall.law.case import Case
from outfall.law.clocks import Timer
from outfall.law.permits import of_the_permit
from outfall.law.record import standing_of
from outfall.law.schema.noncompliance import Ground, NoncomplianceRule
from outfall.law.schema.parts import Condition, Selector
from outfall.law.schema.rulebook import Rulebook
from outfall.law.scope import Scope
from outfall.law.timeline import Point
from outfall.law.values import Moment


@dataclass(frozen=True)
class Lapse:
    ground: str
    label: str
    cite: str
    """The section that set the duty, if it was one."""
    since: date
    """The first day on which it was significant."""
    started_by: str | None
    of_permit: bool
    why: tuple[str, ...]
    doubts: tuple[str, ...]
    due: date | None = None
    done: date | None = None
    days_late: int | None = None
    """By the day it was done or lifted, or the period's last day if that came first."""
    ended_by: str | None = None


def first_day(rule: NoncomplianceRule, last: date) -> date:
    return shift(last + DAY, rule.period, -1)


def openers(book: Rulebook) -> list[Selector]:
    """A case with no such step has no lapse."""
    grounds = book.noncompliance.grounds.values() if book.noncompliance else ()
    starts = [one for ground in grounds for name in ground.clocks for one in book.clocks[name].starts]
    return [*starts, *(one for ground in grounds for one in ground.on)]


def lapses(
    book: Rulebook, case: Case, as_of: Moment, first: date, last: date, closed: date | None = None
) -> list[Lapse]:
    """Those from ``first`` through ``last``, as known at ``as_of``. Nothing is owed after the case was ``closed``."""
    if (rule := book.noncompliance) is None or first > last:
        return []
    standing = standing_of(book, case, as_of)
    last, found = min(last, standing.state.today), []
    for name, ground in rule.grounds.items():
        for clock in (one for one in standing.state.clocks() if one in ground.clocks):
            found += [_late(rule, name, timer, first, last, closed) for timer in standing.timers(clock)]
        scopes = {scope.anchor: scope for selector in ground.on for scope in standing.chosen_by(selector)}
        found += [_step(rule, name, ground, scope, first, last) for scope in scopes.values()]
    return sorted(filter(None, found), key=lambda one: one.since)


def _step(rule: NoncomplianceRule, name: str, ground: Ground, scope: Scope, first: date, last: date) -> Lapse | None:
    step, dated = scope.anchor, scope.time(ground.dated)
    day = dated.day if isinstance(dated, Point) else step.day
    if not first <= day <= last or scope.state.annulment(step):
        return None
    why = [
        f"{label}{'' if label.endswith('?') else ':'} {text}" for label, text in step.event.details(scope.state.book)
    ]
    return _lapse(rule, name, scope, step.rule.label, "", day, why)


def _late(
    rule: NoncomplianceRule, name: str, timer: Timer, first: date, last: date, closed: date | None
) -> Lapse | None:
    ground, due, state = rule.grounds[name], timer.deadline, timer.scope.state
    # A stayed duty has no date, and one that fell with its order was never owed.
    if not isinstance(due, Point) or (state.annulment(timer.start) and not timer.rule.survives):
        return None
    scope, ended_by, allowed = timer.scope, timer.met_by or timer.mooted_by, ground.days or 0
    ended = ended_by.day if ended_by else closed
    since, until = due.day + (allowed + 1) * DAY, min(ended or last, last)
    if until < max(since, first) or not _holds(scope, ground.clocks[timer.id]):
        return None
    if since < first and not _holds(scope, rule.continuing):
        return None
    lifted = ended is not None and not timer.met_by
    if lifted and not _holds(scope, rule.excused):
        return None
    why = [words.sentence(state.describe(timer.start)), *due.why]
    why.append(f"The last of the {allowed} days after {words.day(due.day)} was {words.day(since - DAY)}.")
    if ended_by:
        how = words.lower_first(state.describe(ended_by))
        why.append(words.sentence(f"{'No longer needed' if lifted else 'Done'}: {how}"))
    elif closed:
        why.append(f"The file was closed on {words.day(closed)}, with nothing on record to meet this.")
    if until != ended:
        why.append(f"The days late are counted to {words.day(until)}.")
    detail = " ".join(timer.start.event.shown(state.book, timer.rule.detail).split())
    label = f"{timer.rule.label}: {detail}" if detail else timer.rule.label
    lapse = _lapse(rule, name, scope, label, timer.rule.cite, since, why)
    return replace(
        lapse,
        due=due.day,
        done=timer.met_by.day if timer.met_by else None,
        days_late=(until - due.day).days,
        ended_by=ended_by.event.id if ended_by else None,
        doubts=(*lapse.doubts, *_near_things(timer, since - DAY, ended)),
    )


def _near_things(timer: Timer, last_allowed: date, ended: date | None) -> Iterator[str]:
    calendar = timer.scope.state.calendar
    if ended and not timer.met_by:
        yield f"It was never recorded as done, and was no longer required after {words.day(ended)}."
    elif (reason := calendar.closed_for(last_allowed)) and ended == calendar.add_business_days(last_allowed, 1)[0]:
        yield f"The last day allowed was closed ({reason}), and it was done on the next business day."


def _holds(scope: Scope, condition: bool | Condition) -> bool:
    return condition if isinstance(condition, bool) else bool(scope.holds(condition))


def _lapse(
    rule: NoncomplianceRule, ground: str, scope: Scope, label: str, cite: str, since: date, why: list[str]
) -> Lapse:
    doubts = tuple(one.text for one in rule.doubts.values() if scope.holds(one.if_))
    of_permit = any(of_the_permit(scope.state.book, step.name) for step in scope.anchor.lineage())
    working = tuple(dict.fromkeys([*why, *scope.explained()]))
    return Lapse(ground, label, cite, since, scope.anchor.event.id, of_permit, working, doubts)
