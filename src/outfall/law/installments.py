"""Paying a sum in equal parts: when the next one is due."""

from collections.abc import Callable
from datetime import date
from decimal import Decimal

from outfall.law import words
from outfall.law.accounts import NOTHING, amount_of, cents
from outfall.law.periods import count_period
from outfall.law.schema.basics import Period
from outfall.law.schema.parts import Installments
from outfall.law.state import State
from outfall.law.timeline import Point, Step

MOST_PAYMENTS = 360


def next_installment(state: State, plan: Step, rule: Installments, moves: Callable[[], bool]) -> Point | None:
    total, number, first = amount_of(plan), *map(plan.event.values.get, ("payments", "first_due"))
    if not (total and isinstance(number, int) and 0 < number <= MOST_PAYMENTS and isinstance(first, date)):
        return None
    since = (one for one in state.named(rule.paid_by) if one.index > plan.index and one.same_thread(plan))
    paid = sum((amount_of(one) or NOTHING for one in since if not one.void), NOTHING)
    each = cents(total / Decimal(number))
    covered = min(int(paid // each) if each else number, number - 1)
    by_then = total if covered == number - 1 else each * (covered + 1)
    why = (
        words.sentence(state.describe(plan)),
        f"Each of the {words.count(number, 'payment')} is {words.money(each)}, and {words.money(paid)} has been paid.",
        f"Payment {covered + 1:,} brings that to {words.money(by_then)}.",
    )
    later = Period(length=rule.every.length * covered, unit=rule.every.unit)
    return count_period(state, state.point(first, why), later, False, moves)
