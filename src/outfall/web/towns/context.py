"""What every template knows about the town in hand."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest

from outfall.web.towns.models import Role, Town


@dataclass(frozen=True)
class SettingsPage:
    route: str
    title: str
    purpose: str
    role: Role


SETTINGS_PAGES = [
    SettingsPage("towns:letterhead", "Letterhead", "The address, seal and signer on your letters.", Role.COORDINATOR),
    SettingsPage("letters:standards", "Letter wording", "The town's own words in its letters.", Role.READ_ONLY),
    SettingsPage("portal:settings", "Links in letters", "The public address, for answering online.", Role.READ_ONLY),
    SettingsPage("residents:settings", "Public pages", "Where residents report, and its poster.", Role.READ_ONLY),
    SettingsPage("practices:list", "Adopted practices", "The practices that letters can require.", Role.READ_ONLY),
    SettingsPage("rules:closures", "Closures", "Days the offices are shut, which deadlines skip.", Role.READ_ONLY),
    SettingsPage("rules:readings", "Readings", "How the town reads its ordinance where it is unclear.", Role.READ_ONLY),
    SettingsPage("rulebook:page", "Rulebook", "The ordinance as files, to download or load.", Role.READ_ONLY),
    SettingsPage("reminders:own", "Reminders", "Your morning digest and calendar.", Role.READ_ONLY),
    SettingsPage("reminders:mail", "E-mail", "The mail server that sends the digest.", Role.ADMINISTRATOR),
    SettingsPage("spills:contacts", "Spill calls", "Whom to call about a spill, and their numbers.", Role.READ_ONLY),
    SettingsPage("fieldwork:checklists", "Checklists", "What each inspection asks, and how often.", Role.READ_ONLY),
    SettingsPage("screening:permit", "State permit", "Its thresholds, ranks and dates, to confirm.", Role.READ_ONLY),
    SettingsPage("maps:base_map", "Base map", "Streets or photographs under the map.", Role.ADMINISTRATOR),
    SettingsPage("https:phones", "Phones", "Setting up a phone for GPS and work with no signal.", Role.READ_ONLY),
    SettingsPage("api:tokens", "API tokens", "Letting other programs read and add records.", Role.READ_ONLY),
    SettingsPage("towns:staff", "Staff", "Who can sign in, and what each may do.", Role.ADMINISTRATOR),
    SettingsPage("towns:log", "Log", "Every change: who made it, and when.", Role.ADMINISTRATOR),
]


def town(request: HttpRequest) -> dict[str, Any]:
    actor = getattr(request, "actor", None)
    if actor is None:
        return {}
    hidden = () if actor.town.rules.spills else ("spills:contacts",)
    return {
        "actor": actor,
        "town": actor.town,
        "now": actor.now,
        "other_towns": Town.objects.filter(pk__in=actor.user.memberships.values("town")).exclude(pk=actor.town.pk),
        "settings_pages": [page for page in SETTINGS_PAGES if actor.role >= page.role and page.route not in hidden],
    }
