from django import template

from outfall.web.matters.dockets import Dossier
from outfall.web.matters.layout import Button, Side
from outfall.web.proceedings import stages
from outfall.web.towns.access import Actor

register = template.Library()


@register.simple_tag
def next_in(actor: Actor, dossier: Dossier, side: Side, name: str) -> Button | None:
    """The step that a proceeding's own page puts forward, unless the case's buttons have it already."""
    if side.party is None or not (dossier.matter.is_open and actor.can_inspect):
        return None
    button = next(
        (row.button for row in stages.rows(actor, dossier, side.party, name, side.docket) if row.is_next), None
    )
    shown = {one.url.partition("?")[0] for one in side.buttons}
    return button if button and button.url.partition("?")[0] not in shown else None
