"""Putting a practice under a permit, and keeping its schedule."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from django.shortcuts import get_object_or_404

from outfall.law import words
from outfall.readers.errors import InputError
from outfall.web.assets.actions import add_asset, edit_asset
from outfall.web.assets.models import Asset
from outfall.web.assets.parcels import spots_of
from outfall.web.assets.shapes import Spot, spot_of
from outfall.web.matters import journal
from outfall.web.matters.models import Entry, Matter
from outfall.web.matters.steps import Draft
from outfall.web.permits.actions import open_permit
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.models import Role
from outfall.web.towns.records import save_checked
from outfall.web.upkeep.models import Practice
from outfall.web.upkeep.tasks import Task, done_on, in_words, last_done

ENTERED, CERTIFICATION_REQUIRED = "system_entered", "certification_required"


@action(Role.COORDINATOR)
def add_practice(
    actor: Actor,
    /,
    matter: Matter,
    *,
    asset: Asset | None = None,
    name: str = "",
    type: str = "",
    spot: Spot | None = None,
    planned: str = "",
    schedule: Sequence[Task] = (),
) -> Practice:
    """``asset`` is one on the map already. What has no spot, and is given none, is placed at the property."""
    matter = journal.current(actor, matter)
    if asset:
        asset = get_object_or_404(Asset.objects.visible_to(actor), pk=asset.pk)
        if taken := Practice.objects.visible_to(actor).filter(asset=asset).first():
            raise InputError(f"This is already under {words.lower_first(str(taken.matter))}.", field="asset")
    spot = spot or (spot_of(asset) if asset else None) or spots_of(actor, [matter.place])[0]
    where: dict[str, Any] = {"lon": spot[0], "lat": spot[1]} if spot else {}
    if asset:
        asset = edit_asset(actor, asset, version=asset.version, **where)
    else:
        asset = add_asset(actor, kind=Asset.Kind.PRACTICE, name=name, type=type, location=matter.place.address, **where)
    practice = Practice(town=actor.town, matter=matter, asset=asset, planned=planned, schedule=list(schedule))
    save_checked(actor, practice)
    _note(actor, matter, f"{asset} added", "practice_added", schedule)
    return practice


@action(Role.COORDINATOR)
def set_schedule(actor: Actor, /, practice: Practice, schedule: Sequence[Task], *, version: int) -> Practice:
    """``version`` is that of the permit's file, whose record keeps each earlier schedule."""
    practice = get_object_or_404(Practice.objects.visible_to(actor), pk=practice.pk)
    if practice.schedule != list(schedule):
        matter = journal.current(actor, practice.matter, version)
        practice.schedule = list(schedule)
        save_checked(actor, practice)
        _note(actor, matter, f"{practice.asset}: maintenance schedule changed", "schedule_changed", schedule)
    return practice


@action(Role.INSPECTOR)
def record_work(actor: Actor, /, practice: Practice, days: Mapping[int, date], *, version: int) -> Practice:
    """``days`` say when tasks were done, by their places in the schedule."""
    practice = get_object_or_404(Practice.objects.visible_to(actor), pk=practice.pk)
    matter = journal.current(actor, practice.matter, version)
    if not days:
        raise InputError("Give the day on which at least one task was done.")
    for row, day in days.items():
        journal.refuse_future(actor, day, f"done_{row}")
        task = practice.schedule[row]
        if (last := last_done(task)) and day <= last:
            raise InputError(f"It is on record as done on {words.day(last)}. Give a later day.", field=f"done_{row}")
        practice.schedule[row] = done_on(task, day)
    save_checked(actor, practice)
    note = "\n".join(f"{practice.schedule[row]['work']}: done {words.day(day)}" for row, day in days.items())
    title = f"{practice.asset}: maintenance done"
    journal.append(actor, matter, Entry.Kind.CHANGE, title, name="practice_maintained", note=note)
    journal.settle(actor, matter)
    return practice


@action(Role.COORDINATOR)
def remove_practice(actor: Actor, /, practice: Practice) -> Matter:
    """It stays on the map."""
    practice = get_object_or_404(Practice.objects.visible_to(actor), pk=practice.pk)
    matter = journal.current(actor, practice.matter)
    practice.delete()
    _note(actor, matter, f"{practice.asset} taken off this file", "practice_removed", ())
    return matter


@action(Role.COORDINATOR)
def enter_existing(actor: Actor, /, *, practice: dict[str, Any], first_due: date | None = None, **file: Any) -> Matter:
    """Open a file for a system that has no permit. ``practice`` holds the arguments of ``add_practice``."""
    steps = [Draft(ENTERED, actor.today)]
    steps += [Draft(CERTIFICATION_REQUIRED, actor.today, {"first_due": first_due})] if first_due else []
    what = practice["asset"].type if practice.get("asset") else practice.get("type")
    matter = open_permit(actor, summary=f"{what or 'A stormwater system'}, already built.", steps=steps, **file)
    add_practice(actor, matter, **practice)
    return matter


def _note(actor: Actor, matter: Matter, title: str, name: str, schedule: Sequence[Task]) -> None:
    journal.append(actor, matter, Entry.Kind.CHANGE, title, name=name, note="\n".join(in_words(schedule)))
    journal.settle(actor, matter)
