"""Which outfalls' ranks may rest on what the log has gained, so that one closed case does not rank a town anew."""

from collections import defaultdict

from django.db.models import Q

from outfall.ms4.permits.schema import Permit
from outfall.web.assets.models import Asset
from outfall.web.complaints.models import Complaint
from outfall.web.fieldwork.models import Visit
from outfall.web.matters.models import Matter
from outfall.web.screening.models import Finding
from outfall.web.screening.ties import outfalls_near
from outfall.web.towns.access import Actor
from outfall.web.towns.models import LogEntry

BEARING = Q(action__in=["matter.change", "report.received"])
for _kind in ("import", "asset", "complaint", "property"):
    BEARING |= Q(action__startswith=f"{_kind}.")
MOST_ENTRIES, MOST_OUTFALLS = 200, 20


def touched(actor: Actor, permit: Permit, since: int) -> list[Asset] | None:
    """By the entries after number ``since``. None if it may be any of them."""
    entries = list(LogEntry.objects.visible_to(actor).filter(BEARING, number__gt=since)[: MOST_ENTRIES + 1])
    if len(entries) > MOST_ENTRIES or any(map(_is_sweeping, entries)):
        return None
    keys = defaultdict(set)
    for entry in entries:
        model, _, key = entry.subject.partition(":")
        keys[model].add(int(key))
    assets = Asset.objects.visible_to(actor)
    if assets.filter(pk__in=keys["assets.asset"], kind=Asset.Kind.OUTFALL).exists():
        return None  # It may now be the nearest to what counted against another.
    cases = keys["matters.matter"]
    cases.update(Matter.objects.filter(place__in=keys["places.property"]).values_list("pk", flat=True))
    cases.update(filter(None, Matter.objects.filter(pk__in=cases).values_list("merged_into", flat=True)))
    cases.update(Matter.objects.filter(merged_into__in=cases).values_list("pk", flat=True))
    complaints = Complaint.objects.filter(Q(pk__in=keys["complaints.complaint"]) | Q(matter__in=cases))
    spots = [*Matter.objects.filter(pk__in=cases).values_list("place__lon", "place__lat")]
    found = outfalls_near(actor, permit, [*spots, *complaints.values_list("lon", "lat")])
    for rows in (Finding.objects.filter(matter__in=cases), Visit.objects.filter(matter__in=cases)):
        found.update(filter(None, rows.values_list("asset", flat=True)))
    return list(assets.filter(pk__in=found)) if len(found) <= MOST_OUTFALLS else None


def _is_sweeping(entry: LogEntry) -> bool:
    """Whether something has left a place that the rows no longer tell."""
    kind, _, verb = entry.action.partition(".")
    if kind == "import" or not entry.subject or (kind == "property" and verb not in ("added", "edited")):
        return True
    changed = {one["field"] for one in entry.data.get("values", entry.data).get("changes", ()) if one["old"]}
    return not changed.isdisjoint({"kind"} if kind == "asset" else {"place", "lon", "lat"})
