"""Rate limits. They are in the database, so that they outlast a restart and hold across servers."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from ipaddress import IPv6Address, IPv6Network, ip_address
from math import ceil

from django.conf import settings
from django.db.models import Count, Min
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from outfall.law import words
from outfall.readers.errors import InputError
from outfall.web.public.models import Use
from outfall.web.towns.acting import locked
from outfall.web.towns.models import Town

HOUR, DAY = timedelta(hours=1), timedelta(days=1)


@dataclass(frozen=True)
class Limit:
    name: str
    most: int
    period: timedelta
    cause: str
    """The sentence that begins its refusal."""


class TooMany(InputError):
    def __init__(self, limit: Limit, wait: timedelta) -> None:
        self.wait_seconds = ceil(wait.total_seconds())
        minutes = ceil(self.wait_seconds / 60)
        later = words.count(minutes, "minute") if minutes < 120 else words.count(ceil(minutes / 60), "hour")
        super().__init__(f"{limit.cause} Call the office, or try again in {later}.")


def spend(town: Town, limit: Limit, who: str, now: datetime) -> None:
    """Count one use by ``who``, or raise TooMany. Within an action that fails, the use is taken back with the rest."""
    key = salted_hmac("outfall.limit", f"{town.pk}:{limit.name}:{who}", algorithm="sha256").hexdigest()
    with locked(town):
        uses = Use.objects.filter(town=town)
        uses.filter(counts_until__lte=now).delete()
        spent = uses.filter(key=key).aggregate(count=Count("pk"), first=Min("counts_until"))
        if spent["count"] >= limit.most:
            raise TooMany(limit, spent["first"] - now)
        Use.objects.create(town=town, key=key, counts_until=now + limit.period)


def sender_of(request: HttpRequest) -> str:
    """The caller's network address. A proxy on this machine, or the trusted one, is believed for its own entry."""
    given = str(request.META.get("REMOTE_ADDR", ""))
    if given in ("127.0.0.1", "::1", settings.TRUSTED_PROXY):
        given = request.headers.get("X-Forwarded-For", "").rpartition(",")[2].strip() or given
    try:
        address = ip_address(given)
    except ValueError:
        return given
    if not isinstance(address, IPv6Address):
        return given
    # One household holds a whole /64.
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
