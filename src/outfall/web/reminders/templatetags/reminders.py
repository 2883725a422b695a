from datetime import timedelta

from django import template
from django.template import Context

from outfall.web.reminders.models import Message
from outfall.web.reminders.outbox import waiting

register = template.Library()

PATIENCE = timedelta(minutes=15)


@register.simple_tag(takes_context=True)
def stuck_mail(context: Context) -> Message | None:
    """A message that has been failing for a while. Those who rely on the digest would never hear of it by e-mail."""
    actor = context["actor"]
    return waiting(actor.town).filter(queued_at__lt=actor.now - PATIENCE).exclude(trouble="").first()
