"""The ids of service requests.

A report's number can be guessed, so it finds only what is published. A report that a program sent has a longer id,
its number and 80 bits, which also finds its status while it is not published.
"""

import re
from collections.abc import Collection
from hashlib import sha256
from hmac import compare_digest

from django.db.models import QuerySet

from outfall.web.public.models import Report
from outfall.web.public.published import Published, progress, published
from outfall.web.public.status import RELATED
from outfall.web.towns.models import Town

_ID = re.compile(r"(R-\d{1,9})(?:-[0-9A-F]{20})?", re.ASCII)


def id_of(report: Report) -> str:
    """A one-way hash of the seed, from which the sender's own link cannot be worked out."""
    return f"{report.number}-{sha256(f'open311:{report.seed}'.encode()).hexdigest()[:20].upper()}"


def with_ids(town: Town, reports: list[Published]) -> dict[str, Published]:
    """Each under the id that its program was given, so that the program knows it for its own."""
    sent = _from_programs(town, [one.number for one in reports]).only("serial", "seed")
    longer = {one.number: id_of(one) for one in sent}
    return {longer.get(one.number, one.number): one for one in reports}


def find(town: Town, ids: Collection[str]) -> dict[str, Published]:
    """In the order asked for. An id that finds nothing is left out, whatever the reason."""
    asked = {match[0]: match[1] for one in ids if (match := _ID.fullmatch(one.upper()))}
    shown = {one.number: one for one in published(town, numbers=asked.values())}
    sent = {one.number: one for one in _from_programs(town, asked.values()).select_related(*RELATED)}
    found = {}
    for given, number in asked.items():
        if given == number and number in shown:
            found[id_of(sent[number]) if number in sent else number] = shown[number]
        elif number in sent and compare_digest(given, id_of(sent[number])):
            found[given] = shown.get(number) or progress(town, sent[number])
    return found


def _from_programs(town: Town, numbers: Collection[str]) -> QuerySet[Report]:
    serials = [int(number.removeprefix("R-")) for number in numbers]
    return Report.objects.filter(town=town, serial__in=serials).exclude(via="")
