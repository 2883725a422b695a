"""Whether a discount has been earned, and what it comes to."""

from decimal import Decimal

from outfall.law import words
from outfall.law.accounts import NOTHING, cents
from outfall.law.corrections import correction_for
from outfall.law.schema.penalties import Discount, PenaltyDiscount, PenaltyRule
from outfall.law.scope import Scope
from outfall.law.timeline import Point, Step


def reduced(discount: Discount, amount: Decimal) -> Decimal:
    if discount.to is not None:
        return min(amount, discount.to)
    if discount.percent is None:
        return max(amount - (discount.amount or NOTHING), NOTHING)
    if amount.is_infinite():
        return NOTHING if discount.percent == 100 else amount
    return amount - cents(amount * discount.percent / 100)


def terms(scope: Scope, discount: Discount) -> str:
    """``Discount for curing (§ 8), 50% off``."""
    size = f"{discount.percent}%" if discount.percent is not None else words.money(discount.amount or NOTHING)
    size = f"{size} off" if discount.to is None else f"down to {words.money(discount.to)}"
    return f"{discount.label} ({scope.state.book.section(discount.cite)}), {size}"


def cure(scope: Scope, discount: Discount) -> tuple[Step | None, str]:
    """The step by which the violation stood corrected in time, if there is one, and how things stand in words."""
    state, last = scope.state, scope.time(discount.corrected_by)
    correction = correction_for(state, scope.anchor)
    by = f"by {words.deadline(last.value)}" if isinstance(last, Point) else "in time"
    if correction is None:
        over = isinstance(last, Point) and state.passed(last)
        return None, f"the violation was not corrected {by}" if over else f"it is earned by correcting {by}"
    # While the period has not begun or is suspended, it cannot have run out.
    if isinstance(last, Point) and state.comes_after(correction.step, last):
        return None, f"the violation was not corrected {by}"
    if discount.confirmed and correction.confirmed_by is None:
        return None, "it waits for an inspection to confirm the correction"
    step = correction.confirmed_by if discount.confirmed else correction.step
    return step, f"the violation was corrected on {words.day(correction.step.day)}, and had to be {by}"


def earned(scope: Scope, rule: PenaltyRule, lines: list[str]) -> tuple[PenaltyDiscount, Step | None] | None:
    """The first of a penalty's discounts that is earned, with the correction that earned it."""
    for discount in (one for one in rule.discounts if scope.holds(one.if_)):
        step, how = cure(scope, discount) if discount.corrected_by else (None, "its condition is met")
        lines.append(words.sentence(f"{terms(scope, discount)}: {how}"))
        if step or not discount.corrected_by:
            return discount, step
    return None


def discounted(
    scope: Scope, rule: PenaltyRule, low: Decimal, high: Decimal, lines: list[str]
) -> tuple[Decimal, Decimal]:
    if (found := earned(scope, rule, lines)) is None:
        return low, high
    discount = found[0]
    low, high = reduced(discount, low), high if discount.may else reduced(discount, high)
    lead = "The town may allow it, which" if discount.may else "The discount"
    lines.append(f"{lead} makes it {words.money_range(low, high)}.")
    return low, high
