"""Complaints on file. Residents' reports come in through Open311."""

from datetime import date, datetime
from typing import Annotated, Any

from django.shortcuts import get_object_or_404
from ninja import Query
from pydantic import Field

from outfall.web.api.models import Scope
from outfall.web.api.v1.case_shapes import CaseInFull, Complainant
from outfall.web.api.v1.operations import Topic
from outfall.web.api.v1.paging import Record, Search, actor_in, kept_as, page_of
from outfall.web.api.v1.papers import File
from outfall.web.api.v1.values import Day, Id, Input, named, one_of
from outfall.web.complaints import actions, models
from outfall.web.complaints.forms import SHOWN
from outfall.web.files.models import StoredFile
from outfall.web.matters.models import Matter
from outfall.web.towns.access import Actor
from outfall.web.ui.lists import matching

topic = Topic("Complaints")


class Complaint(Record):
    number: str
    received_on: date | None
    received_at: datetime | None
    closed_on: date | None
    status: str
    address: str
    lon: float | None
    lat: float | None
    summary: str
    description: str
    case: int | None = kept_as("matter_id")
    set_aside: bool
    duplicate_of: int | None = kept_as("duplicate_of_id")
    referred_to: str


class ComplaintInFull(Complaint):
    complainant: Complainant | None = Field(description="Null for the read-only role. No list gives it.")
    photos: list[File]

    @staticmethod
    def resolve_photos(row: models.Complaint) -> list[StoredFile]:
        return list(actions.photos_of(row))

    @staticmethod
    def resolve_complainant(row: models.Complaint, context: Any) -> dict[str, str] | None:
        told = {"name": row.reporter, "phone": row.phone, "email": row.email}
        return told if actor_in(context).can_inspect and any(told.values()) else None


class ComplaintSearch(Search):
    show: Annotated[str, one_of(name or "all" for name in SHOWN)] = "all"
    case: Id | None = None
    since: Day | None = None
    until: Day | None = None


class Attachment(Input):
    case: Id | None = Field(None, description="The case that it belongs to. Without one, a case is opened.")


@topic.reads("/complaints", page_of(Complaint))
def list_complaints(actor: Actor, query: Query[ComplaintSearch]) -> dict[str, Any]:
    """List residents' reports and imported complaints."""
    rows = models.Complaint.objects.visible_to(actor).filter(SHOWN.get(query.show, SHOWN[""])[1])
    rows = rows.filter(matching(query.q, "number", "address", "summary", "description"))
    return query.by_id(query.narrow(rows, case="matter", since="received_on__gte", until="received_on__lte"))


@topic.reads("/complaints/{id}", ComplaintInFull)
def get_complaint(actor: Actor, id: Id) -> models.Complaint:
    """Read a complaint."""
    return get_object_or_404(models.Complaint.objects.visible_to(actor), pk=id)


@topic.does("POST /complaints/{id}/case", Scope.CASES, CaseInFull)
def take_up_complaint(actor: Actor, id: Id, data: Attachment) -> Matter:
    """Open a case on a complaint, or attach it to one."""
    complaint = get_complaint(actor, id)
    if data.case:
        return actions.attach(actor, complaint, named(Matter.objects.visible_to(actor), data.case, "case"))
    return actions.start_case(actor, complaint)
