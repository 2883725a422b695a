"""Keeps the tasks in step with the visits that stand, in whatever order those arrive."""

from datetime import timedelta
from typing import Any

from django.db.models import Q, QuerySet

from outfall.law import words
from outfall.ms4.checklists.answers import holds
from outfall.ms4.checklists.schema import Deficiency, Item
from outfall.web.fieldwork.models import STANDING, Foreman, Task, Visit
from outfall.web.fieldwork.tasks import reopened
from outfall.web.matters.assignees import staff
from outfall.web.towns.access import Actor
from outfall.web.towns.log import log
from outfall.web.towns.records import revise, save_checked


def follow_up(actor: Actor, visit: Visit) -> None:
    """Part of the action that saves ``visit``."""
    here = Task.objects.visible_to(actor).filter(_same_spot(visit), checklist=visit.checklist)
    for item in visit.deficiencies:
        # A visit that arrives late tells nothing new of a fault that has been put right since.
        covering = Q(state=Task.State.OPEN) | Q(state=Task.State.DONE, ended_at__gt=visit.at)
        if visit.supersedes:
            covering |= Q(visits=visit.supersedes)
        known = here.filter(covering, fault=item.id).order_by("ended_at", "pk").first()
        (known or _open(actor, visit, item)).visits.add(visit)
    touched = set(here.filter(Q(state=Task.State.OPEN) | Q(visits=visit)))
    if visit.supersedes:
        touched |= {*visit.supersedes.tasks.all(), *visit.supersedes.mended.all()}
    for task in sorted(touched, key=lambda task: task.pk):
        if task.is_open or task.mended_in_id:
            _settle(actor, task)


def _same_spot(visit: Visit) -> Q:
    if visit.asset:
        return Q(asset=visit.asset)
    if visit.questions.for_:
        return Q(asset=None, place__iexact=visit.place)
    # A checklist for no asset records an event, and two events at one place each need their own work.
    return Q(visits__in=[one for one in (visit, visit.supersedes) if one])


def _open(actor: Actor, visit: Visit, item: Item) -> Task:
    assert item.deficiency
    foreman = Foreman.objects.visible_to(actor).filter(checklist=visit.checklist, user__in=staff(actor)).first()
    task = Task(town=actor.town, title=item.deficiency.task, checklist=visit.checklist, fault=item.id)
    task.asset, task.place, task.assignee = visit.asset, visit.place, foreman.user if foreman else actor.user
    task.due_on = visit.day + timedelta(days=item.deficiency.days)
    save_checked(actor, task)
    data = {"visit": visit, "due_on": task.due_on, "assignee": task.assignee}
    log(actor, "task.opened", words.sentence(f"A visit opened the task: {task}"), task, data)
    return task


def _settle(actor: Actor, task: Task) -> None:
    seen = list(task.visits.filter(STANDING).select_related("edition").order_by("at", "pk"))
    values: dict[str, Any] = {"state": Task.State.WITHDRAWN, "ended_at": actor.now, "mended_in": None}
    if seen:
        fault = seen[0].questions.items[task.fault].deficiency
        assert fault
        if not task.dated_by_hand:
            values["due_on"] = seen[0].day + timedelta(days=fault.days)
        if not seen[0].questions.for_:
            values["place"] = seen[0].place
        if mending := _mending(actor, seen[-1], fault):
            values |= {"state": Task.State.DONE, "ended_at": mending.at, "mended_in": mending}
        elif task.is_open or not _others(actor, task, seen[0]).exists():
            values |= {"state": Task.State.OPEN, "ended_at": None} if task.is_open else reopened(actor, task)
    if changes := revise(actor, task, task.version, values):
        shown = [change for change in changes if change["field"] in ("state", "due_on", "place")]
        log(actor, "task.followed", words.sentence(f"A visit changed the task: {task}"), task, {"changes": shown})


def _mending(actor: Actor, last_seen: Visit, fault: Deficiency) -> Visit | None:
    if not fault.unless or not last_seen.asset_id:
        return None
    later = Visit.objects.visible_to(actor).filter(STANDING, asset=last_seen.asset_id, checklist=last_seen.checklist)
    later = later.filter(at__gte=last_seen.at).order_by("at", "pk")
    return next((one for one in later if holds(fault.unless, one.answers)), None)


def _others(actor: Actor, task: Task, visit: Visit) -> QuerySet[Task]:
    same = Task.objects.visible_to(actor).filter(_same_spot(visit), checklist=task.checklist, fault=task.fault)
    return same.filter(state=Task.State.OPEN)
