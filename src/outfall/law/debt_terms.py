"""What time and conduct do to a debt: discounts for curing or for prompt payment, and late fees."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal

from outfall.law import words
from outfall.law.accounts import NOTHING, Debt, cents
from outfall.law.calendar import DAY, shift
from outfall.law.discounts import cure, reduced, terms
from outfall.law.schema.money import DebtDiscount, LateFee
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
        for discount, step in () if debt.discounted or debt.ended_by else self._cures():
            if step.index <= at.index if at else step.day <= through:
                self._charge(debt, min(through, step.day), step)
                self._allow(debt, discount, step, cure(self.scope, discount)[1] if discount in self.discounts else "")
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
        yield from self.scope.explained()

    def _on_offer(self, debt: Debt) -> list[DebtDiscount]:
        wanted = () if debt.discounted or debt.principal is None else self.discounts
        return [one for one in wanted if one.paid_by and self.scope.holds(one.if_)]

    def _cures(self) -> Iterator[tuple[Discount, Step]]:
        """A fine imposed after the penalty's discount was earned is within the lowered range already."""
        anchor = self.scope.anchor
        if self.cured and (step := self.cured[1]) and step.index > anchor.index:
            yield self.cured[0], step
        for one in self.discounts:
            if not one.paid_by and self.scope.holds(one.if_) and (step := cure(self.scope, one)[0]):
                yield one, step if step.index > anchor.index else anchor

    def _left(self, debt: Debt, discount: Discount) -> Decimal:
        return max(debt.balance - debt.charged + reduced(discount, debt.charged), NOTHING)

    def _allow(self, debt: Debt, discount: Discount, step: Step, how: str) -> None:
        off = debt.charged - reduced(discount, debt.charged)
        how = how or "the violation was corrected in time"
        if off:
            why = f"{terms(self.scope, discount)}: {how}, so {words.money(off)} comes off {words.money(debt.charged)}."
            debt.discount(step, off, discount.label, why)

    def _next(self, fee: LateFee) -> date | None:
        """The day on which it is next charged."""
        last, charged = self.scope.time(fee.after), self._charged.get(fee, [])
        if not isinstance(last, Point) or not self.scope.holds(fee.if_):
            return None
        if charged and (fee.every is None or (fee.max_total is not None and sum(charged) >= fee.max_total)):
            return None
        return (shift(last.day, fee.every, len(charged)) if fee.every else last.day) + DAY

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
        amount = cents(base * (fee.percent or 0) / 100) + (fee.amount or NOTHING)
        flat = f" + {words.money(fee.amount)}" if fee.amount else ""
        working = f"{words.money(base)} × {fee.percent}%{flat} = " if fee.percent else ""
        working += words.money(amount)
        if amount < fee.min:
            amount = fee.min
            working += f", raised to the minimum of {words.money(amount)}"
        if fee.max_total is not None and amount > (room := fee.max_total - sum(self._charged.get(fee, []))):
            amount = room
            working += f", held to {words.money(amount)} by the limit of {words.money(fee.max_total)} in all"
        return amount, working

    def _name(self, fee: LateFee) -> str:
        return f"{fee.label} ({self.scope.state.book.section(fee.cite)})"


_MOST_LINES = 12
