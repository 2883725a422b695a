"""Cases and permits, and their parties."""

from typing import Any

from ninja import Query

from outfall.readers.errors import InputError
from outfall.web.accounts.models import User
from outfall.web.api.models import Scope
from outfall.web.api.v1.case_shapes import (
    TOLD,
    Case,
    CaseChange,
    CaseInFull,
    CaseSearch,
    Closing,
    Naming,
    NewCase,
    NewParty,
    NewPermit,
    Opening,
    Party,
    Permit,
    PermitSearch,
    Reason,
    told_by,
)
from outfall.web.api.v1.errors import nested
from outfall.web.api.v1.operations import Topic
from outfall.web.api.v1.paging import page_of
from outfall.web.api.v1.places import NewPerson
from outfall.web.api.v1.values import (
    Id,
    files_named,
    named,
)
from outfall.web.matters import actions, exported, index, journal, models, parties
from outfall.web.matters.assignees import staff
from outfall.web.matters.models import Matter
from outfall.web.permits import listing
from outfall.web.permits.actions import open_permit as open_permit_file
from outfall.web.places.models import Person, Property
from outfall.web.towns.access import Actor
from outfall.web.towns.models import Role

topic = Topic("Cases and permits")


@topic.reads("/cases", page_of(Case))
def list_cases(actor: Actor, query: Query[CaseSearch]) -> dict[str, Any]:
    """List cases of every kind."""
    return query.page(actor, query.narrow(exported.listed(actor), kind="kind"), query.show)


@topic.does("POST /cases", Scope.CASES, CaseInFull, status=201)
def open_case(actor: Actor, data: NewCase) -> Matter:
    """Open a case."""
    given: dict[str, Any] = {"summary": data.summary, "source": data.source, "received": data.received}
    given |= {"assignee": _assignee(actor, data.assignee), "files": files_named(actor, data.files)}
    with nested("complainant", TOLD):
        return actions.open_case(actor, place=_place(actor, data), complainant=dict(data.complainant or {}), **given)


@topic.reads("/cases/{id}", CaseInFull)
def get_case(actor: Actor, id: Id) -> Matter:
    """Read a case or a permit."""
    index.refresh(actor.town, actor.now)
    return journal.find(actor, id)


@topic.does("PATCH /cases/{id}", Scope.CASES, CaseInFull)
def change_case(actor: Actor, id: Id, data: CaseChange) -> Matter:
    """Change a case's details, assignee or follow-up."""
    matter, given = journal.current(actor, journal.find(actor, id), data.version, closed_too=True), data.given()
    if given.keys() & {"address", "property", "summary", "complainant"}:
        place = _place(actor, data) if given.keys() & {"address", "property"} else matter.place
        told = told_by(matter) | (data.complainant.given() if data.complainant else {})
        details = {"summary": given.get("summary", matter.summary), "place": place}
        details["complainant"] = {} if given.get("complainant", told) is None else told
        with nested("complainant", TOLD):
            matter = actions.edit_case(actor, matter, version=matter.version, **details)
    plan = {name: getattr(matter, name) for name in ("assignee", "follow_up_on", "follow_up")}
    if planned := {name: given[name] for name in plan.keys() & given.keys()}:
        planned |= {"assignee": _assignee(actor, data.assignee)} if data.assignee else {}
        actions.plan_case(actor, matter, **plan | planned)
    return matter


@topic.does("POST /cases/{id}/parties", Scope.CASES, Party, status=201)
def add_party(actor: Actor, id: Id, data: NewParty) -> models.Party:
    """Name someone who may have to answer for a case."""
    matter, facts = journal.find(actor, id), data.model_dump(include={"role", "violations", "for_state"})
    with nested("new_person", NewPerson.model_fields):
        return parties.add_party(actor, matter, person=_person(actor, data), **facts)


@topic.does("POST /cases/{id}/close", Scope.CASES, CaseInFull, Role.COORDINATOR)
def close_case(actor: Actor, id: Id, data: Closing) -> Matter:
    """Close a case."""
    return actions.close_case(actor, journal.find(actor, id), **data.given())


@topic.does("POST /cases/{id}/reopen", Scope.CASES, CaseInFull, Role.COORDINATOR)
def reopen_case(actor: Actor, id: Id, data: Reason) -> Matter:
    """Reopen a case."""
    return actions.reopen_case(actor, journal.find(actor, id), reason=data.reason)


@topic.reads("/permits", page_of(Permit))
def list_permits(actor: Actor, query: Query[PermitSearch]) -> dict[str, Any]:
    """List permits and applications.

    A permit is a case of the kind `permit`. Its steps, docket and ledger are under `/cases/{id}`.
    """
    rule, rows = actor.town.rules.permits, listing.permits(actor)
    return query.page(actor, rows.filter(listing.in_tab(rule, query.show)) if rule else rows)


@topic.does("POST /permits", Scope.CASES, CaseInFull, Role.COORDINATOR, status=201)
def open_permit(actor: Actor, data: NewPermit) -> Matter:
    """Open a permit's file.

    The person is the applicant. Record the application next, as a step.
    """
    facts: dict[str, Any] = {"summary": data.summary, "role": data.role, "received": data.received}
    with nested("new_person", NewPerson.model_fields):
        return open_permit_file(actor, place=_place(actor, data), person=_person(actor, data), **facts)


def _place(actor: Actor, data: Opening) -> Property | str:
    if bool(data.address) == bool(data.property):
        raise InputError("Give either an address or a property's id.", field="address")
    return named(Property.objects.visible_to(actor), data.property, "property") if data.property else data.address


def _person(actor: Actor, data: Naming) -> Person | dict[str, str]:
    if data.new_person and not data.person:
        return data.new_person.given()
    if data.new_person or not data.person:
        raise InputError("Give either a person's id or a new_person.", field="person")
    return named(Person.objects.visible_to(actor), data.person, "person")


def _assignee(actor: Actor, pk: int | None) -> User | None:
    return named(staff(actor), pk, "assignee") if pk else None
