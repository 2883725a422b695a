"""A whole rulebook: who the town is, what its ordinance says, and the readings it may choose between."""

import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime
from functools import cached_property
from typing import Annotated, Any, Literal, cast
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from outfall.law.schema.amendments import Amendment, History
from outfall.law.schema.approvals import ApprovalRule
from outfall.law.schema.basics import Many, Text
from outfall.law.schema.calendars import CalendarRule, MeetingRule
from outfall.law.schema.construction import ConstructionRule
from outfall.law.schema.discharges import Discharges
from outfall.law.schema.hearings import HearingRule
from outfall.law.schema.letters import LetterRule
from outfall.law.schema.money import CostsRule, FinesRule, LedgerRule, ProofRule
from outfall.law.schema.noncompliance import NoncomplianceRule
from outfall.law.schema.parts import Condition, Part, Selector
from outfall.law.schema.penalties import PenaltyRule
from outfall.law.schema.permits import PermitsRule
from outfall.law.schema.procedure import (
    ClockRule,
    CorrectionRule,
    DefectRule,
    EventRule,
    MomentRule,
    Party,
    WarningRule,
)
from outfall.law.schema.sections import Section
from outfall.law.schema.spills import SpillsRule
from outfall.law.schema.standards import ReviewRule, Standard
from outfall.law.schema.tracks import TrackRule
from outfall.readers.parts import Must

_ID = re.compile(r"(?!.{51})[a-z0-9]+(-[a-z0-9]+)*")


def _is_zone(name: str) -> bool:
    try:
        return bool(ZoneInfo(name))
    except (ZoneInfoNotFoundError, OSError, ValueError):
        return False


def _by_event(clocks: Mapping[str, Sequence[Selector]]) -> dict[str, list[tuple[int, str]]]:
    """For each event, the place and name of each clock whose selectors name it."""
    found: dict[str, list[tuple[int, str]]] = {}
    for place, (name, selectors) in enumerate(clocks.items()):
        for event in dict.fromkeys(event for selector in selectors for event in selector.event):
            found.setdefault(event, []).append((place, name))
    return found


_STATUTE = re.compile(r"\d+ (?:[A-Z]\.[A-Z]\.|[A-Z][a-z]+\. |CFR|ILCS|USC)")
"""One that leads with the number of its title, such as 5 U.S.C. § 6103."""


class Location(Part):
    """Roughly where the town lies, to open the map on it and to tell which coordinates land in it."""

    lat: Annotated[float, Must(lambda degrees: abs(degrees) <= 90, "A latitude lies between -90 and 90.")]
    lon: Annotated[float, Must(lambda degrees: abs(degrees) <= 180, "A longitude lies between -180 and 180.")]
    radius_miles: Annotated[float, Must(lambda miles: 0 < miles <= 100, "Give more than 0, and at most 100.")] = 5.0


class TownFacts(Part):
    name: Text
    short_name: Text
    state: Text
    time_zone: Annotated[str, Must(_is_zone, "This is not a time zone. Write it like America/Chicago.")]
    department: Text
    location: Location | None = None


class Ordinance(Part):
    title: Text
    effective: date
    notes: tuple[Text, ...] = ()
    """Oddities of the text, and whatever in the rulebook is unverified."""
    cite_note: str = ""
    """A doubt about the section numbers, shown wherever they are relied on."""


class Title(Part):
    title: Text
    cite: Text
    note: str = ""


class Titles(Part):
    enforcer: Title
    delegate: Title | None = None
    appeals: Title | None = None
    review: Title | None = None


class Violation(Part):
    label: Text
    cite: Text
    text: Text


class Remedy(Violation):
    needs_deadline: bool = False
    """Whether a notice that orders it must set a date for it."""


class PermitCondition(Violation):
    usual: bool = False
    """Whether a new permit starts with it ticked."""


class Reading(Part):
    """A point on which the text can be read in more than one way."""

    label: Text
    cite: Text
    reason: Text
    default: str
    options: dict[str, Text]

    def problem(self) -> str | None:
        if len(self.options) < 2:
            return "A reading needs at least two options."
        return None if self.default in self.options else "Its default must be one of its options."


class Counting(Part):
    moves: dict[Party, Condition]
    """When a party's period in days or months that ends on a closed day moves to the next business day."""


class Rulebook(Part):
    format: Literal["1"]
    id: Annotated[str, Must(_ID.fullmatch, "Use up to 50 small letters, digits and hyphens, like elm-falls-vt.")]
    town: TownFacts
    ordinance: Ordinance
    sections: dict[str, Section] = {}
    titles: Titles
    calendar: CalendarRule
    meetings: dict[str, MeetingRule] = {}
    counting: Counting = Counting(moves={})
    readings: dict[str, Reading] = {}
    violations: dict[str, Violation]
    remedies: dict[str, Remedy] = {}
    conditions: dict[str, PermitCondition] = {}
    procedure: tuple[str, ...]
    """Every event, in the order in which events of one day are taken to fall."""
    events: dict[str, EventRule]
    correction: CorrectionRule
    moments: dict[str, MomentRule] = {}
    clocks: dict[str, ClockRule]
    defects: dict[str, DefectRule] = {}
    warnings: dict[str, WarningRule] = {}
    tracks: dict[str, TrackRule] = {}
    hearings: dict[str, HearingRule] = {}
    penalties: dict[str, PenaltyRule] = {}
    fines: FinesRule | None = None
    proven: Many[ProofRule] = ()
    costs: CostsRule | None = None
    ledger: LedgerRule = LedgerRule()
    discharges: Discharges
    spills: SpillsRule | None = None
    approvals: dict[str, ApprovalRule] = {}
    permits: PermitsRule | None = None
    construction: ConstructionRule | None = None
    noncompliance: NoncomplianceRule | None = None
    letters: dict[str, LetterRule] = {}
    review: ReviewRule | None = None
    standards: dict[str, Standard] = {}
    amendments: dict[str, Amendment] = {}

    history = cast("History | None", None)
    """Its dated versions, if it has amendments. Having no annotation, it is no key."""

    def on(self, day: date) -> "Rulebook":
        """The version in force on ``day``. A docket is the same whichever version it is computed from."""
        return self.history.on(day) if self.history else self

    def every(self, section: str) -> Mapping[str, Any]:
        """The rules of a section that any version has."""
        return self.history.every[section] if self.history else getattr(self, section)

    def version_used(self, section: str, name: str, day: date) -> tuple[str, ...]:
        """The line of working that names the version of a rule in force on ``day``, if it has had more than one."""
        return tuple(filter(None, [self.history.said((section, name), day)])) if self.history else ()

    def today(self) -> date:
        """For a caller that names no day."""
        return datetime.now(self.zone).date()

    @property
    def amends_plans(self) -> bool:
        return any(one.changes.keys() & {"standards", "review"} for one in self.amendments.values())

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.town.time_zone)

    def started_by(self, events: Iterable[str]) -> list[str]:
        """The clocks that any of these events can start, in the rulebook's order. Most cases touch few."""
        found = {pair for event in events for pair in self._starting.get(event, ())}
        return [name for _, name in sorted(found)]

    def met_by(self, event: str) -> list[str]:
        """The clocks that this event can meet."""
        return [name for _, name in self._meeting.get(event, ())]

    @cached_property
    def _starting(self) -> dict[str, list[tuple[int, str]]]:
        return _by_event({name: rule.starts for name, rule in self.every("clocks").items()})

    @cached_property
    def _meeting(self) -> dict[str, list[tuple[int, str]]]:
        return _by_event({name: rule.met_by for name, rule in self.every("clocks").items()})

    @staticmethod
    def section(cite: str) -> str:
        """A citation as people write it: a section of the ordinance takes the sign, a statute names itself."""
        return f"§ {cite}" if re.match(r"\d", cite) and not _STATUTE.match(cite) else cite

    def followed(self, event: str) -> list[tuple[str, ...]]:
        """The kinds of step that an event follows, best first. Where none lies under another, all are as good.

        So are steps that can each be contested by it, such as a notice, its citation and a ruling on a petition.
        """
        kinds = self.events[event].follows
        rights = [rule for name in self.met_by(event) if (rule := self.every("clocks")[name]).kind == "right"]
        starts = {name for rule in rights for one in rule.starts for name in one.event}
        contested = starts.union(*(self.events[name].follows for name in starts))
        if len(rights) > 1 and kinds and all(self.events[kind].instrument or kind in contested for kind in kinds):
            return [kinds]
        above = [name for kind in kinds for name in self.events[kind].follows]
        for name in above:
            above += self.events[name].follows
        return [(kind,) for kind in kinds] if set(kinds) & set(above) else [kinds]

    def chosen(self, reading: str, choices: Mapping[str, str]) -> str:
        """The option of ``reading`` that is in force."""
        rule = self.readings[reading]
        return choices[reading] if choices.get(reading) in rule.options else rule.default

    def explain(self, reading: str, choices: Mapping[str, str]) -> str:
        """The sentence that tells a reader that a result rests on ``reading``."""
        rule, option = self.readings[reading], self.chosen(reading, choices)
        whose = "the default" if option == rule.default else "the town's choice"
        return f"Reading used ({rule.label}; {whose}): {rule.options[option]}"
