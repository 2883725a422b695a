"""One sum owed, and what is added to it and taken off it. A payment goes to late fees, then interest, then the sum."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from typing import Protocol

from outfall.law import words
from outfall.law.accounts import NOTHING, Kind, Move, added_words, cents
from outfall.law.timeline import Point, Step


class Terms(Protocol):
    """A debt's discounts and late fees."""

    def catch_up(self, debt: "Debt", through: date, at: Step | None) -> None: ...

    def before_payment(self, debt: "Debt", payment: Step, amount: Decimal | None) -> None: ...

    def offer(self, debt: "Debt") -> tuple[Decimal, Point, object] | None: ...

    def explain(self, debt: "Debt") -> Iterable[str]: ...


@dataclass(eq=False)
class Debt:
    step: Step
    principal: Decimal | None
    """None when the file does not give the amount. Any payment then settles it, and none is an excess."""
    percent: Decimal = NOTHING
    year_days: int = 365
    accrued_through: date | None = None
    """Interest runs for each day after this one. None when it does not run."""
    interest_from: date | None = None
    """The first day that bears interest."""
    pause: tuple[date, date] | None = None
    """No interest runs after the first of these days through the second."""
    fell: Step | None = None
    """The withdrawal or reversal of a fine. Only interest that a payment had met by then stays on the ledger."""
    interest: Decimal = NOTHING
    interest_charged: Decimal = NOTHING
    surcharge: Decimal = NOTHING
    set_by: Step | None = None
    """A decision that changed the amount."""
    settled_by: Step | None = None
    paid: Decimal = NOTHING
    readings: tuple[str, ...] = ()
    why: list[str] = field(default_factory=list)
    further: bool = False
    """Whether it stands beside another debt of its thread, with a date of its own."""
    waived: Decimal = NOTHING
    ended_by: Step | None = None
    """The waiver or cancellation that left nothing to pay. Unlike payment, that admits nothing."""
    moves: list[Move] = field(default_factory=list)
    accruing: str = ""
    """The working of the interest since the last move."""
    terms: Terms | None = None
    fees: Decimal = NOTHING
    """Late fees that are unpaid."""
    fees_charged: Decimal = NOTHING
    unposted: list[str] = field(default_factory=list)
    """The working of the late fees since the last move."""
    discounted: Decimal = NOTHING
    overpaid: Decimal = NOTHING
    """What had been paid of a sum that a discount then took off."""

    def __post_init__(self) -> None:
        if self.principal is not None:
            self.moves.append(Move("charge", self.step, self.principal))

    @property
    def balance(self) -> Decimal:
        return (self.principal or NOTHING) + self.interest + self.fees

    @property
    def charged(self) -> Decimal:
        """The sum itself, before any payment, interest, late fee or discount."""
        return sum((move.amount for move in self.moves if move.kind in ("charge", "adjustment")), NOTHING)

    @property
    def upheld(self) -> Decimal:
        """What was charged, less what was discounted or waived."""
        return self.charged - self.discounted - self.waived

    @property
    def daily_interest(self) -> Decimal:
        if self.pause and self.pause[1] == date.max:
            return NOTHING
        return cents((self.principal or NOTHING) * self.percent / (100 * self.year_days))

    def restate(self, step: Step, principal: Decimal, why: str, kind: Kind = "adjustment") -> None:
        change = f"From {words.money(self.principal or NOTHING)} to {words.money(principal)}."
        said = () if kind == "charge" else (why if kind == "cancellation" else change,)
        self.moves.append(Move(kind, step, principal - (self.principal or NOTHING), said))
        self.principal = principal
        self.why.append(why)

    def add(self, surcharge: Decimal, label: str, why: str) -> None:
        self.surcharge, self.principal = surcharge, (self.principal or NOTHING) + surcharge
        self.moves.append(Move("charge", self.step, surcharge, (why,), label))
        self.why.append(why)

    def discount(self, step: Step, amount: Decimal, label: str, why: str) -> None:
        self._earn(step.day, step)
        taken = min(amount, self.principal or NOTHING)
        self.principal = (self.principal or NOTHING) - taken
        self.overpaid = min(amount - taken, self.paid)
        self.discounted = taken + self.overpaid
        self.why.append(why)
        self.moves.append(Move("discount", step, -self.discounted, (why,), label))
        if not self.balance and not self.settled_by:
            self.settled_by, self.ended_by = (step, None) if self.paid else (None, step)

    def late_fee(self, at: Step | None, amount: Decimal, label: str, why: Sequence[str]) -> None:
        self.fees_charged += amount
        self.why += why
        if at:
            self.moves.append(Move("late_fee", at, amount, tuple(why), label))
        else:
            self.unposted += why

    def accrue(self, through: date, at: Step | None = None) -> None:
        """Interest and late fees become lines of the ledger ``at`` a payment or a waiver. Until then they only run."""
        if self.terms:
            self.terms.catch_up(self, through, at)
        self._earn(through, at)

    def _earn(self, through: date, at: Step | None) -> None:
        if self.fell and (at is None or at.index > self.fell.index):
            return
        if self.pause and self.accrued_through and through > self.pause[0]:
            self._earn_through(self.pause[0], at)
            self.accrued_through = max(self.accrued_through, min(through, self.pause[1]))
        self._earn_through(through, at)

    def _earn_through(self, through: date, at: Step | None) -> None:
        if not self.principal or self.accrued_through is None or through <= self.accrued_through:
            return
        days = (through - self.accrued_through).days
        earned = cents(self.principal * self.percent * days / (100 * self.year_days))
        self.why.append(
            f"Interest for the {words.count(days, 'day')} after {words.day(self.accrued_through)} through "
            f"{words.day(through)}: {words.money(self.principal)} × {self.percent}% × {days} / {self.year_days} "
            f"= {words.money(earned)}."
        )
        self.interest += earned
        self.interest_charged += earned
        self.accrued_through = through
        last = self.moves[-1] if self.moves else None
        if not at:
            self.accruing = f"{self.accruing} {self.why[-1]}".lstrip()
        elif last and last.kind == "interest" and last.step is at:
            self.moves[-1] = Move("interest", at, last.amount + earned, (*last.why, self.why[-1]))
        else:
            self.moves.append(Move("interest", at, earned, (self.why[-1],)))

    def pay(self, payment: Step, amount: Decimal | None) -> Decimal:
        """Takes what is owed from ``amount`` (None pays in full), and gives back the rest."""
        self.accrue(payment.day, payment)
        if self.terms:
            self.terms.before_payment(self, payment, amount)
        taken = self.balance if amount is None else amount if self.principal is None else min(amount, self.balance)
        extras = added_words(self.interest, self.fees)
        to_interest = self._reduce(taken)
        self.paid += taken
        if self.principal is None and taken:
            why = "Its amount is not on record, so it is taken to be what was paid."
            self.moves.append(Move("charge", payment, taken, (why,)))
        split = f" ({words.money(to_interest)} to {extras} first)" if to_interest else ""
        paid = "Paid in full" if amount is None else f"{words.money(taken)} paid{split}"
        left = f", leaving {words.money(self.balance)}" if self.balance else ""
        self.why.append(f"{paid} on {words.day(payment.day)}{left}.")
        if not self.balance and not self.settled_by:
            self.settled_by = payment
        return NOTHING if amount is None else amount - taken

    def waive(self, waiver: Step, amount: Decimal | None) -> Decimal | None:
        """Gives up ``amount`` (None gives up all), interest first, and gives back what was more than is owed."""
        self.accrue(waiver.day, waiver)
        taken = self.balance if amount is None else min(amount, self.balance)
        self._reduce(taken)
        self.waived += taken
        left = f", leaving {words.money(self.balance)}" if self.balance else ""
        self.why.append(f"{words.money(taken)} waived on {words.day(waiver.day)}{left}.")
        self.moves.append(Move("waiver", waiver, -taken))
        if not self.balance and (amount is None or self.principal is not None):
            self.principal, self.ended_by = NOTHING, waiver
        return None if amount is None else amount - taken

    def _reduce(self, amount: Decimal) -> Decimal:
        """Gives the part that went to interest and late fees."""
        to_fees = min(amount, self.fees)
        self.fees -= to_fees
        to_interest = min(amount - to_fees, self.interest)
        self.interest -= to_interest
        to_interest += to_fees
        if self.principal is not None:
            self.principal -= amount - to_interest
        return to_interest
