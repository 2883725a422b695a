"""The actions by which a permit passes to a new owner."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from outfall.law.schema.permits import NEW_HOLDER, TRANSFER, TRANSFER_NOTICE, TRANSFERRED
from outfall.law.values import day_of
from outfall.readers.errors import InputError
from outfall.web.files.models import StoredFile
from outfall.web.matters import journal
from outfall.web.matters.models import Matter, Party
from outfall.web.matters.parties import add_party
from outfall.web.matters.steps import Draft, check_steps, record_step
from outfall.web.permits.state import Permit
from outfall.web.places.actions import edit_property
from outfall.web.places.models import Person
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.models import Role


@action(Role.COORDINATOR)
def record_notice(
    actor: Actor,
    /,
    matter: Matter,
    *,
    at: date,
    on: date,
    values: Mapping[str, Any],
    files: Sequence[StoredFile] = (),
    version: int | None = None,
    **consent: Any,
) -> Matter:
    """``on`` is the day of the transfer. A further notice about one that is pending is filed under it."""
    permit = Permit.load(actor, journal.current(actor, matter, version))
    origin = _planned(permit, at, on, "on")
    record_step(actor, matter, Draft(TRANSFER_NOTICE, at, values, permit.holder, origin, files=files), **consent)
    return matter


def under_its_transfer(actor: Actor, matter: Matter, draft: Draft) -> Draft:
    """A notice that was sent in online names the day itself. Any other step is left as it is."""
    if draft.name != TRANSFER_NOTICE or matter.kind != Matter.Kind.PERMIT or actor.town.rules.permits is None:
        return draft
    permit = Permit.load(actor, matter)
    if "date" not in permit.book.events[TRANSFER_NOTICE].fields:
        return draft
    if not (on := draft.values.get("date")):
        raise InputError("Give the date of the transfer. If the notice names none, return it.", field="date")
    return replace(draft, answers=_planned(permit, draft.at, on, "date"))


def _planned(permit: Permit, at: date, on: date, field: str) -> str:
    """The origin of the step that plans a transfer for that day, which is recorded if there is none."""
    if on < day_of(at):
        raise InputError("This is before the notice, so it was not advance notice. Record the transfer.", field=field)
    if (planned := permit.pending_transfer) and planned.values["date"] == on:
        return str(planned.id)
    return str(_record_unasked(permit.actor, permit.matter, Draft(TRANSFER, at, {"date": on}, permit.holder)))


@action(Role.COORDINATOR)
def transfer_permit(
    actor: Actor,
    /,
    matter: Matter,
    *,
    person: Person | dict[str, str],
    role: str,
    at: date,
    version: int | None = None,
    **consent: Any,
) -> Matter:
    """Record the transfer. If it stands, the permit is the new holder's from then on, with all that is due under it."""
    matter = journal.current(actor, matter, version)
    permit = Permit.load(actor, matter)
    if permit.holder and permit.holder.person == person:
        raise InputError(f"{person} already holds this permit.", field="person")
    if not permit.awaits_new_holder:
        planned = permit.pending_transfer
        draft = Draft(TRANSFERRED, at, party=permit.holder, answers=planned.id if planned else None)
        record_step(actor, matter, draft, **consent)
    party = next((one for one in permit.dossier.parties if one.person == person), None)
    party = party or add_party(actor, matter, person=person, role=role)
    if Permit.load(actor, matter).awaits_new_holder:
        _record_unasked(actor, matter, Draft(NEW_HOLDER, at, party=party))
    if role == Party.Role.OWNER and (place := journal.find(actor, matter.pk).place).owner != party.person:
        edit_property(actor, place, version=place.version, owner=party.person)
    return matter


def _record_unasked(actor: Actor, matter: Matter, draft: Draft) -> object:
    """For a step that only goes with the one to which staff consent. Gives its origin."""
    known = [one.key for one in check_steps(actor, Permit.load(actor, matter).dossier, [draft])]
    return record_step(actor, matter, draft, acknowledged=known).origin
