"""What time and conduct do to a debt: discounts, interest and late fees."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal

from outfall.law import words
from outfall.law.accounts import NOTHING, cents
from outfall.law.calendar import DAY, shift
from outfall.law.debts import Debt
from outfall.law.discounts import cure, reduced, terms
from outfall.law.schema.money import DebtDiscount, InterestRule, LateFee, Surcharge
from outfall.law.schema.penalties import Discount
from outfall.law.scope import Scope
from outfall.law.timeline import Point, Step


@dataclass
class DebtTerms:
    scope: Scope
    """About the step that made the debt."""
    discounts: Sequence[DebtDiscount]
    late_fees: Sequence[LateFee]
    cured: tuple[Discount, Step | None] | None = None
    """A discount of the penalty itself."""
    _charged: dict[LateFee, list[Decimal]] = field(default_factory=dict)

    def catch_up(self, debt: Debt, through: date, at: Step | None) -> None:
        """Charges and allows what has come about before ``at``, or by the end of ``through``."""
        if fall := self.scope.state.annulment(debt.step):
            through = min(through, fall.day)
        for discount, step, how in () if debt.discounted or debt.ended_by else self._cures():
            if step.index <= at.index if at else step.day <= through:
                self._charge(debt, min(through, step.day), step)
                self._allow(debt, discount, step, how)
                break
        if at or not fall:
            self._charge(debt, through, at)

    def before_payment(self, debt: Debt, payment: Step, amount: Decimal | None) -> None:
        for discount in self._on_offer(debt):
            last = self.scope.time(discount.paid_by)
            if isinstance(last, Point) and self.scope.state.comes_after(payment, last):
                continue
            cured = cure(self.scope, discount)[0] if discount.corrected_by else payment
            if cured and cured.index <= payment.index and (amount is None or amount >= self._left(debt, discount)):
                by = f"by {words.deadline(last.value)}" if isinstance(last, Point) else "in time"
                self._allow(debt, discount, payment, f"it was paid {by}")
                return

    def offer(self, debt: Debt) -> tuple[Decimal, Point, DebtDiscount] | None:
        """The smaller sum that still settles the debt, and until when."""
        for discount in self._on_offer(debt) if debt.balance else ():
            last = self.scope.time(discount.paid_by)
            uncured = discount.corrected_by and not cure(self.scope, discount)[0]
            if isinstance(last, Point) and not self.scope.state.passed(last) and not uncured:
                return self._left(debt, discount), last, discount
        return None

    def explain(self, debt: Debt) -> Iterator[str]:
        """What may yet happen to it."""
        if self.scope.state.annulment(debt.step) or not debt.balance:
            return
        if offer := self.offer(debt):
            sum_, last, discount = offer
            yield f"{terms(self.scope, discount)}: {words.money(sum_)} settles it by {words.deadline(last.value)}."
        for one in () if debt.discounted else self.discounts:
            if one.corrected_by and self.scope.holds(one.if_):
                yield words.sentence(f"{terms(self.scope, one)}: {cure(self.scope, one)[1]}")
        for fee in self.late_fees:
            if debt.principal and (day := self._next(fee)) and day > self.scope.state.today:
                which = "another" if self._charged.get(fee) else "it"
                yield f"{self._name(fee)}: {which} is added if this is unpaid after {words.day(day - DAY)}."
            elif debt.principal and self.scope.holds(fee.if_) and self.scope.time(fee.after) is None:
                yield f"{self._name(fee)}: none is added, as no time to pay this has started."
        yield from self.scope.explained()

    def _on_offer(self, debt: Debt) -> list[DebtDiscount]:
        wanted = () if debt.discounted or debt.principal is None else self.discounts
        return [one for one in wanted if one.paid_by and self.scope.holds(one.if_)]

    def _cures(self) -> Iterator[tuple[Discount, Step, str]]:
        """A fine imposed after the penalty's discount was earned is within the lowered range already."""
        anchor = self.scope.anchor
        if self.cured and (step := self.cured[1]) and step.index > anchor.index:
            yield self.cured[0], step, "the violation was corrected in time"
        for one in (one for one in self.discounts if not one.paid_by and self.scope.holds(one.if_)):
            if one.earned_by is None:
                step, how = cure(self.scope, one)
            else:
                step = self.scope.select(one.earned_by)
                how = words.lower_first(self.scope.state.describe(step)) if step else ""
            if step:
                yield one, step if step.index > anchor.index else anchor, how

    def _left(self, debt: Debt, discount: Discount) -> Decimal:
        return max(debt.balance - debt.charged + reduced(discount, debt.charged), NOTHING)

    def _allow(self, debt: Debt, discount: Discount, step: Step, how: str) -> None:
        off = debt.charged - reduced(discount, debt.charged)
        if off:
            why = f"{terms(self.scope, discount)}: {how}, so {words.money(off)} comes off {words.money(debt.charged)}."
            debt.discount(step, off, discount.label, why)

    def _next(self, fee: LateFee) -> date | None:
        """The day on which it is next charged."""
        last, charged = self.scope.time(fee.after), self._charged.get(fee, [])
        before = self.scope.before_stay(fee.after)
        if not (before or isinstance(last, Point)) or not self.scope.holds(fee.if_):
            return None
        if charged and (fee.every is None or (fee.max_total is not None and sum(charged) >= fee.max_total)):
            return None

        def day_of_fee(first: Point, number: int) -> date:
            return (shift(first.day, fee.every, number) if fee.every else first.day) + DAY

        # What was added before a stay stands, and the rest are counted from the new last day.
        earlier = 0
        while before and (day := day_of_fee(before[0], earlier)) <= before[1].day:
            if earlier == len(charged):
                return day
            earlier += 1
        return day_of_fee(last, len(charged) - earlier) if isinstance(last, Point) else None

    def _charge(self, debt: Debt, through: date, at: Step | None) -> None:
        for fee in self.late_fees:
            lines, total = [], NOTHING
            while debt.principal and (day := self._next(fee)):
                if day > through:
                    if at is None:
                        self.scope.state.passed(self.scope.state.point(day - DAY))  # So that the index knows when.
                    break
                amount, working = self._amount(debt, fee)
                self._charged.setdefault(fee, []).append(amount)
                debt.fees += amount
                total += amount
                lines.append(f"{self._name(fee)}, as it was unpaid after {words.day(day - DAY)}: {working}.")
            if len(lines) > _MOST_LINES:
                lines[1:-1] = [
                    f"It was added {len(lines) - 2:,} more times before the last, for {words.money(total)} in all."
                ]
            if lines:
                debt.late_fee(at, total, fee.label, lines)

    def _amount(self, debt: Debt, fee: LateFee) -> tuple[Decimal, str]:
        base = {"unpaid": debt.principal or NOTHING, "charged": debt.charged, "balance": debt.balance}[fee.of]
        amount, working = added_sum(fee, base)
        if fee.max_total is not None and amount > (room := fee.max_total - sum(self._charged.get(fee, []))):
            amount = room
            working += f", held to {words.money(amount)} by the limit of {words.money(fee.max_total)} in all"
        return amount, working

    def _name(self, fee: LateFee) -> str:
        return f"{fee.label} ({self.scope.state.book.section(fee.cite)})"


_MOST_LINES = 12


def added_sum(rule: LateFee | Surcharge, base: Decimal) -> tuple[Decimal, str]:
    """What the rule adds to ``base``, and the working."""
    amount = cents(base * (rule.percent or 0) / 100) + (rule.amount or NOTHING)
    flat = f" + {words.money(rule.amount)}" if rule.amount else ""
    working = (f"{words.money(base)} × {rule.percent}%{flat} = " if rule.percent else "") + words.money(amount)
    if amount < rule.min:
        return rule.min, f"{working}, raised to the minimum of {words.money(rule.min)}"
    return amount, working


def bear_interest(debt: Debt, scope: Scope, rule: InterestRule) -> None:
    """What ran before a stay stands, and it runs again after the new last day."""
    after, before = scope.time(rule.after), scope.before_stay(rule.after)
    if not isinstance(start := before[0] if before else after, Point):
        return
    debt.percent, debt.year_days = rule.percent, scope.choose(rule.year_days)
    debt.accrued_through, debt.interest_from, debt.readings = start.day, start.day + DAY, tuple(scope.readings)
    debt.why += [*start.why, f"Interest runs for each day after {words.day(start.day)}."]
    if before:
        debt.pause = before[1].day, after.day if isinstance(after, Point) else date.max
        until = f"through {words.day(after.day)}" if isinstance(after, Point) else "while that lasts"
        debt.why.append(f"The time to pay was stayed on {words.day(before[1].day)}, so none runs from then {until}.")
