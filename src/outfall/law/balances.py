"""The fines and costs of a docket, from their accounts."""

from decimal import Decimal

from outfall.law import words
from outfall.law.accounts import NOTHING, amount_of, refunds
from outfall.law.debts import Debt
from outfall.law.results import Costs, Fines
from outfall.law.schema.money import InterestRule
from outfall.law.standing import Standing


def fines(standing: Standing) -> Fines | None:
    state, rule, account = standing.state, standing.book.fines, standing.account("fines")
    if rule is None or not (account.debts or account.credit):
        return None
    why: list[str] = []
    imposed = owed = fees = discount = interest = NOTHING
    credit = account.credit
    for debt in account.debts:
        why += (
            [] if debt.step.presumed or debt.step.name == rule.paid_by else [words.sentence(state.describe(debt.step))]
        )
        why += debt.why
        if fall := state.annulment(debt.step):
            credit += debt.paid
            why.append(words.sentence(f"That fine fell: {words.lower_first(state.describe(fall))}"))
        else:
            imposed += NOTHING if debt.principal is None else debt.paid + debt.waived + debt.balance
            imposed += debt.discounted - debt.fees_charged - debt.interest_charged
            fees, discount = fees + debt.fees, discount + debt.discounted
            owed, interest = owed + debt.balance, interest + debt.interest
    why += _about_interest(standing, rule.interest, account.debts)
    credit = _less_refunds(standing, rule.refunded_by, credit, why)
    if credit:
        why.append(f"{words.money(credit)} was paid beyond what is owed.")
    paid = account.credit + sum(debt.paid for debt in account.debts)
    return Fines(imposed, paid, owed, credit, tuple(filter(None, why)), fees, discount, interest)


def costs(standing: Standing) -> Costs | None:
    book, rule, account = standing.book, standing.book.costs, standing.account("costs")
    debts = [debt for debt in account.debts if not debt.step.presumed or debt.set_by]
    if rule is None or not (debts or account.credit):
        return None
    why = [line for debt in debts for line in debt.why]
    lien = rule.lien and any(
        timer.status() == "overdue" for timer in (standing.timers(rule.clock) if rule.clock else [])
    )
    if lien:
        why.append(f"The costs were not paid in time, so they are a lien on the property ({book.section(rule.cite)}).")
    if credit := _less_refunds(standing, rule.refunded_by, account.credit, why):
        why.append(f"{words.money(credit)} was paid beyond what is owed.")
    readings = tuple(dict.fromkeys(reading for debt in debts for reading in debt.readings))
    why += _about_interest(standing, rule.interest, debts)
    why += [rule.note, *(book.explain(reading, standing.state.case.readings) for reading in readings)]
    principal = sum((debt.principal or NOTHING for debt in debts), NOTHING)
    interest = sum((debt.interest for debt in debts), NOTHING)
    amounts = ((debt.step.event.id, amount_of(debt.set_by)) for debt in debts if debt.set_by)
    decided = tuple((key, amount) for key, amount in amounts if key and amount is not None)
    fees = sum((debt.fees for debt in debts), NOTHING)
    return Costs(principal, interest, lien, credit, rule.cite, tuple(filter(None, why)), readings, decided, fees)


def _about_interest(standing: Standing, rule: InterestRule | None, debts: list[Debt]) -> list[str]:
    if rule is None or not any(debt.accrued_through for debt in debts):
        return []
    return [f"Interest is simple, at {rule.percent}% a year ({standing.book.section(rule.cite)}).", rule.note]


def _less_refunds(standing: Standing, refunded_by: str | None, credit: Decimal, why: list[str]) -> Decimal:
    steps = standing.named(refunded_by)
    why += [words.sentence(standing.state.describe(step)) for step in steps]
    return max(refunds(steps, credit)[1], NOTHING)
