"""A state's holidays and a board's regular meetings."""

from datetime import date, time
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from outfall.law.schema.parts import Many, Part, Text

Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
Week = Annotated[int, Field(ge=-1, le=4)]


class Holiday(Part):
    """A ``day`` of a month, the ``nth`` such weekday of it (-1 is the last), or ``easter``; then ``plus_days``."""

    name: Text
    month: int | None = Field(None, ge=1, le=12)
    day: int | None = Field(None, ge=1, le=31)
    weekday: Weekday | None = None
    nth: Week | None = None
    easter: bool = False
    plus_days: int = 0
    from_year: int = 0
    note: str = ""

    @model_validator(mode="after")
    def _one_form(self) -> Self:
        if [self.easter, bool(self.month and self.day), bool(self.month and self.weekday and self.nth)].count(
            True
        ) != 1:
            raise ValueError("give month and day; or month, weekday and nth; or easter")
        if self.month and self.day:
            date(2001, self.month, self.day)
        return self


class CalendarRule(Part):
    cite: Text
    on_saturday: Literal["stays", "friday", "monday"]
    on_sunday: Literal["stays", "monday"]
    holidays: tuple[Holiday, ...]


class MeetingRule(Part):
    label: Text
    weekday: Weekday
    weeks: Many[Week] = Field(min_length=1)
    at: time | None = None
