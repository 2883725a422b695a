"""A decision that lowers a fine."""

from collections.abc import Sequence

from outfall.law import words
from outfall.law.accounts import NOTHING, amount_of
from outfall.law.debts import Debt
from outfall.law.state import State
from outfall.law.timeline import Step


def reduce_fines(state: State, debts: Sequence[Debt], decision: Step) -> None:
    """Before anything is paid or added, so that late fees and interest are worked out on the lower sum.

    It is about the fine that it follows or else about all those of its thread together, of which the newest fall first.
    """
    if (amount := amount_of(decision)) is None:
        return
    fines = [debt for debt in debts if debt.step in decision.lineage()][-1:] or [
        debt
        for debt in debts
        if debt.step.index < decision.index and debt.step.same_thread(decision) and not state.annulment(debt.step)
    ]
    off = sum((debt.principal or NOTHING for debt in fines), -amount)
    said = words.lower_first(state.describe(decision))
    if fines and off < 0:
        fines[-1].why.append(words.sentence(f"This changes nothing, since it can only lower a fine: {said}"))
    for debt in reversed(fines):
        if debt.principal and off > 0:
            taken = min(off, debt.principal)
            left, off = debt.principal - taken, off - taken
            debt.restate(decision, left, words.sentence(f"It was reduced to {words.money(left)}: {said}"))
            debt.set_by = decision
