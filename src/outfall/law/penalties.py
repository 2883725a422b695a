"""Counting offenses and pricing them."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta, tzinfo
from math import ceil

from outfall.law import words
from outfall.law.accounts import NOTHING
from outfall.law.calendar import DAY
from outfall.law.corrections import correction_for, corrections, openings
from outfall.law.discounts import discounted
from outfall.law.pricing import Offenses, price
from outfall.law.results import Penalty
from outfall.law.schema.basics import Period
from outfall.law.schema.penalties import PenaltyRule, Run
from outfall.law.scope import Scope
from outfall.law.standing import Standing
from outfall.law.timeline import Point, Step
from outfall.law.values import day_of
from outfall.readers.errors import quoted


@dataclass
class Stretch:
    """An unbroken time in violation. The days are used for periods in days, the instants for periods in hours."""

    first_day: date
    last_day: date
    begin: datetime
    end: datetime
    running: bool
    adds: bool
    why: tuple[str, ...]


@dataclass(frozen=True)
class Tally:
    """The offenses that a rule counts, for one violation."""

    scopes: list[Scope]
    stretches: list[Stretch]
    days: list[date]
    """The day of each, oldest first."""
    running: bool
    lines: list[str]


def assess(standing: Standing, name: str, rule: PenaltyRule, only: int | None = None) -> Penalty | None:
    """The penalty so far, or None when nothing on file supports it. With ``only``, the price of that many offenses."""
    state = standing.state
    if (counted := tally(standing, rule)) is None:
        started = (scope for run in rule.runs for scope in standing.chosen_by(run.starts))
        if (fall := next(filter(None, (state.annulment(scope.anchor) for scope in started)), None)) is None:
            return None
        cause = words.sentence(f"Nothing is owed: {words.lower_first(state.describe(fall))}")
        return Penalty(name, rule.label, 0, NOTHING, NOTHING, False, rule.cite, (cause,), ())
    scope, stretches, days, lines = counted.scopes[0], counted.stretches, counted.days, counted.lines
    violations = state.case.violations
    offenses = len(days) * violations
    if violations > 1:
        lines.append(f"For {violations} violations that makes {words.count(offenses, 'offense')}.")
    lasted = sum((one.last_day - one.first_day).days + 1 for one in stretches)
    priced = [day for day in days for _ in range(violations)][:only]
    share = Offenses(priced, ceil(lasted * len(priced) / offenses), violations)
    ends = price(counted.scopes, rule, share, lines)
    low, high = discounted(scope, rule, *ends, lines) if ends else (NOTHING, NOTHING)
    lines += [] if ends else [f"None of the rulebook's tiers for {quoted(rule.label)} covers this case."]
    lines += [*filter(None, [rule.note]), *scope.explained()]
    why, readings = tuple(dict.fromkeys(lines)), tuple(scope.readings)
    running = counted.running and bool(rule.every or high)  # A daily minimum does not raise a warning.
    return Penalty(name, rule.label, offenses, low, high, running, rule.cite, why, readings, uncovered=not ends)


def tally(standing: Standing, rule: PenaltyRule) -> Tally | None:
    state = standing.state
    started = [(run, scope) for run in rule.runs for scope in standing.chosen_by(run.starts)]
    found = [(scope, _stretch(scope, run, rule.every)) for run, scope in started if not state.annulment(scope.anchor)]
    stretches = _merged([stretch for _, stretch in found if stretch], rule.every)
    if not stretches:
        return None
    scope = found[0][0]
    for other, stretch in found:
        scope.readings.update(other.readings if stretch else {})
    lines: list[str] = []
    days = [day for one in stretches for day in _days(one, rule.every, _count(scope, rule, one, lines), state.zone)]
    if rule.every is None and (further := _sanctions(standing, rule)[len(days) :]):
        # An offense is no later than the violation's last day, however long the citation took.
        days += [min(step.day, max(one.last_day for one in stretches)) for step in further]
        lines += [words.sentence(f"A further offense: {words.lower_first(state.describe(one))}") for one in further]
    running = any(stretch.running for stretch in stretches) and bool(rule.every or rule.min_per_day)
    return Tally([one for one, _ in found], stretches, sorted(days), running, lines)


def lasting_offense(standing: Standing, rule: PenaltyRule, step: Step, fined_through: date) -> tuple[date, int]:
    """For a rule without ``every``: the day of the offense that ``step`` is for, and its days not yet fined."""
    if (counted := tally(standing, rule)) is None:
        return step.day, 1
    stretches, earlier = counted.stretches, sum(one.index < step.index for one in _sanctions(standing, rule))
    last = min(step.day, max(one.last_day for one in stretches))
    day = stretches[earlier].first_day if earlier < len(stretches) else last
    spans = (min(one.last_day, last) - max(one.first_day - DAY, fined_through) for one in stretches)
    return day, max(1, sum(max(span.days, 0) for span in spans))


def _sanctions(standing: Standing, rule: PenaltyRule) -> list[Step]:
    """The warnings and the single citations that stand. Each is for an offense of its own."""
    book, ranges = standing.book, standing.book.fines.ranges if standing.book.fines else {}
    own = {name for name, one in book.penalties.items() if one.label == rule.label}
    names = [name for name, one in ranges.items() if one.alone and own.intersection(one.penalty)]
    warned = [scope.anchor for scope in standing.chosen_by(rule.warned_by)] if rule.warned_by else []
    steps = (step for step in (*warned, *standing.named(*names)) if not (step.void or standing.state.annulment(step)))
    return sorted(steps, key=lambda step: step.index)


def _stretch(scope: Scope, run: Run, every: Period | None) -> Stretch | None:
    state = scope.state
    if not isinstance(start := scope.time(run.from_), Point):
        return None
    start = _after_any_break(scope, start)
    if correction := correction_for(state, scope.anchor):
        last_day = correction.step.day
        end = state.instant(correction.step) if every and every.unit == "hour" else correction.step.latest
        until = words.sentence(f"The violation ended: {words.lower_first(correction.describe(state))}")
    else:
        last_day, end = state.today, state.now
        until = words.sentence(f"It is not on record as corrected, so the count runs to {words.when(state.as_of)}")
    # Nothing is left of a day at the midnight that ends it.
    first_day = day_of(start.value)
    running = not correction
    if isinstance(stop := scope.time(run.until), Point) and stop.day <= last_day and state.passed(stop):
        if stop.day < first_day:
            return None
        last_day, end, running = stop.day, min(end, stop.end), False
        until = " ".join([*stop.why, f"No day after {words.day(stop.day)} counts."])
    if not run.at_least_one and last_day < first_day:
        return None
    adds = run.adds is not None and scope.holds(run.adds)
    return Stretch(
        first_day, max(last_day, first_day), start.end, max(end, start.end), running, adds, (*start.why, until)
    )


def _after_any_break(scope: Scope, start: Point) -> Point:
    """No offense is counted for a time in which the violation stood corrected."""
    state, anchor = scope.state, scope.anchor
    issued = min((step.index for step in anchor.lineage() if step.rule.instrument), default=anchor.index)
    for correction in reversed(corrections(state)):
        if not issued < correction.step.index < anchor.index:
            continue
        again = next((step for step in openings(state) if correction.step.index < step.index <= anchor.index), None)
        if again and state.comes_after(again, start):
            return state.point(
                again.event.at, (words.sentence(f"Found again: {words.lower_first(state.describe(again))}"),), again
            )
    return start


def _merged(stretches: list[Stretch], every: Period | None) -> list[Stretch]:
    """No day is fined twice."""
    if every is None:
        return sorted(stretches, key=lambda one: one.first_day)
    merged: list[Stretch] = []
    for one in sorted((one for one in stretches if not one.adds), key=lambda one: (one.first_day, one.begin)):
        last = merged[-1] if merged else None
        if last and (one.begin <= last.end if every.unit == "hour" else one.first_day <= last.last_day):
            if one.end > last.end:
                last.last_day, last.end, last.why = one.last_day, one.end, (*last.why[:-1], *one.why)
            last.running = last.running or one.running
        else:
            merged.append(one)
    return merged + [one for one in stretches if one.adds]


def _count(scope: Scope, rule: PenaltyRule, stretch: Stretch, lines: list[str]) -> int:
    every, zone = rule.every, scope.state.zone
    if every is None:
        lines += [*stretch.why[: None if rule.min_per_day else -1], "Each is one offense, however long it lasts."]
        return 1
    lines += stretch.why
    if every.unit == "hour":
        length, period = stretch.end - stretch.begin, timedelta(hours=every.length)
        span = f"From {words.deadline(stretch.begin.astimezone(zone))} that is {words.span(length)}"
    else:
        length, period = stretch.last_day - stretch.first_day, timedelta(days=every.length)
        span = (
            f"From {words.day(stretch.first_day)} to {words.day(stretch.last_day)} is {words.count(length.days, 'day')}"
        )
    further, rest = divmod(length, period)
    begun = bool(rest) and scope.choose(rule.part_counts)
    further += begun
    if period == timedelta(days=1) and every.unit == "day":
        days = f"{words.day(stretch.first_day)} through {words.day(stretch.last_day)}"
        lines.append(f"Each day or part of one is an offense: {days} makes {further + 1:,}.")
    else:
        counted = f"period of {every} that has begun" if begun else f"whole period of {every}"
        lines.append(f"{span}. One offense, and one more for each {counted}, makes {further + 1:,}.")
    return further + 1


def _days(stretch: Stretch, every: Period | None, number: int, zone: tzinfo) -> list[date]:
    """The day of each of a stretch's offenses."""
    if every and every.unit == "hour":
        return [(stretch.begin + timedelta(hours=every.length * n)).astimezone(zone).date() for n in range(number)]
    step = timedelta(days=every.length if every else 0)
    return [min(stretch.first_day + step * n, stretch.last_day) for n in range(number)]
