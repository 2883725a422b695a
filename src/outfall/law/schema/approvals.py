"""Advance notices, approvals and findings, and how they bear on a discharge."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from outfall.law.schema.basics import Many, Text
from outfall.law.schema.parts import Part, Selector
from outfall.readers.parts import Use

if TYPE_CHECKING:
    from outfall.law.schema.rulebook import Rulebook

SOURCE, STARTS, UNTIL, SUBJECT, CONDITIONS = "source", "starts", "until", "subject", "conditions"
"""The fields of an approval's event that say what it covers, on which days, and on what terms. Any may be absent."""
ACTIVITY, NUMBER = "activity", "permit_number"
"""The fields that say which permit a site holds."""


class Answer(Part):
    """What a record says to one question about a discharge. Of several for one fact, the latest step decides."""

    fact: str
    is_: str
    on: Selector | None = None
    """The record's own step or one under it. Without this, the record itself gives the answer."""

    def uses(self, book: "Rulebook") -> Iterator[Use]:
        facts = book.discharges.facts
        yield "fact", [self.fact], [name for name, fact in facts.items() if fact.type in ("flag", "choice")]
        yield f"{self.fact} value", [self.is_], facts[self.fact].choices or ("true", "false")


class Expected(Part):
    """An exemption that calls for such a record, and what to say when none is in force."""

    cite: Text
    text: Text


class SiteProof(Part):
    """How the holder of another agency's permit proves that it is kept."""

    track: str
    asked_by: str
    received_by: str
    says: dict[str, Text]
    """For each step of the proof, where it stands when that step is the latest."""

    def uses(self, book: "Rulebook") -> Iterator[Use]:
        yield "track", [self.track], book.tracks
        yield "event", self.says, book.events
        yield "event under says", [self.asked_by, self.received_by], self.says


class ApprovalRule(Part):
    label: Text
    cite: Text
    text: Text
    event: str
    """The step that puts one on file."""
    holder: Text
    """What the form calls the person whom it names."""
    usual: dict[str, str] = {}
    """Values with which the form starts."""
    sources: Many[str] = ()
    """What it covers if its step names no source. With neither, it covers every source."""
    violation: str | None = None
    """What it excuses, where that is not a discharge."""
    one_day: bool = False
    """Whether, without a last day, it is for its first day only. Otherwise it has no end."""
    excuses: bool = True
    """Whether it makes something lawful, so that finding a violation while it is in force draws a caution."""
    seen_elsewhere: bool = False
    """Whether it can explain what is seen at another place, as dye at an outfall."""
    answers: Many[Answer] = ()
    expected: Expected | None = None
    caveat: str = ""
    requested_by: Selector | None = None
    denied_by: Many[str] = ()
    updated_by: Many[str] = ()
    """Steps under it that are taken once, or again after one is revoked."""
    checked_by: Many[str] = ()
    """Steps under it that may be taken any number of times."""
    ended_by: Many[str] = ()
    proof: SiteProof | None = None
    """Lists such records in the register of sites. They then cover no discharge."""

    @property
    def events(self) -> tuple[str, ...]:
        asked = self.requested_by.event if self.requested_by else ()
        return (self.event, *asked, *self.denied_by, *self.updated_by, *self.checked_by, *self.ended_by)

    def uses(self, book: "Rulebook") -> Iterator[Use]:
        yield "event", self.events, book.events
        yield "field", self.usual, book.events[self.event].fields
        yield "source", self.sources, book.discharges.facts["source"].choices
        yield "violation", [self.violation], book.violations
        yield f"event that follows {self.event}", [*self.checked_by, *self.ended_by], _following(book, self.event)
        yield f"event that follows {self.event}", self.updated_by, _following(book, self.event, *self.updated_by)
        if self.proof:
            yield "field", [ACTIVITY, NUMBER], book.events[self.event].fields
        if self.requested_by:
            answering = _following(book, *self.requested_by.event)
            yield "event that follows the request", [self.event, *self.denied_by], answering


def _following(book: "Rulebook", *events: str) -> list[str]:
    return [name for name, rule in book.events.items() if set(events) & set(rule.follows)]
