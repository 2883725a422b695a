"""Inspections, samples, and what screening makes of them."""

from datetime import date, datetime
from typing import Annotated, Any

from django.db.models import Prefetch
from django.shortcuts import get_object_or_404
from ninja import Query, Schema
from pydantic import Field

from outfall.ms4.parameters import PARAMETERS
from outfall.ms4.verdict import VERDICTS
from outfall.readers.errors import InputError, quoted, suggestion
from outfall.web.api.models import Scope
from outfall.web.api.v1.errors import nested, refuse_unknown
from outfall.web.api.v1.operations import Topic
from outfall.web.api.v1.paging import Named, Paging, Record, kept_as, page_of
from outfall.web.api.v1.papers import File
from outfall.web.api.v1.places import check_position
from outfall.web.api.v1.values import (
    Answer,
    Day,
    Id,
    Ids,
    Input,
    Instant,
    Latitude,
    Line,
    Longitude,
    LongLine,
    Scalar,
    Text,
    files_named,
    named,
    one_of,
)
from outfall.web.assets.models import Asset
from outfall.web.fieldwork import actions
from outfall.web.fieldwork.editions import in_use
from outfall.web.fieldwork.models import STANDING, Visit
from outfall.web.screening import index, models, samples
from outfall.web.towns.access import Actor

topic = Topic("Inspections and samples")
_UNITS = ", ".join(f"`{name}` ({one.unit})" if one.unit else f"`{name}`" for name, one in PARAMETERS.items())


class Condition(Schema):
    item: str
    answers: list[str] = kept_as("is_")


class Item(Schema):
    id: str
    type: str
    label: str
    required: bool
    unit: str = kept_as("measured_in")
    choices: dict[str, str]
    only_if: Condition | None = kept_as("if_")


class Checklist(Schema):
    id: str
    title: str
    kinds: list[str] = Field(description="The kinds of structure that it is for.")
    questions: list[Item] = Field(description="The keys of an inspection's `answers`.")


class Inspection(Record):
    checklist: str
    at: datetime
    by: Named | None
    structure: int | None = kept_as("asset_id")
    place: str
    lon: float | None
    lat: float | None
    answers: dict[str, Any]
    faults: list[str] = Field(description="The questions whose answers call for work.")
    signs_of_discharge: list[str]
    notes: str
    photos: list[File]
    case: int | None = kept_as("matter_id")
    corrects: int | None = kept_as("supersedes_id")
    reason: str
    stands: bool = Field(description="False if it was corrected or struck out, or only strikes another out.")

    @staticmethod
    def resolve_faults(visit: Visit) -> list[str]:
        return [item.id for item in visit.deficiencies]

    @staticmethod
    def resolve_signs_of_discharge(visit: Visit) -> list[str]:
        return [item.id for item in visit.signs]

    @staticmethod
    def resolve_stands(visit: Visit) -> bool:
        return not (visit.struck or hasattr(visit, "correction"))


class NewInspection(Input):
    checklist: Line = Field(description="An `id` from `/checklists`.")
    structure: Id | None = None
    place: LongLine = Field("", description="Where it was, if not at a structure.")
    at: Instant | None = Field(None, description="By default, now.")
    lon: Longitude | None = None
    lat: Latitude | None = None
    answers: dict[str, Answer]
    notes: Text = ""
    photos: Ids = []
    corrects: Id | None = Field(None, description="An inspection that this one replaces, in whole.")
    reason: LongLine = Field("", description="What was wrong with that one.")


class Result(Schema):
    parameter: str
    qualifier: Annotated[str, one_of(["", *models.Result.Qualifier.values])]
    value: float | None
    unit: str


class Sample(Schema):
    id: int
    structure: int | None = kept_as("asset_id")
    site: str
    code: str
    taken_on: date
    taken_at: datetime | None
    results: list[Result]
    notes: str


class NewSample(Input):
    structure: Id
    taken_on: Day
    code: Line = ""
    results: dict[str, Scalar] = Field(description=f"A number, `<10`, `>2419` or `ND` for any of: {_UNITS}.")


class Screening(Record):
    structure: int = kept_as("asset_id")
    day: date
    verdict: Annotated[str, one_of(VERDICTS)]
    summary: str
    awaiting_lab: bool = kept_as("awaited")
    case: int | None = kept_as("matter_id")


class FieldSearch(Paging):
    structure: Id | None = None
    since: Day | None = None
    until: Day | None = None

    def page(self, rows: Any, day: str = "day") -> dict[str, Any]:
        return self.by_id(self.narrow(rows, structure="asset", since=f"{day}__gte", until=f"{day}__lte"))


class InspectionSearch(FieldSearch):
    checklist: Line | None = None


@topic.reads("/checklists", page_of(Checklist))
def list_checklists(actor: Actor, query: Query[Paging]) -> dict[str, Any]:
    """List the town's checklists and their questions."""
    used = {name: edition.questions for name, edition in in_use(actor).items()}
    return query.by_position(
        [
            {"id": name, "title": one.title, "kinds": one.for_, "questions": list(one.items.values())}
            for name, one in used.items()
        ]
    )


@topic.reads("/inspections", page_of(Inspection))
def list_inspections(actor: Actor, query: Query[InspectionSearch]) -> dict[str, Any]:
    """List the inspections and screenings that stand."""
    rows = Visit.objects.visible_to(actor).filter(STANDING).select_related("by", "correction")
    return query.page(query.narrow(rows, checklist="checklist").prefetch_related("edition", "photos"))


@topic.does("POST /inspections", Scope.FIELD, Inspection, status=201)
def record_inspection(actor: Actor, data: NewInspection) -> Visit:
    """Record or correct an inspection.

    As on a phone, a fault opens a task and a screening gets its verdict.
    """
    if (edition := (used := in_use(actor)).get(data.checklist)) is None:
        cause = f"{quoted(data.checklist)} is not a checklist. {suggestion(data.checklist, used)}"
        raise InputError(cause, field="checklist")
    given = {name: getattr(data, name) for name in ("place", "at", "lon", "lat", "notes", "reason")}
    check_position(given)
    if data.corrects:
        given["supersedes"] = wrong = named(Visit.objects.visible_to(actor), data.corrects, "corrects")
        edition = wrong.edition if wrong.checklist == data.checklist else edition
        if not data.reason:
            raise InputError("Say what was wrong with the first one.", field="reason")
    asset = named(Asset.objects.visible_to(actor), data.structure, "structure") if data.structure else None
    photos = files_named(actor, data.photos, "photos")
    refuse_unknown("answers", data.answers, edition.questions.items)
    with nested("answers", edition.questions.items):
        return actions.record_visit(actor, edition, data.answers, asset=asset, photos=photos, **given)


@topic.reads("/inspections/{id}", Inspection)
def get_inspection(actor: Actor, id: Id) -> Visit:
    """Read an inspection."""
    return get_object_or_404(Visit.objects.visible_to(actor), pk=id)


@topic.reads("/samples", page_of(Sample))
def list_samples(actor: Actor, query: Query[FieldSearch]) -> dict[str, Any]:
    """List samples and their results."""
    results = Prefetch("results", models.Result.objects.order_by("pk"))
    return query.page(models.Sample.objects.visible_to(actor).prefetch_related(results), "taken_on")


@topic.does("POST /samples", Scope.FIELD, Sample, status=201)
def add_sample(actor: Actor, data: NewSample) -> models.Sample:
    """Add a laboratory's results."""
    asset = named(Asset.objects.visible_to(actor), data.structure, "structure")
    refuse_unknown("results", data.results, PARAMETERS)
    with nested("results", PARAMETERS):
        return samples.add_sample(actor, asset, taken_on=data.taken_on, results=data.results, code=data.code)


@topic.reads("/samples/{id}", Sample)
def get_sample(actor: Actor, id: Id) -> models.Sample:
    """Read a sample."""
    return get_object_or_404(models.Sample.objects.visible_to(actor), pk=id)


@topic.reads("/screenings", page_of(Screening))
def list_screenings(actor: Actor, query: Query[FieldSearch]) -> dict[str, Any]:
    """List the verdict on each outfall's day of screening and samples."""
    index.refresh(actor)
    return query.page(models.Finding.objects.visible_to(actor).exclude(verdict=""))
