"""Hearings as a board's clerk sees them: which need a date, which are coming, and which await a decision."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Literal

from outfall.law.schema.basics import NOT_EMPTY, Many, Text
from outfall.law.schema.parts import Part, Selector
from outfall.readers.parts import Use

if TYPE_CHECKING:
    from outfall.law.schema.rulebook import Rulebook

State = Literal["to_schedule", "coming", "to_decide"]
DATE, PLACE = "date", "place"
"""The fields of a step that sets a hearing."""


class Phase(Part):
    after: Annotated[Many[Selector], NOT_EMPTY]
    state: State
    next: str
    """The event that moves it on. Where a date is needed, this is the one that sets it."""
    clock: str | None = None
    """The town's deadline for that."""
    notice: str | None = None
    """The event that gives notice of a coming hearing."""

    def uses(self, book: "Rulebook") -> Iterator[Use]:
        yield "event", [self.next, self.notice], book.events
        yield "clock", [self.clock], book.clocks
        dated = {"to_schedule": [self.next], "coming": [name for one in self.after for name in one.event]}
        for name in dated.get(self.state, ()):
            if name in book.events:
                yield f"field of {name}", [DATE], book.events[name].fields


class HearingRule(Part):
    """It changes no result. Each step of ``opened_by`` is in the phase that the latest step of its thread gives."""

    label: Text
    before: Text
    """Who hears it."""
    cite: Text
    track: str
    opened_by: Selector
    phases: Annotated[tuple[Phase, ...], NOT_EMPTY]
    ended_by: Many[Selector] = ()

    def uses(self, book: "Rulebook") -> Iterator[Use]:
        yield "track", [self.track], book.tracks
