"""Practices with their owners and dates. It reads the index, and works out no docket."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from django.db.models import Exists, OuterRef, QuerySet

from outfall.web.assets.owners import listed_owners
from outfall.web.assets.parcels import parcels_of
from outfall.web.exports.layouts import Layout
from outfall.web.matters.models import Due, Matter
from outfall.web.permits.listing import permits
from outfall.web.towns.access import Actor
from outfall.web.upkeep.models import Practice
from outfall.web.upkeep.tasks import Dated, in_words

CERTIFY, REPAIR = "certify_maintenance", "repair"


@dataclass(frozen=True)
class Row:
    practice: Practice
    matter: Matter
    owner: str
    certification: Due | None
    repair: Due | None
    assessor: str
    """Whom the assessor's file names, if that is someone else."""

    @property
    def tasks(self) -> list[Dated]:
        """Nothing is awaited of a closed file, or of a practice that is gone."""
        return self.practice.tasks if self.matter.is_open and not self.practice.asset.retired else []

    @property
    def next_task(self) -> Dated | None:
        return min((one for one in self.tasks if one.due), key=_soonest, default=None)


@dataclass(frozen=True)
class Job:
    row: Row
    one: Dated


def _soonest(one: Dated) -> date:
    return one.due or date.max


def practices(actor: Actor) -> QuerySet[Practice]:
    """Those of a file with something overdue come first."""
    late = Exists(Due.objects.filter(matter=OuterRef("matter"), status="overdue"))
    rows = Practice.objects.visible_to(actor).select_related("asset", "matter").annotate(late=late)
    return rows.order_by("-late", "matter__place__address", "pk")


def rows_of(actor: Actor, found: Iterable[Practice]) -> list[Row]:
    batch = list(found)
    keys = [one.matter.going_on_id for one in batch]
    matters = permits(actor).in_bulk(set(keys))
    parcels = dict(zip(matters, parcels_of(actor, [one.place for one in matters.values()]), strict=True))
    rows = []
    for practice, key in zip(batch, keys, strict=True):
        matter = matters.get(key, practice.matter)
        owner = getattr(matter, "holder", None) or ""
        listed = listed_owners(parcel) if (parcel := parcels.get(key)) else []
        other = listed[0].name if listed and not any(one.is_named(owner) for one in listed) else ""
        rows.append(Row(practice, matter, owner, _next(matter, CERTIFY), _next(matter, REPAIR), other))
    return rows


def jobs(actor: Actor) -> list[Job]:
    """Every task, the earliest first and those with no date last."""
    found = [Job(row, one) for row in rows_of(actor, practices(actor)) for one in row.tasks]
    return sorted(found, key=lambda job: _soonest(job.one))


def _next(matter: Matter, clock: str) -> Due | None:
    return next((due for due in matter.dues.all() if due.clock == clock), None)


MAINTENANCE = Layout(
    "Maintenance",
    {
        "Practice": "practice.asset.name",
        "Kind": "practice.asset.type",
        "Place": "matter.place.address",
        "Permit": "matter.number",
        "Owner": "owner",
        "Assessor names instead": "assessor",
        "Next certification": "certification.day",
        "Repair due": "repair.day",
        "Overdue": lambda row: any(due and due.status == "overdue" for due in (row.certification, row.repair)),
        "Next task": "next_task.task.work",
        "Next task due": "next_task.due",
        "Schedule": lambda row: in_words(row.practice.schedule),
        "No longer there": "practice.asset.retired",
    },
    place="practice.asset",
    prepare=rows_of,
)
TASKS = Layout(
    "Maintenance tasks",
    {
        "Task": "one.task.work",
        "Due": "one.due",
        "Last done": "one.done",
        "How often": "one.task.often",
        "By whom": "one.task.by",
        "Practice": "row.practice.asset.name",
        "Place": "row.matter.place.address",
        "Permit": "row.matter.number",
        "Owner": "row.owner",
    },
    place="row.practice.asset",
)
