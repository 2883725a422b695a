from typing import Any

from django import template

from outfall.web.matters.models import Matter, Party
from outfall.web.matters.queries import of_family
from outfall.web.portal.arrivals import arrivals_in, may_meet
from outfall.web.portal.links import why_ended
from outfall.web.portal.models import Arrival, Link
from outfall.web.spills.phones import Phone
from outfall.web.towns.address import public_address
from outfall.web.towns.models import Town
from outfall.web.towns.prepared import prepared

register = template.Library()
_links = prepared(
    lambda case: Link.objects.filter(of_family(case)).select_related("town", "matter", "party__person", "party__matter")
)
_waiting = prepared(lambda town: arrivals_in(Town(pk=town)).filter(state=Arrival.State.WAITING))


@register.filter
def dialed(phone: str) -> str:
    return Phone(phone).link


@register.simple_tag(takes_context=True)
def waiting_arrivals(context: template.Context) -> list[Arrival]:
    """Read once a request, however many dates ask."""
    request = context["request"]
    if not hasattr(request, "waiting_arrivals"):
        request.waiting_arrivals = _waiting(request.actor.town.pk)
    return list(request.waiting_arrivals)


@register.inclusion_tag("portal/caution.html", takes_context=True)
def arrival_caution(context: template.Context, case_id: int, party: Party | None, label: str) -> dict[str, Any]:
    town = context["town"]
    waiting = waiting_arrivals(context) if party else []
    found = (one for one in waiting if party and may_meet(town, one, case_id, party.person_id, label))
    return {"arrival": next(found, None), "town": town}


@register.simple_tag(takes_context=True)
def online_of(context: template.Context, matter: Matter) -> dict[str, Any]:
    actor = context["actor"]
    links = _links(matter.pk)
    offered = bool(public_address(actor.town)) and not matter.merged_into_id
    parties = Party.objects.filter(matter=matter, removed=False).select_related("person")
    return {
        "links": [(link, why_ended(link, actor.today)) for link in links],
        "arrivals": arrivals_in(actor.town).filter(link__in=links) if links else [],
        "parties": parties if offered and actor.can_coordinate else [],
    }
