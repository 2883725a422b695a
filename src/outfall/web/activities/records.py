"""Saving, correcting and removing, which are alike for the log's entries, the dates met and the program's steps."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar, cast

from outfall.readers.errors import InputError
from outfall.web.activities.models import Activity, Removable
from outfall.web.files.models import StoredFile
from outfall.web.matters.journal import refuse_future
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.log import log
from outfall.web.towns.models import Role
from outfall.web.towns.records import EditConflict, revise, save_checked

Row = TypeVar("Row", bound=Removable)


def role_for(row: Removable) -> Role:
    return Role.INSPECTOR if isinstance(row, Activity) else Role.COORDINATOR


def enter(actor: Actor, row: Row, values: Mapping[str, Any], files: Sequence[StoredFile]) -> Row:
    refuse_future(actor, values["day"], "day")
    for name, value in values.items():
        setattr(row, name, value)
    save_checked(actor, row)
    row.files.set(_own(actor, files))
    log(actor, f"{row._meta.model_name}.added", f"Recorded “{row}”.", row, {**values, "files": list(files)})
    return row


def correct(actor: Actor, row: Row, version: int, values: Mapping[str, Any], files: Sequence[StoredFile]) -> Row:
    row = _standing(actor, row)
    refuse_future(actor, values["day"], "day")
    before, seen = list(row.files.all()), row.version
    changes = revise(actor, row, version, values)
    if set(before) != set(files):
        if version != seen:
            raise EditConflict("This was changed after you opened the form. Check its files, then save again.", seen)
        row.files.set(_own(actor, files))
        row.version = seen + 1
        row.save()
        # Counted and not named, since a file may later be sealed.
        changes.append({"field": "files", "label": "Files", "old": str(len(before)), "new": str(len(files))})
    if changes:
        data = {"changes": changes, "files": list(files)}
        log(actor, f"{row._meta.model_name}.corrected", f"Corrected “{row}”.", row, data)
    return row


@action(Role.INSPECTOR)
def remove(actor: Actor, row: Removable, *, reason: str) -> Removable:
    actor.require(role_for(row))
    row = _standing(actor, row)
    if not reason.strip():
        raise InputError("Say why it is being removed.", field="reason")
    revise(actor, row, row.version, {"removed_because": reason})
    log(actor, f"{row._meta.model_name}.removed", f"Removed “{row}”: {reason}", row)
    return row


def _standing(actor: Actor, row: Row) -> Row:
    fresh = cast(Row, type(row).objects.visible_to(actor).get(pk=row.pk))
    if fresh.removed_because:
        raise InputError("This has been removed. To have it count, record it again.")
    return fresh


def _own(actor: Actor, files: Sequence[StoredFile]) -> Sequence[StoredFile]:
    if any(file.town_id != actor.town.pk for file in files):
        raise InputError("This is not one of this town's files.", field="files")
    return files
