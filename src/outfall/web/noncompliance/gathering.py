"""Drawing up a town's list from its cases and permits."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from django.db.models import Exists, OuterRef, Q, QuerySet

from outfall.law import words
from outfall.law.calendar import DAY
from outfall.law.noncompliance import Lapse, lapses, openers
from outfall.law.permits import of_the_permit
from outfall.law.schema.noncompliance import NoncomplianceRule
from outfall.law.schema.permits import NEW_HOLDER, NEW_OWNER
from outfall.web.matters.dockets import Dossier, Law
from outfall.web.matters.index import refresh
from outfall.web.matters.models import Due, Entry, Matter, Party
from outfall.web.noncompliance.items import Evidence, Item
from outfall.web.noncompliance.models import Publication
from outfall.web.towns.access import Actor


def items_of(actor: Actor, publication: Publication) -> list[Item]:
    if not publication.is_draft or (rule := actor.town.rules.noncompliance) is None:
        return [Item.thawed(one) for one in publication.items]
    first, last, law = publication.first_day, publication.last_day, Law.of(actor.town)
    items: dict[tuple[int, str], Item] = {}
    for dossier in Dossier.each(actor.town, candidates(actor, first), law):
        for party, lapse in _by_party(actor, dossier, first, last):
            ground = rule.grounds[lapse.ground]
            new = Item(
                party.person_id, party.person.name, lapse.ground, ground.label, law.rulebook.section(ground.cite)
            )
            item = items.setdefault((party.person_id, lapse.ground), new)
            item.evidence.append(_evidence(rule, dossier, party, lapse))
    for item in items.values():
        item.evidence.sort(key=lambda one: (one.since, one.matter, one.label))
        item.decision = publication.decisions.get(item.key)
    return sorted(items.values(), key=lambda one: (one.name.casefold(), one.person, one.cite))


def candidates(actor: Actor, first: date) -> QuerySet[Matter]:
    """The files that can hold a lapse on or after ``first``.

    Each has a step that could start one, which is either still overdue or was ended since by a step or a closing.
    """
    refresh(actor.town, actor.now)
    selectors = openers(actor.town.rules)
    steps = Entry.objects.visible_to(actor).filter(kind=Entry.Kind.STEP, history=False)
    named = steps.filter(name__in={name for one in selectors for name in one.event}, superseded_by=None)
    keys = {
        merged_into or matter
        for matter, merged_into, name, values in named.values_list("matter", "matter__merged_into", "name", "values")
        if any(
            name in one.event and all(values.get(field) in (None, *held) for field, held in one.where.items())
            for one in selectors
        )
    }
    since = steps.filter(happened_on__gte=first)
    overdue = Due.objects.visible_to(actor).filter(matter=OuterRef("pk"), status="overdue", side="respondent")
    stirred = Q(pk__in=since.values("matter")) | Q(pk__in=since.values("matter__merged_into"))
    matters = Matter.objects.visible_to(actor).filter(stirred | Q(closed_on__gte=first) | Exists(overdue))
    return Matter.objects.filter(pk__in=keys.intersection(matters.values_list("pk", flat=True)))


def _by_party(actor: Actor, dossier: Dossier, first: date, last: date) -> Iterator[tuple[Party, Lapse]]:
    """A permit's duties pass with it, but each holder answers only for the days on which they held it."""
    holdings = _holdings(dossier)
    for party in dossier.parties:
        case, closed = dossier.case_for(party), dossier.matter.closed_on
        shared = holdings if party == dossier.holder else []
        found = lapses(dossier.book, case, actor.now, first, last, closed)
        yield from ((party, one) for one in found if not (shared and one.of_permit))
        for holder, start, end in shared:
            for one in lapses(dossier.book, case, actor.now, max(first, start), min(last, end), closed):
                if not one.of_permit:
                    continue
                doubts = list(one.doubts)
                if one.due and one.due < start:
                    doubts.append(f"It was already overdue when the permit passed to them on {words.day(start)}.")
                if end < min(last, one.done or last):
                    doubts.append(f"They held the permit through {words.day(end)}, and are counted only to that day.")
                yield holder, replace(one, doubts=tuple(doubts))


def _holdings(dossier: Dossier) -> list[tuple[Party, date, date]]:
    """Who held a permit that has changed hands, with their first and last day."""
    steps = sorted(dossier.steps, key=lambda one: one.happened_on)
    passed = [one for one in steps if one.name in (NEW_HOLDER, NEW_OWNER)]
    if dossier.matter.kind != Matter.Kind.PERMIT or not passed:
        return []
    own = (one for one in steps if one.party_id and one not in passed and of_the_permit(dossier.book, one.name))
    holders = [dossier.party_of(one) for one in (next(own, passed[0]), *passed)]
    starts = [date.min, *(one.happened_on for one in passed)]
    ends = [*(day - DAY for day in starts[1:]), date.max]
    return [(holder, start, end) for holder, start, end in zip(holders, starts, ends, strict=True) if holder]


def _evidence(rule: NoncomplianceRule, dossier: Dossier, party: Party, lapse: Lapse) -> Evidence:
    matter, doubts = dossier.matter, list(lapse.doubts)
    entries = {str(step.origin): str(step.pk) for step in dossier.steps}
    owns = party.role == Party.Role.OWNER or party.person_id == matter.place.owner_id
    if not (owns or lapse.of_permit or (matter.kind == Matter.Kind.PERMIT and party == dossier.holder)):
        doubts.append(f"Their role in {str(matter).lower()} is {party.get_role_display().lower()}. {rule.users}")
    return Evidence(
        matter=matter.pk,
        file=str(matter),
        place=matter.place.address,
        label=lapse.label,
        cite=dossier.book.section(lapse.cite),
        since=lapse.since,
        due=lapse.due,
        done=lapse.done,
        days_late=lapse.days_late,
        entry=entries.get(lapse.started_by or "", ""),
        ending_entry=entries.get(lapse.ended_by or "", ""),
        why=list(lapse.why),
        doubts=doubts,
    )
