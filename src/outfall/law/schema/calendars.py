"""A state's holidays and a board's regular meetings."""

from collections.abc import Iterator
from datetime import date, time
from typing import Annotated, Any, Literal

from outfall.law.schema.basics import Many, Text, within
from outfall.law.schema.parts import Part
from outfall.readers.parts import Use

Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
Week = Annotated[int, within(-1, 4)]
Month = Annotated[int, within(1, 12)]
OnSaturday = Literal["stays", "friday", "monday"]
OnSunday = Literal["stays", "monday", "friday", "tuesday"]
_MONTH_LENGTHS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


class Holiday(Part):
    """A ``day`` of a month, the ``nth`` such weekday of it (-1 is the last), or ``easter``; then ``plus_days``."""

    name: Text
    month: Month | None = None
    day: Annotated[int, within(1, 31)] | None = None
    weekday: Weekday | None = None
    nth: Week | None = None
    easter: bool = False
    plus_days: Annotated[int, within(-100, 100)] = 0
    from_year: int = 0
    until_year: int | None = None
    every_years: Annotated[int, within(1, 100)] = 1
    """Kept only every so many years, counted from ``from_year``, as a general election is."""
    on_saturday: OnSaturday | None = None
    on_sunday: OnSunday | None = None
    """Where it is kept otherwise than the calendar's other holidays."""
    note: str = ""

    def problem(self) -> str | None:
        if self.easter + bool(self.month and self.day) + bool(self.month and self.weekday and self.nth) != 1:
            return "Give month and day; or month, weekday and nth; or easter."
        too_late = self.month and self.day and self.day > _MONTH_LENGTHS[self.month - 1]
        return "That month does not have that day every year." if too_late else None

    def kept_in(self, year: int) -> bool:
        return self.from_year <= year <= (self.until_year or year) and not (year - self.from_year) % self.every_years


class CalendarRule(Part):
    cite: Text
    on_saturday: OnSaturday
    on_sunday: OnSunday
    holidays: tuple[Holiday, ...]
    also: tuple[Holiday, ...] = ()
    """Holidays to add to those of an included calendar."""
    without: Many[Text] = ()
    """The names of included holidays that are not kept."""
    closed_on: Many[Weekday] = ()
    """Days of every week, besides Saturday and Sunday, that are not business days."""

    @property
    def kept(self) -> list[Holiday]:
        return [*(one for one in self.holidays if one.name not in self.without), *self.also]

    def problem(self) -> str | None:
        return "At least one weekday must be open." if len({*self.closed_on, "saturday", "sunday"}) == 7 else None

    def uses(self, book: Any) -> Iterator[Use]:
        yield "holiday", self.without, [one.name for one in self.holidays]


class MeetingRule(Part):
    """On a ``weekday`` in certain ``weeks`` of each month (-1 is the last), on listed ``dates``, or both."""

    label: Text
    weekday: Weekday | None = None
    weeks: Many[Week] = ()
    at: time | None = None
    skip_months: Many[Month] = ()
    on_holiday: Literal["skipped", "next_business_day", "next_week", "held"] = "skipped"
    """What becomes of a meeting that falls on a holiday or a closure."""
    dates: Many[date] = ()
    """Single meetings, which are held whatever the calendar says."""
    not_on: Many[date] = ()
    """Meetings that are called off."""

    def problem(self) -> str | None:
        if bool(self.weekday) != bool(self.weeks) or not (self.weeks or self.dates):
            return "Give weekday and weeks together, or dates."
        return "It cannot skip every month." if len(set(self.skip_months)) == 12 else None
