"""What puts a user on the list that a town must publish."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from outfall.law.schema.basics import NOT_EMPTY, Many, Period, Text, within
from outfall.law.schema.parts import Condition, Part, Selector, Time
from outfall.readers.parts import Use

if TYPE_CHECKING:
    from outfall.law.schema.rulebook import Rulebook


class Ground(Part):
    label: Text
    """As the public notice gives it."""
    cite: Text
    days: Annotated[int, within(0, 10_000)] | None = None
    """How late a duty may be without counting."""
    clocks: dict[str, bool | Condition] = {}
    """The duties that count, each always or on a condition about the step that started it. Any file may add one."""
    on: Many[Selector] = ()
    """Steps that count in themselves."""
    dated: Time | None = None
    """The day on which such a step counts, if not its own."""

    def problem(self) -> str | None:
        if self.clocks and self.days is None:
            return "With clocks, give days too."
        return None if self.clocks or self.on else "Give clocks or on."

    def uses(self, book: "Rulebook") -> Iterator[Use]:
        yield "clock", self.clocks, book.clocks


class Doubt(Part):
    """Something that whoever reviews the list should weigh."""

    if_: Condition
    text: Text


class Notice(Part):
    title: Text
    request: Text
    """To the newspaper, above the words to be printed."""
    some: Text
    nobody: Text
    signers: Many[str] = ()
    """As for a letter."""


class NoncomplianceRule(Part):
    """It changes no docket."""

    label: Text
    cite: Text
    period: Period
    every: Period
    paper: Text
    users: Text
    """Who can be listed, shown beside a party who is neither an owner nor a permit's holder."""
    grounds: Annotated[dict[str, Ground], NOT_EMPTY]
    continuing: bool | Condition = True
    """Whether a lapse counts in every period that it runs into, or only in that in which it became significant."""
    excused: bool | Condition = True
    """Whether a lapse still counts when the duty was lifted only after it had become significant."""
    doubts: dict[str, Doubt] = {}
    notice: Notice

    def problem(self) -> str | None:
        if all(one.length and one.unit in ("day", "month", "year") for one in (self.period, self.every)):
            return None
        return "Give period and every in days, months or years, and at least one."
