"""Correcting what was entered when a plan came in."""

from datetime import date
from typing import Any
from zlib import crc32

from django import forms

from outfall.law import words
from outfall.readers.errors import InputError
from outfall.web.reviews.models import Revision
from outfall.web.reviews.plans import STILL_TO_COME, change_plan, find_revision
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.log import log
from outfall.web.towns.models import Role
from outfall.web.towns.records import EditConflict, save_checked
from outfall.web.ui.fields import DateField, LineField
from outfall.web.ui.forms import Form


class CorrectionForm(Form):
    name = LineField(label="Project", max_length=200, help_text="A letter already issued keeps the name it bore.")
    received_on = DateField(label="Date received")
    version = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, *args: Any, revision: Revision, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial = {"name": revision.project.name, "received_on": revision.received_on, "version": _seen(revision)}


@action(Role.COORDINATOR)
def correct(actor: Actor, revision: Revision, version: int, name: str, received_on: date) -> Revision:
    revision = find_revision(actor, revision.pk)
    old_name, old_day = revision.project.name, revision.received_on
    if (name, received_on) != (old_name, old_day) and version != _seen(revision):
        now = f"This was changed after you opened the form, to {old_name}, received on {words.when(old_day)}."
        raise EditConflict(f"{now} Check your entries, then save again.", _seen(revision))
    if received_on != old_day:
        _check_day(actor, revision, received_on)
        revision.received_on = received_on
        save_checked(actor, revision)
        told = f"Corrected the date received from {words.when(old_day)} to {words.when(received_on)}."
        log(actor, "plan.corrected", f"{revision}: {told}", revision)
    if name != old_name:
        # A project goes by the name in its latest plan, and a letter by the name in its own.
        for one in dict.fromkeys((revision.project.revisions.latest("number"), revision)):
            data = one.data
            data["project"] = (data.get("project") or {}) | {"name": name}
            change_plan(actor, one, one.version, f"Corrected the project's name from “{old_name}” to “{name}”.", data)
    return revision


def _seen(revision: Revision) -> int:
    """Stands in for a version, since the revision's own counts only the changes to its plan."""
    return crc32(f"{revision.received_on} {revision.project.name}".encode())


def _check_day(actor: Actor, revision: Revision, day: date) -> None:
    if day > actor.today:
        raise InputError(STILL_TO_COME, field="received_on")
    for other in revision.project.revisions.filter(number__in=(revision.number - 1, revision.number + 1)):
        before = other.number < revision.number
        if day < other.received_on if before else day > other.received_on:
            cause = f"Revision {other.number} was received on {words.when(other.received_on)}."
            raise InputError(f"{cause} This one cannot be {'earlier' if before else 'later'}.", field="received_on")
