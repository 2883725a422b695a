"""A state's holidays and a board's regular meetings."""

from datetime import time
from typing import Annotated, Literal

from outfall.law.schema.parts import NOT_EMPTY, Many, Part, Text, within

Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
Week = Annotated[int, within(-1, 4)]
_MONTH_LENGTHS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


class Holiday(Part):
    """A ``day`` of a month, the ``nth`` such weekday of it (-1 is the last), or ``easter``; then ``plus_days``."""

    name: Text
    month: Annotated[int, within(1, 12)] | None = None
    day: Annotated[int, within(1, 31)] | None = None
    weekday: Weekday | None = None
    nth: Week | None = None
    easter: bool = False
    plus_days: Annotated[int, within(-100, 100)] = 0
    from_year: int = 0
    note: str = ""

    def problem(self) -> str | None:
        if self.easter + bool(self.month and self.day) + bool(self.month and self.weekday and self.nth) != 1:
            return "Give month and day; or month, weekday and nth; or easter."
        too_late = self.month and self.day and self.day > _MONTH_LENGTHS[self.month - 1]
        return "That month does not have that day every year." if too_late else None


class CalendarRule(Part):
    cite: Text
    on_saturday: Literal["stays", "friday", "monday"]
    on_sunday: Literal["stays", "monday"]
    holidays: tuple[Holiday, ...]


class MeetingRule(Part):
    label: Text
    weekday: Weekday
    weeks: Annotated[Many[Week], NOT_EMPTY]
    at: time | None = None
