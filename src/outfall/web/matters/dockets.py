"""From a case's rows to the engine's input: one fold gives the entries in effect, and each party a docket."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime
from decimal import Decimal
from functools import cached_property
from typing import Any, cast

from django.db.models import QuerySet

from outfall.law import Case, Docket, Event, Rulebook, compute_docket
from outfall.law.case import Respondent
from outfall.law.docket import compute_figures
from outfall.law.permits import of_the_permit
from outfall.law.record import standing_of
from outfall.law.results import Costs
from outfall.law.schema.permits import NEW_HOLDER, NEW_OWNER
from outfall.law.standing import Standing
from outfall.law.values import Moment, Value, day_of, read_value
from outfall.web.batching import batched
from outfall.web.matters import queries
from outfall.web.matters.models import Entry, Matter, Party
from outfall.web.towns.canonical import digest
from outfall.web.towns.models import Town

_AT_A_TIME = 128


@dataclass(frozen=True)
class Law:
    """What a town's dockets are computed under. A change of settings is tried out on a copy of this."""

    rulebook: Rulebook
    readings: Mapping[str, str]
    closures: Mapping[date, str]

    @classmethod
    def of(cls, town: Town) -> Law:
        return cls(town.rules, dict(town.readings), dict(queries.closures(town.pk)))


@dataclass(frozen=True)
class Dossier:
    """A case together with the duplicates that were merged into it."""

    matter: Matter
    law: Law
    family: list[Matter]
    entries: list[Entry]
    all_parties: list[Party]
    offenses: list[tuple[int, date]]
    """Each party's offenses on record outside this case, by person."""
    from_later_cases: set[tuple[int, date]]

    @classmethod
    def load(cls, matter: Matter, law: Law | None = None) -> Dossier:
        return cls._of([matter], law or Law.of(matter.town))[0]

    @classmethod
    def load_all(cls, town: Town, matters: list[Matter], law: Law | None = None) -> list[Dossier]:
        """Some hundreds of cases at most, in as many queries as one takes. Select their places with them."""
        for matter in matters:
            matter.town = town
        return cls._of(matters, law or Law.of(town))

    @classmethod
    def each(cls, town: Town, matters: QuerySet[Matter], law: Law | None = None) -> Iterator[Dossier]:
        """Any number of cases, of which only some are in memory at a time."""
        law, keys = law or Law.of(town), list(matters.values_list("pk", flat=True))
        rows = Matter.objects.select_related("place__owner").defer("search_text")
        for some in batched(keys, _AT_A_TIME):
            found = rows.in_bulk(some)
            yield from cls.load_all(town, [found[key] for key in some], law)

    @classmethod
    def _of(cls, matters: list[Matter], law: Law) -> list[Dossier]:
        families = {matter.pk: [matter] for matter in matters}
        heads = {key: [key] for key in families}
        for duplicate in queries.duplicates(list(families)):
            family = families[cast(int, duplicate.merged_into_id)]
            duplicate.merged_into = family[0]
            family.append(duplicate)
            heads.setdefault(duplicate.pk, []).append(family[0].pk)
        parties, entries = (_by_family(heads, read(list(heads))) for read in (queries.parties, queries.entries))
        everyone = list({party.person_id for own in parties.values() for party in own})
        proven, typed = queries.proven_offenses(everyone), queries.typed_offenses(everyone)
        dossiers = []
        for key, family in families.items():
            people, keys = {party.person_id for party in parties[key]}, {one.pk for one in family}
            found = [row for row in proven if row[0] in people and row[2] not in keys]
            offenses = [(person, day) for person, day, _ in found]
            # An offense that was typed in, and whose case was entered later, is still one offense.
            offenses += [row for row in typed if row[0] in people and row not in offenses]
            later = {(person, day) for person, day, other in found if other > key}
            dossiers.append(cls(family[0], law, family, entries[key], parties[key], offenses, later))
        return dossiers

    @property
    def book(self) -> Rulebook:
        return self.law.rulebook

    @cached_property
    def parties(self) -> list[Party]:
        """One party a person, even where merged cases each named them."""
        present = sorted(
            (one for one in self.all_parties if not one.removed), key=lambda one: one.matter_id != self.matter.pk
        )
        return [one for one in present if one is next(other for other in present if other.person_id == one.person_id)]

    @property
    def owner(self) -> Party | None:
        """The party who owns the property, if one does."""
        return next((party for party in self.parties if party.person_id == self.matter.place.owner_id), None)

    @cached_property
    def superseded(self) -> dict[Any, Entry]:
        """What supersedes each entry that no longer counts."""
        return {entry.supersedes_id: entry for entry in self.entries if entry.supersedes_id}

    @cached_property
    def verdict(self) -> Entry | None:
        kept = (one for one in reversed(self.entries) if one.kind == Entry.Kind.VERDICT)
        return next((entry for entry in kept if entry.pk not in self.superseded), None)

    @cached_property
    def steps(self) -> list[Entry]:
        return [entry for entry in self._recorded if entry not in self.doubles]

    @cached_property
    def _recorded(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.kind == Entry.Kind.STEP and entry.pk not in self.superseded]

    @cached_property
    def doubles(self) -> list[Entry]:
        """Steps about the place that two merged cases each recorded. They count once."""
        rule = self.book.correction
        kept: list[Entry] = []
        doubles: list[Entry] = []
        of_place = (one for one in self._recorded if one.party_id is None and not one.history)
        for entry in sorted(of_place, key=lambda one: one.happened_on):
            facts = (entry.name, entry.happened_on, entry.values)
            same = [one for one in kept if (one.name, one.happened_on, one.values) == facts]
            if entry.name == rule.found:
                # Until it has ended, a violation found on another day is the same violation.
                ends = [n for n, one in enumerate(kept, 1) if one.name in rule.claimed.event or self._confirms(one)]
                same += [one for one in kept[max(ends, default=0) :] if one.name == rule.found]
            (doubles if any(one.matter_id != entry.matter_id for one in same) else kept).append(entry)
        return doubles

    def _confirms(self, entry: Entry) -> bool:
        rule = self.book.correction.confirmed
        return entry.name in rule.event and all(entry.values.get(name) in held for name, held in rule.where.items())

    def party_of(self, entry: Entry) -> Party | None:
        return next((party for party in self.all_parties if party.pk == entry.party_id), None)

    def same_party(self, one: Party | None, other: Party | None) -> bool:
        return one is not None and other is not None and one.person_id == other.person_id

    def listed(self, party: Party | None) -> Party | None:
        """The row under which the case now lists this person, if it does."""
        return next((one for one in self.parties if self.same_party(one, party)), None)

    def steps_of(self, party: Party | None) -> list[Entry]:
        """The party's own steps, those about the place, and those of a permit that they hold."""
        return [one for one in self.steps if one.party_id is None or self.same_party(self._bound_by(one), party)]

    def _bound_by(self, step: Entry) -> Party | None:
        return self.holder if step.origin in self._of_the_permit else self.party_of(step)

    @cached_property
    def holder(self) -> Party | None:
        """In a permit's file: the applicant, or the last party to whom the permit passed."""
        changes = (one for one in self.steps if one.name in (NEW_HOLDER, NEW_OWNER))
        passed = sorted(changes, key=lambda one: one.happened_on)
        return self.listed(self.party_of(passed[-1])) if passed else next(iter(self.parties), None)

    def held_by(self, party: Party | None) -> Dossier:
        """As it would be once the permit had passed to ``party``."""
        passed = replace(self)
        vars(passed)["holder"] = self.listed(party)
        return passed

    @cached_property
    def _of_the_permit(self) -> set[Any]:
        """The origins of the steps that pass with a permit. Notices, orders and fines stay with whom they were for."""
        if self.matter.kind != Matter.Kind.PERMIT:
            return set()
        found = {one.origin for one in self.steps if of_the_permit(self.book, one.name)}
        while under := {one.origin for one in self.steps if one.answers in found} - found:
            found |= under
        return found

    def event(self, entry: Entry) -> Event:
        if entry not in self._events:
            self._events[entry] = self._read(entry)
        return self._events[entry]

    @cached_property
    def _events(self) -> dict[Entry, Event]:
        return {}

    def _read(self, entry: Entry) -> Event:
        fields, zone = self.book.events[entry.name].fields, self.book.zone
        values: dict[str, Value] = {
            name: read_value(fields[name], text, zone) if name in fields else text == "true"
            for name, text in entry.values.items()
        }
        at = entry.happened_at.astimezone(zone) if entry.happened_at else entry.happened_on
        links = (str(entry.origin), str(entry.answers or "") or None)
        known_by = None if entry.happened_at else self.first_recorded(entry).astimezone(zone)
        return Event(entry.name, at, values, *links, entry.history, known_by=known_by)

    def first_recorded(self, entry: Entry) -> datetime:
        """A correction that keeps a step's day must not move it among the others of that day."""
        if entry.supersedes_id is None:
            return entry.recorded_at
        same = (one for one in self.entries if (one.origin, one.happened_on) == (entry.origin, entry.happened_on))
        return min((one.recorded_at for one in same), default=entry.recorded_at)

    def case_for(self, party: Party | None, added: Iterable[Event] = (), without: Entry | None = None) -> Case:
        """The engine's input for ``party``, or for the place alone. ``added`` and ``without`` try out a change."""
        return replace(self._own_case(party, added, without), costs_decided=self._costs_decided(party, without))

    def _costs_decided(self, party: Party | None, without: Entry | None) -> dict[str, Decimal]:
        """The costs are one debt, so what one party has taken off them is taken off for all."""
        decisions = self.book.costs.revised_by if self.book.costs else ()
        decided: dict[str, Decimal] = {}
        for other in (one for one in self.parties if not self.same_party(one, party)):
            if days := [step.happened_on for step in self.steps_of(other) if step.name in decisions]:
                costs = compute_figures(self.book, self._own_case(other, (), without), max(days)).costs
                decided |= {key: min(sum_, decided.get(key, sum_)) for key, sum_ in (costs.decided if costs else ())}
        return decided

    def _own_case(self, party: Party | None, added: Iterable[Event], without: Entry | None) -> Case:
        events = [*(self.event(entry) for entry in self.steps_of(party) if entry != without), *added]
        known = {event.id for event in events}
        # A step whose counterpart was struck out is placed as if it had never named one.
        events = [one if one.answers in (None, *known) else replace(one, answers=None) for one in events]
        if party is None:
            return Case(events, closures=self.law.closures, readings=self.law.readings)
        return Case(
            events,
            respondent="state" if party.for_state else cast(Respondent, party.person.kind),
            violations=party.violations,
            prior_offenses=self._priors(party, events),
            closures=self.law.closures,
            readings=self.law.readings,
        )

    def _priors(self, party: Party, events: list[Event]) -> list[date]:
        """Offenses committed by the day this one was found. Of two cases from one day, the older is the prior."""
        counted = [event for event in events if not event.history]
        findings = [event for event in counted if event.name == self.book.correction.found]
        began = min((day_of(event.at) for event in findings or counted or events), default=self.matter.opened_on)
        own = [day for person, day in self.offenses if person == party.person_id and day <= began]
        return sorted(day for day in own if day < began or (party.person_id, day) not in self.from_later_cases)

    def docket(self, party: Party | None, as_of: Moment) -> Docket:
        return compute_docket(self.book, self.case_for(party), as_of, strict=False)

    def standing(self, party: Party | None, as_of: Moment) -> Standing:
        return standing_of(self.book, self.case_for(party), as_of)

    def figures(self, party: Party | None, as_of: Moment) -> Docket:
        """For a result that is compared or indexed, and whose working nobody reads."""
        return compute_figures(self.book, self.case_for(party), as_of)

    @property
    def sides(self) -> list[Party | None]:
        """Whose dockets the case has. Until it has a party, the place has one of its own."""
        return [*self.parties] or [None]

    def dockets(self, as_of: Moment) -> list[tuple[Party | None, Docket]]:
        return [(party, self.docket(party, as_of)) for party in self.sides]

    def fingerprint(self) -> str:
        """A hash of everything that the dockets are computed from."""
        cases = [{**vars(case), "closures": sorted(case.closures)} for case in map(self.case_for, self.sides)]
        return digest([self.matter.town.rulebook_id, cases])


def _by_family(heads: dict[int, list[int]], rows: Iterable[Any]) -> dict[int, list[Any]]:
    found = defaultdict(list)
    for row in rows:
        for head in heads[row.matter_id]:
            found[head].append(row)
    return found


def shared_costs(dockets: Iterable[tuple[Party | None, Docket]]) -> Costs | None:
    """The case's costs, which are collected once. Interest runs from each party's own notice, so the most governs."""
    found = {party: docket.costs for party, docket in dockets if docket.costs}
    most = max(found.values(), key=lambda costs: (costs.balance - costs.credit, costs.lien), default=None)
    if most and most.lien and len(found) > 1:
        owners = (costs for party, costs in found.items() if party and party.person_id == party.matter.place.owner_id)
        return replace(most, lien=next(owners, most).lien)
    return most
