"""The list of those who are qualified to inspect."""

from datetime import date
from typing import Any

from django.shortcuts import get_object_or_404

from outfall.readers.errors import InputError
from outfall.web.construction.models import Inspector
from outfall.web.matters.assignees import staff
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.log import log
from outfall.web.towns.models import Role
from outfall.web.towns.records import revise, save_checked


def find_inspector(actor: Actor, pk: int) -> Inspector:
    return get_object_or_404(Inspector.objects.visible_to(actor), pk=pk)


@action(Role.COORDINATOR)
def save_inspector(actor: Actor, /, known: Inspector | None = None, *, version: int = 0, **facts: Any) -> Inspector:
    """Past inspections keep the ground that they were recorded with."""
    known = known and find_inspector(actor, known.pk)
    if user := facts.get("user"):
        if user != (known and known.user) and not staff(actor).filter(pk=user.pk).exists():
            raise InputError(f"{user} is not among those who work on this town's cases.", field="user")
        facts["name"] = user.name
    if not facts.get("name"):
        raise InputError("Choose one of the staff, or give a consultant's name.", field="name")
    if (facts.get("until") or date.max) < facts["since"]:
        raise InputError("This is before the day from which they are qualified.", field="until")
    if known is None:
        save_checked(actor, added := Inspector(town=actor.town, **facts))
        log(actor, "inspector.added", f"Listed {added} as qualified to inspect sites.", added, facts)
        return added
    if changes := revise(actor, known, version, facts):
        log(actor, "inspector.changed", f"Changed the qualification of {known}.", known, {"changes": changes})
    return known


def credentials(actor: Actor, chosen: Inspector | None, day: date) -> dict[str, str]:
    """What an inspection records of who made it: ``chosen``, or else the actor."""
    own = Inspector.objects.visible_to(actor).filter(user=actor.user) if actor.user else ()
    rows = [find_inspector(actor, chosen.pk)] if chosen else own
    if row := next((one for one in rows if one.qualified_on(day)), None):
        return {"inspector": str(row), "qualified": row.ground}
    return {"inspector": str(chosen) if chosen else actor.user.name if actor.user else "Not stated"}
