"""Setting up a town and its letterhead. The actions on its staff are in ``staff``."""

from datetime import datetime
from typing import Any

from django.db import transaction

from outfall.law.fingerprints import as_stored, fingerprint
from outfall.readers.errors import InputError
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.log import log
from outfall.web.towns.models import LogHead, Role, StoredRulebook, Town
from outfall.web.towns.records import only_fields, revise, save_checked

LETTERHEAD = (
    *("department", "address", "phone", "email", "seal", "remittance_address"),
    *("signer_name", "signer_title", "signs_by_delegation", "delegated_on"),
)


def store_rulebook(data: dict[str, Any]) -> StoredRulebook:
    """Keep a rulebook under the hash of its content."""
    return StoredRulebook.objects.get_or_create(pk=fingerprint(data), content=as_stored(data))[0]


@transaction.atomic
def add_town(data: dict[str, Any], now: datetime) -> tuple[Town, bool]:
    """The town of this rulebook, and whether it is new. One that is already here keeps the rulebook it has."""
    stored = store_rulebook(data)
    rules = stored.rules
    if town := Town.objects.filter(slug=rules.id).first():
        return town, False
    town = Town(slug=rules.id, name=rules.town.name, rulebook=stored, department=rules.town.department)
    actor = Actor.local(town, now)
    save_checked(actor, town)
    LogHead.objects.create(town=town)
    log(actor, "town.added", f"Set up {town.name}.", data={"rulebook": stored.sha256})
    return town, True


@action(Role.COORDINATOR)
def edit_letterhead(actor: Actor, /, *, version: int, **values: Any) -> Town:
    town = Town.objects.get(pk=actor.town.pk)
    changes = revise(actor, town, version, only_fields(LETTERHEAD, values))
    if town.seal and town.seal.content_type not in ("image/png", "image/jpeg"):
        raise InputError("The seal must be a PNG or JPEG picture.", field="seal")
    if town.signs_by_delegation and not town.delegated_on:
        raise InputError("Give the date of the written delegation.", field="delegated_on")
    if changes:
        log(actor, "letterhead.edited", "Changed the letterhead.", town, {"changes": changes})
    actor.town.refresh_from_db()
    return town
