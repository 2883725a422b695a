"""What the Field list and the list of bonds read instead of dockets. A row is rebuilt when it is next wanted."""

from collections.abc import Iterator
from datetime import date

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.text import Truncator

from outfall.law import words
from outfall.law.timeline import end_of
from outfall.law.values import day_of
from outfall.web.construction.bonds import Bond, bonds_of
from outfall.web.construction.checklist import FAILED
from outfall.web.construction.models import BondRow, SiteRow
from outfall.web.construction.site import Site
from outfall.web.matters.index import refresh
from outfall.web.matters.models import Matter
from outfall.web.permits.state import Permit
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import locked

_LONGEST_LINE = 600
_FIGURES = ("posted_on", "form_approved", "expires", "state", "expired", "amount", "released", "drawn", "balance")


def refresh_sites(actor: Actor, files: QuerySet[Matter]) -> None:
    """Gives each of ``files`` a row that is up to date."""
    refresh(actor.town, actor.now, lambda: Q(pk__in=files.values("pk")))
    same = {"matter": OuterRef("pk"), "fingerprint": OuterRef("fingerprint"), "version": OuterRef("version")}
    current = SiteRow.objects.filter(Q(stale_at=None) | Q(stale_at__gt=actor.now), **same)
    for pk in list(files.filter(~Exists(current)).values_list("pk", flat=True)):
        with locked(actor.town):
            matter = Matter.objects.visible_to(actor).select_related("place").get(pk=pk)
            matter.town = actor.town
            _rebuild(Site(Permit.load(actor, matter)))


def _rebuild(site: Site) -> None:
    permit, matter, bonds = site.permit, site.permit.matter, bonds_of(site)
    dates = {one.kind: one.arranged.values["date"] for one in site.inspections if one.arranged}
    ends = [end_of(one.expires, permit.book.zone) for one in bonds if one.expires and one.state == "Held"]
    SiteRow.objects.filter(matter=matter).delete()
    row = SiteRow.objects.create(
        town=matter.town,
        matter=matter,
        holder=permit.holder,
        fingerprint=matter.fingerprint,
        version=matter.version,
        stale_at=min(filter(None, [permit.docket.changes_at, *ends]), default=None),
        why=(list(_why(site)) or ["Under construction"]) if dates or site.works.active else [],
        arranged=list(dates),
        first_day=min((day_of(one) for one in dates.values() if isinstance(one, date)), default=None),
    )
    BondRow.objects.bulk_create(_bond_row(row, one) for one in bonds)


def _bond_row(site: SiteRow, bond: Bond) -> BondRow:
    facts = {name: bond.said.get(name, "") for name in ("security", "issuer", "number")}
    facts |= {name: getattr(bond, name) for name in _FIGURES}
    return BondRow(town=site.town, site=site, subdivision=bool(bond.posted.values["subdivision"]), **facts)


def _why(site: Site) -> Iterator[str]:
    """All that an inspector with no signal will know of the site."""
    book = site.permit.book
    for one in site.inspections:
        if one.arranged:
            meet = f", with {contact}" if (contact := one.arranged.shown(book, "contact")) else ""
            yield f"{one.label} arranged for {one.arranged.shown(book, 'date')}{meet}"
        elif one.result == FAILED:
            yield f"{one.label} failed on {words.when(day_of(one.held[0][0].at))}"
    for notice in site.notices:
        if not notice.corrected:
            by = f" by {words.when(notice.clock.due)}" if notice.clock and notice.clock.due else ""
            lead = "Reported corrected" if notice.reported else f"To be corrected{by}"
            items = (line.removeprefix("- ") for line in str(notice.event.values["deficiencies"]).splitlines())
            yield Truncator(f"{lead}: {' '.join(items)}").chars(_LONGEST_LINE)
    yield from (f"{one.label}: {words.deadline(one.due)}" for one in site.dates if one.due)
    for approval in site.permit.events(*site.rule.approvals):
        yield f"{book.events[approval.name].label}: {approval.shown(book, 'what')}"
