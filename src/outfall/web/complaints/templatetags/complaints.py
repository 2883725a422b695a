from typing import Any

from django import template

from outfall.web.complaints import inbox
from outfall.web.complaints.models import WAITING
from outfall.web.public.actions import is_off_unasked
from outfall.web.public.models import Page

register = template.Library()
MOST_ON_TODAY = 3


@register.simple_tag(takes_context=True)
def waiting_reports(context: template.Context) -> dict[str, Any]:
    waiting = inbox.reports(context["actor"]).filter(WAITING)
    shown = list(inbox.for_listing(waiting).order_by("-report__ongoing", "-pk")[:MOST_ON_TODAY])
    return {"shown": shown, "total": waiting.count() if len(shown) == MOST_ON_TODAY else len(shown)}


@register.simple_tag(takes_context=True)
def public_pages_are_off(context: template.Context) -> bool:
    return not Page.of(context["actor"].town).is_on


@register.simple_tag(takes_context=True)
def public_pages_await_a_choice(context: template.Context) -> bool:
    return context["actor"].can_administer and is_off_unasked(context["actor"])
