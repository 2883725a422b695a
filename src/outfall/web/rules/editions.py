"""What another edition of the town's rulebook would change in its rules."""

from typing import Any

from outfall.law import Rulebook
from outfall.law.explaining.comparing import revisions
from outfall.web.towns.access import Actor

_COMPARED = {
    "Deadlines": "clocks",
    "Penalties": "penalties",
    "Checks": "defects",
    "Steps": "events",
    "Proceedings": "tracks",
    "Letters": "letters",
    "Readings": "readings",
}


def compared(actor: Actor, new: Rulebook) -> dict[str, Any]:
    """For ``rules/edition.html``. The lists go by the rules themselves, since the account leaves out the letters."""
    old = actor.town.rules.on(actor.today)
    lists = []
    for title, kind in _COMPARED.items():
        was, now = dict(getattr(old, kind)), dict(getattr(new, kind))
        changed = [rule.label for name, rule in now.items() if name in was and repr(rule) != repr(was[name])]
        lists += [
            (f"{title} added", [rule.label for name, rule in now.items() if name not in was]),
            (f"{title} changed", changed),
            (f"{title} removed", [rule.label for name, rule in was.items() if name not in now]),
        ]
    found = revisions(old, new, actor.town.readings, actor.today)
    named = {label.casefold() for _, labels in lists for label in labels}
    for verb in ("added", "removed"):
        titles = (one.entry.title for one in found if one.verb == verb)
        lists.append((f"Other rules {verb}", [title for title in titles if title.casefold() not in named]))
    return {"changes": [one for one in lists if one[1]], "revised": [one for one in found if one.passages]}
