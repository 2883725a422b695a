"""All that anyone at all may learn of a town's reports. Whatever answers a stranger reads nothing else."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import datetime, time

from django.db.models import Case, When

from outfall.web.public.models import Report
from outfall.web.public.services import Service
from outfall.web.public.status import CLOSED, RELATED, Status, status_of
from outfall.web.towns.models import Town

PIN_DECIMALS = 3
"""About a block, so that a pin dropped where the sender stood does not give their door."""


@dataclass(frozen=True)
class Published:
    """The three texts are staff's own, and are empty unless staff wrote them."""

    number: str
    service: Service
    status: Status
    received_at: datetime
    updated_at: datetime
    place: str
    description: str
    outcome: str
    lon: float | None
    lat: float | None


def published(
    town: Town,
    *,
    numbers: Collection[str] | None = None,
    services: Collection[str] | None = None,
    since: datetime | None = None,
    until: datetime | None = None,
    is_open: bool | None = None,
    most: int = 1000,
) -> list[Published]:
    """Latest first, in one query. ``since`` and ``until`` are about when each was received, and are included."""
    wanted = {
        "complaint__number__in": numbers,
        "service_code__in": services,
        "complaint__received_at__gte": since,
        "complaint__received_at__lte": until,
        "is_open": is_open,
    }
    rows = Report.objects.filter(town=town, is_published=True).alias(
        is_open=Case(When(CLOSED, then=False), default=True)
    )
    rows = rows.filter(**{lookup: value for lookup, value in wanted.items() if value is not None})
    return [_view(town, one) for one in rows.select_related(*RELATED).order_by("-serial")[:most]]


def progress(town: Town, report: Report) -> Published:
    """Its kind, status and times alone, for the program that sent a report which is not published."""
    return replace(_view(town, report), place="", description="", outcome="", lon=None, lat=None)


def _view(town: Town, report: Report) -> Published:
    complaint = report.complaint
    case = (complaint.duplicate_of or complaint).matter
    closed_on = case and case.going_on.closed_on
    changes = [report.updated_at, *([datetime.combine(closed_on, time(), town.zone)] if closed_on else [])]
    lon, lat = (
        round(degrees, PIN_DECIMALS) if report.public_pin and degrees is not None else None
        for degrees in (complaint.lon, complaint.lat)
    )
    return Published(
        report.number,
        report.service,
        status_of(complaint),
        (complaint.received_at or report.updated_at).astimezone(town.zone),
        max(changes).astimezone(town.zone),
        report.public_place,
        report.public_words,
        report.public_outcome,
        lon,
        lat,
    )
