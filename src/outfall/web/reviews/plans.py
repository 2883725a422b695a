"""Storing a project's plans. Every change to one goes through ``change_plan``."""

import json
from datetime import date
from typing import Any

from django.http import Http404
from django.shortcuts import get_object_or_404

from outfall.law import words
from outfall.readers.errors import InputError
from outfall.web.reviews.models import Project, Revision, Superseded
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.log import log
from outfall.web.towns.models import Role
from outfall.web.towns.records import EditConflict, save_checked

Data = dict[str, Any]
LONGEST_PLAN = 2_000_000
STILL_TO_COME = "This date is still to come. Give the day on which the plan came in."


def require_standards(actor: Actor) -> None:
    """A town whose rulebook has no standards for plans has none of these pages."""
    if not actor.town.rules.standards:
        raise Http404


def find_revision(actor: Actor, pk: int) -> Revision:
    require_standards(actor)
    return get_object_or_404(Revision.objects.visible_to(actor).select_related("project", "town"), pk=pk)


@action(Role.COORDINATOR)
def start_project(actor: Actor, name: str, received_on: date, data: Data) -> Revision:
    project = Project(town=actor.town, name=name)
    save_checked(actor, project)
    return add_revision(actor, project, received_on, data)


@action(Role.COORDINATOR)
def add_revision(actor: Actor, project: Project, received_on: date, data: Data) -> Revision:
    if received_on > actor.today:
        raise InputError(STILL_TO_COME, field="received_on")
    if (last := project.revisions.last()) and received_on < last.received_on:
        cause = f"Revision {last.number} was received on {words.when(last.received_on)}. This one cannot be earlier."
        raise InputError(cause, field="received_on")
    number = project.revisions.count() + 1
    revision = Revision(town=actor.town, project=project, number=number, received_on=received_on, text=_text(data))
    save_checked(actor, revision)
    log(actor, "plan.received", f"Started the review of {revision}.", revision)
    set_archived(actor, revision, archived=False)
    return revision


@action(Role.COORDINATOR)
def set_archived(actor: Actor, revision: Revision, *, archived: bool) -> Revision:
    """Takes the revision's whole project off the list of plans, or puts it back."""
    project = Project.objects.visible_to(actor).get(pk=revision.project_id)
    if project.archived != archived:
        project.archived = archived
        save_checked(actor, project)
        event, told = ("archived", f"Archived {project}.") if archived else ("unarchived", f"Brought back {project}.")
        log(actor, f"plan.{event}", told, revision)
    return revision


@action(Role.COORDINATOR)
def change_plan(actor: Actor, revision: Revision, version: int, what: str, data: Data) -> Revision:
    """Replaces the plan that the user saw at ``version``, and keeps that one. ``what`` is a sentence for the log."""
    revision = find_revision(actor, revision.pk)
    if (text := _text(data)) == revision.text:
        return revision
    if version != revision.version:
        raise EditConflict(
            "This plan was changed after you opened the form. Your entries are kept below and are not saved yet. "
            "Check them, then save again.",
            revision.version,
        )
    Superseded.objects.create(town=actor.town, revision=revision, version=revision.version, text=revision.text)
    revision.text, revision.version = text, revision.version + 1
    save_checked(actor, revision)
    _follow_name(actor, revision)
    log(actor, "plan.changed", f"{revision}: {what}", revision, {"version": revision.version})
    return revision


def _follow_name(actor: Actor, revision: Revision) -> None:
    """A project goes by the name in its latest plan."""
    project, name = revision.project, str((revision.data.get("project") or {}).get("name") or "")[:200]
    if name.strip() and name != project.name and project.revisions.last() == revision:
        project.name = name
        save_checked(actor, project)


def _text(data: Data) -> str:
    if len(text := json.dumps(data, default=str)) > LONGEST_PLAN:
        raise InputError("This plan is too large to keep. Split the site into smaller plans.")
    return text
