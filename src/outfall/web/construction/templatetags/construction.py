"""What the panels on construction and bonds draw on."""

from typing import Any

from django import template

from outfall.web.construction.bonds import bonds_of
from outfall.web.construction.models import Referral
from outfall.web.construction.site import Site
from outfall.web.matters.models import Matter
from outfall.web.permits.state import Permit
from outfall.web.permits.templatetags.permits import steps_of
from outfall.web.towns.access import Actor
from outfall.web.towns.prepared import prepared

register = template.Library()
register.simple_tag(bonds_of)
_referrals = prepared(lambda case: Referral.objects.filter(case=case).select_related("permit__town"))


@register.simple_tag
def site_of(permit: Permit) -> Site:
    return Site(permit)


@register.simple_tag
def is_development(site: Site) -> bool:
    """Whether the panels start open. Many a permit is for a discharge, with nothing to build."""
    return (
        site.permit.application.needs_plan
        or site.works.active
        or any(one.held or one.arranged for one in site.inspections)
    )


@register.simple_tag
def site_approvals(site: Site) -> list[dict[str, Any]]:
    book, found = site.permit.book, site.permit.events(*site.rule.approvals)
    rows = steps_of(site.permit, *site.rule.approvals)
    return [row | {"details": one.details(book)} for row, one in zip(rows, found, strict=True)]


@register.simple_tag
def referred_from(actor: Actor, case: Matter) -> Matter | None:
    if actor.town.rules.construction is None:
        return None
    return next((referral.permit for referral in _referrals(case.pk)), None)
