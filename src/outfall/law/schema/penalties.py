"""What an ordinance allows for an offense: how offenses are counted, and their price."""

from collections.abc import Iterator
from decimal import Decimal
from typing import TYPE_CHECKING, Annotated, Any, Literal

from outfall.law.schema.basics import NOT_EMPTY, ByReading, Many, MonthAndDay, Period, Reach, Text, within
from outfall.law.schema.parts import Condition, Part, Scaled, Selector, Source, Time
from outfall.readers.parts import Must, Sign, Use

if TYPE_CHECKING:
    from outfall.law.schema.rulebook import Rulebook

Dollars = Annotated[
    Decimal, Sign("$"), Must(lambda amount: amount == round(amount, 2), "This has a fraction of a cent.")
]
Percent = Annotated[Decimal, Sign("%"), within(0, 100)]
UNLIMITED = Decimal("Infinity")


class Run(Part):
    """A stretch of offenses. It lasts from ``from`` until correction."""

    starts: Selector
    from_: Time = "this"
    until: Time | None = None
    """The last day that counts, if it comes before correction. A further run can take the count up again."""
    at_least_one: bool = True
    """Whether it is an offense even when the violation ended before ``from``."""
    adds: Condition | None = None
    """When its days count on top of those of other runs. Otherwise no day counts twice."""


class Price(Part):
    """One ``amount``, or from ``min`` to ``max``. With ``min`` alone the ordinance states no maximum."""

    min: Dollars = Decimal(0)
    max: Dollars = UNLIMITED
    amount: Dollars | None = None
    or_up_to: Scaled | None = None
    """A recorded sum, such as twice the gain, that is the maximum where it is the greater."""
    at_least: Scaled | None = None
    at_most: Scaled | None = None
    """Recorded sums, such as twice the last fine, that narrow the range. Neither takes it outside min and max."""

    def __init__(self, **values: Any) -> None:
        fixed = Decimal(0) if values.get("warning") else values.get("amount")
        super().__init__(**({} if fixed is None else {"min": fixed, "max": fixed}) | values)

    def problem(self) -> str | None:
        if not vars(self).keys() & {"min", "max"}:
            return "Give max, min or amount."
        if self.amount is not None and not self.min == self.max == self.amount:
            return "Give either amount, or min and max."
        return "Its min is above its max." if self.min > self.max else None


class Tier(Price):
    if_: Condition | None = None
    warning: bool = False
    """Whether this offense draws a warning and no fine."""
    covers: Annotated[int, within(1, 1000)] = 1
    """How many offenses in a row it is for, as a rate for the first ten days is."""
    continuing: Price | None = None
    """The price of each further period of the same violation, which then climbs no tier."""

    def __init__(self, **values: Any) -> None:
        super().__init__(**values)

    @classmethod
    def expand(cls, text: str) -> dict[str, Any]:
        return {"warning": True} if text == "warning" else {"amount": text}

    def problem(self) -> str | None:
        return "A warning has no amount." if self.warning and self.max else super().problem()


Tiers = Annotated[tuple[Tier, ...], NOT_EMPTY]


class Scale(Part):
    """The tiers for one degree of fault, or one class of respondent or property."""

    label: Text
    cite: str = ""
    if_: Condition | None = None
    tiers: Tiers
    min_per_day: Dollars | None = None
    max_per_day: Dollars | None = None
    max_total: Dollars | None = None
    """These three take the place of the penalty's own."""


class YearFrom(Part):
    """The count starts again each year on this day, written ``07-01``."""

    lead = ("year_from",)
    year_from: MonthAndDay


class Clean(Part):
    """The count starts again after this long without an offense."""

    lead = ("clean",)
    clean: Reach


LookBack = Literal["always", "never", "this_ordinance", "calendar_year"] | YearFrom | Clean | Reach
TierBy = Literal["offense", "case"]


class Discount(Part):
    """A ``percent`` or an ``amount`` off, or a reduction ``to`` a sum, once all that it asks for is so."""

    label: Text
    cite: Text
    percent: Percent | None = None
    amount: Dollars | None = None
    to: Dollars | None = None
    corrected_by: Time | None = None
    confirmed: bool = False
    """Whether an inspection must have confirmed the correction."""
    if_: Condition | None = None

    def problem(self) -> str | None:
        given = sum(one is not None for one in (self.percent, self.amount, self.to))
        return None if given == 1 else "Give one of percent, amount and to."


class PenaltyDiscount(Discount):
    may: bool = False
    """Whether the town may allow it and need not. It then lowers only the minimum."""

    def problem(self) -> str | None:
        return super().problem() if self.corrected_by or self.if_ else "Give corrected_by or if."


class PenaltyRule(Part):
    """One offense when a run starts, and one more for each ``every`` that it lasts."""

    label: Text
    cite: Text
    runs: Many[Run]
    every: Period | None = None
    """Without it, each start is one offense however long it lasts."""
    part_counts: ByReading[bool] | bool = False
    tiers: ByReading[Tiers] | Tiers = ()
    """First offense, second, and so on. The last serves for all later ones."""
    scales: tuple[Scale, ...] = ()
    """In place of ``tiers``. The first that applies is used."""
    tier_by: ByReading[TierBy] | TierBy = "offense"
    look_back: ByReading[LookBack] | LookBack = "always"
    priors: Source | None = None
    """A count that, where staff record it, takes the place of the prior offenses on record."""
    warned_by: Selector | None = None
    """The step that gives a warning, and so uses up a tier that is one."""
    min_per_day: Dollars | None = None
    max_per_day: Dollars | None = None
    max_total: Dollars | None = None
    """Limits on the whole, however many violations the case counts."""
    discounts: Many[PenaltyDiscount] = ()
    """The first that is earned is used."""
    excludes: Many[str] = ()
    """Other penalties. Once a fine is imposed under this one or one of those, the other is barred."""
    barred_by: Many[Selector] = ()
    """Steps after which nothing can be imposed under it."""
    greater_of: Many[str] = ()
    """Other penalties. Of this one and those, only the one with the highest maximum applies."""
    note: str = ""

    def problem(self) -> str | None:
        if self.every and (self.every.unit not in ("hour", "day") or not self.every.length):
            return "Offenses are counted every so many hours, days or weeks, and at least one."
        return "Give either tiers or scales." if bool(self.tiers) == bool(self.scales) else None

    def uses(self, book: "Rulebook") -> Iterator[Use]:
        others = [name for name, rule in book.penalties.items() if rule is not self]
        yield "other penalty", [*self.excludes, *self.greater_of], others
        ranged = [name for rule in book.fines.ranges.values() for name in rule.penalty] if book.fines else []
        yield "entry in fines.ranges for the penalty", self.excludes, ranged
