"""What the town's records show of an applicant's failures to comply."""

from typing import NamedTuple

from django.db.models import QuerySet

from outfall.law import words
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.models import Due, Entry, Matter
from outfall.web.places.models import PriorOffense
from outfall.web.towns.prepared import prepared

_CAME_TO_NOTHING = (Matter.Outcome.NO_VIOLATION, Matter.Outcome.WITHDRAWN)


@prepared
def _findings(person: int, name: str) -> QuerySet[Entry]:
    theirs = Matter.objects.filter(parties__person=person, parties__removed=False).exclude(outcome__in=_CAME_TO_NOTHING)
    found = Entry.objects.filter(matter__in=theirs, kind=Entry.Kind.STEP, name=name, superseded_by=None)
    return found.select_related("matter__place", "matter__town").order_by("-happened_on")


@prepared
def _overdue(person: int) -> QuerySet[Due]:
    overdue = Due.objects.filter(party__person=person, side="respondent", status="overdue")
    return overdue.exclude(day=None).select_related("matter__place", "matter__town")


_priors = prepared(lambda person: PriorOffense.objects.filter(person=person, struck_at=None))


class Failure(NamedTuple):
    text: str
    url: str


def record_of(dossier: Dossier) -> list[Failure]:
    """Violations found, duties overdue and older offenses. No summary is quoted: it may be a complainant's words."""
    if (holder := dossier.holder) is None:
        return []
    first = {one.matter: one for one in _findings(holder.person_id, dossier.book.correction.found)}
    failures = [_in(matter, f"{one.title} on {words.long_day(one.happened_on)}") for matter, one in first.items()]
    for due in _overdue(holder.person_id):
        assert due.day
        failures.append(_in(due.matter, f"Not done by {words.long_day(due.day)}: {words.lower_first(due.label)}"))
    for prior in _priors(holder.person_id):
        text = words.sentence(f"Offense on {words.long_day(prior.committed_on)}: {prior.description}")
        failures.append(Failure(text, prior.get_absolute_url()))
    return failures


def _in(matter: Matter, what: str) -> Failure:
    return Failure(f"{what} ({words.lower_first(str(matter))}, {matter.place}).", matter.get_absolute_url())
