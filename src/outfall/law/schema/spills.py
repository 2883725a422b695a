"""Whom to call about a spill, and what to tell the person responsible. When each is due comes from the clocks."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from outfall.law.schema.basics import NOT_EMPTY, Text
from outfall.law.schema.letters import blanks_in
from outfall.law.schema.parts import Part
from outfall.readers.parts import Use

if TYPE_CHECKING:
    from outfall.law.schema.rulebook import Rulebook

# The steps of common/spills that the spill pages record. The first five are about the place, the rest about a party.
REPORTED = "spill_reported"
IDENTIFIED = "spill_identified"
CALLED = "spill_call_made"
CONTAINED = "spill_contained"
CLEANED_UP = "spill_cleaned_up"
KNOWN = "release_known"
TOWN_TOLD = "town_notified"
EMERGENCY_TOLD = "emergency_notified"
WRITTEN_TO = "spill_letter_issued"
RECORD_SEEN = "spill_record_seen"
OF_PLACE = (REPORTED, IDENTIFIED, CALLED, CONTAINED, CLEANED_UP)

UNKNOWN = "unknown"
REACHED, NO_ANSWER = "reached", "no_answer"


class Agency(Part):
    label: Text
    phone: str = ""
    """Only a number that the law itself gives. The town enters the others."""
    clock: str | None = None
    """The clock of the town's own call. The agency is on the list for each material that starts it."""
    note: str = ""


class Duty(Part):
    """One thing to tell the person responsible."""

    text: Text
    clock: str | None = None
    """It is said only where this clock would start, and ``[due]`` is that clock's date."""

    def uses(self, book: "Rulebook") -> Iterator[Use]:
        yield "clock", [self.clock], book.clocks
        yield "blank", blanks_in(self.text), ["due"] if self.clock else []


class SpillsRule(Part):
    cite: Text
    emergency: Text
    """The number to call when anyone is in danger, whatever was spilled."""
    materials: dict[str, Text]
    """A line that helps to tell each material from the others, in the order in which they are offered."""
    agencies: Annotated[dict[str, Agency], NOT_EMPTY]
    office: str
    """The agency that takes notice of a spill for the town."""
    duties: dict[str, Duty]

    def uses(self, book: "Rulebook") -> Iterator[Use]:
        yield "event", [*OF_PLACE, KNOWN, TOWN_TOLD, EMERGENCY_TOLD, WRITTEN_TO, RECORD_SEEN], book.events
        yield "agency", [self.office], self.agencies
        yield "clock", [one.clock for one in self.agencies.values()], book.clocks
        yield f"agency in {CALLED}", self.agencies, choices(book, CALLED, "agency")
        yield "material", [UNKNOWN, *choices(book, REPORTED, "material")], self.materials
        for event in (REPORTED, IDENTIFIED, KNOWN):
            yield f"material in {event}", self.materials, choices(book, event, "material")


def choices(book: "Rulebook", event: str, field: str) -> dict[str, str]:
    rule = book.events[event].fields.get(field)
    return rule.choices if rule else {}


def of_the_spill(book: "Rulebook", clock: str) -> bool:
    """Whether the clock is the town's own response, which every party's docket repeats and a case shows once."""
    return any(REPORTED in start.event for start in book.clocks[clock].starts)
