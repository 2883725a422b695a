"""The plans that the town reviews."""

import json
from datetime import date, datetime
from typing import Any

from django.core.exceptions import NON_FIELD_ERRORS
from django.core.files.uploadedfile import SimpleUploadedFile
from django.http import JsonResponse
from ninja import Query, Schema
from pydantic import Field

from outfall.readers.errors import InputError
from outfall.web.api.models import Scope
from outfall.web.api.v1.calculations import Review, Suggestions, reviewed
from outfall.web.api.v1.operations import Topic
from outfall.web.api.v1.paging import Named, Record, Search, kept_as, page_of
from outfall.web.api.v1.papers import File
from outfall.web.api.v1.values import Day, Id, Input, Line, named
from outfall.web.reviews import plans
from outfall.web.reviews.intake import IntakeForm
from outfall.web.reviews.models import Project, Revision
from outfall.web.reviews.workings import worked
from outfall.web.towns.access import Actor
from outfall.web.towns.models import Role
from outfall.web.ui.lists import matching

topic = Topic("Plans")
_OURS = {"file": "plan", "rainfall": "plan", NON_FIELD_ERRORS: None}


class CommentLetter(Schema):
    issued_at: datetime
    outcome: str
    file: File


class Plan(Record):
    """One revision of a project's plan."""

    project: Named
    archived: bool = kept_as("project.archived")
    revision: int = kept_as("number")
    received_on: date
    letters: list[CommentLetter]
    version: int


class PlanInFull(Plan):
    plan: dict[str, Any] = kept_as("data", "The keys of its plan file.")


class NewPlan(Input):
    plan: dict[str, Any] = Field(description="The keys of a plan file. Put a rainfall download under `atlas14_text`.")
    name: Line = Field("", description="A new project's name. By default, the one in the plan.")
    project: Id | None = Field(None, description="The project of which this is the next revision.")
    received_on: Day | None = Field(None, description="By default, today.")


class PlanSearch(Search):
    project: Id | None = None
    archived: bool | None = None


@topic.reads("/plans", page_of(Plan))
def list_plans(actor: Actor, query: Query[PlanSearch]) -> dict[str, Any]:
    """List every revision of every project's plan."""
    rows = Revision.objects.visible_to(actor).filter(matching(query.q, "project__name")).defer("text")
    rows = query.narrow(rows, project="project", archived="project__archived")
    return query.by_id(rows.select_related("project").prefetch_related("letters__file"))


@topic.does("POST /plans", Scope.CASES, PlanInFull, Role.COORDINATOR, status=201)
def add_plan(actor: Actor, data: NewPlan) -> Revision:
    """Take in a plan, or its next revision.

    It is reviewed under the town's own standards and readings, whatever the plan names.
    """
    if not actor.town.rules.standards:
        raise InputError("This town's rulebook has no standards for plans.")
    project = named(Project.objects.visible_to(actor), data.project, "project") if data.project else None
    day, file = data.received_on or actor.today, SimpleUploadedFile("plan", json.dumps(data.plan).encode())
    after = project.revisions.last() if project else None
    form = IntakeForm({"name": data.name, "received_on": day.isoformat()}, {"file": file}, actor=actor, after=after)
    for field, causes in form.errors.items():
        advice = " Put its content under atlas14_text." if field == "rainfall" else ""
        raise InputError(str(causes[0]).removesuffix(" Choose that file.") + advice, field=_OURS.get(field, field))
    if project:
        return plans.add_revision(actor, project, day, form.plan)
    return plans.start_project(actor, form.plan["project"]["name"], day, form.plan)


@topic.reads("/plans/{id}", PlanInFull)
def get_plan(actor: Actor, id: Id) -> Revision:
    """Read a plan."""
    return plans.find_revision(actor, id)


@topic.reads("/plans/{id}/review", Review)
def get_review(actor: Actor, id: Id, query: Query[Suggestions]) -> JsonResponse:
    """Review a plan, with the reviewer's judgments.

    A plan that is unfinished is refused, with what it lacks.
    """
    result = worked(actor.town, plans.find_revision(actor, id).data)
    if result.review is None:
        raise result.fault or InputError("This plan cannot be reviewed yet.")
    return reviewed(result.review, query.suggestions)
