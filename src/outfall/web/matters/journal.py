"""What every action on a case shares: reading it afresh under the lock, and appending to it."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django.http import Http404

from outfall.law import words
from outfall.law.values import Moment, day_of
from outfall.readers.errors import InputError
from outfall.web.files.models import StoredFile
from outfall.web.matters.index import reindex
from outfall.web.matters.models import Entry, Matter
from outfall.web.towns.access import Actor
from outfall.web.towns.log import log
from outfall.web.towns.prepared import prepared
from outfall.web.towns.records import EditConflict, save_checked

_LOGGED = (
    "name",
    "party",
    "happened_on",
    "happened_at",
    "values",
    "answers",
    "history",
    "note",
    "reason",
    "supersedes",
)
_matters = prepared(lambda town, pk: Matter.objects.filter(town=town, pk=pk).select_related("place__owner", "assignee"))


def find(actor: Actor, pk: int) -> Matter:
    if not (found := _matters(actor.town.pk, pk)):
        raise Http404
    matter = found[0]
    matter.town = actor.town
    return matter


def current(actor: Actor, matter: Matter, version: int | None = None, *, closed_too: bool = False) -> Matter:
    """The case as it is now. ``version`` is the one that the user saw, where acting on an older one could do harm."""
    matter = find(actor, matter.pk)
    if matter.merged_into:
        raise InputError(f"This case was merged into case {matter.merged_into.number}. Record it there.")
    if matter.closed_on and not closed_too:
        raise InputError(f"This case was closed on {words.when(matter.closed_on)}. Reopen it first.")
    if version is not None and version != matter.version:
        last = matter.entries.exclude(kind__in=[Entry.Kind.NOTE, Entry.Kind.VERDICT]).order_by("number").last()
        news = (
            f" The latest entry is by {last.recorded_by or 'the server'}: {words.sentence(last.title)}" if last else ""
        )
        raise EditConflict(
            f"This case changed after you opened the form.{news} What you entered is kept below and is not saved yet. "
            "If it is still needed, save it again.",
            matter.version,
        )
    return matter


def append(
    actor: Actor,
    matter: Matter,
    kind: Entry.Kind,
    title: str,
    *,
    at: Moment | None = None,
    files: Sequence[StoredFile] = (),
    **columns: Any,
) -> Entry:
    """Add an entry and log it. Call :func:`settle` once the action has added all of its entries."""
    if any(file.town_id != matter.town_id for file in files):
        raise InputError("This is not one of this town's files.", field="files")
    at = at or actor.now
    entry = Entry(town=actor.town, matter=matter, number=matter.entries.count() + 1, kind=kind, title=title, **columns)
    entry.happened_on, entry.happened_at = day_of(at), at if isinstance(at, datetime) else None
    entry.origin = entry.supersedes.origin if entry.supersedes else entry.pk
    entry.recorded_at, entry.recorded_by = actor.now, actor.user
    save_checked(actor, entry)
    entry.files.add(*files)
    data = {
        "entry": entry.pk,
        "files": [file.sha256 for file in files],
        **{name: getattr(entry, name) for name in _LOGGED},
    }
    whose = f" ({entry.party})" if entry.party and kind != Entry.Kind.CHANGE else ""
    log(actor, f"matter.{kind}", words.sentence(f"{matter}: {words.lower_first(title)}{whose}"), matter, data)
    return entry


def settle(actor: Actor, matter: Matter, *, legal: bool = True) -> None:
    """Save the case and rebuild its index. A ``legal`` change outdates the forms that others have open on it."""
    matter.version += legal
    save_checked(actor, matter)
    reindex(matter, actor.now)


def refuse_future(actor: Actor, moment: Moment, field: str) -> None:
    if moment > actor.now if isinstance(moment, datetime) else moment > actor.today:
        raise InputError(f"{words.when(moment)} has not come yet. Record only what has happened.", field=field)
