from django.template import Context, Library

from outfall.web.backups import nightly

register = Library()


@register.simple_tag(takes_context=True)
def backup_warning(context: Context) -> str:
    actor = context["actor"]
    return nightly.warning(actor.town, actor.now) if actor.can_administer else ""
