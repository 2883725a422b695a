"""The plain values that rules hold: text, lists, periods, and a value that depends on a reading."""

import re
from typing import Annotated, Any, Generic, Literal, TypeVar

from outfall.readers.errors import InputError
from outfall.readers.parts import ONE_OR_MORE, Must, Part

T = TypeVar("T")
NOT_EMPTY = Must(bool, "This cannot be empty.")
Many = Annotated[tuple[T, ...], ONE_OR_MORE]
"""A list, which may be written without its brackets when it holds one item."""
Text = Annotated[str, NOT_EMPTY]


def within(low: int, high: int) -> Must:
    return Must(lambda number: low <= number <= high, f"This must be from {low:,} to {high:,}.")


class Period(Part):
    """A length of time, written ``72 hours``, ``2 business days`` or ``3 months``."""

    length: Annotated[int, within(0, 10_000)]
    unit: Literal["hour", "business day", "day", "month", "year"]

    @classmethod
    def expand(cls, text: str) -> dict[str, Any]:
        text = re.sub(r"^[a-z -]+\((\d+)\)", r"\1", " ".join(text.lower().split()))  # "thirty (30) days"
        text = re.sub(r"work(ing)? ?day", "business day", text.replace("calendar ", ""))
        if match := re.fullmatch(r"(\d{1,5}) weeks?", text):
            return {"length": int(match[1]) * 7, "unit": "day"}
        if match := re.fullmatch(r"(\d+) (hour|business day|day|month|year)s?", text):
            return {"length": match[1], "unit": match[2]}
        raise InputError("Write a period as a number of hours, days, business days, months or years.")

    def problem(self) -> str | None:
        return "A period may be 100 years at most." if self.unit == "year" and self.length > 100 else None

    def __str__(self) -> str:
        return f"{self.length} {self.unit}{'' if self.length == 1 else 's'}"


Reach = Annotated[Period, Must(lambda one: one.unit in ("day", "month", "year"), "Give days, months or years.")]


class ByReading(Part, Generic[T]):
    """A value that depends on which option of a reading the town has chosen."""

    lead = ("reading",)
    reading: str
    options: dict[str, T]


_MONTH_AND_DAY = re.compile(r"(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])")
MonthAndDay = Annotated[str, Must(_MONTH_AND_DAY.fullmatch, "Write the month and the day like 11-01.")]
