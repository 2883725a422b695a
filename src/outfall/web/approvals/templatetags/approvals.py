"""What the pages of cases and properties show of the file."""

from typing import Any

from django import template
from django.template import Context
from django.urls import reverse

from outfall.law.approvals import approval_events
from outfall.law.schema.approvals import ApprovalRule
from outfall.web.approvals.records import OnFile, in_order, on_file
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.layout import Button
from outfall.web.matters.models import Matter
from outfall.web.matters.steps import role_for
from outfall.web.places.models import Property
from outfall.web.towns.access import Actor

register = template.Library()


@register.simple_tag(takes_context=True)
def filed_at(context: Context, place: Property, matter: Matter | None = None) -> dict[str, Any]:
    """The property's records: the case's ``own``, and of the others those that are ``current`` and those ``past``."""
    actor = context["actor"]
    found = in_order(on_file(actor.town, actor.now, place))
    others = [one for one in found if one.matter != matter]
    return {
        "own": [one for one in found if one.matter == matter],
        "current": [one for one in others if one.is_current],
        "past": [one for one in others if not one.is_current],
    }


@register.simple_tag(takes_context=True)
def buttons_for(context: Context, record: OnFile) -> list[Button]:
    actor, approval = context["actor"], record.approval
    book, slug = approval.book, actor.town.slug
    names = approval.follow_ups() if record.matter.is_open and record.is_current else {}
    buttons = [
        Button(
            book.events[name].action,
            reverse("approvals:follow_up", args=[slug, record.matter.pk, record.entry.origin, name]),
        )
        for name in names
        if actor.role >= role_for(book, name)
    ]
    if not approval.is_request and (approval.last_day or not record.is_current) and may_file(actor, approval.rule):
        url = reverse("approvals:new", args=[slug, approval.kind])
        buttons.append(Button("File another like it", f"{url}?like={record.entry.origin}"))
    return buttons


@register.filter
def may_file(actor: Actor, rule: ApprovalRule) -> bool:
    return actor.role >= role_for(actor.town.rules, rule.event)


@register.filter
def has_other_business(dossier: Dossier) -> bool:
    """Whether an approval file has steps besides its records and the sending of their letters, such as a hearing."""
    book = dossier.book
    own = approval_events(book)
    sending = {letter.served_by for letter in book.letters.values() if letter.event in own}
    return any(
        step.name not in own | sending and not sending & set(book.events[step.name].follows) for step in dossier.steps
    )
