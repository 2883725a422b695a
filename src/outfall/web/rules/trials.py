"""Trying a change of closures, readings or rules on the cases, with no more work than it takes."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import replace
from datetime import date, datetime
from typing import NamedTuple, Self, TypeVar

from django.db.models import Q, QuerySet
from django.db.models.functions import Coalesce

from outfall.web.matters.dockets import Dossier, Law
from outfall.web.matters.index import refresh
from outfall.web.matters.models import OPEN, Matter, Party
from outfall.web.matters.staleness import live
from outfall.web.rules.effects import Difference, Dockets, Effects, at_stake, differences
from outfall.web.towns.access import Actor
from outfall.web.towns.log import changed_since, length
from outfall.web.ui.lists import among

Key = TypeVar("Key", bound=Hashable)
Offenses = Counter[tuple[int, date]]
"""By person."""

_GOING_ON = Coalesce("matter__merged_into", "matter")


class _Tried(NamedTuple):
    stamp: object
    proved: Offenses
    proves: Offenses
    """Before the change and after it."""
    people: set[int]
    found: list[Difference] | None
    """None for a closed case."""
    with_priors: dict[object, list[Difference]]
    """What is found once the change has given its parties other prior offenses."""


class _Watched(Mapping[Key, str]):
    """A town's closures or readings, which note whether anyone asks for what ``proposed`` has otherwise."""

    def __init__(self, in_force: Mapping[Key, str], proposed: Mapping[Key, str]) -> None:
        self.in_force, self.proposed, self.mattered = in_force, proposed, False

    def __getitem__(self, key: Key) -> str:
        self.mattered |= self.in_force.get(key) != self.proposed.get(key)
        return self.in_force[key]

    def __iter__(self) -> Iterator[Key]:
        self.mattered |= self.in_force != self.proposed
        return iter(self.in_force)

    def __len__(self) -> int:
        return len(list(iter(self)))


def effects_of(actor: Actor, law: Law, at: datetime | None = None) -> Effects:
    """Each open case that would read differently under ``law``, now or ``at`` a later time. Saves only the index."""
    return Trial(actor, law, at).run().effects


class Trial:
    """It can be run again while the law in force stays the same, and then tries only the cases that have changed."""

    effects: Effects

    def __init__(self, actor: Actor, law: Law, at: datetime | None) -> None:
        self.actor, self.in_force, self.law, self.at = actor, Law.of(actor.town), law, at or actor.now
        self._tried: dict[int, _Tried] = {}
        self._logged = length(actor)

    def run(self) -> Self:
        since, self._logged = self._logged, length(self.actor)
        written = Matter.objects.filter(among(changed_since(self.actor, since, Matter))).order_by()
        for key in written.values_list(Coalesce("merged_into", "pk"), flat=True):
            self._tried.pop(key, None)
        refresh(self.actor.town, self.actor.now, live)
        stamps = self._stamps()
        self._tried = {key: one for key, one in self._tried.items() if one.stamp == stamps.get(key)}
        for dossier in self._dossiers(stamps.keys() - self._tried.keys()):
            self._tried[dossier.matter.pk] = self._try(dossier, stamps[dossier.matter.pk])
        found = {key: one.found for key, one in self._tried.items() if one.found is not None} | self._with_priors()
        changed = Matter.objects.filter(among([key for key, one in found.items() if one])).defer("search_text")
        self.effects = Effects(len(found), [(one, found[one.pk]) for one in changed.select_related("town", "place")])
        return self

    def _cases(self) -> QuerySet[Matter]:
        """A closed case bears on an open one only through someone whom both name."""
        still_open = Matter.objects.visible_to(self.actor).filter(OPEN)
        named = Party.objects.filter(Q(matter__in=still_open) | Q(matter__merged_into__in=still_open)).values("person")
        shared = Party.objects.filter(person__in=named).values(case=_GOING_ON)
        return at_stake(self.actor).filter(OPEN | Q(pk__in=shared)).order_by()

    def _stamps(self) -> dict[int, object]:
        """For each case to try, what can change with no entry of its own."""
        fingerprints = dict(self._cases().values_list("pk", "fingerprint"))
        cases = Matter.objects.filter(among(fingerprints)).values("pk")
        family = Matter.objects.filter(Q(pk__in=cases) | Q(merged_into__in=cases)).values("pk")
        people = defaultdict(list)
        for key, *person in Party.objects.filter(matter__in=family).values_list(_GOING_ON, "person", "person__name"):
            people[key].append(person)
        return {key: (fingerprint, people[key]) for key, fingerprint in fingerprints.items()}

    def _dossiers(self, keys: set[int]) -> Iterator[Dossier]:
        return Dossier.each(self.actor.town, Matter.objects.filter(among(keys)), self.in_force)

    def _try(self, dossier: Dossier, stamp: object) -> _Tried:
        """A docket that asked for nothing that differs would be worked out just the same."""
        readings = _Watched(self.in_force.readings, self.law.readings)
        closures = _Watched(self.in_force.closures, self.law.closures)
        before = self._dockets(replace(dossier, law=Law(self.in_force.rulebook, readings, closures)))
        differs = readings.mattered or closures.mattered or self.law.rulebook is not self.in_force.rulebook
        after = self._dockets(replace(dossier, law=self.law)) if differs else before
        found = differences(dossier, self.law, before, after) if dossier.matter.is_open else None
        return _Tried(stamp, _proven(before), _proven(after), {one.person_id for one in dossier.parties}, found, {})

    def _with_priors(self) -> dict[int, list[Difference]]:
        """An offense that becomes proven or unproven in one case is a prior offense in the person's others."""
        lost = Counter(offense for one in self._tried.values() for offense in one.proved)
        gained = Counter(offense for one in self._tried.values() for offense in one.proves)
        moved = {person for person, _ in (gained - lost) + (lost - gained)}
        again = {key for key, one in self._tried.items() if one.found is not None and one.people & moved}
        found = {}
        for dossier in self._dossiers(again):
            one = self._tried[dossier.matter.pk]
            offenses = Counter(dossier.offenses) + (gained - one.proves) - (lost - one.proved)
            own = tuple(sorted(offense for offense in offenses.elements() if offense[0] in one.people))
            if (priors := (own, frozenset(dossier.from_later_cases))) not in one.with_priors:
                after = self._dockets(replace(dossier, law=self.law, offenses=list(own)))
                one.with_priors[priors] = differences(dossier, self.law, self._dockets(dossier), after)
            found[dossier.matter.pk] = one.with_priors[priors]
        return found

    def _dockets(self, dossier: Dossier) -> Dockets:
        return [(party, dossier.figures(party, self.at)) for party in dossier.sides]


def _proven(dockets: Dockets) -> Offenses:
    return Counter({(party.person_id, day) for party, docket in dockets if party for day in docket.proven_offenses})
