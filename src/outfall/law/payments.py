"""Which of the debts on an account a payment or a waiver goes to."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal

from outfall.law import words
from outfall.law.accounts import NOTHING, Move, amount_of
from outfall.law.debts import Debt
from outfall.law.timeline import Step


@dataclass
class Account:
    debts: list[Debt]
    credit: Decimal = NOTHING
    payments: list[Move] = field(default_factory=list)

    def receive(
        self, payment: Step, skip: Callable[[Debt], bool] = lambda debt: False, usual: Decimal | None = None
    ) -> None:
        """A payment goes to the debt that it answers. Unless it names that one, any excess goes on to the others."""
        amount = stated = usual if amount_of(payment) is None else amount_of(payment)
        before, why = sum((debt.paid for debt in self.debts), NOTHING), []
        unpaid = [debt for debt in self.debts if not debt.settled_by and debt.principal != 0]
        own = [debt for debt in unpaid if debt.step.same_thread(payment)]
        under_further = any(debt.further and debt.step is payment.parent for debt in self.debts)
        own.sort(key=lambda debt: debt.further != under_further)
        others = [debt for debt in unpaid if debt not in own and debt.step.index < payment.index and not skip(debt)]
        unknown = [debt for debt in self.debts if debt.principal is None and debt.step.same_thread(payment)]
        debts = (own or unknown) + ([] if payment.answered else others)
        if stated is None:
            debts = debts[:1] + [debt for debt in own[1:] if debt.further and debt.step.index < payment.index]
        for debt in debts:
            amount = debt.pay(payment, None if stated is None else amount)
            which = f"{debt.step.rule.label} on {words.day(debt.step.day)}: " if len(self.debts) > 1 else ""
            why.append(which + debt.why[-1])
            if stated is not None and not amount:
                break
        self.credit += amount or NOTHING
        why += [f"{words.money(amount)} is more than was owed."] if amount else []
        taken = sum((debt.paid for debt in self.debts), NOTHING) - before
        self.payments.append(Move("payment", payment, -taken - (amount or NOTHING), tuple(why)))

    def waive(self, waiver: Step) -> None:
        """A waiver goes to the debts of its own thread that were there by then, oldest first."""
        amount = amount_of(waiver)
        for debt in self.debts:
            owing = debt.principal != 0 and not debt.settled_by and debt.step.index < waiver.index
            if owing and debt.step.same_thread(waiver) and amount != 0 and not waiver.void:
                amount = debt.waive(waiver, amount)

    def close(self, today: date) -> None:
        """Brings each debt up to ``today``."""
        for debt in self.debts:
            debt.accrue(today)
            debt.why += debt.terms.explain(debt) if debt.terms else ()
            debt.paid -= debt.overpaid
            self.credit += debt.overpaid

    def debt_for(self, step: Step) -> Debt | None:
        found = (debt for debt in self.debts if debt.step.concerns(step))
        return min(found, key=lambda debt: (not (debt.further and debt.step is step), debt.further), default=None)
