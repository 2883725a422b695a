from django import template
from django.template import Context

from outfall.web.letters.models import Letter
from outfall.web.letters.service import Service, service_of
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.models import Matter, Party

register = template.Library()


@register.simple_tag(takes_context=True)
def letters_to(context: Context, matter: Matter, party: Party) -> list[tuple[Letter, Service | None]]:
    """The party's drafts and issued letters, latest first. It takes one query where the page has its ``dossier``."""
    actor = context["actor"]
    found = Letter.objects.visible_to(actor).filter(party__person=party.person_id).exclude(state=Letter.State.DISCARDED)
    found = found.filter(matter=matter) | found.filter(matter__merged_into=matter)
    letters = list(found.select_related("party__person", "issue__entry").defer("issue__record").order_by("-pk"))
    rows: list[tuple[Letter, Service | None]] = [(letter, None) for letter in letters if letter.is_draft]
    if issued := [letter for letter in letters if not letter.is_draft]:
        rows += zip(issued, service_of(actor, context.get("dossier") or Dossier.load(matter), issued), strict=True)
    return rows
