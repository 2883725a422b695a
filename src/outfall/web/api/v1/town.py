"""The token's town, and the words that its rulebook and checklists use."""

from collections.abc import Mapping
from datetime import date, datetime
from typing import Annotated, Any

from ninja import Query, Schema
from pydantic import Field

from outfall.law.schema.procedure import FieldRule
from outfall.web.api.v1.operations import Topic
from outfall.web.api.v1.paging import Named, Paging, kept_as, page_of
from outfall.web.api.v1.values import one_of
from outfall.web.files.sealing import hide_names
from outfall.web.matters.assignees import staff
from outfall.web.matters.steps import role_for
from outfall.web.towns.access import Actor
from outfall.web.towns.models import LogEntry, Role

topic = Topic("The town")
RoleName = Annotated[str, one_of(role.label.lower() for role in Role)]


class Town(Schema):
    slug: str
    name: str
    state: str
    time_zone: str
    ordinance: str
    effective: date
    rulebook: str = Field(description="The hash of its rulebook. When this changes, read the events again.")
    readings: dict[str, str] = Field(description="The option in force on each point that can be read in two ways.")
    has_permits: bool
    reviews_plans: bool
    user: Named = Field(description="Whom the token acts as.")
    role: RoleName


class Question(Schema):
    """One thing that is recorded about an event, or one fact about a discharge."""

    id: str
    type: str = Field(description="`text`, `choice`, `flag`, `date`, `money`, `count` or `number`.")
    label: str
    help: str
    required: bool
    choices: dict[str, str]


class Event(Schema):
    """A kind of step."""

    id: str
    label: str
    topic: str
    help: str
    role: RoleName = Field(description="The least role that may record it.")
    of_place: bool = Field(description="Whether it is about the place, and so needs no party.")
    follows: list[str]
    fields: list[Question] = Field(description="The keys of a step's `values`.")


class LogLine(Schema):
    number: int
    at: datetime
    who: str
    action: str
    summary: str
    subject: str = Field(description="The kind and id of the record, such as `matters.matter:12` for a case.")
    page: str = kept_as("link")


def _questions(rules: Mapping[str, FieldRule]) -> list[dict[str, Any]]:
    shown = Question.model_fields.keys() - {"id"}
    return [{"id": name} | {key: getattr(rule, key) for key in shown} for name, rule in rules.items()]


@topic.reads("/town", Town)
def get_town(actor: Actor) -> dict[str, Any]:
    """Read the town, and whom the token acts as."""
    town, book = actor.town, actor.town.rules
    return {
        "slug": town.slug,
        "name": town.name,
        "state": book.town.state,
        "time_zone": book.town.time_zone,
        "ordinance": book.ordinance.title,
        "effective": book.ordinance.effective,
        "rulebook": town.rulebook_id,
        "readings": {name: book.chosen(name, town.readings) for name in book.readings},
        "has_permits": book.permits is not None,
        "reviews_plans": bool(book.standards),
        "user": actor.user,
        "role": actor.role.label.lower(),
    }


@topic.reads("/events", page_of(Event))
def list_events(actor: Actor, query: Query[Paging]) -> dict[str, Any]:
    """List the kinds of step in the town's rulebook.

    They are in the order of its procedure.
    """
    book = actor.town.rules
    events = [
        {key: getattr(book.events[name], key) for key in ("label", "topic", "help", "of_place", "follows")}
        | {"id": name, "role": role_for(book, name).label.lower(), "fields": _questions(book.events[name].fields)}
        for name in book.procedure
    ]
    return query.by_position(events)


@topic.reads("/discharge-facts", page_of(Question))
def list_discharge_facts(actor: Actor, query: Query[Paging]) -> dict[str, Any]:
    """List the facts on which a discharge is judged."""
    return query.by_position(_questions(actor.town.rules.discharges.facts))


@topic.reads("/staff", page_of(Named))
def list_staff(actor: Actor, query: Query[Paging]) -> dict[str, Any]:
    """List those who can be given a case."""
    return query.by_id(staff(actor))


@topic.reads("/log", page_of(LogLine), Role.ADMINISTRATOR)
def list_log(actor: Actor, query: Query[Paging]) -> dict[str, Any]:
    """List every change, oldest first.

    To keep a copy in step, ask for what came `after` the last `number` that you saw.
    """
    page = query.by_id(LogEntry.objects.visible_to(actor), "number")
    hide_names(actor.town, page["items"])
    return page
