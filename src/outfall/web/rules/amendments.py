"""Adopting and withdrawing a town's own amendments. They are kept in its stored rulebook, marked ``entered``."""

import json
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from typing import Any

from django.db.models import Q

from outfall import law
from outfall.law import words
from outfall.law.amendments.figures import leaves
from outfall.law.schema.amendments import Amendment
from outfall.readers.errors import InputError, quoted
from outfall.web.matters.dockets import Law
from outfall.web.matters.models import Due, Entry, Matter
from outfall.web.matters.staleness import mark_stale
from outfall.web.rules.actions import Proposal, hold_to
from outfall.web.rules.effects import at_stake
from outfall.web.rules.updates import check_readable
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.actions import store_rulebook
from outfall.web.towns.log import log
from outfall.web.towns.models import Role, Town
from outfall.web.towns.records import check_text

Data = dict[str, Any]


@dataclass(frozen=True)
class Amending:
    """A rulebook that is not the town's yet, and the amendments by which it differs."""

    data: Data
    amendments: dict[str, Amendment]
    proposal: Proposal


def stored_data(town: Town) -> Data:
    return dict(json.loads(town.rulebook.content))


def propose_amendments(actor: Actor, added: Data) -> Amending:
    """``added`` is what a file has under ``amendments``."""
    data, known = stored_data(actor.town), actor.town.rules.amendments
    for path, text in leaves(added):
        check_text(" ".join(map(str, (*path, text))), None)
    for name, one in added.items():
        if name in known:
            raise InputError(f"The town already has an amendment named {quoted(name)}: {known[name].label}.")
        if not isinstance(one, dict):
            raise InputError("This must be keys with their values.", field=f"amendments.{name}")
    data["amendments"] = (data.get("amendments") or {}) | {
        name: one | {"entered": "true"} for name, one in added.items()
    }
    book = law.parse_rulebook(data)
    for version in book.history.versions if book.history else ():
        if version.name in added and not (version.changed or "events" in version.amendment.changes):
            raise InputError("It changes nothing: the rules say that already.", field=f"amendments.{version.name}")
    return _amending(actor, data, book, {name: book.amendments[name] for name in added})


def propose_withdrawal(actor: Actor, name: str) -> Amending:
    data, amendment = stored_data(actor.town), actor.town.rules.amendments.get(name)
    if amendment is None:
        raise InputError("The town has no such amendment. It may have been withdrawn already.")
    if not amendment.entered:
        raise InputError("This amendment is part of the rulebook's own files. Take it out there, and load them again.")
    del data["amendments"][name]
    if not data["amendments"]:
        del data["amendments"]
    try:
        book = law.parse_rulebook(data)
    except InputError as error:
        raise InputError(f"Another amendment rests on it, and must be withdrawn first. {error.message}") from None
    check_readable(actor, book, "It cannot be withdrawn: the rulebook would have")
    return _amending(actor, data, book, {name: amendment})


@action(Role.ADMINISTRATOR)
def adopt_amendments(actor: Actor, added: Data, *, seen: str | None = None) -> None:
    """Issued letters keep the rulebook that they were written from."""
    _make(actor, propose_amendments(actor, added), seen, "amendment.adopted", "Adopted")


@action(Role.ADMINISTRATOR)
def withdraw_amendment(actor: Actor, name: str, *, seen: str | None = None) -> None:
    """As if it had never been entered. What the town has repealed takes a further amendment instead."""
    _make(actor, propose_withdrawal(actor, name), seen, "amendment.withdrawn", "Withdrew")


def _amending(actor: Actor, data: Data, book: law.Rulebook, amendments: dict[str, Amendment]) -> Amending:
    last = max(one.effective for one in amendments.values())
    at = datetime.combine(last, time(12), actor.town.zone) if last > actor.today else None
    return Amending(data, amendments, Proposal(replace(Law.of(actor.town), rulebook=book.on(actor.today)), at=at))


def _make(actor: Actor, amending: Amending, seen: str | None, what: str, verb: str) -> None:
    hold_to(actor, amending.proposal, seen)
    town = actor.town
    old, town.rulebook = town.rulebook_id, store_rulebook(amending.data)
    town.save(update_fields=["rulebook"])
    _mark_stale(actor, min(one.effective for one in amending.amendments.values()))
    for name, one in amending.amendments.items():
        summary = words.sentence(f"{verb} the amendment {one.cite}, effective {words.day(one.effective)}: {one.label}")
        log(actor, what, summary, data={"amendment": name, "old": old, "new": town.rulebook_id})


def _mark_stale(actor: Actor, since: date) -> None:
    """A closed case that ended before the date, and has no term running, cannot change."""
    later = Entry.objects.visible_to(actor).filter(happened_on__gte=since).values("matter")
    dated = Due.objects.visible_to(actor).values("matter")
    reached = Q(pk__in=at_stake(actor).values("pk")) | Q(pk__in=later) | Q(pk__in=dated)
    mark_stale(Matter.objects.visible_to(actor).filter(reached))
