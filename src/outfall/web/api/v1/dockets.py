"""What follows from the record: dockets, ledgers and due dates."""

from datetime import date, datetime
from decimal import Decimal
from typing import Annotated, Any

from django.db.models import F
from django.http import JsonResponse
from ninja import Query, Schema
from pydantic import BaseModel, Field

from outfall.law import Docket, plain
from outfall.law.ledger.parties import ledger
from outfall.web.api.v1.operations import Topic
from outfall.web.api.v1.paging import Paging, kept_as, page_of
from outfall.web.api.v1.values import Day, Id, When, one_of
from outfall.web.ledger import books
from outfall.web.matters import agenda, index, journal
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.models import Due
from outfall.web.towns.access import Actor

topic = Topic("Deadlines and money")


class AsOf(BaseModel):
    as_of: When | None = Field(None, description="By default, now.")


class PartyDocket(BaseModel):
    party: int | None = Field(description="Null until the case has a party.")
    docket: Docket = Field(description="As `outfall docket --json` gives it.")


class Dockets(BaseModel):
    case: int
    version: int
    dockets: list[PartyDocket]


class Balance(Schema):
    account: str
    label: str
    cite: str
    party: int | None = Field(description="Null for an account that the parties share.")
    principal: Decimal
    interest: Decimal
    owed: Decimal
    credit: Decimal = Field(description="What the town should pay back.")
    due: date | None
    stayed: bool
    lien: bool
    why: list[str]

    @staticmethod
    def resolve_party(row: Any) -> int | None:
        return row.who.pk if row.who else None


class LedgerLine(Schema):
    account: str
    party: int | None
    day: date
    entered: datetime
    entry: str = Field(description="The entry that brought it about.")
    kind: str = kept_as("posting.kind")
    label: str = kept_as("posting.label")
    amount: Decimal = Field(description="Above zero, it is more to pay.")
    balance: Decimal
    reverses: bool

    @staticmethod
    def resolve_party(row: Any) -> int | None:
        return row.who.pk if row.who else None


class Ledger(Schema):
    case: int
    balances: list[Balance]
    lines: list[LedgerLine] = Field(description="All of them, whatever `as_of` is. None ever changes.")


class DueDate(Schema):
    case: int = kept_as("matter_id")
    case_number: str = kept_as("matter.number")
    party: int | None = kept_as("party_id")
    kind: Annotated[str, one_of(Due.Kind.values)]
    clock: str
    label: str
    cite: str
    side: str = Field(description="Whose it is: `town` or `respondent`.")
    status: str
    day: date | None = Field(description="For mail, the day since which it has been waiting.")
    at: datetime | None = Field(description="Where it falls at an hour.")


class DueSearch(Paging):
    case: Id | None = None
    assignee: Id | None = None
    kind: Annotated[str, one_of(Due.Kind.values)] | None = None
    status: Annotated[str, one_of(("open", "overdue", "stayed"))] | None = None
    side: Annotated[str, one_of(("town", "respondent"))] | None = None
    since: Day | None = None
    until: Day | None = None


class Duty(Schema):
    key: str = Field(description="It stays the same when the day moves.")
    label: str
    day: date
    cite: str
    why: str
    page: str = kept_as("url")


def _dossier(actor: Actor, pk: int) -> Dossier:
    matter = journal.find(actor, pk)
    return Dossier.load(journal.find(actor, matter.merged_into_id) if matter.merged_into_id else matter)


@topic.reads("/cases/{id}/docket", Dockets)
def get_docket(actor: Actor, id: Id, query: Query[AsOf]) -> JsonResponse:
    """Compute each party's deadlines, defects and penalties.

    For a case that was merged, these are of the case that goes on.
    """
    dossier = _dossier(actor, id)
    dockets = dossier.dockets(query.as_of or actor.now.replace(microsecond=0))
    each = [{"party": party and party.pk, "docket": plain(docket)} for party, docket in dockets]
    return JsonResponse({"case": dossier.matter.pk, "version": dossier.matter.version, "dockets": each})


@topic.reads("/cases/{id}/ledger", Ledger)
def get_ledger(actor: Actor, id: Id, query: Query[AsOf]) -> dict[str, Any]:
    """Compute a case's balances, and list its ledger.

    Charges and payments are recorded as steps.
    """
    dossier = _dossier(actor, id)
    balances = ledger(books.standings_of(dossier, query.as_of or actor.now), dossier.owner)
    return {"case": dossier.matter.pk, "balances": balances, "lines": books.lines_of(dossier)}


@topic.reads("/due-dates", page_of(DueDate))
def list_due_dates(actor: Actor, query: Query[DueSearch]) -> dict[str, Any]:
    """List what cases are waiting for, earliest first."""
    index.refresh(actor.town, actor.now)
    rows = Due.objects.visible_to(actor).select_related("matter").defer("matter__search_text")
    rows = query.narrow(rows, case="matter", assignee="matter__assignee", kind="kind", status="status", side="side")
    rows = query.narrow(rows, since="day__gte", until="day__lte")
    return query.by_position(rows.order_by(F("ends_at").asc(nulls_last=True), "matter_id", "pk"))


@topic.reads("/duties", page_of(Duty))
def list_duties(actor: Actor, query: Query[Paging]) -> dict[str, Any]:
    """List the town's own dates, which belong to no case."""
    return query.by_position(agenda.duties(actor, all_cases=True))
