"""What requests and answers about cases hold."""

from datetime import date, datetime
from typing import Annotated, Any

from django.db.models import QuerySet
from ninja import Schema
from pydantic import Field

from outfall.web.api.v1.paging import Named, Record, Search, actor_in, kept_as
from outfall.web.api.v1.places import NewPerson, Place
from outfall.web.api.v1.values import (
    Change,
    Day,
    Id,
    Ids,
    Input,
    Line,
    LongLine,
    Paragraph,
    Text,
    Version,
    When,
    one_of,
)
from outfall.web.matters import filters, index, models, parties
from outfall.web.matters.models import Matter
from outfall.web.permits import listing
from outfall.web.towns.access import Actor

Kind = Annotated[str, one_of(Matter.Kind.values)]
PartyRole = Annotated[str, one_of(models.Party.Role.values)]
TOLD = ("name", "phone", "email")


class Party(Schema):
    id: int
    person: Named
    role: PartyRole
    violations: int
    for_state: bool


class Complainant(Input):
    name: Line = ""
    phone: Line = ""
    email: LongLine = ""


class Case(Record):
    """A case, a spill, an approval file or a permit file."""

    number: str
    kind: Kind
    summary: str
    source: Annotated[str, one_of(Matter.Source.values)]
    place: Place
    parties: list[Party]
    assignee: Named | None
    opened_on: date
    stage: str = Field(description="Where it stands, in words.")
    next_due: datetime | None = Field(description="The moment at which its next deadline has passed.")
    follow_up_on: date | None
    follow_up: str
    closed_on: date | None
    outcome: Annotated[str, one_of(["", *Matter.Outcome.values])]
    merged_into: int | None = kept_as("merged_into_id", "The case that goes on in its place.")
    version: int

    @staticmethod
    def resolve_parties(matter: Matter) -> list[models.Party]:
        found: dict[int, models.Party] = {}
        for party in (party for one in (matter, *matter.duplicates.all()) for party in one.parties.all()):
            if not party.removed:
                found.setdefault(party.person_id, party)
        return list(found.values())


class CaseInFull(Case):
    complainant: Complainant | None = Field(description="Null for the read-only role. No list gives it.")

    @staticmethod
    def resolve_complainant(matter: Matter, context: Any) -> dict[str, str] | None:
        return (told_by(matter) or None) if actor_in(context).can_inspect else None


class Permit(Case):
    holder: str | None = Field(description="The applicant, or whoever holds it now.")


class Opening(Input):
    address: LongLine = Field("", description="It becomes a property, unless it is one already.")
    property: Id | None = Field(None, description="A property's id, in place of `address`.")
    summary: Paragraph


class NewCase(Opening):
    source: Annotated[str, one_of(one for one in Matter.Source if one != Matter.Source.PAPER)] = "complaint"
    received: When | None = Field(None, description="By default, now.")
    assignee: Id | None = None
    complainant: Complainant | None = None
    files: Ids = []


class CaseChange(Opening, Change):
    summary: Paragraph = ""
    complainant: Complainant | None = None
    assignee: Id | None = None
    follow_up_on: Day | None = None
    follow_up: Line = ""


class Naming(Input):
    person: Id | None = Field(None, description="A person's id.")
    new_person: NewPerson | None = Field(None, description="Someone to add, in place of `person`.")
    role: PartyRole = "owner"


class NewParty(Naming):
    violations: int = Field(1, ge=1, le=parties.MOST_VIOLATIONS)
    for_state: bool = False


class NewPermit(Naming, Opening):
    received: Day | None = Field(None, description="By default, today.")


class Closing(Input):
    version: Version
    outcome: Annotated[str, one_of(Matter.Outcome.values)]
    note: Text = Field("", description="Needed if anything is still open.")


class Reason(Input):
    reason: Paragraph


class _CaseSearch(Search):
    property: Id | None = None
    person: Id | None = Field(None, description="Someone who is a party.")
    assignee: Id | None = None
    since: Day | None = Field(None, description="Opened on this day or later.")
    until: Day | None = Field(None, description="Opened on this day or earlier.")

    def page(self, actor: Actor, rows: QuerySet[Matter], show: str = "all") -> dict[str, Any]:
        index.refresh(actor.town, actor.now)
        rows = filters.CaseFilter({"q": self.q, "show": show, "kind": "any"}, actor).narrow(rows)
        if self.person:
            named_in = models.Party.objects.visible_to(actor).filter(person=self.person, removed=False)
            rows = rows.filter(pk__in=named_in.values("matter"))
        lookups = {"property": "place", "assignee": "assignee", "since": "opened_on__gte", "until": "opened_on__lte"}
        return self.by_id(self.narrow(rows, **lookups))


class CaseSearch(_CaseSearch):
    show: Annotated[str, one_of(filters.SHOWN)] = "all"
    kind: Kind | None = None


class PermitSearch(_CaseSearch):
    show: Annotated[str, one_of(listing.TABS)] = "all"


def told_by(matter: Matter) -> dict[str, str]:
    row = getattr(matter, "complainant", None)
    return {name: getattr(row, name) for name in TOLD} if row else {}
