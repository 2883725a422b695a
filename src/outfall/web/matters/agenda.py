"""The town's own dates that belong to no case. Today, the digest and the calendar feed all read them here."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date

from outfall.web.towns.access import Actor
from outfall.web.towns.models import Role


@dataclass(frozen=True)
class Duty:
    """It is worked out when asked for, and is overdue for as long as its source still gives a past day."""

    key: str
    """Unique in the town, and the same when its day moves, so that a calendar moves it instead of doubling it."""
    label: str
    day: date
    url: str
    cite: str = ""
    """As it is to be shown."""
    why: str = ""
    standing: bool = False
    """It has no last day, and ``day`` is when it began."""


Source = Callable[[Actor], Iterable[Duty]]
_sources: list[Source] = []


def add_source(source: Source) -> None:
    """An app calls this from its ``ready``."""
    _sources.append(source)


def duties(actor: Actor, *, all_cases: bool, standing: bool = False) -> list[Duty]:
    """Earliest first. Nobody is assigned to them, so a coordinator has them even among their own cases."""
    if not all_cases and actor.role < Role.COORDINATOR:
        return []
    found = (duty for source in _sources for duty in source(actor) if standing or not duty.standing)
    return sorted(found, key=lambda duty: (duty.day, duty.key))


def by_period(found: list[Duty], today: date, last_day: date) -> list[list[Duty]]:
    """Those that are overdue, due today, coming by ``last_day``, and later."""
    periods: list[list[Duty]] = [[], [], [], []]
    for duty in found:
        periods[(duty.day >= today) + (duty.day > today) + (duty.day > last_day)].append(duty)
    return periods
