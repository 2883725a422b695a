"""The lines of an account, and the sums on them."""

from decimal import ROUND_HALF_UP, Decimal
from typing import Literal, NamedTuple

from outfall.law.timeline import Step
from outfall.readers.numbers import CENT

NOTHING = Decimal("0.00")
Kind = Literal[
    "charge", "adjustment", "interest", "payment", "waiver", "cancellation", "refund", "late_fee", "discount"
]


class Move(NamedTuple):
    """What one step did to a balance. An amount above zero is more to pay."""

    kind: Kind
    step: Step
    amount: Decimal
    why: tuple[str, ...] = ()
    label: str = ""
    """Where the step's own label does not name it."""


def refunds(steps: list[Step], credit: Decimal, fee: Decimal | None = None) -> tuple[list[Move], Decimal]:
    """Each refund, and the credit that they leave. It is below zero if more went back than was overpaid.

    One without an amount returns the credit. Where there is none, it is the fixed ``fee`` that went out.
    """
    moves = []
    for step in steps:
        if (amount := amount_of(step)) is None:
            amount = credit if credit > 0 else fee or NOTHING
        moves.append(Move("refund", step, amount))
        credit -= amount
    return moves, credit


def cents(amount: Decimal) -> Decimal:
    return amount.quantize(CENT, ROUND_HALF_UP)


def added_words(interest: Decimal, late_fees: Decimal) -> str:
    """What has been added to a debt."""
    return "interest and late fees" if interest and late_fees else "late fees" if late_fees else "interest"


def amount_of(step: Step) -> Decimal | None:
    amount = step.event.values.get("amount")
    return amount if isinstance(amount, Decimal) else None
