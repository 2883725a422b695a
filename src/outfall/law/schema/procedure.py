"""The procedure of an ordinance: its events, clocks, defects and warnings."""

from typing import Annotated, Literal

from outfall.law.schema.basics import Many, Period, Text, within
from outfall.law.schema.parts import (
    Account,
    Condition,
    Count,
    Earliest,
    First,
    Installments,
    Latest,
    NextMeeting,
    Part,
    Selector,
    Time,
)

Party = Literal["town", "respondent"]
FieldType = Literal["choice", "flag", "date", "money", "count", "number", "text"]


class FieldRule(Part):
    """One thing that is recorded about an event, or one fact about a discharge."""

    type: FieldType
    label: Text
    help: str = ""
    required: bool = False
    choices: dict[str, Text] = {}
    at_most: str | None = None
    """Another field that this one cannot exceed."""
    lies: Literal["ahead", "behind"] | None = None
    """Where a date is expected to lie, seen from its event."""
    timed: bool = False
    """Whether a date is asked for with its hour, as that of a hearing is."""
    earliest: Time | None = None
    latest: Time | None = None
    """The lawful range of a date. Forms show it, and a date outside it draws a warning."""
    rows: Annotated[int, within(1, 20)] | None = None
    """The lines that a form gives to text: by default one for an event, and four in a letter."""


class SentIn(Part):
    """How a party is offered an event on the page behind their link."""

    label: Text
    help: str = ""
    filing: str = ""
    """How the ordinance has it filed, with the section, where sending it online may not be enough."""
    statement: str = ""
    """Makes it a certification: the sender gives a title and ticks these words."""
    needs_file: bool = False
    on: Selector | None = None
    """A step on account of which it is offered, although the docket does not call for it."""


class EventRule(Part):
    label: Text
    action: Text
    """The words on its button."""
    topic: Text
    help: str = ""
    fields: dict[str, FieldRule] = {}
    follows: Many[str] = ()
    """The kinds of step that it belongs under, best first. Steps under different ones are different threads."""
    match: Many[str] = ()
    """Fields in which it agrees with the step that it follows."""
    presumed: bool = True
    """Whether it is taken to have happened when a step that follows it is on file and it is not."""
    stands_alone: bool = False
    """Whether a repeat, with nothing on file to follow, opens a thread of its own."""
    instrument: bool = False
    """Whether it can be withdrawn or reversed, taking its thread with it."""
    annuls: bool | Condition = False
    of_place: bool = False
    """Whether it is about the place rather than one party, and so belongs to the docket of every party to a case."""
    of_program: bool = False
    """Whether it is about the town's own program, and so is recorded among the town's dates and on no case."""
    field_work: bool = False
    """Whether an inspector may record it."""
    suggest: Condition | None = None
    """When it is the town's likely next step."""
    offer: Condition | None = None
    """When it is a possible next step, apart from any clock that it would meet."""
    sent_in: SentIn | None = None


class Meets(Selector):
    early: bool = False
    """Whether it counts when it comes before the clock starts."""
    shared: bool = False
    """Whether it meets every waiting clock of this kind, not only the oldest."""


class Stay(Part):
    """Once ``by`` happens the clock has no date until ``until`` is past; it then runs for ``restart`` from there."""

    by: Selector
    until: Time
    restart: Period | None = None
    """Without it the period is tolled: it takes up again with the days that were left."""
    text: Text
    cite: Text


class ClockRule(Part):
    label: Text
    party: Party
    cite: Text
    kind: Literal["duty", "right", "at_once", "retention", "term", "appointment"] = "duty"
    """A ``term`` asks nothing of anyone. It shows when something that is in force runs out.

    An ``appointment`` shows at its hour, but is overdue only once its day is over. One that staff set is never
    met late.
    """
    starts: Many[Selector]
    detail: str | None = None
    """A field of the starting step that is added to the label, to tell one milestone from another."""
    once_per: str | None = None
    """A kind of step: only the first start under each such step counts."""
    due: Time | None = None
    no_date: str = "The ordinance sets no date for this."
    opens: Time | None = None
    every: Period | None = None
    until: Time | None = None
    """It has no date after this. Unlike ``moot_by``, this leaves what was already overdue as it is."""
    met_by: Many[Meets] = ()
    met_by_correction: bool = False
    needs_each: str | None = None
    """A choice field of the meeting event: it takes one event for each choice."""
    in_full: Account | None = None
    stay: Stay | None = None
    moot_by: Many[Meets] = ()
    survives: bool = False
    """Whether it outlives the withdrawal or reversal of its thread."""
    advised: bool = False
    """Whether it is good practice that the ordinance does not require. Its ``cite`` then says so, in words."""
    note: str = ""

    @property
    def at_a_meeting(self) -> bool:
        """Whether it is an appointment whose day the law sets, so that a later day is late."""
        return self.kind == "appointment" and isinstance(self.due, NextMeeting)

    @property
    def counted(self) -> Count | None:
        """The one period that it counts, which a date set by staff, or installments, may lengthen or shorten."""
        due = self.due
        if isinstance(due, First) and len(due.first) == 2 and isinstance(due.first[0], Installments):
            due = due.first[1]
        times = due.latest if isinstance(due, Latest) else due.earliest if isinstance(due, Earliest) else (due,)
        counts = [one for one in times if isinstance(one, Count)]
        return counts[0] if len(counts) == 1 else None

    def problem(self) -> str | None:
        if self.every and (self.every.unit not in ("day", "month", "year") or not self.every.length):
            return "A clock recurs every so many days, months or years, and at least one."
        if self.stay and not self.stay.restart and self.counted and self.counted.count.unit == "hour":
            return "A period in hours cannot be tolled. Give its stay a restart."
        return "With needs_each, give met_by too." if self.needs_each and not self.met_by else None


class MomentRule(Part):
    label: Text
    cite: Text
    time: Time
    awaited: bool = False
    """Whether it is bound to come, as receipt is. Until it does, a ``latest`` that counts from it is unknown."""


class DefectRule(Part):
    """A step that ``on`` selects does not stand. It is judged on what had happened by then."""

    id: str | None = None
    """The name it is reported under, where several rules share one."""
    label: Text
    cite: Text
    on: Selector
    text: Text
    remedy: str = ""
    cured_by: Many[str] = ()
    stands_from: Time | None = None
    working: Time | None = None


class WarningRule(Part):
    """Something that staff should know about a step that ``on`` selects. It changes no result."""

    label: Text
    cite: str = ""
    on: Selector
    text: Text
    kind: Literal["caution", "mail"] = "caution"


class CorrectionRule(Part):
    """The events that say when a violation began and ended."""

    found: str
    claimed: Selector
    reported: Selector
    confirmed: Selector
    refuted: Selector
