from typing import Any

from django import template
from django.db.models import Q

from outfall.web.matters.models import Matter, Party
from outfall.web.portal.arrivals import arrivals_in, may_meet
from outfall.web.portal.links import links_of, why_ended
from outfall.web.portal.models import Arrival
from outfall.web.spills.phones import Phone
from outfall.web.towns.address import public_address

register = template.Library()


@register.filter
def dialed(phone: str) -> str:
    return Phone(phone).link


@register.simple_tag(takes_context=True)
def waiting_arrivals(context: template.Context) -> list[Arrival]:
    """Read once a request, however many dates ask."""
    request = context["request"]
    if not hasattr(request, "waiting_arrivals"):
        request.waiting_arrivals = list(arrivals_in(request.actor.town).filter(state=Arrival.State.WAITING))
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
    links = list(links_of(actor).filter(Q(matter=matter) | Q(matter__merged_into=matter)))
    offered = bool(public_address(actor.town)) and not matter.merged_into_id
    parties = Party.objects.filter(matter=matter, removed=False).select_related("person")
    return {
        "links": [(link, why_ended(link, actor.today)) for link in links],
        "arrivals": arrivals_in(actor.town).filter(link__in=links) if links else [],
        "parties": parties if offered and actor.can_coordinate else [],
    }
