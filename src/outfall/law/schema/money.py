"""What a violation can cost: penalties, fines imposed, and the town's own costs."""

from collections.abc import Iterator
from decimal import Decimal
from typing import TYPE_CHECKING, Annotated, Literal

from outfall.law.schema.parts import NOT_EMPTY, ByReading, Condition, Many, Part, Period, Selector, Text, Time, within
from outfall.law.schema.reader import Must, Use

if TYPE_CHECKING:
    from outfall.law.schema.rulebook import Rulebook

Dollars = Annotated[Decimal, Must(lambda amount: amount == round(amount, 2), "This has a fraction of a cent.")]


class Run(Part):
    """A stretch of offenses. It lasts from ``from`` until correction."""

    starts: Selector
    from_: Time = "this"
    at_least_one: bool = True
    """Whether it is an offense even when the violation ended before ``from``."""
    adds: Condition | None = None
    """When its days count on top of those of other runs. Otherwise no day counts twice."""


class Tier(Part):
    min: Dollars = Decimal(0)
    max: Dollars
    if_: Condition | None = None

    def problem(self) -> str | None:
        return "Its min is above its max." if self.min > self.max else None


Tiers = Annotated[tuple[Tier, ...], NOT_EMPTY]
Reach = Annotated[Period, Must(lambda one: one.unit in ("day", "month", "year"), "Give days, months or years.")]
LookBack = Literal["always", "never", "this_ordinance", "calendar_year"] | Reach
TierBy = Literal["offense", "case"]
YearDays = Annotated[int, within(360, 366)]


class PenaltyRule(Part):
    """One offense when a run starts, and one more for each ``every`` that it lasts."""

    label: Text
    cite: Text
    runs: Many[Run]
    every: Period
    part_counts: ByReading[bool] | bool = False
    tiers: ByReading[Tiers] | Tiers
    """First offense, second, and so on. The last serves for all later ones."""
    tier_by: ByReading[TierBy] | TierBy = "offense"
    look_back: ByReading[LookBack] | LookBack = "always"
    note: str = ""

    def problem(self) -> str | None:
        if self.every.unit not in ("hour", "day") or not self.every.length:
            return "Offenses are counted every so many hours or days, and at least one."
        return None


class FinesRule(Part):
    """The events whose ``amount`` imposes, pays and refunds a fine."""

    imposed_by: str
    paid_by: str
    refunded_by: str

    def uses(self, book: "Rulebook") -> Iterator[Use]:
        yield "event", [self.imposed_by, self.paid_by, self.refunded_by], book.events


class ProofRule(Part):
    """An offense that counts as a prior offense in the person's later cases."""

    on: Selector
    committed: Time


class InterestRule(Part):
    """Simple interest for each day after ``after``."""

    percent: Annotated[Decimal, within(0, 100)]
    after: Time
    year_days: ByReading[YearDays] | YearDays
    cite: Text
    note: str = ""


class CostsRule(Part):
    label: Text
    cite: Text
    incurred_by: str
    revised_by: Many[str] = ()
    paid_by: str
    clock: str | None = None
    """The clock for payment. Interest and the lien are worked out from its start."""
    lien: bool = False
    interest: InterestRule | None = None
    note: str = ""

    def uses(self, book: "Rulebook") -> Iterator[Use]:
        yield "event", [self.incurred_by, self.paid_by, *self.revised_by], book.events
        yield "clock", [self.clock], book.clocks
