"""What a dossier is read with. Each takes keys, of cases that the caller has already been allowed to see."""

from django.db.models import Q

from outfall.web.matters.models import Entry, Matter, Party, ProvenOffense
from outfall.web.places.models import PriorOffense
from outfall.web.towns.models import Closure
from outfall.web.towns.prepared import prepared


def of_family(matter: int) -> Q:
    """Rows of a case, and of those merged into it. Naming the town as well would have SQLite read all of its rows."""
    return Q(matter__in=Matter.objects.filter(Q(pk=matter) | Q(merged_into=matter)).values("pk"))


closures = prepared(lambda town: Closure.objects.filter(town=town).values_list("day", "reason"))
duplicates = prepared(lambda matters: Matter.objects.filter(merged_into__in=matters).select_related("place"))
parties = prepared(lambda family: Party.objects.filter(matter__in=family).select_related("person"))
entries = prepared(lambda family: Entry.objects.filter(matter__in=family).select_related("recorded_by"))
typed_offenses = prepared(
    lambda people: PriorOffense.objects.filter(person__in=people, struck_at=None).values_list("person", "committed_on")
)
proven_offenses = prepared(
    lambda people: ProvenOffense.objects.filter(person__in=people).values_list("person", "committed_on", "matter")
)
