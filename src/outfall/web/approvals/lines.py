"""The register in little: enough of each record to count, narrow and order it without working its case out again."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date, datetime
from typing import NamedTuple, Self
from uuid import UUID

from django.db.models.functions import Coalesce

from outfall.law.approvals import State, approval_events
from outfall.law.calendar import DAY
from outfall.law.timeline import end_of
from outfall.web.approvals.records import STATES, OnFile, on_file
from outfall.web.matters.models import Entry
from outfall.web.matters.recalled import Recalled
from outfall.web.towns.access import Actor


class Line(NamedTuple):
    case: int
    origin: UUID
    party: int | None
    kind: str
    state: State
    day: date
    recorded_at: datetime
    until: datetime | None
    """When its first or last day may next change its state."""

    @classmethod
    def of(cls, record: OnFile) -> Self:
        approval, entry, today = record.approval, record.entry, record.now.date()
        eve = approval.first_day - DAY if approval.first_day > today else None
        last = min((day for day in (eve, approval.last_day) if day and today <= day < date.max), default=None)
        names = (record.matter.pk, entry.origin, record.party.pk if record.party else None, approval.kind)
        until = end_of(last, approval.book.zone) if last else None
        return cls(*names, record.state, entry.happened_on, entry.recorded_at, until)

    @property
    def rank(self) -> tuple[int, int, datetime]:
        """What matters now first, and the newest day first within each state."""
        return list(STATES).index(self.state), -self.day.toordinal(), self.recorded_at


def _lines_of(actor: Actor, cases: list[int]) -> dict[int, list[Line]]:
    found = defaultdict(list)
    for record in on_file(actor.town, actor.now, cases=cases):
        found[record.matter.pk].append(Line.of(record))
    return found


_lines = Recalled(_lines_of, lambda line: line.until)


def every_line(actor: Actor) -> list[Line]:
    steps = Entry.objects.visible_to(actor).filter(name__in=approval_events(actor.town.rules)).order_by()
    return _lines.of(actor, set(steps.values_list(Coalesce("matter__merged_into", "matter"), flat=True)))


def records_of(actor: Actor, lines: Sequence[Line]) -> list[OnFile]:
    """In the same order."""
    found = {Line.of(one)[:4]: one for one in on_file(actor.town, actor.now, cases={line.case for line in lines})}
    return [found[line[:4]] for line in lines if line[:4] in found]
