"""Changing closures and readings. Each action takes ``seen``, the ``mark`` of the effects that the user was shown."""

from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Any

from outfall.law import words
from outfall.law.calendar import DAY, Calendar
from outfall.readers.errors import InputError, quoted
from outfall.web.ledger.books import with_money
from outfall.web.matters.dockets import Law
from outfall.web.matters.staleness import mark_stale
from outfall.web.rules.effects import at_stake
from outfall.web.rules.trials import Trial
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action, unlocked
from outfall.web.towns.canonical import digest
from outfall.web.towns.log import log
from outfall.web.towns.models import Closure, Role
from outfall.web.towns.records import save_checked

LONGEST_CLOSURE_DAYS = 180


class EffectsChanged(InputError):
    def __init__(self) -> None:
        super().__init__(
            "The cases or the settings changed while you were reading, so nothing is saved yet. "
            "This page now shows what it would do. Check it, then confirm again."
        )


@dataclass(frozen=True)
class Proposal:
    """A change that is not made yet: the law as it would then be."""

    law: Law
    days: tuple[date, ...] = ()
    left_out: tuple[str, ...] = ()
    """Why some days of a range need no closure."""
    at: datetime | None = None
    """When its effects would first show, if that is still ahead."""


def propose_closure(actor: Actor, first: date, last: date | None, reason: str) -> Proposal:
    law, last = Law.of(actor.town), last or first
    if first < (effective := law.rulebook.ordinance.effective):
        raise InputError(f"This is before the ordinance took effect on {words.day(effective)}.", field="first")
    if last < first:
        raise InputError(f"This is before the first day, {words.day(first)}.", field="last")
    if (length := (last - first).days + 1) > LONGEST_CLOSURE_DAYS:
        cause = f"That is {length:,} days. Check the year, or enter up to {LONGEST_CLOSURE_DAYS} days at a time."
        raise InputError(cause, field="last")
    calendar = Calendar(law.rulebook.calendar, law.closures)
    closed = {(day := first + n * DAY): calendar.closed_for(day) for n in range(length)}
    left_out = [
        f"{words.day(day)} is already closed ({why})." for day, why in closed.items() if why and day.weekday() < 5
    ]
    if "weekend" in closed.values():
        left_out.append("Saturdays and Sundays are never business days.")
    if not (days := tuple(day for day, why in closed.items() if not why)):
        raise InputError(f"{' '.join(left_out)} There is nothing to add.", field="first")
    return Proposal(replace(law, closures={**law.closures, **dict.fromkeys(days, reason)}), days, tuple(left_out))


def propose_removal(actor: Actor, first: date, last: date | None) -> Proposal:
    law = Law.of(actor.town)
    if not (days := tuple(day for day in sorted(law.closures) if first <= day <= (last or first))):
        raise InputError(f"No closure is on record for {span(first, last)}. It may have been removed already.")
    return Proposal(replace(law, closures={day: why for day, why in law.closures.items() if day not in days}), days)


def propose_reading(actor: Actor, name: str, option: str) -> Proposal:
    law = Law.of(actor.town)
    if name not in law.rulebook.readings:
        raise InputError(f"{quoted(name)} is not one of this ordinance's readings.")
    if option not in law.rulebook.readings[name].options:
        raise InputError("Choose one of the options of this reading.", field="option")
    return Proposal(replace(law, readings={**law.readings, name: option}))


@action(Role.COORDINATOR)
def add_closure(
    actor: Actor, *, first: date, last: date | None = None, reason: str, seen: str | None = None
) -> list[Closure]:
    """Close the business days from ``first`` through ``last``."""
    proposal = propose_closure(actor, first, last, reason)
    hold_to(actor, proposal, seen)
    closures = [Closure(town=actor.town, day=day, reason=reason) for day in proposal.days]
    for closure in closures:
        save_checked(actor, closure)
    summary = f"Added a closure for {span(proposal.days[0], proposal.days[-1])}: {reason}"
    _changed(actor, "closure.added", summary, {"days": proposal.days, "reason": reason})
    return closures


@action(Role.COORDINATOR)
def remove_closure(actor: Actor, *, first: date, last: date | None = None, seen: str | None = None) -> None:
    proposal = propose_removal(actor, first, last)
    hold_to(actor, proposal, seen)
    closures = Closure.objects.visible_to(actor).filter(day__in=proposal.days)
    reasons = list(dict.fromkeys(closures.values_list("reason", flat=True)))
    closures.delete()
    summary = f"Removed the closure for {span(proposal.days[0], proposal.days[-1])}: {words.listing(reasons)}"
    _changed(actor, "closure.removed", summary, {"days": proposal.days, "reasons": reasons})


@action(Role.COORDINATOR)
def choose_reading(actor: Actor, name: str, option: str, *, note: str = "", seen: str | None = None) -> None:
    """Choosing the option that is already in force changes nothing."""
    town, proposal = actor.town, propose_reading(actor, name, option)
    reading, old = town.rules.readings[name], town.rules.chosen(name, town.readings)
    if option == old:
        return
    hold_to(actor, proposal, seen)
    town.readings = dict(proposal.law.readings)
    town.save(update_fields=["readings"])
    summary = f"Changed the reading of {reading.label}: {reading.options[option]}" + (f" Why: {note}" if note else "")
    _changed(actor, "reading.chosen", summary, {"reading": name, "old": old, "new": option, "note": note})


def span(first: date, last: date | None) -> str:
    return f"{words.day(first)} through {words.day(last)}" if last and last != first else words.day(first)


def hold_to(actor: Actor, proposal: Proposal, seen: str | None) -> None:
    """With the town locked, only the cases that changed during the trial are tried again."""
    if seen is None:
        return
    settings = digest([actor.town.rulebook_id, actor.town.readings, sorted(Law.of(actor.town).closures.items())])
    if seen != unlocked(settings, lambda: Trial(actor, proposal.law, proposal.at).run()).run().effects.mark:
        raise EffectsChanged


def _changed(actor: Actor, what: str, summary: str, data: dict[str, Any]) -> None:
    mark_stale(at_stake(actor))
    mark_stale(with_money(actor))  # What was paid in full may no longer be.
    log(actor, what, words.sentence(summary), data=data)
