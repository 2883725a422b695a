"""The log, as the annual report and the dashboard read it."""

from datetime import date

from django.db.models import QuerySet

from outfall.web.activities.models import STANDING, Activity, Opening
from outfall.web.towns.access import Actor


def logged(actor: Actor, kind: str, first: date, last: date) -> QuerySet[Activity]:
    """The entries of one kind that count in a period, both days included, earliest first."""
    found = Activity.objects.visible_to(actor).filter(STANDING, kind=kind, day__range=(first, last))
    return found.order_by("day", "pk")


def opening(actor: Actor) -> Opening:
    """Empty and unsaved, until the town has entered its opening totals."""
    return Opening.objects.visible_to(actor).first() or Opening(town=actor.town)
