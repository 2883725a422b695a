"""What the panels on practices draw on."""

from django import template

from outfall.web.assets.models import Asset
from outfall.web.matters.index import refresh
from outfall.web.matters.queries import of_family
from outfall.web.permits.state import Permit
from outfall.web.towns.access import Actor
from outfall.web.towns.prepared import prepared
from outfall.web.upkeep.listing import Row, practices, rows_of
from outfall.web.upkeep.models import Practice
from outfall.web.upkeep.planned import still_planned

register = template.Library()
register.simple_tag(still_planned)
_practices = prepared(lambda case: Practice.objects.filter(of_family(case)).select_related("asset").order_by("pk"))


@register.simple_tag
def practices_of(permit: Permit) -> list[Practice]:
    return _practices(permit.matter.pk)


@register.simple_tag
def upkeep_of(actor: Actor, asset: Asset) -> Row | None:
    if not (found := list(practices(actor).filter(asset=asset))):
        return None
    refresh(actor.town, actor.now)
    return rows_of(actor, found)[0]


@register.simple_tag
def awaited(permit: Permit) -> set[str]:
    """The clocks that are running or overdue."""
    return {clock.id for clock in permit.docket.clocks if clock.status in ("open", "overdue")}
