from typing import Any

from django import template

from outfall.web.complaints import inbox
from outfall.web.complaints.models import WAITING

register = template.Library()
MOST_ON_TODAY = 3


@register.simple_tag(takes_context=True)
def waiting_reports(context: template.Context) -> dict[str, Any]:
    waiting = inbox.reports(context["actor"]).filter(WAITING)
    shown = list(inbox.for_listing(waiting).order_by("-report__ongoing", "-pk")[:MOST_ON_TODAY])
    return {"shown": shown, "total": waiting.count() if len(shown) == MOST_ON_TODAY else len(shown)}
