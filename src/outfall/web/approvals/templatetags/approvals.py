"""What the pages of cases and properties show of the file."""

from typing import Any

from django import template
from django.template import Context
from django.urls import reverse

from outfall.law import Rulebook
from outfall.law.approvals import approval_events
from outfall.law.schema.approvals import ApprovalRule
from outfall.web.approvals.records import OnFile, in_order, on_file
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.layout import Button, Side, step_button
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
    own = approval_events(dossier.book) | _mail_events(dossier.book)
    return any(step.name not in own for step in dossier.steps)


@register.simple_tag(takes_context=True)
def mail_buttons(context: Context, side: Side) -> list[Button]:
    """The steps that say what became of a letter in the mail."""
    actor, matter, book = context["actor"], context["matter"], context["book"]
    names = [name for name in side.docket.next if name in _mail_events(book) and actor.role >= role_for(book, name)]
    return [step_button(actor, matter, name, side.party) for name in names if matter.is_open]


def _mail_events(book: Rulebook) -> set[str]:
    own = approval_events(book)
    sending = {letter.served_by for letter in book.letters.values() if letter.event in own and letter.served_by}
    return sending | {name for name, rule in book.events.items() if sending & set(rule.follows)}
