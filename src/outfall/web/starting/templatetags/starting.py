from django import template
from django.template import Context

from outfall.law import words
from outfall.web.starting.progress import Progress, choices_of, is_on_today, progress_of

register = template.Library()
register.filter("in_words", words.listing)


@register.simple_tag(takes_context=True)
def progress_for_today(context: Context) -> Progress | None:
    actor = context["actor"]
    choices = choices_of(actor)
    return progress_of(actor, choices) if is_on_today(actor, choices) else None
