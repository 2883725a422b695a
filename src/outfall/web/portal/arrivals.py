"""Sending something in, and accepting or returning it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.core.files import File
from django.db.models import Q, QuerySet

from outfall.law import words
from outfall.readers.errors import InputError
from outfall.web.files.actions import hash_of, store
from outfall.web.matters import actions, journal, steps
from outfall.web.permits.transfers import under_its_transfer
from outfall.web.portal import uploads
from outfall.web.portal.links import links_of, why_ended
from outfall.web.portal.models import Arrival
from outfall.web.portal.visit import MESSAGE, Visit
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.canonical import digest
from outfall.web.towns.log import log
from outfall.web.towns.models import Role, Town
from outfall.web.towns.records import save_checked


def arrivals_in(town: Town) -> QuerySet[Arrival]:
    return Arrival.objects.filter(town=town).select_related("link__matter__place", "link__party__person")


def may_meet(town: Town, arrival: Arrival, case_id: int, person_id: int, label: str) -> bool:
    """Whether it may be what the deadline with this label is waiting for. A plain message could be anything."""
    if (arrival.case_id, arrival.link.party.person_id) != (case_id, person_id):
        return False
    met = (rule for rule in town.rules.clocks.values() if any(arrival.event in one.event for one in rule.met_by))
    return not arrival.event or any(label.startswith(rule.label) for rule in met)


def send_in(
    visit: Visit, event: str, *, sender: str, title: str = "", message: str = "", files: Sequence["File[bytes]"] = ()
) -> Arrival:
    """The same thing sent again, on the same day or while the first is waiting, gives the first."""
    if (offer := visit.offers.get(event) if event else MESSAGE) is None:
        raise InputError("This can no longer be sent here. Send it as a message, or call the office.")
    if len(files) > uploads.MOST_FILES:
        raise InputError(f"Send at most {uploads.MOST_FILES} files at a time.", field="files")
    if faults := [fault for file in files if (fault := uploads.fault_of(file))]:
        raise InputError(" ".join(faults), field="files")
    if not files and offer.needs_file:
        raise InputError("Choose the file that you are sending.", field="files")
    if not (files or message.strip() or offer.statement):
        raise InputError("Write something or choose a file.", field="message")
    arrival = Arrival(town=visit.actor.town, link=visit.link, event=event, label=offer.label, sender=sender)
    arrival.title, arrival.message, arrival.statement, arrival.filing = title, message, offer.statement, offer.filing
    arrival.size, arrival.arrived_at = sum(file.size for file in files), visit.actor.now
    arrival.fingerprint = digest([event, sender, title, message, sorted(map(hash_of, files))])
    return _keep(visit.actor, visit, arrival, files)


@action(Role.INSPECTOR)
def _keep(actor: Actor, visit: Visit, arrival: Arrival, files: Sequence["File[bytes]"]) -> Arrival:
    link = links_of(actor).get(pk=visit.link.pk)
    if why_ended(link, actor.today):
        raise InputError("This link no longer works. Call the office that wrote to you.")
    today = Q(arrived_at__gte=actor.now.replace(hour=0, minute=0, second=0, microsecond=0))
    recent = visit.arrivals.filter(today | Q(state=Arrival.State.WAITING)).exclude(state=Arrival.State.RETURNED)
    if first := recent.filter(fingerprint=arrival.fingerprint).first():
        return first
    sizes = list(link.arrivals.filter(today).values_list("size", flat=True))
    if len(sizes) >= uploads.SENDINGS_A_DAY or sum(sizes) + arrival.size > uploads.MEGABYTES_A_DAY * 2**20:
        raise InputError(
            f"This link takes {uploads.SENDINGS_A_DAY} sendings and {uploads.MEGABYTES_A_DAY:,} MB a day, and this "
            "would be more. If it is due today, call the office or take it there."
        )
    arrival.number = visit.arrivals.count() + 1
    save_checked(actor, arrival)
    stored = [store(actor, file, uploads.name_for(file)) for file in files]
    arrival.files.add(*stored)
    data = {"files": [file.sha256 for file in stored], "fingerprint": arrival.fingerprint}
    log(actor, "arrival.received", _told(arrival, "received"), arrival, data)
    return arrival


def account_of(arrival: Arrival) -> str:
    """The note that goes on the case with it."""
    signer = ", ".join(filter(None, (arrival.sender, arrival.title)))
    ticked = arrival.statement and f"They ticked: {arrival.statement}"
    sent = f"Sent online by {signer}, with the link of {arrival.link.party} (receipt {arrival.number})."
    return "\n\n".join(filter(None, (sent, ticked, arrival.message)))


@action(Role.COORDINATOR)
def accept(actor: Actor, /, arrival: Arrival, draft: steps.Draft | None = None, **consent: Any) -> Arrival:
    """Record ``draft``, or else a note, as of the moment of arrival and with the files that came."""
    arrival = _waiting(actor, arrival)
    matter, at = journal.find(actor, arrival.case_id), arrival.arrived_at.astimezone(actor.town.zone)
    files = list(arrival.files.all())
    if draft:
        note = "\n\n".join(filter(None, (account_of(arrival), draft.note)))
        draft = replace(draft, at=at, party=arrival.link.party, note=note, files=[*files, *draft.files])
        matter = journal.current(actor, matter, consent.pop("version", None))
        arrival.entry = steps.record_step(actor, matter, under_its_transfer(actor, matter, draft), **consent)
    else:
        arrival.entry = actions.add_note(actor, matter, note=account_of(arrival), files=files, at=at)
    return _decide(actor, arrival, Arrival.State.ACCEPTED)


@action(Role.COORDINATOR)
def send_back(actor: Actor, arrival: Arrival, reason: str) -> Arrival:
    arrival = _waiting(actor, arrival)
    if not reason.strip():
        raise InputError("Say why it is being returned.", field="reason")
    arrival.reason = reason
    note = f"{account_of(arrival)}\n\nReturned to the sender: {reason}"
    actions.add_note(actor, journal.find(actor, arrival.case_id), note=note, files=list(arrival.files.all()))
    return _decide(actor, arrival, Arrival.State.RETURNED)


def _waiting(actor: Actor, arrival: Arrival) -> Arrival:
    arrival = arrivals_in(actor.town).get(pk=arrival.pk)
    if not arrival.is_waiting:
        raise InputError(f"This has already been {arrival.state}.")
    return arrival


def _decide(actor: Actor, arrival: Arrival, state: Arrival.State) -> Arrival:
    arrival.state, arrival.decided_at = state, actor.now
    save_checked(actor, arrival)
    log(actor, f"arrival.{state}", _told(arrival, state), arrival)
    return arrival


def _told(arrival: Arrival, verb: str) -> str:
    link = arrival.link
    return words.sentence(f"{link.matter}: {verb} {words.lower_first(arrival.label)}, sent online for {link.party}")
