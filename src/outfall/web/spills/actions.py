"""The actions on a spill. Each records ordinary steps, which can be corrected or struck out like any other."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from outfall.law import words
from outfall.law.schema import spills as names
from outfall.law.spills import advise, notice_to_town, rule_of
from outfall.law.timeline import comes_after
from outfall.law.values import Moment
from outfall.readers.errors import InputError
from outfall.web.files.models import StoredFile
from outfall.web.matters import journal, steps
from outfall.web.matters.actions import open_case
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.models import Entry, Matter, Party
from outfall.web.matters.parties import add_party
from outfall.web.matters.review import WouldNotStand
from outfall.web.matters.steps import Draft
from outfall.web.places.models import Person
from outfall.web.spills.situation import Spill, spills_of
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.models import Role


@action(Role.INSPECTOR)
def report_spill(
    actor: Actor,
    /,
    *,
    place: str,
    summary: str,
    complainant: Mapping[str, str] | None = None,
    source: str = Matter.Source.COMPLAINT,
    at: datetime | None = None,
    files: Sequence[StoredFile] = (),
    **spill: Any,
) -> Matter:
    """Open a matter for a spill, assigned to whoever takes it. ``spill`` is as for :func:`add_spill`."""
    at = _when(actor, at)
    facts: dict[str, Any] = {"source": source, "complainant": complainant, "files": files, "assignee": actor.user}
    matter = open_case(actor, place=place, summary=summary, received=at, kind=Matter.Kind.SPILL, **facts)
    add_spill(actor, matter, at=at, **spill)
    return journal.find(actor, matter.pk)


@action(Role.INSPECTOR)
def add_spill(
    actor: Actor,
    /,
    matter: Matter,
    *,
    material: str = names.UNKNOWN,
    at: datetime | None = None,
    reached: Sequence[Mapping[str, str]] = (),
    summary: str = "",
    files: Sequence[StoredFile] = (),
    **details: str,
) -> Entry:
    """``reached`` names those who were called before it was saved, each as a recorded call names them."""
    rule_of(actor.town.rules)
    at = _when(actor, at)
    report = _record(
        actor, matter, Draft(names.REPORTED, at, {"material": material, **details}, note=summary, files=files)
    )
    for callee in reached:
        values, note = {**callee, "result": names.REACHED}, "Made while the report was being taken."
        _record(actor, matter, Draft(names.CALLED, at, values, answers=str(report.origin), note=note))
    return report


@action(Role.INSPECTOR)
def record_call(
    actor: Actor, /, matter: Matter, spill_id: str, *, at: Moment | None = None, note: str = "", **values: str
) -> Entry:
    if not (values.get("agency") or values.get("called")):
        raise InputError("Say who was called.", field="called")
    spill = find_spill(actor, matter, spill_id)
    return _record(actor, matter, Draft(names.CALLED, _since(actor, spill, at), values, answers=spill.id, note=note))


@action(Role.INSPECTOR)
def identify_material(
    actor: Actor, /, matter: Matter, spill_id: str, *, at: datetime | None = None, note: str = "", **values: str
) -> Entry:
    """The call list follows, and so do the deadlines of each party who is responsible."""
    spill = find_spill(actor, matter, spill_id)
    draft = Draft(names.IDENTIFIED, _since(actor, spill, at), values, answers=spill.id, note=note)
    entry = _record(actor, matter, draft)
    update_parties(actor, matter, spill_id)
    return entry


@action(Role.INSPECTOR)
def update_parties(actor: Actor, matter: Matter, spill_id: str) -> None:
    """Correct the material in each responsible party's record. Their time still runs from when they knew."""
    spill = find_spill(actor, matter, spill_id)
    reason = f"The material is now on record as: {spill.label.lower()}."
    for party in spill.outdated:
        known, dossier = spill.known[party], Dossier.load(journal.find(actor, matter.pk))
        before, after = (_is_urgent(actor, dossier, one) for one in (known.values["material"], spill.material))
        draft = replace(_draft_of(dossier, known), values={**known.values, "material": spill.material})
        _record(actor, matter, draft, reason=reason, replacing=known)
        _recast_notice(actor, dossier, party, known, (before, after), reason)


@action(Role.INSPECTOR)
def name_responsible(
    actor: Actor,
    matter: Matter,
    spill_id: str,
    *,
    person: Person | dict[str, str],
    role: str = Party.Role.OPERATOR,
    knew_at: datetime | None = None,
    told_by: str = "",
) -> Party:
    """Start someone's deadlines. ``told_by`` is the method, if the town's report of the spill came from them.

    Unless ``knew_at`` says otherwise they knew when they reported it, or else only now: nothing earlier is proven.
    """
    spill, dossier = find_spill(actor, matter, spill_id), Dossier.load(journal.find(actor, matter.pk))
    reported = dossier.event(spill.report).at
    knew = knew_at or (reported if told_by else _when(actor, None))
    journal.refuse_future(actor, knew, "knew_at")
    if told_by and comes_after(knew, reported):
        cause = words.sentence(f"They cannot have learned of it after they reported it, on {words.when(reported)}")
        raise InputError(cause, field="knew_at")
    party = next((one for one in dossier.parties if one.person == person), None)
    if party in spill.known:
        raise InputError(f"{party} is already on record as responsible for this spill.", field="person")
    party = party or add_party(actor, matter, person=person, role=role)
    try:
        known = _record(actor, matter, Draft(names.KNOWN, knew, {"material": spill.material}, party))
    except InputError as error:
        raise InputError(error.message, field="knew_at" if error.field == "at" else error.field) from None
    if told_by:
        name, values = notice_to_town(dossier.book, told_by, urgent=_is_urgent(actor, dossier, spill.material))
        draft = Draft(name, reported, values, party, str(known.origin))
        _record(actor, matter, draft, reason="This is how they reported it.")
    return party


def find_spill(actor: Actor, matter: Matter, spill_id: str) -> Spill:
    spills = spills_of(Dossier.load(journal.current(actor, matter)), actor.now)
    if (spill := next((one for one in spills if one.id == str(spill_id)), None)) is None:
        raise InputError("The report of this spill is no longer on the case.")
    return spill


def _recast_notice(
    actor: Actor, dossier: Dossier, party: Party, known: Entry, urgent: tuple[bool, bool], reason: str
) -> None:
    """Where telling the town is an emergency call for one material and plain notice for another, it still counts."""
    for entry in dossier.steps_of(party):
        if entry.answers in (None, known.origin) and not entry.history and (method := entry.values.get("method")):
            old, new = (notice_to_town(dossier.book, method, urgent=one) for one in urgent)
            if (entry.name, entry.values) == old != new:
                draft = replace(_draft_of(dossier, entry), name=new[0], values=new[1])
                _record(actor, dossier.matter, draft, reason=reason, replacing=entry)


def _is_urgent(actor: Actor, dossier: Dossier, material: str) -> bool:
    return bool(advise(dossier.book, material, actor.now, dossier.case_for(None)).calls)


def _draft_of(dossier: Dossier, entry: Entry) -> Draft:
    event, party = dossier.event(entry), dossier.party_of(entry)
    return Draft(entry.name, event.at, entry.values, party, event.answers, note=entry.note, files=[*entry.files.all()])


def _record(actor: Actor, matter: Matter, draft: Draft, **more: Any) -> Entry:
    """Nobody is stopped to confirm a second try at a call. A defect still needs its reason, and shows on the case."""
    try:
        return steps.record_step(actor, matter, draft, **more)
    except WouldNotStand as doubts:
        return steps.record_step(actor, matter, draft, acknowledged=[one.key for one in doubts.findings], **more)


def _when(actor: Actor, at: datetime | None) -> datetime:
    """To the minute, as forms give times, so that a step typed in for the same minute does not come before it."""
    journal.refuse_future(actor, at := at or actor.now.replace(second=0, microsecond=0), "at")
    return at


def _since(actor: Actor, spill: Spill, at: Moment | None) -> Moment:
    reported = spill.report.happened
    reported = reported.astimezone(actor.town.zone) if isinstance(reported, datetime) else reported
    if at and comes_after(reported, at):
        cause = words.sentence(f"This is before the spill was reported, on {words.when(reported)}")
        raise InputError(f"{cause} If that time is wrong, correct it on the timeline first.", field="at")
    return at or actor.now
