"""The actions on tasks."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Any

from django.db.models import Q
from django.shortcuts import get_object_or_404

from outfall.law import words
from outfall.readers.errors import InputError
from outfall.web.accounts.models import User
from outfall.web.assets.models import Asset
from outfall.web.fieldwork.models import Task
from outfall.web.files.models import StoredFile
from outfall.web.matters.assignees import staff
from outfall.web.matters.journal import refuse_future
from outfall.web.matters.models import Matter
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.log import log
from outfall.web.towns.models import Role
from outfall.web.towns.records import only_fields, revise, save_checked

TASK_FIELDS = ("title", "notes", "place", "due_on", "assignee")
_WITH_CASE = "The case was closed"


@action(Role.INSPECTOR)
def add_task(
    actor: Actor,
    /,
    *,
    title: str,
    due_on: date,
    asset: Asset | None = None,
    matter: Matter | None = None,
    **values: Any,
) -> Task:
    check_staff(actor, values.get("assignee"))
    task = Task(
        town=actor.town, title=title, due_on=due_on, asset=asset, matter=matter, **only_fields(TASK_FIELDS, values)
    )
    save_checked(actor, task)
    log(actor, "task.added", words.sentence(f"Added the task: {task}"), task, values | {"due_on": due_on})
    return task


@action(Role.INSPECTOR)
def edit_task(actor: Actor, /, task: Task, *, version: int, **values: Any) -> Task:
    task = _current(actor, task)
    if values.get("assignee") != task.assignee:
        check_staff(actor, values.get("assignee"))
    task.dated_by_hand |= values.get("due_on", task.due_on) != task.due_on
    if changes := revise(actor, task, version, only_fields(TASK_FIELDS, values)):
        log(actor, "task.edited", words.sentence(f"Changed the task: {task}"), task, {"changes": changes})
    return task


@action(Role.INSPECTOR)
def end_task(
    actor: Actor,
    task: Task,
    *,
    done: bool = True,
    outcome: str = "",
    photos: Sequence[StoredFile] = (),
    at: datetime | None = None,
) -> Task:
    task = _current(actor, task)
    if not task.is_open:
        raise InputError(f"This task is already marked {task.get_state_display().lower()}.")
    if not done and not outcome.strip():
        raise InputError("Say why it is not needed.", field="outcome")
    state = Task.State.DONE if done else Task.State.WITHDRAWN
    refuse_future(actor, at := at or actor.now, "at")
    revise(actor, task, task.version, {"state": state, "ended_at": at, "ended_by": actor.user, "outcome": outcome})
    task.photos.add(*photos)
    summary = words.sentence(f"Marked the task {state.label.lower()}: {task}")
    data = {"at": at, "outcome": outcome, "photos": [photo.sha256 for photo in photos]}
    log(actor, f"task.{state}", f"{summary} {outcome}".strip(), task, data)
    return task


@action(Role.INSPECTOR)
def reopen_task(actor: Actor, task: Task) -> Task:
    task = _current(actor, task)
    if task.mended_in_id:
        raise InputError("A visit shows this work as done. If it is wrong, correct that visit.")
    if not task.is_open:
        same = Task.objects.visible_to(actor).filter(asset=task.asset, checklist=task.checklist, fault=task.fault)
        if task.fault and task.asset and same.filter(state=Task.State.OPEN).exists():
            raise InputError("A later task for the same fault is open.")
        revise(actor, task, task.version, reopened(actor, task) | {"ended_by": None, "outcome": ""})
        log(actor, "task.reopened", words.sentence(f"Reopened the task: {task}"), task)
    return task


def reopened(actor: Actor, task: Task) -> dict[str, Any]:
    """The values that open it again. It does not go back to someone who has left."""
    return {
        "state": Task.State.OPEN,
        "ended_at": None,
        "assignee": staff(actor).filter(pk=task.assignee_id or 0).first(),
    }


def follow_case(actor: Actor, matter: Matter) -> None:
    """Part of closing or reopening a case. What a person ended stays ended."""
    tasks = Task.objects.visible_to(actor).filter(Q(matter=matter) | Q(matter__merged_into=matter))
    if matter.closed_on:
        done = matter.outcome in (Matter.Outcome.CORRECTED, Matter.Outcome.CLEANED_UP)
        outcome = words.sentence(f"{_WITH_CASE}: {words.lower_first(matter.get_outcome_display())}")
        for task in tasks.filter(state=Task.State.OPEN):
            end_task(actor, task, done=done, outcome=outcome)
    else:
        for task in tasks.filter(outcome__startswith=f"{_WITH_CASE}: "):
            reopen_task(actor, task)


def check_staff(actor: Actor, user: User | None) -> None:
    if user and not staff(actor).filter(pk=user.pk).exists():
        raise InputError(f"{user} is not among those who can be given this town's tasks.", field="assignee")


def _current(actor: Actor, task: Task) -> Task:
    return get_object_or_404(Task.objects.visible_to(actor), pk=task.pk)
