"""GET of service requests, which takes no key."""

import re
from datetime import UTC, date, datetime, time, timedelta

from django.http import Http404
from django.utils import timezone

from outfall.readers.dates import read_moment
from outfall.readers.errors import InputError, quoted, within
from outfall.web.open311 import ids
from outfall.web.open311.calls import Answer, Call
from outfall.web.public.published import Published, published
from outfall.web.towns.models import Town

MOST = 1000
SPAN = timedelta(days=90)
_CLOCK_CHANGE = timedelta(hours=1)
# An offset's "+" that the client did not escape arrives as a space.
_LOST_PLUS = re.compile(r"(T[\d:.]+) (\d\d:?\d\d)$")


def many(call: Call) -> Answer:
    town = call.town()
    if asked := call.listed("service_request_id"):
        if len(asked) > MOST:
            raise InputError(f"Ask for at most {MOST:,} at a time.", field="service_request_id")
        return _answer(town, ids.find(town, asked))
    since, until = _window(call, town)
    services = call.listed("service_code") or None
    reports = published(town, services=services, since=since, until=until, is_open=_is_open(call), most=MOST)
    return _answer(town, ids.with_ids(town, reports))


def one(call: Call, given: str) -> Answer:
    town = call.town()
    if not (found := ids.find(town, [given])):
        raise Http404(f"service_request_id: There is no request {quoted(given)}, or it is not published.")
    return _answer(town, found)


def _is_open(call: Call) -> bool | None:
    wanted = {status.lower() for status in call.listed("status")}
    if unknown := wanted - {"open", "closed"}:
        raise InputError(f"{quoted(min(unknown))} is not a status. Use open or closed.", field="status")
    return "open" in wanted if len(wanted) == 1 else None


def _window(call: Call, town: Town) -> tuple[datetime, datetime]:
    """Both ends are included. One that is missing lies 90 days from the other."""
    (since, _), (until, last) = _moment(call, town, "start_date"), _moment(call, town, "end_date")
    if since is None:
        return (until or timezone.now()) - SPAN, last or timezone.now()
    if until is None or last is None:
        return since, since + SPAN
    if last < since:
        raise InputError("This is before start_date.", field="end_date")
    if until - since > SPAN + _CLOCK_CHANGE:
        raise InputError(f"This is more than {SPAN.days} days after start_date. Ask in parts.", field="end_date")
    return since, last


def _moment(call: Call, town: Town, name: str) -> tuple[datetime, datetime] | tuple[None, None]:
    """The first and last instant of the day or the second that is named."""
    if not (text := call.text(name)):
        return None, None
    with within(name):
        read: date = read_moment(_LOST_PLUS.sub(r"\1+\2", text), town.zone)
    if isinstance(read, datetime):
        return read.astimezone(UTC), read.astimezone(UTC).replace(microsecond=time.max.microsecond)
    first, last = (datetime.combine(read, clock, town.zone).astimezone(UTC) for clock in (time.min, time.max))
    return first, last


def _answer(town: Town, found: dict[str, Published]) -> Answer:
    return "service_requests", [
        {
            "service_request_id": request_id,
            "status": "open" if report.status.is_open else "closed",
            "status_notes": report.outcome or report.status.meaning,
            "service_name": report.service.name,
            "service_code": report.service.code,
            "description": report.description,
            "agency_responsible": town.department or town.name,
            "service_notice": None,
            "requested_datetime": report.received_at,
            "updated_datetime": report.updated_at,
            "expected_datetime": None,
            "address": report.place,
            "address_id": None,
            "zipcode": None,
            "lat": report.lat,
            "long": report.lon,
            "media_url": None,
        }
        for request_id, report in found.items()
    ]
