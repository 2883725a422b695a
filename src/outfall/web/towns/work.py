"""What is in one person's hands, and handing it to another. Whatever else names a person is history, and stays."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from django.db.models import Q
from django.urls import reverse

from outfall.readers.errors import InputError
from outfall.web.accounts.models import User
from outfall.web.api.models import Scope, Token
from outfall.web.api.tokens import may_hold, revoke_token
from outfall.web.construction.models import Inspector
from outfall.web.fieldwork.editions import edition_of
from outfall.web.fieldwork.models import Foreman, Task
from outfall.web.fieldwork.tasks import edit_task
from outfall.web.matters.actions import plan_case
from outfall.web.matters.assignees import staff
from outfall.web.matters.models import OPEN, Matter
from outfall.web.reports.actions import set_measure
from outfall.web.reports.drafts import Draft, Years
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.log import log
from outfall.web.towns.models import Membership, Role
from outfall.web.towns.records import revise


@dataclass(frozen=True)
class Piece:
    kind: str
    label: str
    url: str
    give: Callable[[User | None], object]
    takes_inspector: bool = True
    """Whether it is beyond someone who may only read."""


def work_of(actor: Actor, user: User) -> list[Piece]:
    return [piece for find in (_matters, _tasks, _checklists, _measures) for piece in find(actor, user)]


@action(Role.ADMINISTRATOR)
def hand_over(actor: Actor, user: User, successor: User | None) -> int:
    """Give all of ``user``'s work to ``successor``, or to nobody yet. Returns how many pieces there were."""
    if successor and not staff(actor).exclude(pk=user.pk).filter(pk=successor.pk).exists():
        raise InputError(f"{successor} cannot be given this work. Choose someone else.", field="successor")
    pieces = work_of(actor, user)
    for piece in pieces:
        piece.give(successor)
    if pieces:
        data = {"from": user.email, "to": successor and successor.email, "work": [one.label for one in pieces]}
        log(actor, "staff.handed_over", f"Handed the work of {user} to {successor or 'nobody yet'}.", data=data)
    return len(pieces)


def end_qualifications(actor: Actor, user: User) -> None:
    """A qualification is personal, so nobody inherits it. Past inspections keep theirs."""
    for row in Inspector.objects.visible_to(actor).filter(Q(until=None) | Q(until__gt=actor.today), user=user):
        changes = revise(actor, row, row.version, {"until": actor.today})
        log(actor, "inspector.changed", f"Ended the qualification of {row}.", row, {"changes": changes})


def narrow_tokens(actor: Actor, held: Membership) -> None:
    """For good: a scope does not come back with the role."""
    for token in Token.objects.visible_to(actor).filter(member=held, revoked_at=None):
        kept = [scope for scope in token.scopes if may_hold(held.role, Scope(scope))]
        if not kept:
            revoke_token(actor, token)
        elif kept != token.scopes:
            token.scopes = kept
            token.save(update_fields=["scopes"])
            log(actor, "token.narrowed", f"Narrowed the API token “{token}” of {held.user}.", token, {"scopes": kept})


def _matters(actor: Actor, user: User) -> Iterator[Piece]:
    """A permit's plan review, site inspections and maintenance go with its file."""

    def give(matter: Matter, to: User | None) -> None:
        plan_case(actor, matter, assignee=to, follow_up_on=matter.follow_up_on, follow_up=matter.follow_up)

    mine = Matter.objects.visible_to(actor).filter(OPEN, assignee=user).select_related("place", "town")
    for matter in mine.defer("search_text").order_by("kind", "year", "serial"):
        kind = f"Open {matter.get_kind_display().lower()}s"
        yield Piece(kind, f"{matter}, {matter.place}", matter.get_absolute_url(), partial(give, matter))


def _tasks(actor: Actor, user: User) -> Iterator[Piece]:
    def give(task: Task, to: User | None) -> None:
        edit_task(actor, task, version=task.version, assignee=to)

    mine = Task.objects.visible_to(actor).filter(assignee=user, state=Task.State.OPEN).select_related("asset", "town")
    for task in mine.order_by("due_on", "pk"):
        yield Piece("Open field tasks", str(task), task.get_absolute_url(), partial(give, task))


def _checklists(actor: Actor, user: User) -> Iterator[Piece]:
    def give(name: str, title: str, to: User | None) -> None:
        row = Foreman.objects.visible_to(actor).filter(checklist=name)
        if to:
            row.update(user=to)
        else:
            row.delete()
        log(actor, "checklist.assigned", f"{title}: its tasks now go to {to or 'whoever makes the visit'}.")

    url = reverse("fieldwork:checklists", args=[actor.town.slug])
    for name in Foreman.objects.visible_to(actor).filter(user=user).values_list("checklist", flat=True):
        title = edition_of(actor, name).questions.title
        yield Piece("Checklists whose tasks go to them", title, url, partial(give, name, title))


def _measures(actor: Actor, user: User) -> Iterator[Piece]:
    """A measure names whoever is responsible in words. Earlier years keep the name."""
    named = re.compile(rf"(?<![\w-]){re.escape(user.name)}(?![\w-])", re.IGNORECASE)
    draft = Draft(actor, Years(actor).current)

    def give(name: str, to: User | None) -> None:
        told, own = draft.narratives[name], draft.own(name)
        responsible = named.sub(lambda _: to.name if to else "", told.responsible).strip(" ,;")[:200]
        # Last year's status would pass for this year's if it were saved again.
        kept = {"measure": told.ask, "goal": told.goal, "text": told.text if own else "", "responsible": responsible}
        set_measure(actor, draft.year, name, version=own.version if own else 0, anyway=True, **kept)

    url = reverse("reports:draft", args=[actor.town.slug, draft.year])
    for told in draft.narratives.values():
        if told.is_measure and named.search(told.responsible):
            yield Piece("Measures in the annual report", told.ask, url, partial(give, told.id), takes_inspector=False)
