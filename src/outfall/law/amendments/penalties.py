"""Each offense is priced under the version in force on its own day."""

from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from itertools import pairwise
from math import ceil

from outfall.law import words
from outfall.law.accounts import NOTHING
from outfall.law.calendar import DAY
from outfall.law.discounts import discounted
from outfall.law.penalties import Tally, assess, tally
from outfall.law.pricing import Offenses, Range, added, price
from outfall.law.results import Penalty
from outfall.law.schema.amendments import History, said_pending
from outfall.law.schema.penalties import PenaltyRule
from outfall.law.standing import Standing


@dataclass(frozen=True)
class _Era:
    """The offenses of the time from ``first`` through ``last``, in which one version of the rule was in force."""

    first: date
    last: date
    rule: PenaltyRule
    tally: Tally
    days: list[date]

    @property
    def lasted(self) -> int:
        spans = (min(one.last_day, self.last) - max(one.first_day, self.first) for one in self.tally.stretches)
        return sum(max(span.days + 1, 0) for span in spans)


def assess_by_day(standing: Standing, name: str, only: int | None = None, on: date | None = None) -> Penalty | None:
    """As :func:`assess`. ``on`` is the day of asking, where that is later than the standing's own."""
    history, key, today = standing.book.history, ("penalties", name), standing.state.today
    if history is None or not history.touching(key):
        return assess(standing, name, standing.book.penalties[name], only)
    eras = _eras(standing, history, name)
    if not eras:
        # What was withdrawn still shows, as owing nothing.
        fallen = assess(standing, name, standing.book.penalties[name]) if name in standing.book.penalties else None
        return None if fallen is None or fallen.offenses else fallen
    first, last = eras[0], eras[-1]
    whole = len(eras) == 1 and len(first.days) == len(first.tally.days)
    if whole and not any(history.reaching_back(key, first.first, on or today)):
        found = assess(standing, name, first.rule, only)
        running = bool(found and found.running and name in standing.book.penalties)
        return found and replace(found, running=running, why=(*found.why, history.said(key, first.first)))
    lines = [line for era in eras for stretch in era.tally.stretches for line in stretch.why]
    ends, covered = _priced(standing, history, name, eras, only, on or today, lines)
    scope = last.tally.scopes[0]
    low, high = discounted(scope, last.rule, *ends, lines)
    if name not in standing.book.penalties:
        repeal = [one.amendment for one in history.touching(key) if one.amendment.effective <= today][-1]
        lines.append(f"It was repealed by {repeal.cite}, so no offense counts from {words.day(repeal.effective)}.")
    for era in eras:
        scope.readings.update(era.tally.scopes[0].readings)
    why = tuple(dict.fromkeys(filter(None, [*lines, last.rule.note, *scope.explained()])))
    running = name in standing.book.penalties and last.tally.running
    offenses = sum(len(era.days) for era in eras) * standing.state.case.violations
    rule, readings = last.rule, tuple(scope.readings)
    return Penalty(name, rule.label, offenses, low, high, running, rule.cite, why, readings, uncovered=not covered)


def _eras(standing: Standing, history: History, name: str) -> list[_Era]:
    """Those that have an offense."""
    starts = [date.min, *(one.amendment.effective for one in history.touching(("penalties", name))), date.max]
    eras = []
    for first, following in pairwise(starts):
        rule = history.on(first).penalties.get(name)
        if rule and first <= standing.state.today and (found := tally(standing, rule)):
            days = [day for day in found.days if first <= day < following]
            eras += [_Era(first, following - DAY, rule, found, days)] if days else []
    return eras


def _priced(
    standing: Standing, history: History, name: str, eras: list[_Era], only: int | None, on: date, lines: list[str]
) -> tuple[Range, bool]:
    """The whole range, and whether a tier covers each offense."""
    key, violations = ("penalties", name), standing.state.case.violations
    low = high = NOTHING
    earlier, covered = Offenses([], 0, violations), True
    for era in eras:
        every = [day for day in era.days for _ in range(violations)]
        if not (days := every[: None if only is None else only - len(earlier.days)]):
            break
        through = Offenses(
            [*earlier.days, *days], earlier.lasted + ceil(era.lasted * len(days) / len(every)), violations
        )
        working: list[str] = []
        ends = _share(era, era.rule, earlier, through, working)
        covered, ends = covered and ends is not None, ends or (NOTHING, NOTHING)
        span = words.day(days[0]) + (f" through {words.day(days[-1])}" if days[0] != days[-1] else "")
        lines.append(f"{span}: {words.count(len(days), 'offense')}. {history.said(key, era.first)}")
        lines += working if not earlier.days else [_after(era, earlier, len(days), ends)]
        for version in history.reaching_back(key, era.first, on):
            rule = version.book.penalties.get(name)
            lighter = _share(era, rule, earlier, through, []) if rule else (NOTHING, NOTHING)
            if lighter and (lower := (min(ends[0], lighter[0]), min(ends[1], lighter[1]))) != ends:
                ends = lower
                lines.append(f"{said_pending(version.amendment)} It lowers these to {words.money_range(*ends)}.")
        cap = Decimal("Infinity") if era.rule.max_total is None else era.rule.max_total
        low, high = min(low + ends[0], max(low, cap)), min(high + ends[1], max(high, cap))
        earlier = through
    lines.append(f"Each offense is priced by its own day. Together they come to {words.money_range(low, high)}.")
    return (low, high), covered


def _share(era: _Era, rule: PenaltyRule, earlier: Offenses, through: Offenses, lines: list[str]) -> Range | None:
    """What the era's offenses add under ``rule``. The earlier ones keep their price, but count toward the tier."""
    after = price(era.tally.scopes, rule, through, lines)
    before = price(era.tally.scopes, rule, earlier, []) if earlier.days else (NOTHING, NOTHING)
    return added(before, after) if before and after else None


def _after(era: _Era, earlier: Offenses, number: int, ends: Range) -> str:
    one_more = Offenses([*earlier.days, era.days[0]], earlier.lasted + 1, earlier.each)
    each = _share(era, era.rule, earlier, one_more, [])
    if each and (each[0] * number, each[1] * number) == ends:
        return f"Offenses: {number:,} at {words.money_range(*each)}. In all, {words.money_range(*ends)}."
    return f"They go on up the tiers from the {len(earlier.days):,} before them. In all, {words.money_range(*ends)}."
