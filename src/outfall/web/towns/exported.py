"""The staff, the log and closures, as files."""

from outfall.web.exports.layouts import Layout
from outfall.web.files.sealing import hide_names
from outfall.web.towns.access import Actor
from outfall.web.towns.models import LogEntry


def _as_shown(actor: Actor, entries: list[LogEntry]) -> list[LogEntry]:
    hide_names(actor.town, entries)
    return entries


def _changes(entry: LogEntry) -> list[str]:
    return [
        f"{one['label']}: "
        + (f"“{one['new']}”" if one["new"] else "cleared")
        + (f" (was “{one['old']}”)" if one["old"] else "")
        for one in (entry.data or {}).get("changes", ())
    ]


STAFF = Layout(
    "Staff",
    {
        "Name": "user.name",
        "E-mail": "user.email",
        "Role": "get_role_display",
        "Last signed in": "user.last_login",
        "Two-step sign-in": "user.two_step",
    },
)
LOG = Layout(
    "Log", {"Entry": "number", "When": "at", "Who": "who", "What": "summary", "Changes": _changes}, prepare=_as_shown
)
CLOSURES = Layout("Closures", {"Day": "day", "Reason": "reason"})
