"""The lawful range of a fine that is about to be recorded."""

from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal

from outfall.law import words
from outfall.law.accounts import NOTHING
from outfall.law.calendar import DAY
from outfall.law.case import Case, Event
from outfall.law.ledger import standing_of
from outfall.law.penalties import assess
from outfall.law.ranges import trial_scope
from outfall.law.schema.money import RangeRule
from outfall.law.schema.rulebook import Rulebook
from outfall.law.standing import Standing
from outfall.law.timeline import Step
from outfall.law.values import day_of


@dataclass(frozen=True)
class LawfulFine:
    low: Decimal
    high: Decimal
    offenses: int
    """How many the record supports for it."""
    cite: str
    why: tuple[str, ...]
    covers: str

    def __str__(self) -> str:
        return words.money_range(self.low, self.high)


def lawful_fine(book: Rulebook, case: Case, event: Event) -> LawfulFine | None:
    """For ``event``, given the rest of ``case``. None where it is no fine, or nothing on file counts offenses."""
    if book.fines is None or (rule := book.fines.ranges.get(event.name)) is None:
        return None
    case = replace(case, events=[one for one in case.events if one is not event])
    if rule.on:
        day = event.values.get(rule.on, event.at)
        return _for_a_day(book, case, rule, day_of(day)) if isinstance(day, date) else None
    standing = standing_of(book, case, event.at)
    if rule.alone:
        return _first_fine(standing, event, rule)
    if (whole := assess(standing, rule.penalty, book.penalties[rule.penalty])) is None:
        return None
    fined = min(whole.offenses, sum(_offenses(standing, step) for step in _earlier(standing, rule.penalty)))
    left, stated = whole.offenses - fined, event.values.get("offenses")
    fewest, most = (min(stated, left),) * 2 if isinstance(stated, int) else (min(1, left), left)
    before, low, high = (_price(standing, rule.penalty, fined + more) for more in (0, fewest, most))
    why = [*whole.why, *([f"Already fined: {words.count(fined, 'offense')}."] if fined else [])]
    covers = f"{'up to ' if fewest < most else ''}{words.count(most, 'offense')}"
    return LawfulFine(low[0] - before[0], high[1] - before[1], left, whole.cite, tuple(why), covers)


def fine_fault(book: Rulebook, case: Case, event: Event) -> tuple[str, ...]:
    """Why a fine is outside its range, if it is."""
    if (lawful := lawful_fine(book, case, event)) is None:
        return ()
    amount, stated, cite = event.values.get("amount"), event.values.get("offenses"), book.section(lawful.cite)
    if isinstance(stated, int) and stated > lawful.offenses:
        left = words.count(lawful.offenses, "offense")
        return (f"The record shows {left} not yet fined ({cite}), and this is for {stated:,}.", *lawful.why)
    if isinstance(amount, Decimal) and not lawful.low <= amount <= lawful.high:
        return (f"The lawful fine is {lawful} ({cite}). {words.money(amount)} is outside that.", *lawful.why)
    return ()


def _first_fine(standing: Standing, event: Event, rule: RangeRule) -> LawfulFine | None:
    penalty, violations = standing.book.penalties[rule.penalty], standing.state.case.violations
    scope = trial_scope(standing.book, standing.state.case, event)
    if (tier := next((one for one in scope.choose(penalty.tiers) if scope.holds(one.if_)), None)) is None:
        return None
    covers = words.count(violations, "violation")
    why = f"The case counts {covers}, at {words.money_range(tier.min, tier.max)} each."
    return LawfulFine(tier.min * violations, tier.max * violations, violations, penalty.cite, (why,), covers)


def _for_a_day(book: Rulebook, case: Case, rule: RangeRule, day: date) -> LawfulFine | None:
    """What that day's offenses add to the penalty."""
    penalty = book.penalties[rule.penalty]
    before, after = (assess(standing_of(book, case, one), rule.penalty, penalty) for one in (day - DAY, day))
    if after is None:
        return None
    low, high, offenses = (before.min, before.max, before.offenses) if before else (NOTHING, NOTHING, 0)
    covers = f"the offenses of {words.day(day)}"
    why = (f"This is for {covers} alone.", *after.why)
    return LawfulFine(after.min - low, after.max - high, after.offenses - offenses, after.cite, why, covers)


def _earlier(standing: Standing, penalty: str) -> list[Step]:
    ranges = standing.book.fines.ranges if standing.book.fines else {}
    steps = standing.named(*(name for name, rule in ranges.items() if rule.penalty == penalty))
    return [step for step in steps if not (step.void or standing.state.annulment(step))]


def _offenses(standing: Standing, step: Step) -> int:
    stated = step.event.values.get("offenses")
    return stated if isinstance(stated, int) else standing.state.case.violations


def _price(standing: Standing, name: str, offenses: int) -> tuple[Decimal, Decimal]:
    found = assess(standing, name, standing.book.penalties[name], offenses) if offenses else None
    return (found.min, found.max) if found else (NOTHING, NOTHING)
