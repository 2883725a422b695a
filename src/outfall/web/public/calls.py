"""The numbers that the public pages give for an emergency."""

from dataclasses import dataclass

from outfall.web.spills.directory import Directory
from outfall.web.spills.phones import Phone
from outfall.web.towns.access import Actor

ANYWHERE = "911"


@dataclass(frozen=True)
class Calls:
    emergency: Phone
    others: list[tuple[str, Phone]]


def calls_of(actor: Actor) -> Calls:
    """The agencies that the rulebook has called at once, and the office. The town's other contacts stay its own."""
    town, rule = actor.town, actor.town.rules.spills
    emergency = Phone(rule.emergency if rule else ANYWHERE)
    urgent = Directory.of(actor).required([key for key, one in rule.agencies.items() if one.clock]) if rule else []
    found = [(callee.name, phone) for callee in urgent for phone in callee.phones]
    if town.phone and town.department not in dict(found):
        found.append((town.department or town.name, Phone(town.phone)))
    by_number: dict[str, tuple[str, Phone]] = {}
    for name, phone in found:
        if phone.link != emergency.link:
            by_number.setdefault(phone.link or phone.shown, (name, phone))
    return Calls(emergency, list(by_number.values()))
