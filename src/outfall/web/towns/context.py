"""What every template knows about the town in hand."""

from functools import partial
from typing import Any

from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from outfall.web.towns.models import Membership, Role, Town
from outfall.web.towns.prepared import prepared
from outfall.web.ui.menu import Page, offered

SETTINGS_PAGES = {
    "Letters and the public": [
        Page("towns:letterhead", "Letterhead", "The address, seal and signer on your letters.", Role.COORDINATOR),
        Page("letters:standards", "Letter wording", "The town's own words in its letters."),
        Page("portal:settings", "Links in letters", "The public address, for answering online."),
        Page("residents:settings", "Public pages", "Where residents report, and its poster."),
    ],
    "The law": [
        Page("rules:closures", "Closures", "Holidays and snow days, which deadlines skip."),
        Page("rules:readings", "Readings", "How the town reads its ordinance where it is unclear."),
        Page("practices:list", "Adopted practices", "The practices that letters can require."),
        Page("screening:permit", "State permit", "Its thresholds, ranks and dates, to confirm."),
        Page("rulebook:page", "Rulebook", "The ordinance as files, to download or load."),
    ],
    "In the field": [
        Page("spills:contacts", "Spill calls", "Whom to call about a spill, and their numbers.", needs="spills"),
        Page("fieldwork:checklists", "Checklists", "What each inspection asks, and how often."),
        Page("maps:base_map", "Base map", "Streets or photographs under the map.", Role.ADMINISTRATOR),
        Page("https:phones", "Phones", "Setting up a phone for GPS and work with no signal."),
    ],
    "Staff and reminders": [
        Page("towns:staff", "Staff", "Who can sign in, and what each may do.", Role.ADMINISTRATOR),
        Page("reminders:own", "Reminders", "Your morning digest and calendar."),
        Page("reminders:mail", "E-mail", "The mail server that sends the digest.", Role.ADMINISTRATOR),
    ],
    "Keeping the records": [
        Page("backups:page", "Backups", "The nightly copies, and how to restore one.", Role.ADMINISTRATOR),
        Page("integrity:check", "Check the records", "Whether anything was altered or lost.", Role.ADMINISTRATOR),
        Page("towns:log", "Log", "Every change: who made it, and when.", Role.ADMINISTRATOR),
        Page("servers:page", "Server", "Whether all is working, and the log to send for help.", Role.ADMINISTRATOR),
        Page("api:tokens", "API tokens", "Letting other programs read and add records."),
    ],
}
_other_towns = prepared(
    lambda user, town: Town.objects.filter(pk__in=Membership.objects.filter(user=user).values("town")).exclude(pk=town)
)


def town(request: HttpRequest) -> dict[str, Any]:
    actor = getattr(request, "actor", None)
    if actor is None:
        return {}
    return {
        "actor": actor,
        "town": actor.town,
        "now": actor.now,
        "other_towns": SimpleLazyObject(partial(_other_towns, actor.user.pk, actor.town.pk)),
        "settings_pages": partial(offered, SETTINGS_PAGES, actor),
    }
