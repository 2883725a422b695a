"""Keeping the log and the opening totals."""

from collections.abc import Sequence
from typing import Any

from outfall.law import words
from outfall.readers.errors import InputError
from outfall.web.activities import counts, records
from outfall.web.activities.kinds import ASKS, MEASURES, label_of
from outfall.web.activities.models import Activity, Opening
from outfall.web.files.models import StoredFile
from outfall.web.matters.journal import refuse_future
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.log import log
from outfall.web.towns.models import Role
from outfall.web.towns.records import only_fields, revise, save_checked

MOST = 10_000_000
TOTALS = ("discharges_found", "discharges_removed", "overflows_found", "overflows_removed", "outfalls_screened")


@action(Role.INSPECTOR)
def add_activity(actor: Actor, kind: str, /, *, files: Sequence[StoredFile] = (), **values: Any) -> Activity:
    return records.enter(actor, Activity(town=actor.town), {"kind": kind, **_checked(actor, kind, values)}, files)


@action(Role.INSPECTOR)
def correct_activity(
    actor: Actor, activity: Activity, /, *, version: int, files: Sequence[StoredFile] = (), **values: Any
) -> Activity:
    """``values`` are all that its kind asks for."""
    return records.correct(actor, activity, version, _checked(actor, activity.kind, values), files)


@action(Role.COORDINATOR)
def set_opening(actor: Actor, /, *, version: int, **values: Any) -> Opening:
    row = counts.opening(actor)
    only_fields(("permit_began_on", "began_on", "source", *TOTALS), values)
    _check_amounts(values, TOTALS)
    for name in ("permit_began_on", "began_on"):
        if values.get(name):
            refuse_future(actor, values[name], name)
    if not row.pk:
        save_checked(actor, row)
    changes = revise(actor, row, version, values)
    if any(getattr(row, name) is not None for name in TOTALS):
        for name in ("permit_began_on", "began_on"):
            if not getattr(row, name):
                raise InputError("Give this date, so that it is known which days the totals cover.", field=name)
    for what in ("discharges", "overflows"):
        if (getattr(row, f"{what}_removed") or 0) > (getattr(row, f"{what}_found") or 0):
            raise InputError("This is more than the number found.", field=f"{what}_removed")
    has_totals = any(getattr(row, name) for name in TOTALS)
    if has_totals and row.began_on and row.permit_began_on and row.began_on <= row.permit_began_on:
        raise InputError("The totals cover no days unless this is after the permit began.", field="began_on")
    if changes:
        log(actor, "opening.edited", "Changed the opening totals.", row, {"changes": changes})
    return row


def _checked(actor: Actor, kind: str, values: dict[str, Any]) -> dict[str, Any]:
    asks = ASKS[kind]
    only_fields(("day", "title", "notes", *asks.columns), values)
    _check_amounts(values, MEASURES)
    if asks.one_of and all(values.get(name) in (None, "") for name in asks.one_of):
        wanted = " or ".join(words.lower_first(label_of(kind, name)) for name in asks.one_of)
        raise InputError(f"Give the {wanted}.", field=asks.one_of[0])
    if fixed_on := values.get("fixed_on"):
        refuse_future(actor, fixed_on, "fixed_on")
        if fixed_on < values["day"]:
            raise InputError("This is before the day on which it was found.", field="fixed_on")
    return values


def _check_amounts(values: dict[str, Any], names: Sequence[str]) -> None:
    for name in names:
        if not 0 <= (values.get(name) or 0) <= MOST:
            raise InputError(f"Give 0 to {MOST:,}, or leave it empty.", field=name)
