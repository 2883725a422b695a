from django import template
from django.template import Context

from outfall.web.matters.dockets import Dossier
from outfall.web.spills.panel import Panel, panels

register = template.Library()


@register.simple_tag(takes_context=True)
def spill_panels(context: Context, dossier: Dossier) -> list[Panel]:
    return [] if dossier.matter.merged_into_id else panels(context["actor"], dossier)
