from datetime import date
from typing import Any

from django.shortcuts import get_object_or_404

from outfall.law import words
from outfall.readers.errors import InputError
from outfall.web.practices.models import Practice
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.log import log
from outfall.web.towns.models import Role
from outfall.web.towns.records import only_fields, revise, save_checked

FIELDS = ("activity", "requirement", "adopted_on", "adopted_by", "document")


def find_practice(actor: Actor, pk: int) -> Practice:
    return get_object_or_404(Practice.objects.visible_to(actor).select_related("document"), pk=pk)


@action(Role.COORDINATOR)
def add_practice(actor: Actor, /, **values: Any) -> Practice:
    practice = Practice(town=actor.town, **_checked(actor, values))
    save_checked(actor, practice)
    log(actor, "practice.added", words.sentence(f"Added the adopted practice for {practice}"), practice, values)
    return practice


@action(Role.COORDINATOR)
def edit_practice(actor: Actor, /, practice: Practice, *, version: int, **values: Any) -> Practice:
    """Mends a slip. Letters keep the words that they quoted."""
    practice = find_practice(actor, practice.pk)
    if practice.retired_on:
        raise InputError("This practice is retired, and is kept as it was. Put it back in force to change it.")
    if changes := revise(actor, practice, version, _checked(actor, values)):
        summary = words.sentence(f"Edited the adopted practice for {practice}")
        log(actor, "practice.edited", summary, practice, {"changes": changes})
    return practice


@action(Role.COORDINATOR)
def retire_practice(actor: Actor, practice: Practice, *, retired_on: date, reason: str) -> Practice:
    practice = find_practice(actor, practice.pk)
    if practice.retired_on:
        raise InputError(words.sentence(f"It was already retired, as of {words.day(practice.retired_on)}"))
    if not practice.adopted_on <= retired_on <= actor.today:
        raise InputError(
            f"Give a day from its adoption, {words.day(practice.adopted_on)}, to today.", field="retired_on"
        )
    if not reason.strip():
        raise InputError("Say why it is retired.", field="reason")
    revise(actor, practice, practice.version, {"retired_on": retired_on, "retired_reason": reason})
    summary = f"Retired the adopted practice for {practice}, as of {words.day(retired_on)}: {reason}"
    log(actor, "practice.retired", words.sentence(summary), practice, {"retired_on": retired_on})
    return practice


@action(Role.COORDINATOR)
def restore_practice(actor: Actor, practice: Practice) -> Practice:
    practice = find_practice(actor, practice.pk)
    if revise(actor, practice, practice.version, {"retired_on": None, "retired_reason": ""}):
        log(actor, "practice.restored", f"Put the adopted practice for {practice} back in force.", practice)
    return practice


def _checked(actor: Actor, values: dict[str, Any]) -> dict[str, Any]:
    if values.get("adopted_on", actor.today) > actor.today:
        raise InputError("This date has not come yet. Add the practice once it is adopted.", field="adopted_on")
    return only_fields(FIELDS, values)
