"""The complaints that residents sent here."""

from collections.abc import Iterator

from django.db.models import QuerySet
from django.urls import reverse

from outfall.law import words
from outfall.web.complaints.models import WAITING, Complaint
from outfall.web.matters.agenda import Duty
from outfall.web.towns.access import Actor


def reports(actor: Actor) -> QuerySet[Complaint]:
    """By the report's town, so that SQLite starts from the few reports and not from every complaint on file."""
    found: QuerySet[Complaint] = Complaint.objects.filter(report__town=actor.town)
    return found


def for_listing(rows: QuerySet[Complaint]) -> QuerySet[Complaint]:
    return rows.select_related("report", "matter", "duplicate_of").defer("matter__search_text").order_by("-pk")


def duties(actor: Actor) -> Iterator[Duty]:
    """So that the morning digest tells of them. No law sets a day, so it is always today's and never overdue."""
    if waiting := reports(actor).filter(WAITING).count():
        label = f"Read {words.count(waiting, 'report')} from residents"
        yield Duty("residents-reports", label, actor.today, reverse("complaints:inbox", args=[actor.town.slug]))
