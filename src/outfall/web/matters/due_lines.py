"""Today's dates as they are shown. A large town has hundreds, too many to make each a row with its case and party."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from django.urls import reverse

from outfall.law import words
from outfall.web.matters.models import Due
from outfall.web.towns.access import Actor
from outfall.web.towns.prepared import prepared

_rows = prepared(
    lambda keys: (
        Due.objects.filter(pk__in=keys)
        .order_by()
        .values_list(
            *("pk", "matter", "label", "is_right", "day", "at", "opens_at", "matter__place__address"),
            *("matter__assignee__name", "party", "party__person", "party__person__name"),
        )
    )
)


class Whose(NamedTuple):
    person_id: int
    name: str


class Line(NamedTuple):
    matter_id: int
    label: str
    heading: str
    url: str
    place: str
    party: Whose | None
    assignee: str
    day: str
    deadline: str
    relative: str
    has_hour: bool
    not_before: str


def lines_of(actor: Actor, keys: Iterable[int]) -> dict[int, Line]:
    """By key. One that was rebuilt a moment ago, under another key, is missing."""
    lines, zone, now = {}, actor.town.zone, actor.now
    start, _, end = reverse("matters:case", args=[actor.town.slug, 0]).rpartition("0")
    for key, case, label, is_right, day, at, opens_at, place, assignee, party, person, name in _rows(list(keys)):
        moment = at.astimezone(zone) if at else day
        deadline = words.deadline(moment) if moment else ""
        lines[key] = Line(
            matter_id=case,
            label=label,
            heading=f"Last day to {label[:1].lower()}{label[1:]}" if is_right else label,
            url=f"{start}{case}{end}#party-{party}" if party else f"{start}{case}{end}",
            place=place,
            party=Whose(person, name) if party else None,
            assignee=assignee or "Nobody",
            day=words.when(day) if day else "",
            deadline=deadline[:1].upper() + deadline[1:],
            relative=words.relative(moment, now) if moment else "",
            has_hour=isinstance(moment, datetime),
            not_before=words.deadline(opens_at.astimezone(zone)) if opens_at and opens_at > now else "",
        )
    return lines
