"""Sums owed, and how payments reduce them: oldest debt first, and within a debt interest first."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from decimal import ROUND_HALF_UP, Decimal

from outfall.law import words
from outfall.law.timeline import Step
from outfall.readers.numbers import CENT

NOTHING = Decimal("0.00")


@dataclass(eq=False)
class Debt:
    step: Step
    principal: Decimal | None
    """None when the file does not give the amount. Any payment then settles it, and none is an excess."""
    percent: Decimal = NOTHING
    year_days: int = 365
    accrued_through: date | None = None
    """Interest runs for each day after this one. None when it does not run."""
    interest: Decimal = NOTHING
    set_by: Step | None = None
    """A decision that changed the amount."""
    settled_by: Step | None = None
    paid: Decimal = NOTHING
    readings: tuple[str, ...] = ()
    why: list[str] = field(default_factory=list)

    @property
    def balance(self) -> Decimal:
        return (self.principal or NOTHING) + self.interest

    def accrue(self, through: date) -> None:
        if not self.principal or self.accrued_through is None or through <= self.accrued_through:
            return
        days = (through - self.accrued_through).days
        earned = (self.principal * self.percent * days / (100 * self.year_days)).quantize(CENT, ROUND_HALF_UP)
        self.why.append(
            f"Interest for the {words.count(days, 'day')} after {words.day(self.accrued_through)} through "
            f"{words.day(through)}: {words.money(self.principal)} × {self.percent}% × {days} / {self.year_days} "
            f"= {words.money(earned)}."
        )
        self.interest += earned
        self.accrued_through = through

    def pay(self, payment: Step, amount: Decimal | None) -> Decimal:
        """Takes what is owed from ``amount`` (None pays in full), and gives back the rest."""
        self.accrue(payment.day)
        taken = self.balance if amount is None else amount if self.principal is None else min(amount, self.balance)
        to_interest = min(taken, self.interest)
        self.paid += taken
        self.interest -= to_interest
        if self.principal is not None:
            self.principal -= taken - to_interest
        split = f" ({words.money(to_interest)} to interest first)" if to_interest else ""
        paid = "Paid in full" if amount is None else f"{words.money(taken)} paid{split}"
        left = f", leaving {words.money(self.balance)}" if self.balance else ""
        self.why.append(f"{paid} on {words.day(payment.day)}{left}.")
        if not self.balance and not self.settled_by:
            self.settled_by = payment
        return NOTHING if amount is None else amount - taken


@dataclass
class Account:
    debts: list[Debt]
    credit: Decimal = NOTHING

    def receive(self, payment: Step, skip: Callable[[Debt], bool] = lambda debt: False) -> None:
        """A payment goes to the debt that it answers. Unless it names that one, any excess goes on to the others."""
        amount = amount_of(payment)
        unpaid = [debt for debt in self.debts if not debt.settled_by and debt.principal != 0]
        own = [debt for debt in unpaid if debt.step.same_thread(payment)]
        others = [debt for debt in unpaid if debt not in own and debt.step.index < payment.index and not skip(debt)]
        unknown = [debt for debt in self.debts if debt.principal is None and debt.step.same_thread(payment)]
        for debt in (own or unknown) + ([] if payment.answered else others):
            if not (amount := debt.pay(payment, amount)):
                break
        self.credit += amount or NOTHING

    def debt_for(self, step: Step) -> Debt | None:
        return next((debt for debt in self.debts if debt.step.concerns(step)), None)


def amount_of(step: Step) -> Decimal | None:
    amount = step.event.values.get("amount")
    return amount if isinstance(amount, Decimal) else None
