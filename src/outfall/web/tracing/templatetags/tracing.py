from typing import Any

from django import template
from django.db.models import QuerySet
from django.template import Context
from django.urls import reverse
from django.utils.html import format_html

from outfall.drains import network
from outfall.drains.network import GAP_M, NAME_M, SNAP_M, Link, Node, Reach
from outfall.law import words
from outfall.web.assets.models import Asset, Located, Pipe
from outfall.web.assets.shapes import Spot
from outfall.web.matters.models import Matter
from outfall.web.matters.queries import of_family
from outfall.web.towns.prepared import prepared
from outfall.web.tracing import wording
from outfall.web.tracing.models import Search
from outfall.web.tracing.nearby import ALONG_M, nearest

register = template.Library()
register.filter(wording.feet)
register.filter(wording.called)
_searches = prepared(lambda case: Search.objects.filter(of_family(case)).select_related("start"))


@register.filter
def fault_title(kind: str) -> str:
    return wording.FAULTS[kind]


@register.simple_tag
def tolerances() -> dict[str, float]:
    return {"snap": SNAP_M, "name": NAME_M, "gap": GAP_M, "along": ALONG_M}


@register.filter
def amount(size: float, by_length: bool) -> str:
    return wording.feet(size) if by_length else words.count(round(size), "pipe")


@register.filter
def extent(reach: Reach) -> str:
    pipes = words.count(len({link.pipe.key for link in reach.links if link.pipe}), "pipe")
    structures = words.count(sum(bool(node.structure) for node in reach.nodes), "structure")
    length = f" ({wording.feet(reach.length_m)})" if reach.links and reach.is_measured else ""
    return f"{pipes}{length} and {structures}" if reach.links else structures


@register.filter
def inlet(link: Link) -> str:
    """How someone who looks into a manhole can tell one of its pipes."""
    side = wording.side(link.lower, link.upper)
    return f"From the {side} ({wording.called(link.upper)})" if side else f"From {wording.called(link.upper)}"


@register.simple_tag(takes_context=True)
def link_to(context: Context, part: Node | network.Pipe) -> str:
    slug = context["town"].slug
    if isinstance(part, network.Pipe):
        return format_html(
            '<a href="{}">pipe {}</a>', reverse("assets:pipe", args=[slug, part.key]), part.name or "with no ID"
        )
    if part.structure:
        return format_html(
            '<a href="{}">{}</a>', reverse("assets:asset", args=[slug, part.structure.key]), wording.called(part)
        )
    pipe = next((link.pipe for link in (*part.inflows, *part.outflows) if link.pipe), None)
    return format_html("the end of {}", link_to(context, pipe)) if pipe else wording.called(part)


@register.simple_tag(takes_context=True)
def toggled(context: Context, end: Node) -> str:
    """This page's query, with a possibly connected piece included or left out."""
    query = context["request"].GET.copy()
    query.setlist("include", sorted(set(query.getlist("include")) ^ {end.id}))
    query.pop("page", None)
    return f"?{query.urlencode()}"


@register.simple_tag(takes_context=True)
def searches_of(context: Context, asset: Asset) -> QuerySet[Search]:
    return Search.objects.visible_to(context["actor"]).filter(start=asset).select_related("start")


@register.simple_tag(takes_context=True)
def drains_of(context: Context, matter: Matter, spot: Spot | None) -> dict[str, Any]:
    """A case's searches, and the outfalls at which it may have been seen."""
    actor = context["actor"]
    if not Pipe.objects.visible_to(actor).exists():
        return {}
    outfalls = nearest(actor, spot, [Asset.Kind.OUTFALL], ALONG_M) if spot else []
    return {"mapped": True, "searches": _searches(matter.pk), "outfalls": [one for one, _ in outfalls]}


@register.simple_tag(takes_context=True)
def downstream_of(context: Context, row: Located) -> str:
    query = "" if row.lat is None else f"?lat={row.lat}&lon={row.lon}"
    return reverse("tracing:spot", args=[context["town"].slug]) + query
