"""Where people outside the office reach a town's pages."""

from urllib.parse import urlsplit

from django.conf import settings

from outfall.web.home import public_url
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.log import log
from outfall.web.towns.models import Role, Town
from outfall.web.towns.records import revise


def public_address(town: Town) -> str:
    """Without a closing slash, or empty if the town has none."""
    return str(settings.PUBLIC_URL or town.public_address or settings.DEMO_URL)


def is_this_computer(address: str) -> bool:
    """Whether the address, opened anywhere else, would lead to that device itself."""
    return urlsplit(address).hostname in ("localhost", "127.0.0.1", "::1")


def staff_address(town: Town, in_use: str) -> str:
    """The address to hand to a colleague, given the one by which the site is being used now."""
    return str(settings.SECURE_URL or town.public_address or in_use) if is_this_computer(in_use) else in_use


@action(Role.ADMINISTRATOR)
def set_public_address(actor: Actor, /, *, version: int, public_address: str) -> Town:
    typed = public_address.strip()
    address = public_url(typed if "://" in typed or not typed else f"https://{typed}", field="public_address")
    town = Town.objects.get(pk=actor.town.pk)
    if changes := revise(actor, town, version, {"public_address": address}):
        summary = f"Set the public address to {address}." if address else "Removed the public address."
        log(actor, "address.set", summary, town, {"changes": changes})
    actor.town.refresh_from_db()
    return town
