"""What a property's file says about a discharge at one moment."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from django.utils import timezone

from outfall.law import Verdict, words
from outfall.law.values import Moment, Value, day_of
from outfall.web.approvals.records import OnFile, on_file
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.models import Entry
from outfall.web.places.models import Property
from outfall.web.towns.models import Town


@dataclass(frozen=True)
class PlaceFile:
    town: Town
    place: Property
    at: Moment
    records: list[OnFile]

    @classmethod
    def read(cls, town: Town, place: Property, at: Moment, now: datetime) -> "PlaceFile":
        return cls(town, place, at, on_file(town, now, place))

    def in_force(self, source: Value | None) -> list[OnFile]:
        return [
            one for one in self.records if one.approval.covers(source) and one.approval.state(self.at) == "in_force"
        ]

    def answers(self, source: Value | None) -> dict[str, tuple[Value, OnFile]]:
        """The newest record of each kind answers alone, so that one permit never borrows another's approval."""
        newest = {one.approval.kind: one for one in self.in_force(source)} if source else {}
        return {name: (value, one) for one in newest.values() for name, value in one.approval.answers(self.at).items()}

    def passed_over(self, source: Value | None) -> list[tuple[OnFile, str]]:
        """The records about that source which do not count at that moment, each with the reason."""
        about = (one for one in self.records if one.approval.covers(source))
        return [(one, cause) for one in about if (cause := self._cause(one))]

    def same_day(self, record: OnFile) -> str:
        """Without both hours, nobody can tell from the file whether it came before the discharge."""
        step = record.approval.step
        unclear = step.bare or not isinstance(self.at, datetime)
        if unclear and step.day == day_of(self.at) == record.approval.first_day:
            return "It dates from that same day. Check that it came before the discharge."
        return ""

    def lacking(self, source: Value | None, verdict: Verdict) -> Iterator[str]:
        """What an exemption calls for that is not on file."""
        held = {one.approval.kind for one in self.in_force(source)}
        for kind, rule in self.town.rules.approvals.items():
            wanted = rule.expected
            if wanted and kind not in held and (verdict.verdict, verdict.cite) == ("exempt", wanted.cite):
                yield wanted.text

    def elsewhere(self, source: Value | None, now: datetime) -> list[OnFile]:
        """Records for other places that could explain what is seen at this one."""
        kinds = [
            kind for kind, rule in self.town.rules.approvals.items() if rule.seen_elsewhere and source in rule.sources
        ]
        town = PlaceFile(self.town, self.place, self.at, on_file(self.town, now) if kinds else [])
        return [one for one in town.in_force(source) if one.approval.kind in kinds and one.place != self.place]

    def _cause(self, record: OnFile) -> str:
        approval, state = record.approval, record.approval.state(self.at)
        if state == "defective":
            return " ".join(["It does not stand.", *approval.faults])
        if state == "expired" and approval.last_day:
            return f"It had expired: its last day was {words.day(approval.last_day)}."
        if state == "coming":
            starts_later = approval.first_day > max(day_of(self.at), approval.step.day)
            since = words.day(approval.first_day) if starts_later else words.when(approval.step.event.at)
            return words.sentence(f"It was not in force yet: it counts from {since}")
        if state == "requested":
            return "A request allows nothing until it is granted."
        if state != "in_force" and (ending := approval.ending):
            check = " Check whether the discharge came before that." if ending.day == day_of(self.at) else ""
            return words.sentence(f"{ending.rule.label} on {words.when(ending.event.at)}") + check
        return ""


def moment_in_question(dossier: Dossier) -> Moment:
    """When the violation was last found or, without a finding, when the case came in."""
    matter, found = dossier.matter, dossier.book.correction.found
    entries = [one for one in dossier.steps if one.name == found and not one.history] or [
        one
        for one in dossier.entries
        if (one.kind, one.name, one.matter_id, one.happened_on)
        == (Entry.Kind.CHANGE, "opened", matter.pk, matter.opened_on)
    ]
    if (entry := max(entries, key=lambda one: one.happened_on, default=None)) is None:
        return matter.opened_on
    return entry.happened_at.astimezone(dossier.book.zone) if entry.happened_at else entry.happened_on


def excuses(dossier: Dossier, at: Moment) -> Iterator[tuple[str, str, str]]:
    """A caution for each record that could make lawful what is being recorded as a violation ``at`` that moment."""
    matter = dossier.matter
    source = dossier.verdict.values["facts"].get("source") if dossier.verdict else None
    for one in on_file(matter.town, timezone.now(), matter.place):
        approval = one.approval
        if (
            approval.rule.excuses
            and approval.state(at) == "in_force"
            and (approval.rule.violation or approval.covers(source))
        ):
            lines = [
                f"{one}, for {one.party}, is in force {approval.term} ({dossier.book.section(approval.rule.cite)})",
                *(f"It covers: {text}" for text in [approval.subject or one.covers] if text),
                *(f"Its conditions: {text}" for text in [approval.conditions] if text),
                "Go on only if what was found lies outside it or breaks its terms",
            ]
            text = " ".join(words.sentence(" ".join(line.split())) for line in lines)
            yield f"on_file_{one.entry.origin}", "Something on file for this property may allow it", text
