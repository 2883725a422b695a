"""What is on file, read from the entries themselves. It counts whether its case is open, closed or merged."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from django.db.models import Q, QuerySet
from django.db.models.functions import Coalesce

from outfall.law import words
from outfall.law.approvals import Approval, State, approval_events, approvals_in
from outfall.law.schema.approvals import CONDITIONS, SOURCE, STARTS, SUBJECT, UNTIL
from outfall.law.values import show_value
from outfall.web.matters.dockets import Dossier, Law
from outfall.web.matters.models import Entry, Matter, Party
from outfall.web.places.models import Property
from outfall.web.towns.models import Town
from outfall.web.towns.prepared import prepared
from outfall.web.ui.lists import among

STATES: dict[State, tuple[str, str]] = {
    "requested": ("Awaits an answer", "today"),
    "in_force": ("In force", "met"),
    "coming": ("Not yet in force", "open"),
    "expired": ("Expired", "lapsed"),
    "ended": ("Revoked or ended", "moot"),
    "denied": ("Denied", "moot"),
    "withdrawn": ("Withdrawn", "moot"),
    "defective": ("Does not stand", "late"),
}
"""The words and the look of each, in the order in which lists show them."""
CURRENT: tuple[State, ...] = ("requested", "in_force", "coming")


@dataclass(frozen=True)
class OnFile:
    approval: Approval
    entry: Entry
    matter: Matter
    """The case that goes on, if the entry's own was merged into another."""
    party: Party | None
    now: datetime

    def __str__(self) -> str:
        return f"{self.approval.label} of {words.day(self.entry.happened_on)} ({words.lower_first(str(self.matter))})"

    @property
    def url(self) -> str:
        return f"{self.matter.get_absolute_url()}#approval-{self.entry.origin}"

    @property
    def place(self) -> Property:
        return self.entry.matter.place

    @cached_property
    def state(self) -> State:
        return self.approval.state(self.now)

    @property
    def is_current(self) -> bool:
        return self.state in CURRENT

    @property
    def badge(self) -> tuple[str, str]:
        (label, style), rule, ending = STATES[self.state], self.approval.rule, self.approval.ending
        if self.state == "in_force" and (self.doubts or (rule.answers and not rule.excuses)):
            style = "today"
        return ending.rule.label if ending and self.state == "ended" else label, style

    @property
    def covers(self) -> str:
        return self.approval.step.event.shown(self.approval.book, SOURCE)

    @property
    def details(self) -> list[tuple[str, str]]:
        """The fields that have no place of their own on a page."""
        step, asked = self.approval.step, self.approval.rule.requested_by
        placed = (SOURCE, SUBJECT, CONDITIONS, STARTS, UNTIL, *(asked.where if asked else ()))
        # A flag may have been answered anew since, and ``says`` has the latest.
        fields = {name: rule for name, rule in step.rule.fields.items() if name not in placed and rule.type != "flag"}
        shown = ((rule.label, step.event.shown(self.approval.book, name)) for name, rule in fields.items())
        return [(label, value) for label, value in shown if value]

    @property
    def says(self) -> list[tuple[str, str]]:
        """The questions about a discharge that its kind can answer, and what this one says to each."""
        facts, known = self.approval.book.discharges.facts, self.approval.answers(self.now)
        names = () if self.approval.is_request else dict.fromkeys(one.fact for one in self.approval.rule.answers)
        return [
            (facts[name].label, show_value(facts[name], known[name]) if name in known else "not on file")
            for name in names
        ]

    @property
    def doubts(self) -> list[tuple[str, str]]:
        return [(question, answer) for question, answer in self.says if answer in ("no", "not on file")]


def on_file(
    town: Town, now: datetime, place: Property | None = None, cases: Collection[int] | None = None
) -> list[OnFile]:
    """The town's records, one property's or those of some cases, oldest first."""
    book, now, found = town.rules, now.astimezone(town.zone), []
    for dossier in files_with(town, approval_events(book), place, cases):
        by_id = {str(entry.origin): entry for entry in dossier.entries}
        for party in dossier.sides:
            for approval in approvals_in(book, dossier.case_for(party), now):
                found.append(OnFile(approval, by_id[approval.step.event.id or ""], dossier.matter, party, now))
    here = [one for one in found if place is None or place.pk in (one.place.pk, one.matter.place_id)]
    return sorted(here, key=lambda one: (one.entry.happened_on, one.entry.recorded_at))


def _steps(which: Q) -> QuerySet[Entry]:
    entries = Entry.objects.filter(which, kind=Entry.Kind.STEP, superseded_by=None)
    related = entries.select_related("matter__place", "matter__merged_into__place", "party__person")
    return related.defer("matter__search_text", "matter__merged_into__search_text")


def _at(place: int) -> Q:
    """Once cases are merged, a record may be on one of them and its revocation on another."""
    mains = Matter.objects.filter(place=place).values(main=Coalesce("merged_into", "pk"))
    return Q(matter__in=Matter.objects.filter(Q(pk__in=mains) | Q(merged_into__in=mains)).values("pk"))


_named_at = prepared(lambda place: Entry.objects.filter(_at(place)).order_by().values_list("matter", "name"))
_steps_of = prepared(lambda cases: _steps(Q(matter__in=cases)))


def files_with(
    town: Town, events: Collection[str], place: Property | None = None, only: Collection[int] | None = None
) -> Iterator[Dossier]:
    """Each case that has such steps, with those steps alone."""
    cases: dict[Matter, list[Entry]] = defaultdict(list)
    if place:
        found = _steps_of(sorted({case for case, name in _named_at(place.pk) if name in events}))
        entries = [entry for entry in found if entry.name in events]
    elif only is not None:
        mains = Matter.objects.filter(among(only)).values("pk")
        family = Matter.objects.filter(Q(pk__in=mains) | Q(merged_into__in=mains)).values("pk")
        entries = list(_steps(Q(matter__in=family, name__in=events)))
    else:
        entries = list(_steps(Q(town=town, name__in=events)))
    for entry in entries:
        cases[entry.matter.going_on].append(entry)
    if not cases:
        return
    law = Law.of(town)
    for matter, own in cases.items():
        matter.town = town
        parties = list({entry.party for entry in own if entry.party})
        yield Dossier(matter, law, [matter], own, parties, [], set())


def in_order(records: list[OnFile]) -> list[OnFile]:
    """What matters now first, and the newest first within each state."""
    return sorted(records, key=lambda one: (list(STATES).index(one.state), -one.entry.happened_on.toordinal()))
