"""A town's permit: which steps belong to it, and how to say where one stands."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Literal

from outfall.law.schema.basics import NOT_EMPTY, Many, Text
from outfall.law.schema.parts import Part, Selector
from outfall.readers.parts import Use

if TYPE_CHECKING:
    from outfall.law.schema.rulebook import Rulebook

REQUIRED, RECEIVED, PLANNED = "application_required", "application_received", "discharge_planned"
SIGNIFICANT, CERTIFIED = "significant_user_found", "application_certified"
CHECKED, COMPLETE = "application_checked", "application_complete"
ITEM_WAIVED, PLAN_WAIVED, APPROVED = "item_waived", "plan_waived", "plan_approved"
ASSURANCE, ASSURED = "assurance_required", "assurance_received"
ISSUED, MILESTONE = "permit_issued", "milestone_set"
MONITORED, REPORTED, UNMONITORED = "monitoring_required", "monitoring_reported", "monitoring_ended"
TRANSFER, TRANSFER_NOTICE, TRANSFERRED = "transfer_planned", "transfer_notice_received", "transfer_completed"
NEW_HOLDER, NEW_OWNER = "holder_changed", "owner_changed"
"""The events that the pages of a permit know by name."""

Group = Literal["applying", "in_force", "upkeep", "ended"]


class PermitStage(Part):
    label: Text
    group: Group
    on: Selector
    """The step that puts a permit at this stage."""
    text: str = ""
    trouble: bool = False
    likely: Many[str] = ()
    """Steps that come before those that the docket calls for."""
    possible: Many[str] = ()
    """Steps that come after them."""
    not_offered: Many[str] = ()

    def uses(self, book: "Rulebook") -> Iterator[Use]:
        yield "event", [*self.likely, *self.possible, *self.not_offered], book.events


class LetterBatch(Part):
    """A letter that goes to everyone for whom a clock is coming due."""

    label: Text
    clock: Text
    letter: Text
    due_in: Text
    """The letter's question, and its step's field, that takes the clock's date."""
    method: Text
    """How the batch is mailed."""

    def uses(self, book: "Rulebook") -> Iterator[Use]:
        yield "clock", [self.clock], book.clocks
        yield "letter", [self.letter], book.letters
        if (letter := book.letters.get(self.letter)) and (event := book.events.get(letter.event)):
            yield "question", [self.due_in], letter.questions.keys() & event.fields.keys()
            service = book.events.get(letter.served_by or "")
            methods = service.fields["method"].choices if service and "method" in service.fields else {}
            yield "method", [self.method], methods


class PermitsRule(Part):
    """It changes no docket."""

    label: Text
    cite: Text
    topics: Annotated[dict[str, Text], NOT_EMPTY]
    """The topics of the events that belong to the permit, and so to whoever holds it. Any file may add one."""
    needs_plan: Selector
    """A step which shows that the applicant must submit a plan."""
    certification: Text
    """How a letter asks for a signature that is lacking."""
    assurance: Text
    """What may be done about an applicant who has failed to comply."""
    over_average: str = ""
    """What follows from an average that is over its limit."""
    proceedings: Many[str] = ()
    """The tracks that are offered beside an issued permit."""
    stages: Annotated[dict[str, PermitStage], NOT_EMPTY]
    """A permit is at the first of these whose step it has."""
    batch: LetterBatch | None = None

    def uses(self, book: "Rulebook") -> Iterator[Use]:
        yield "event", [REQUIRED, RECEIVED, PLANNED, SIGNIFICANT, CERTIFIED, CHECKED], book.events
        yield "event", [COMPLETE, ITEM_WAIVED, PLAN_WAIVED, APPROVED, ASSURED, ISSUED, MONITORED, REPORTED], book.events
        yield (
            "event",
            [TRANSFER, TRANSFER_NOTICE, TRANSFERRED, NEW_HOLDER, ASSURANCE, MILESTONE, UNMONITORED],
            book.events,
        )
        yield "track", self.proceedings, book.tracks
        yield "topic", self.topics.values(), {rule.topic for rule in book.events.values()}
