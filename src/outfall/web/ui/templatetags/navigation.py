"""The links at the top of every page of a town."""

from functools import lru_cache
from typing import Any

from django import template
from django.template import Context
from django.urls import reverse

register = template.Library()

FIRST = {
    "matters:today": "Today",
    "matters:list": "Cases",
    "maps:map": "Map",
    "phone:today": "Field",
}
DESK = {"permits:list": "Permits", "reviews:list": "Plans", "matters:allowed": "Is this allowed?"}
"""These follow the first where there is room, and go under More on a phone."""
MORE = {
    "hearings:list": "Hearings",
    "ledger:town": "Money",
    "proceedings:list": "Appeals and orders",
    "complaints:inbox": "Reports from residents",
    "complaints:list": "Complaints on file",
    "spills:list": "Spills",
    "approvals:list": "Approvals",
    "noncompliance:list": "Noncompliance",
    "activities:list": "Activity log",
    "activities:dates": "The town's dates",
    "dashboard:dashboard": "Dashboard",
    "reports:list": "Annual reports",
    "letters:list": "Letters",
    "places:people": "People",
    "places:properties": "Properties",
    "imports:history": "Imports",
    "exports:choose": "Exports",
    "rules:ordinance": "The ordinance",
}


@lru_cache(maxsize=4096)
def _address(route: str, slug: str) -> str:
    return reverse(route, args=[slug])


@register.simple_tag(takes_context=True)
def main_links(context: Context) -> dict[str, Any]:
    path = context["request"].path

    def link(route: str, title: str) -> dict[str, Any]:
        url = _address(route, context["town"].slug)
        return {
            "url": url,
            "title": title,
            "current": path == url if route == "matters:today" else path.startswith(url),
        }

    hidden = [] if context["town"].rules.standards else ["reviews:list"]
    hidden += [] if context["actor"].can_coordinate else ["imports:history"]
    hidden += [] if context["town"].rules.permits else ["permits:list"]
    hidden += [] if context["town"].rules.noncompliance else ["noncompliance:list"]
    hidden += [] if context["town"].rules.spills else ["spills:list"]
    hidden += [] if context["town"].rules.approvals else ["approvals:list"]
    groups = {"first": FIRST, "desk": DESK, "more": MORE, "last": {"towns:settings": "Settings"}}
    shown = {name: [link(*pair) for pair in links.items() if pair[0] not in hidden] for name, links in groups.items()}
    return {**shown, "in_more": any(one["current"] for one in shown["more"])}
