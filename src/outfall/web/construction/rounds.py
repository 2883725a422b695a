"""The sites on a phone's list."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, Subquery
from django.urls import reverse

from outfall.law.schema.construction import ARRANGED, INSPECTED
from outfall.web.construction.checklist import PASSED
from outfall.web.construction.index import refresh_sites
from outfall.web.construction.models import SiteRow
from outfall.web.fieldwork.questions import PREFIX
from outfall.web.matters.models import OPEN, Due, Entry, Matter
from outfall.web.towns.access import Actor


class SiteVisit(NamedTuple):
    matter: Matter
    why: list[str]
    late: bool
    forms: list[dict[str, object]]


def site_visits(actor: Actor, most: int) -> Iterator[SiteVisit]:
    """Sites being built on, and those with an inspection arranged. Finished ones are passed over unread."""
    book = actor.town.rules
    if (rule := book.construction) is None:
        return
    steps = Entry.objects.filter(matter=OuterRef("pk"), kind=Entry.Kind.STEP, superseded_by=None)
    finished = steps.filter(name=INSPECTED, values__kind=rule.in_order[-1], values__result=PASSED)
    arranged = Due.objects.filter(matter=OuterRef("pk"), clock__in=book.started_by([ARRANGED]))
    files = Matter.objects.visible_to(actor).filter(OPEN, kind=Matter.Kind.PERMIT)
    files = files.filter(Q(Exists(arranged)) | Q(Exists(steps.filter(name__in=rule.active.event)), ~Exists(finished)))
    refresh_sites(actor, files)
    rows = SiteRow.objects.visible_to(actor).filter(matter__in=files).select_related("matter__place")
    last = Entry.objects.filter(matter=OuterRef("matter")).order_by("-recorded_at").values("recorded_at")[:1]
    kinds = book.events[INSPECTED].fields["kind"].choices
    for row in rows.defer("matter__search_text").order_by(Subquery(last).desc(), "matter_id")[:most]:
        if row.why:
            matter, late = row.matter, (row.first_day or date.max) < actor.today
            matter.town = actor.town
            forms = [_form(actor, matter, kinds[kind], kind) for kind in row.arranged]
            yield SiteVisit(matter, row.why, late, forms or [_form(actor, matter, "Inspect the site", "")])


def _form(actor: Actor, matter: Matter, label: str, kind: str) -> dict[str, object]:
    href = f"{reverse('construction:inspect', args=[actor.town.slug])}?permit={matter.pk}{kind and f'&kind={kind}'}"
    return {"href": href, "label": label, "due": True, "start": {f"{PREFIX}kind": kind} if kind else {}}
