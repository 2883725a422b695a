"""The closed set of parts that every rule is built from: selectors, conditions and times."""

from datetime import date, time
from decimal import Decimal
from typing import Annotated, Any, Literal

from outfall.law.schema.basics import NOT_EMPTY, Many, MonthAndDay, Period, Reach, Text, within
from outfall.readers.parts import Part as Part

Account = str
"""``fines``, ``costs``, or one of the ledger's own."""
Status = Literal["open", "met", "late", "overdue", "lapsed", "stayed", "moot"]


class Selector(Part):
    """Steps of the same thread that stand. A bare event name is short for ``{event: name}``."""

    lead = ("event",)
    several = "{event: [one, another]}"
    event: Annotated[Many[str], NOT_EMPTY]
    where: dict[str, Many[str]] = {}
    if_: "Condition | None" = None
    order: Literal["before", "after"] | None = None
    pick: Literal["first", "last"] = "first"
    also: Many[Literal["late", "defective", "presumed"]] = ()
    annulled: bool | None = None
    under: Literal["this"] | None = None
    """Only steps that follow this very step, not others of its thread."""
    above: Literal["this"] | None = None
    """Only this very step and those that it follows."""
    beside: Literal["this"] | None = None
    """Only steps, of any kind, that follow the very step that this one follows."""
    repeats: Literal["this"] | None = None
    """Only steps of this step's own kind that follow what it follows, as serving the same order again does."""
    any_thread: bool = False
    """Steps of other threads too, as a renewed permit is to what lies under the old one."""

    @classmethod
    def expand(cls, text: str) -> dict[str, Any]:
        return {"event": text}


class Source(Part):
    """A value: a ``field`` of this step (or of the one that ``of`` selects), or a ``fact`` of the case."""

    lead = ("field", "fact")
    field: str | None = None
    of: Selector | None = None
    fact: str | None = None
    less: Selector | None = None
    """Steps whose field of the same name is taken off the sum, as releases are off a bond."""

    def problem(self) -> str | None:
        return "Give either field or fact." if (self.field is None) == (self.fact is None) else None


class Scaled(Source):
    times: Decimal = Decimal(1)


Limit = Decimal | date | Scaled


class Test(Source):
    """Compares a value. The answer is unknown when the value is; ``stated`` asks whether it is known."""

    is_: Many[str] | None = None
    above: Limit | None = None
    at_least: Limit | None = None
    below: Limit | None = None
    at_most: Limit | None = None
    stated: bool | None = None


class All(Part):
    lead = ("all",)
    all: "tuple[Condition, ...]"


class AnyOf(Part):
    lead = ("any",)
    any: "tuple[Condition, ...]"


class Not(Part):
    lead = ("not",)
    not_: "Condition"


class Happened(Part):
    lead = ("happened",)
    happened: Selector


class Chosen(Part):
    lead = ("reading",)
    reading: str
    is_: Many[str]


class Falls(Part):
    """Whether one time falls after, or before, another."""

    lead = ("time",)
    time: "Time"
    after: "Time | None" = None
    before: "Time | None" = None

    def problem(self) -> str | None:
        return "Give either after or before." if (self.after is None) == (self.before is None) else None


class Passed(Part):
    lead = ("passed",)
    passed: "Time"


class HasStatus(Part):
    lead = ("clock",)
    clock: str
    status: Many[Status]


class Corrected(Part):
    """Whether the violation has ended: ``claimed`` includes ``confirmed``."""

    lead = ("correction",)
    correction: Literal["claimed", "confirmed"]


class Settled(Part):
    lead = ("settled",)
    settled: Account


class ClockEnd(Part):
    lead = ("clock",)
    clock: str


class Named(Part):
    lead = ("moment",)
    moment: str


class Count(Part):
    """A period counted ``from`` a time, or back from one (``before``). ``at`` sets the hour on the last day."""

    lead = ("count",)
    count: Period
    from_: "Time" = "this"
    before: "Time | None" = None
    at: time | None = None
    moves: Literal["always"] | bool = True
    """Whether it moves off a closed day: as ``counting`` says, never, or ``always`` (earlier, if counted back)."""


class AtHour(Part):
    """An hour on the day of any time, such as noon on a date that staff set."""

    lead = ("at",)
    at: time
    on: "Time" = "this"


class Years(Part):
    """As many years after a time as a field says. It never moves for a closed day."""

    lead = ("years",)
    years: Source
    from_: "Time" = "this"


class Earliest(Part):
    lead = ("earliest",)
    earliest: "tuple[Time, ...]"


class Latest(Part):
    lead = ("latest",)
    latest: "tuple[Time, ...]"


class First(Part):
    """The first of these times that is known."""

    lead = ("first",)
    first: "tuple[Time, ...]"


class When(Part):
    lead = ("then",)
    if_: "Condition"
    then: "Time"


class EndOf(Part):
    """The instant at which a time is over: for a date, the midnight that ends it."""

    lead = ("end_of",)
    end_of: "Time"


class Suspended(Part):
    """A time that cannot be known until something is decided. A clock that depends on it is stayed."""

    lead = ("suspended",)
    suspended: Text


class Yearly(Part):
    """The next such day of the year, written ``11-01``, on or after a time."""

    lead = ("yearly",)
    yearly: MonthAndDay
    from_: "Time" = "this"


class NextMeeting(Part):
    """The first regular meeting of a board on or after a time."""

    lead = ("meeting",)
    meeting: str
    from_: "Time" = "this"
    at_least: Period | None = None
    """How far away the meeting must be."""
    nth: Annotated[int, within(1, 12)] = 1
    """2 for the second such meeting."""


class Installments(Part):
    """The day of the first installment that is not yet paid, or of the last once all are."""

    lead = ("installments",)
    installments: Selector
    """The step that agrees them, with the fields ``amount`` (of them all), ``payments`` and ``first_due``."""
    paid_by: str
    every: Reach


# The first part whose leading key is present is the one meant.
Condition = All | AnyOf | Not | Happened | Chosen | Falls | Passed | HasStatus | Corrected | Settled | Test
Time = (
    Literal["this"]
    | Selector
    | Source
    | ClockEnd
    | Named
    | Count
    | AtHour
    | Years
    | Earliest
    | Latest
    | First
    | When
    | EndOf
    | Suspended
    | Yearly
    | NextMeeting
    | Installments
)


def origin(when: Time) -> Time:
    """What a time is counted from, behind its periods and hours."""
    if isinstance(when, Count):
        return origin(when.before or when.from_)
    return origin(when.on) if isinstance(when, AtHour) else when
