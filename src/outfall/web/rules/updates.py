"""Moving a town to the rulebook that comes with this release."""

import json
from dataclasses import replace
from functools import cache
from typing import Any

from django.db.models import QuerySet

from outfall import law
from outfall.law.fingerprints import fingerprint
from outfall.law.values import read_value
from outfall.readers.errors import InputError
from outfall.web.letters.models import Letter
from outfall.web.matters.dockets import Law
from outfall.web.matters.models import Entry, Matter
from outfall.web.matters.staleness import mark_stale
from outfall.web.rules.actions import Proposal, hold_to
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action, unlocked
from outfall.web.towns.actions import store_rulebook
from outfall.web.towns.log import changed_since, length, log
from outfall.web.towns.models import LogEntry, Role, Town

LOADED, ADOPTED = "rulebook.loaded", "rulebook.adopted"


def own_loading(actor: Actor) -> LogEntry | None:
    """The entry for the rulebook that the town loaded itself, if it still works under that one."""
    changes = LogEntry.objects.visible_to(actor).filter(subject="", action__in=[LOADED, ADOPTED])
    last: LogEntry | None = changes.order_by("number").last()
    return last if last and last.action == LOADED else None


def shipped_key(town: Town) -> str | None:
    return _shipped(town.slug)[0] if town.slug in law.shipped_rulebooks() else None


def is_offered(actor: Actor) -> bool:
    """What a town had before it when it loaded its own is no news to it."""
    if not has_update(actor.town):
        return False
    return not (own := own_loading(actor)) or own.data.get("shipped") != shipped_key(actor.town)


def has_update(town: Town) -> bool:
    if town.slug not in law.shipped_rulebooks():
        return False
    key, data = _shipped(town.slug)
    return town.rulebook_id != (fingerprint(with_own_amendments(town, data)) if town.rules.amendments else key)


def with_own_amendments(town: Town, data: dict[str, Any]) -> dict[str, Any]:
    """Another edition of the town's rulebook, with the amendments entered in the browser that it does not name."""
    given = data.get("amendments") or {}
    own = [name for name, one in town.rules.amendments.items() if one.entered and name not in given]
    stored = json.loads(town.rulebook.content)["amendments"] if own else {}
    return data | {"amendments": given | {name: stored[name] for name in own}} if own else data


def propose_update(actor: Actor) -> Proposal:
    """Refuses a rulebook under which anything on record could not be read."""
    if not has_update(actor.town):
        raise InputError("The town already has the rulebook that comes with this version of Outfall.")
    try:
        book = law.parse_rulebook(with_own_amendments(actor.town, _shipped(actor.town.slug)[1]))
    except InputError as error:
        raise InputError(f"It cannot be adopted: one of the town's amendments does not fit it. {error}") from None
    check_readable(actor, book, "It cannot be adopted: it has")
    return Proposal(replace(Law.of(actor.town), rulebook=book.on(actor.today)))


def check_readable(actor: Actor, book: law.Rulebook, refusal: str) -> None:
    """Refuses a ``book`` that lacks a step or a draft letter that is on record."""

    def check(some: QuerySet[Entry]) -> None:
        kinds = some.order_by().values_list("name", "values").distinct()
        lacking = {name for name, values in kinds.iterator() if not _is_readable(book, name, values)}
        for step in some.filter(name__in=lacking).select_related("matter").defer("matter__search_text").iterator():
            if not _is_readable(book, step.name, step.values):
                raise InputError(f'{refusal} no place for "{step.title}" as {step.matter} records it.')

    def check_all() -> int:
        through = length(actor)
        check(Entry.objects.visible_to(actor).filter(kind=Entry.Kind.STEP))
        return through

    written = changed_since(actor, unlocked(("readable", actor.town.rulebook_id), check_all), Matter)
    check(Entry.objects.filter(matter__in=written, kind=Entry.Kind.STEP))
    drafts = Letter.objects.visible_to(actor).filter(state=Letter.State.DRAFT).exclude(kind__in=list(book.letters))
    if draft := drafts.first():
        raise InputError(f'{refusal} no letter "{draft.label}". Issue or discard that draft on {draft.matter} first.')


@action(Role.ADMINISTRATOR)
def adopt_update(actor: Actor, *, seen: str | None = None) -> None:
    """Issued letters keep the rulebook that they were written from."""
    town = actor.town
    hold_to(actor, propose_update(actor), seen)
    old, town.rulebook = town.rulebook_id, store_rulebook(with_own_amendments(town, _shipped(town.slug)[1]))
    town.save(update_fields=["rulebook"])
    mark_stale(Matter.objects.visible_to(actor))
    log(actor, ADOPTED, "Adopted the updated rulebook.", data={"old": old, "new": town.rulebook_id})


@cache
def _shipped(name: str) -> tuple[str, dict[str, Any]]:
    data = law.read_rulebook(name)
    return fingerprint(data), data


def _is_readable(book: law.Rulebook, event: str, values: dict[str, str]) -> bool:
    try:
        fields = book.events[event].fields
        for name in values.keys() - {"accepted"}:
            read_value(fields[name], values[name], book.zone)
    except (KeyError, InputError):
        return False
    return True
