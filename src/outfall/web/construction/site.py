"""A site under construction, as the permit's page and the day's list see it."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property

from outfall.law import Event
from outfall.law.construction import Works, read_works
from outfall.law.results import Clock
from outfall.law.schema.construction import (
    ARRANGED,
    CORRECTED,
    INSPECTED,
    NOTICED,
    REFERRED,
    REPORTED,
    ConstructionRule,
)
from outfall.law.values import day_of
from outfall.web.construction.checklist import FAILED, require_construction
from outfall.web.construction.models import Referral
from outfall.web.matters.models import Entry, Matter
from outfall.web.permits.state import Permit


@dataclass(frozen=True)
class Inspections:
    """Those of one kind."""

    kind: str
    label: str
    held: list[tuple[Event, Entry]]
    """The latest first."""
    arranged: Event | None

    @property
    def result(self) -> str:
        return str(self.held[0][0].values["result"]) if self.held else ""


@dataclass(frozen=True)
class Notice:
    event: Event
    entry: Entry
    clock: Clock | None
    reported: Event | None
    corrected: Event | None
    case: Matter | None


@dataclass(frozen=True)
class Site:
    permit: Permit

    @property
    def rule(self) -> ConstructionRule:
        return require_construction(self.permit.book)

    @cached_property
    def works(self) -> Works:
        permit = self.permit
        return read_works(permit.book, permit.dossier.case_for(permit.holder), permit.actor.now)

    @cached_property
    def inspections(self) -> list[Inspections]:
        permit = self.permit
        waiting = {one.started_by for one in permit.docket.clocks if one.awaited}
        arranged = {one.values["kind"]: one for one in permit.events(ARRANGED) if one.id in waiting}
        held = [(one, self._entries[str(one.id)]) for one in permit.events(INSPECTED)]
        held.sort(key=lambda pair: (day_of(pair[0].at), pair[1].happened_at or pair[1].recorded_at), reverse=True)
        return [
            Inspections(kind, label, [pair for pair in held if pair[0].values["kind"] == kind], arranged.get(kind))
            for kind, label in permit.book.events[INSPECTED].fields["kind"].choices.items()
        ]

    @property
    def next_kind(self) -> str:
        """Of those that every site has: one to repeat, or else the one after the furthest that has passed."""
        results = {one.kind: one.result for one in self.inspections}
        order = self.rule.in_order
        ahead = order[max((place for place, kind in enumerate(order, 1) if results[kind]), default=0) :]
        return next((kind for kind in order if results[kind] == FAILED), next(iter(ahead), ""))

    @property
    def needs_notice(self) -> bool:
        return any(one.awaited and one.id in self.permit.book.met_by(NOTICED) for one in self.permit.docket.clocks)

    @property
    def dates(self) -> list[Clock]:
        own = (one for one in self.permit.docket.clocks if one.id in self.rule.dates and one.awaited)
        return sorted(own, key=lambda one: day_of(one.due) if one.due else date.max)

    @property
    def steps_due(self) -> list[str]:
        """The steps that would meet or end those dates, apart from any that has its own place on the page."""
        book = self.permit.book
        rules = [book.clocks[one.id] for one in self.dates]
        names = (name for rule in rules for one in (*rule.met_by, *rule.moot_by) for name in one.event)
        return [name for name in dict.fromkeys(names) if book.events[name].field_work and name != INSPECTED]

    @cached_property
    def notices(self) -> list[Notice]:
        permit = self.permit
        if not (issued := permit.events(NOTICED)):
            return []
        referrals = Referral.objects.visible_to(permit.actor).filter(permit__in=permit.dossier.family)
        cases = {str(one.notice): one.case for one in referrals.select_related("case__town").order_by("pk")}
        return [
            Notice(
                one,
                self._entries[str(one.id)],
                next((clock for clock in permit.docket.clocks if clock.started_by == one.id), None),
                next(reversed(self.works.under(one, REPORTED)), None),
                next(iter(self.works.under(one, CORRECTED)), None),
                cases.get(str(one.id)) if self.works.under(one, REFERRED) else None,
            )
            for one in issued
        ]

    @cached_property
    def _entries(self) -> dict[str, Entry]:
        return {str(step.origin): step for step in self.permit.dossier.steps}
