"""The closed set of parts that every rule is built from: selectors, conditions and times."""

from __future__ import annotations

import re
from collections.abc import Callable
from datetime import date, time
from decimal import Decimal
from typing import Annotated, Any, Generic, Literal, Self, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Discriminator, Field, Tag, model_validator

T = TypeVar("T")


class Part(BaseModel):
    # Building is put off so that the whole format is compiled once, not once a class.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


Many = Annotated[tuple[T, ...], BeforeValidator(_as_list)]
"""A list, which may be written without its brackets when it holds one item."""

Text = Annotated[str, Field(min_length=1)]
Account = Literal["fines", "costs"]


class Period(Part):
    """A length of time, written ``72 hours``, ``2 business days`` or ``3 months``."""

    length: int = Field(ge=0, le=10_000)
    unit: Literal["hour", "business day", "day", "month", "year"]

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        if match := re.fullmatch(r"(\d+) (hour|business day|day|month|year)s?", value):
            return {"length": match[1], "unit": match[2]}
        raise ValueError("write a period as a number of hours, days, business days, months or years")

    def __str__(self) -> str:
        return f"{self.length} {self.unit}{'' if self.length == 1 else 's'}"


class ByReading(Part, Generic[T]):
    """A value that depends on which option of a reading the town has chosen."""

    reading: str
    options: dict[str, T]


class Selector(Part):
    """Steps of the same thread that stand. A bare event name is short for ``{event: name}``."""

    event: Many[str]
    where: dict[str, Many[str]] = {}
    if_: Condition | None = Field(None, alias="if")
    order: Literal["before", "after"] | None = None
    pick: Literal["first", "last"] = "first"
    also: Many[Literal["late", "defective", "presumed"]] = ()
    annulled: bool | None = None
    under: Literal["this"] | None = None
    """Only steps that follow this very step, not others of its thread."""

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, value: Any) -> Any:
        return {"event": value} if isinstance(value, str) else value


class Source(Part):
    """A value: a ``field`` of this step (or of the one that ``of`` selects), or a ``fact`` of the case."""

    field: str | None = None
    of: Selector | None = None
    fact: str | None = None

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if (self.field is None) == (self.fact is None):
            raise ValueError("give either field or fact")
        return self


class Scaled(Source):
    times: Decimal = Decimal(1)


Limit = Annotated[Decimal | date | Scaled, Field(union_mode="left_to_right")]


class Test(Source):
    """Compares a value. The answer is unknown when the value is; ``stated`` asks whether it is known."""

    is_: Many[str] | None = Field(None, alias="is")
    above: Limit | None = None
    at_least: Limit | None = None
    below: Limit | None = None
    at_most: Limit | None = None
    stated: bool | None = None


class All(Part):
    all: tuple[Condition, ...]


class AnyOf(Part):
    any: tuple[Condition, ...]


class Not(Part):
    not_: Condition = Field(alias="not")


class Happened(Part):
    happened: Selector


class Chosen(Part):
    reading: str
    is_: Many[str] = Field(alias="is")


class Falls(Part):
    """Whether one time falls after, or before, another."""

    time: Time
    after: Time | None = None
    before: Time | None = None

    @model_validator(mode="after")
    def _one_side(self) -> Self:
        if (self.after is None) == (self.before is None):
            raise ValueError("give either after or before")
        return self


class Passed(Part):
    passed: Time


class HasStatus(Part):
    clock: str
    status: Many[Literal["open", "met", "late", "overdue", "lapsed", "stayed", "moot"]]


class Corrected(Part):
    """Whether the violation has ended: ``claimed`` includes ``confirmed``."""

    correction: Literal["claimed", "confirmed"]


class Settled(Part):
    settled: Account


class ClockEnd(Part):
    clock: str


class Named(Part):
    moment: str


class Count(Part):
    """A period counted ``from`` a time, or back from one (``before``). ``at`` sets the hour on the last day."""

    count: Period
    from_: Time = Field("this", alias="from")
    before: Time | None = None
    at: time | None = None
    moves: bool = True


class Earliest(Part):
    earliest: tuple[Time, ...]


class Latest(Part):
    latest: tuple[Time, ...]


class First(Part):
    """The first of these times that is known."""

    first: tuple[Time, ...]


class When(Part):
    if_: Condition = Field(alias="if")
    then: Time


class Suspended(Part):
    """A time that cannot be known until something is decided. A clock that depends on it is stayed."""

    suspended: Text


class Yearly(Part):
    """The next such day of the year, written ``11-01``, on or after a time."""

    yearly: str = Field(pattern=r"^(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$")
    from_: Time = Field("this", alias="from")


class NextMeeting(Part):
    """The first regular meeting of a board on or after a time."""

    meeting: str
    from_: Time = Field("this", alias="from")


def _by_key(*keys: str, kind: str) -> Discriminator:
    """Tells the parts apart by their leading key, so that a mistake is reported against the part that was meant."""

    def tag(value: Any) -> str | None:
        if isinstance(value, str):
            return "this" if value == "this" else None
        found = next((key for key in keys if key in value), None) if isinstance(value, dict) else None
        return "field" if found == "fact" else found

    choose: Callable[[Any], str | None] = tag
    message = f"{kind} needs one of these keys: {', '.join(keys)}"
    return Discriminator(choose, custom_error_type="unknown_part", custom_error_message=message)


Condition = Annotated[
    Annotated[All, Tag("all")]
    | Annotated[AnyOf, Tag("any")]
    | Annotated[Not, Tag("not")]
    | Annotated[Happened, Tag("happened")]
    | Annotated[Chosen, Tag("reading")]
    | Annotated[Falls, Tag("time")]
    | Annotated[Passed, Tag("passed")]
    | Annotated[HasStatus, Tag("clock")]
    | Annotated[Corrected, Tag("correction")]
    | Annotated[Settled, Tag("settled")]
    | Annotated[Test, Tag("field")],
    _by_key(
        *("all", "any", "not", "happened", "reading", "time", "passed", "clock", "correction", "settled"),
        *("field", "fact"),
        kind="a condition",
    ),
]

Time = Annotated[
    Annotated[Literal["this"], Tag("this")]
    | Annotated[Selector, Tag("event")]
    | Annotated[Source, Tag("field")]
    | Annotated[ClockEnd, Tag("clock")]
    | Annotated[Named, Tag("moment")]
    | Annotated[Count, Tag("count")]
    | Annotated[Earliest, Tag("earliest")]
    | Annotated[Latest, Tag("latest")]
    | Annotated[First, Tag("first")]
    | Annotated[When, Tag("then")]
    | Annotated[Suspended, Tag("suspended")]
    | Annotated[Yearly, Tag("yearly")]
    | Annotated[NextMeeting, Tag("meeting")],
    _by_key(
        *("event", "field", "clock", "moment", "count", "earliest", "latest", "first", "then", "suspended"),
        *("yearly", "meeting"),
        kind="a time other than 'this'",
    ),
]
