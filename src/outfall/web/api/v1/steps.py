"""A case's entries: reading them, recording steps and notes, and mending them."""

from dataclasses import replace
from datetime import date, datetime
from typing import Annotated, Any
from uuid import UUID

from ninja import Query, Schema
from pydantic import ConfigDict, Field

from outfall.readers.errors import InputError, quoted, suggestion
from outfall.web.api.models import Scope
from outfall.web.api.v1.errors import nested, refuse_unknown
from outfall.web.api.v1.operations import Topic
from outfall.web.api.v1.paging import Named, Paging, kept_as, page_of
from outfall.web.api.v1.papers import File
from outfall.web.api.v1.values import (
    Id,
    Ids,
    Input,
    Line,
    LongLine,
    Paragraph,
    Scalar,
    Text,
    Version,
    When,
    files_named,
    named,
    one_of,
    without_defaults,
)
from outfall.web.matters import actions, journal, models, steps
from outfall.web.matters.dockets import Dossier
from outfall.web.towns.access import Actor

topic = Topic("Steps and notes")
Origin = Annotated[UUID, Field(strict=False)]


class Entry(Schema):
    id: UUID
    case: int = kept_as("matter_id")
    kind: Annotated[str, one_of(models.Entry.Kind.values)]
    event: str = kept_as("name", "For a step, its kind. For a change, what was done.")
    title: str
    party: int | None = kept_as("party_id")
    happened_on: date
    happened_at: datetime | None
    values: dict[str, Any]
    history: bool
    note: str
    reason: str
    files: list[File]
    origin: UUID = Field(description="The first entry of its chain of corrections. Dockets and `answers` use this.")
    answers: UUID | None
    supersedes: UUID | None = kept_as("supersedes_id")
    stands: bool = Field(description="False once it has been corrected or struck out.")
    recorded_at: datetime
    recorded_by: Named | None

    @staticmethod
    def resolve_stands(entry: models.Entry) -> bool:
        return not hasattr(entry, "superseded_by")


class Recorded(Entry):
    version: int = Field(description="The case's version now, for your next step.")

    @staticmethod
    def resolve_version(entry: models.Entry) -> int:
        return entry.matter.going_on.version


class Consent(Input):
    version: Version
    acknowledged: list[LongLine] = Field([], max_length=100, description="The `key` of each finding that you accept.")
    reason: Paragraph = Field("", description="Why it is recorded although it would not stand.")


class Strike(Consent):
    reason: Paragraph = Field(description="What was wrong with the entry.")


class _Step(Consent):
    values: dict[str, Scalar] = Field({}, description="By the ids of the event's `fields`.")
    party: Id | None = Field(None, description="Needed where the case has several.")
    answers: Origin | None = Field(None, description="The `origin` of the step that it belongs under.")
    accepted: bool = Field(False, description="The town accepts it even if it is late.")
    history: bool = Field(False, description="It is only shown, and computes nothing.")
    note: Text = ""
    files: Ids = []


class NewStep(_Step):
    event: Line = Field(description="An `id` from `/events`.")
    at: When


class Correction(_Step, Strike):
    """What is left out stays as it was."""

    model_config = ConfigDict(json_schema_extra=without_defaults)

    at: When | None = None
    reason: Paragraph = Field(description="What was wrong with the entry.")


class NewNote(Input):
    note: Text = ""
    files: Ids = []
    at: When | None = None


@topic.reads("/cases/{id}/entries", page_of(Entry))
def list_entries(actor: Actor, id: Id, query: Query[Paging]) -> dict[str, Any]:
    """List a case's steps, notes and changes.

    They are in the order in which they were recorded, with those of the cases that were merged into it.
    """
    rows = models.Entry.objects.visible_to(actor).filter(matter__in=journal.find(actor, id).family_keys)
    rows = rows.select_related("recorded_by", "superseded_by").prefetch_related("files")
    return query.by_position(rows.order_by("recorded_at", "matter_id", "number"))


@topic.does("POST /cases/{id}/steps", Scope.CASES, Recorded, status=201)
def record_step(actor: Actor, id: Id, data: NewStep) -> models.Entry:
    """Record a step under the ordinance.

    It takes the `role` that its event names. A step that would not stand is refused with its `findings`, until
    you send it again with their keys under `acknowledged`.
    """
    matter, book = journal.find(actor, id), actor.town.rules
    if data.event not in book.events:
        cause = f"{quoted(data.event)} is not an event in this town's rulebook."
        raise InputError(f"{cause} {suggestion(data.event, book.procedure)}", field="event")
    actor.require(steps.role_for(book, data.event))
    parties = Dossier.load(matter).parties
    blank = steps.Draft(data.event, data.at, party=parties[0] if len(parties) == 1 else None)
    draft = _filled(actor, matter, blank, data)
    with nested("values", book.events[data.event].fields):
        return steps.record_step(actor, matter, draft, **data.model_dump(include=set(Consent.model_fields)))


@topic.does("POST /cases/{id}/notes", Scope.CASES, Recorded, status=201)
def add_note(actor: Actor, id: Id, data: NewNote) -> models.Entry:
    """Add a note or files to a case."""
    matter = journal.find(actor, id)
    return actions.add_note(actor, matter, note=data.note, files=files_named(actor, data.files), at=data.at)


@topic.does("POST /cases/{id}/entries/{entry}/correct", Scope.CASES, Recorded, status=201)
def correct_step(actor: Actor, id: Id, entry: UUID, data: Correction) -> models.Entry:
    """Correct a step.

    The first version stays on the record. If you give `values`, give them all.
    """
    matter = journal.find(actor, id)
    if (old := steps.find_entry(actor, matter, entry)).kind != models.Entry.Kind.STEP:
        raise InputError("Only a step can be corrected. Strike a note out instead.", field="entry")
    at = data.at or (old.happened_at.astimezone(actor.town.zone) if old.happened_at else old.happened_on)
    answers, files = str(old.answers) if old.answers else None, list(old.files.all())
    draft = _filled(
        actor, matter, steps.Draft(old.name, at, old.values, old.party, answers, old.history, old.note, files), data
    )
    with nested("values", actor.town.rules.events[old.name].fields):
        return steps.correct_step(actor, matter, old, draft, **data.model_dump(include=set(Consent.model_fields)))


@topic.does("POST /cases/{id}/entries/{entry}/strike", Scope.CASES, Recorded, status=201)
def strike_entry(actor: Actor, id: Id, entry: UUID, data: Strike) -> models.Entry:
    """Strike out an entry that should never have been made."""
    matter = journal.find(actor, id)
    return steps.strike_entry(actor, matter, steps.find_entry(actor, matter, entry), **data.given())


def _filled(actor: Actor, matter: models.Matter, draft: steps.Draft, data: _Step) -> steps.Draft:
    """``draft`` with what the request gives in place of what it had."""
    given, fields = data.given(), actor.town.rules.events[draft.name].fields
    refuse_unknown("values", data.values, fields)
    values = {**given.get("values", draft.values), "accepted": given.get("accepted", draft.values.get("accepted"))}
    changes: dict[str, Any] = {name: given[name] for name in ("answers", "history", "note") if name in given}
    if data.party:
        parties = models.Party.objects.visible_to(actor).filter(matter__in=matter.family_keys)
        changes["party"] = named(parties, data.party, "party", "This case")
    if "files" in given:
        changes["files"] = files_named(actor, data.files)
    return replace(draft, values=values, **changes)
