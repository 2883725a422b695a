"""What a violation can cost: fines imposed, fees, and the town's own costs."""

from collections.abc import Iterator
from decimal import Decimal
from typing import TYPE_CHECKING, Annotated, Literal

from outfall.law.schema.basics import ByReading, Many, Reach, Text, within
from outfall.law.schema.parts import Condition, Part, Selector, Time
from outfall.law.schema.penalties import Discount, Dollars, Percent
from outfall.readers.parts import Use

if TYPE_CHECKING:
    from outfall.law.schema.rulebook import Rulebook

YearDays = Annotated[int, within(360, 366)]


class DebtDiscount(Discount):
    """Comes off a sum that was imposed. In its times, ``this`` is the step that imposed it."""

    paid_by: Time | None = None
    earned_by: Selector | None = None
    """A step that earns it by itself, such as finishing a course."""

    def problem(self) -> str | None:
        if bool(self.corrected_by or self.paid_by) == bool(self.earned_by):
            return "Give corrected_by, paid_by or both, or else earned_by."
        return super().problem()


class LateFee(Part):
    """Added the day after ``after``, and again as each further ``every`` begins, while the sum is unpaid."""

    label: Text = "Late fee"
    cite: Text
    after: Time
    percent: Percent | None = None
    amount: Dollars | None = None
    of: Literal["unpaid", "charged", "balance"] = "unpaid"
    """What the percentage is taken of. ``balance`` includes earlier late fees, and so compounds."""
    every: Reach | None = None
    min: Dollars = Decimal(0)
    """The least that is added each time."""
    max_total: Dollars | None = None
    if_: Condition | None = None

    def problem(self) -> str | None:
        if self.every and not self.every.length:
            return "It recurs every so many days, months or years, and at least one."
        return None if self.percent or self.amount else "Give percent, amount or both."


class RangeRule(Part):
    """The penalty whose range an event's ``amount`` must lie in."""

    penalty: Many[str]
    """Several add up, in one fine."""
    on: str | None = None
    """A date field, where it is for the offenses of that one day. Otherwise a field ``offenses`` may count them."""
    alone: bool = False
    """Whether it is for one offense of each violation, as a first citation is."""

    @property
    def sole(self) -> str | None:
        """The penalty that the whole fine is under. Of several, no one's share is on record."""
        return self.penalty[0] if len(self.penalty) == 1 else None

    def problem(self) -> str | None:
        once = self.penalty and len(set(self.penalty)) == len(self.penalty)
        return None if once else "Name a penalty, or each of several once."


class InterestRule(Part):
    """Simple interest for each day after ``after``."""

    percent: Percent
    after: Time
    year_days: ByReading[YearDays] | YearDays = 365
    cite: Text
    note: str = ""


class FinesRule(Part):
    """The events whose ``amount`` imposes, pays and refunds a fine."""

    imposed_by: str
    paid_by: str
    refunded_by: str | None = None
    further: Many[str] = ()
    """Other events that impose a fine."""
    reduced_by: Many[str] = ()
    """Decisions whose ``amount`` is what a fine is reduced to."""
    waived_by: str | None = None
    ranges: dict[str, RangeRule] = {}
    interest: InterestRule | None = None
    discounts: Many[DebtDiscount] = ()
    late_fees: Many[LateFee] = ()

    def uses(self, book: "Rulebook") -> Iterator[Use]:
        yield "event", [self.imposed_by, self.paid_by, self.refunded_by, self.waived_by, *self.further], book.events
        priced = [name for name, event in book.events.items() if "amount" in event.fields]
        yield "event with the field amount", self.reduced_by, priced
        yield "event that imposes a fine", self.ranges, [self.imposed_by, *self.further]
        for name, rule in self.ranges.items():
            yield "penalty", rule.penalty, book.penalties
            yield "field", [rule.on], book.events[name].fields


class ProofRule(Part):
    """An offense that counts as a prior offense in the person's later cases."""

    on: Selector
    committed: Time


class Surcharge(Part):
    """Added to what an abatement cost, as a charge for administration is."""

    label: Text
    cite: Text
    percent: Percent | None = None
    amount: Dollars | None = None
    min: Dollars = Decimal(0)

    def problem(self) -> str | None:
        return None if self.percent or self.amount else "Give percent, amount or both."


class CostsRule(Part):
    label: Text
    cite: Text
    incurred_by: str
    revised_by: Many[str] = ()
    noticed_by: Many[str] = ()
    """The events that tell a party of the costs. A ``total`` on the first is the most that can be owed."""
    paid_by: str
    waived_by: str | None = None
    refunded_by: str | None = None
    certified_by: str | None = None
    released_by: str | None = None
    """These two send the lien to the collector and take it back."""
    clock: str | None = None
    """The clock for payment. The lien is worked out from it, and interest from its start."""
    lien: bool = False
    surcharge: Surcharge | None = None
    interest: InterestRule | None = None
    discounts: Many[DebtDiscount] = ()
    late_fees: Many[LateFee] = ()
    note: str = ""

    def uses(self, book: "Rulebook") -> Iterator[Use]:
        yield "event", [self.incurred_by, self.paid_by, *self.revised_by, *self.noticed_by], book.events
        yield "event", [self.waived_by, self.refunded_by, self.certified_by, self.released_by], book.events
        yield "clock", [self.clock], book.clocks


class AccountRule(Part):
    """A sum that is neither a fine nor the cost of an abatement, such as a fee."""

    label: Text
    cite: Text
    charged_by: str
    amount: Dollars | None = None
    """What the ordinance fixes. Without it, the charge's own ``amount`` counts."""
    only: Selector | None = None
    """Keeps to the steps that it selects. With it one event, such as a draw on a bond, can both charge and pay."""
    cancelled_by: Selector | None = None
    paid_by: str
    waived_by: str | None = None
    refunded_by: str | None = None
    interest: InterestRule | None = None
    discounts: Many[DebtDiscount] = ()
    late_fees: Many[LateFee] = ()
    note: str = ""

    def uses(self, book: "Rulebook") -> Iterator[Use]:
        yield "event", [self.charged_by, self.paid_by, self.waived_by, self.refunded_by], book.events


class CostKind(Part):
    """What becomes of a cost: it may be billed, is part of an abatement's amount, is added to that, or is borne."""

    use: Literal["billed", "abatement", "added", "borne"] = "billed"
    cite: str = ""


class LedgerRule(Part):
    accounts: dict[str, AccountRule] = {}
    itemized_by: str | None = None
    """The event that records one cost, with the fields ``item``, ``amount`` and ``category``."""
    kinds: dict[str, CostKind] = {}
    billed_in: str | None = None
    """The account in which those costs are billed. The parties share it."""
    security: Many[str] = ()
    """Events about money that the town holds and does not own."""
    receipt: str | None = None
    payoff: str | None = None
    """The events that these two letters record."""
    note: str = ""
    """For the treasurer."""

    def problem(self) -> str | None:
        return "No account here may be called fines or costs." if {"fines", "costs"} & set(self.accounts) else None

    def uses(self, book: "Rulebook") -> Iterator[Use]:
        yield "event", [self.itemized_by, self.receipt, self.payoff, *self.security], book.events
        yield "account", [self.billed_in], self.accounts
        category = book.events[self.itemized_by].fields.get("category") if self.itemized_by else None
        yield "category", self.kinds, category.choices if category else ()
        yield "kind for the category", category.choices if category else (), self.kinds


class Figure(Part):
    """Something from the ledger for a letter, about one ``account`` or all that the party owes."""

    lead = ("figure",)
    figure: Literal[
        "owed", "principal", "interest", "daily_interest", "interest_from", "rate", "working", "balances",
        "items", "unbilled", "billed", "payment", "payment_details", "late_fees", "discounted", "discount_until",
        "terms",
    ]  # fmt: skip
    account: str | None = None
    on: Time | None = None
    records: str | None = None
    """A field of the letter's event, which keeps the amount that the letter stated."""

    def uses(self, book: "Rulebook") -> Iterator[Use]:
        yield "account", [self.account], account_names(book)


def account_names(book: "Rulebook") -> list[str]:
    return [*(name for name in ("fines", "costs") if getattr(book, name)), *book.ledger.accounts]
