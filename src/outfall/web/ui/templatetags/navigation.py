"""The links at the top of every page of a town, and those among its settings."""

from typing import Any

from django import template
from django.template import Context

from outfall.web.ui import menu
from outfall.web.ui.addresses import address

register = template.Library()

LISTS_OF_FILES = {"permit": "permits:list", "approval": "approvals:list"}


def _links(context: Context, pages: list[menu.Page], path: str) -> list[dict[str, Any]]:
    def link(page: menu.Page) -> dict[str, Any]:
        url = address(page.route, context["town"].slug)
        current = path == url if page.route == "matters:today" else path.startswith(url)
        return {"url": url, "title": page.title, "current": current}

    return [link(page) for page in pages if page.is_for(context["actor"])]


def _whereabouts(context: Context) -> str:
    """The page's own path or, for a page of one case or permit, that of the list which holds it."""
    matter = context.get("matter") or getattr(context.get("letter"), "matter", None)
    path: str = context["request"].path
    slug = context["town"].slug
    if matter and path.startswith((address("matters:list", slug), address("letters:list", slug))):
        return address(LISTS_OF_FILES.get(matter.kind, "matters:list"), slug)
    return path


@register.simple_tag(takes_context=True)
def main_links(context: Context) -> dict[str, Any]:
    path = _whereabouts(context)
    more = {name: _links(context, pages, path) for name, pages in menu.MORE.items()}
    return {
        "first": _links(context, menu.FIRST, path),
        "desk": _links(context, menu.DESK, path),
        "more": more,
        "last": _links(context, [menu.SETTINGS], path),
        "in_more": any(link["current"] for links in more.values() for link in links),
    }


@register.simple_tag(takes_context=True)
def nearby_settings(context: Context) -> list[dict[str, Any]]:
    """The settings of the same group as the page in hand."""
    groups = (_links(context, pages, context["request"].path) for pages in context["settings_pages"]().values())
    return next((links for links in groups if any(link["current"] for link in links)), [])
