"""The actions on a case as a whole. Those on its parties are in ``parties``, and on its steps in ``steps``."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from django.db.models import Max
from django.utils.text import Truncator

from outfall.law import judge_discharge, plain, words
from outfall.law.discharge import read_facts
from outfall.law.values import Moment, day_of, show_value, text_of
from outfall.readers.errors import InputError
from outfall.web.accounts.models import User
from outfall.web.assets.owners import property_at, take_owners
from outfall.web.files.models import StoredFile
from outfall.web.matters import journal
from outfall.web.matters.assignees import on_staff, staff
from outfall.web.matters.closing import lacks_correction, loose_ends
from outfall.web.matters.complainants import keep_complainant
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.models import Entry, Matter
from outfall.web.places.models import Property
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.log import log
from outfall.web.towns.models import Role
from outfall.web.towns.records import revise, save_checked

VERDICTS = {"exempt": "Allowed", "prohibited": "Not allowed", "needs_facts": "Not decided: more facts are needed"}


@action(Role.INSPECTOR)
def open_case(
    actor: Actor,
    *,
    place: Property | str,
    summary: str,
    source: str = Matter.Source.COMPLAINT,
    received: Moment | None = None,
    assignee: User | None = None,
    complainant: Mapping[str, str] | None = None,
    files: Sequence[StoredFile] = (),
    kind: str = Matter.Kind.CASE,
) -> Matter:
    """A case needs only a place and a few words. A place given as text becomes a property, unless it is one already."""
    received = received or actor.now
    journal.refuse_future(actor, received, "received")
    year = day_of(received).year
    last = Matter.objects.visible_to(actor).filter(year=year).aggregate(last=Max("serial"))["last"] or 0
    matter = Matter(
        town=actor.town, year=year, serial=last + 1, summary=summary, source=source, opened_on=day_of(received)
    )
    matter.kind = kind
    matter.place, matter.assignee = _property(actor, place), on_staff(actor, assignee)
    # The forms for the other kinds name people themselves, who might be the owner in another spelling.
    if kind == Matter.Kind.CASE and source != Matter.Source.PAPER:
        matter.place = take_owners(actor, matter.place)
    save_checked(actor, matter)
    keep_complainant(actor, matter, complainant or {})
    is_file = kind in (Matter.Kind.APPROVAL, Matter.Kind.PERMIT)
    how = "" if is_file else f" ({words.lower_first(matter.get_source_display())})"
    title = f"{matter.get_kind_display()} opened{how}"
    values = {"place": matter.place.address, "assignee": assignee.name if assignee else ""}
    journal.append(
        actor, matter, Entry.Kind.CHANGE, title, at=received, name="opened", note=summary, values=values, files=files
    )
    journal.settle(actor, matter, legal=False)
    return matter


@action(Role.INSPECTOR)
def edit_case(
    actor: Actor,
    matter: Matter,
    *,
    version: int,
    place: Property | str,
    summary: str,
    complainant: Mapping[str, str],
    opened_on: date | None = None,
) -> Matter:
    """The case keeps its number, whatever its date becomes."""
    matter = journal.current(actor, matter, closed_too=True)
    journal.refuse_future(actor, opened_on := opened_on or matter.opened_on, "opened_on")
    if told := keep_complainant(actor, matter, complainant):
        journal.current(actor, matter, version, closed_too=True)
        log(actor, "matter.complainant", f"{matter}: changed the complainant's details.", matter)
    place = matter.place if place == matter.place.address else _property(actor, place)
    if place != matter.place:
        place = take_owners(actor, place)
    if changes := revise(actor, matter, version, {"place": place, "summary": summary, "opened_on": opened_on}):
        journal.append(actor, matter, Entry.Kind.CHANGE, "Details changed", name="edited", values={"changes": changes})
    journal.settle(actor, matter, legal=told)
    return matter


@action(Role.INSPECTOR)
def plan_case(
    actor: Actor,
    matter: Matter,
    *,
    version: int | None = None,
    assignee: User | None,
    follow_up_on: date | None,
    follow_up: str = "",
) -> Matter:
    """Say whose case it is, and when to look at it again."""
    matter = journal.current(actor, matter)
    if follow_up and not follow_up_on:
        raise InputError("Give a date for the follow-up, or clear its words.", field="follow_up_on")
    assignee = assignee if assignee == matter.assignee else on_staff(actor, assignee)
    values = {"assignee": assignee, "follow_up_on": follow_up_on, "follow_up": follow_up}
    if changes := revise(actor, matter, matter.version if version is None else version, values):
        assigned = f"Assigned to {assignee or 'nobody'}" if changes[0]["field"] == "assignee" else "Follow-up changed"
        journal.append(actor, matter, Entry.Kind.CHANGE, assigned, name="planned", values={"changes": changes})
        journal.settle(actor, matter, legal=False)
    return matter


@action(Role.INSPECTOR)
def add_note(
    actor: Actor, matter: Matter, *, note: str = "", files: Sequence[StoredFile] = (), at: Moment | None = None
) -> Entry:
    matter = journal.current(actor, matter, closed_too=True)
    journal.refuse_future(actor, at or actor.now, "at")
    if not note.strip() and not files:
        raise InputError("Write a note or choose a file.", field="note")
    title = (
        "Note"
        if note.strip()
        else f"{words.count(len(files), 'photo' if all(f.is_image for f in files) else 'file')} added"
    )
    entry = journal.append(actor, matter, Entry.Kind.NOTE, title, at=at, note=note, files=files)
    journal.settle(actor, matter, legal=False)
    return entry


def day_judged(basis: Mapping[str, Any] | None, otherwise: date) -> date:
    """The day of a discharge, as the basis of its verdict gives it. The rules of that day govern."""
    return date.fromisoformat(basis["day"]) if basis and "day" in basis else otherwise


@action(Role.INSPECTOR)
def keep_verdict(
    actor: Actor, matter: Matter, facts: Mapping[str, Any], basis: Mapping[str, Any] | None = None
) -> Entry:
    """Judge a discharge from ``facts``, and keep the questions, answers and verdict as they were that day.

    ``basis`` says what the property's file had to do with it. Its ``why`` is added to the verdict's.
    """
    matter, book = journal.current(actor, matter, closed_too=True), actor.town.rules
    known = read_facts(book, facts)
    verdict = judge_discharge(book, known, actor.town.readings, day_judged(basis, actor.today))
    questions = book.discharges.facts
    values = plain(verdict) | {
        "facts": {name: text_of(value) for name, value in known.items()},
        "answers": [[questions[name].label, show_value(questions[name], value)] for name, value in known.items()],
        "section": book.section(verdict.cite),
        "rulebook": actor.town.rulebook_id,
    }
    if basis:
        values |= {**basis, "why": [*verdict.why, *basis["why"]]}
    entry = journal.append(actor, matter, Entry.Kind.VERDICT, VERDICTS[verdict.verdict], values=values)
    journal.settle(actor, matter, legal=False)
    return entry


@action(Role.COORDINATOR)
def close_case(actor: Actor, matter: Matter, *, outcome: str, note: str = "", version: int | None = None) -> Matter:
    matter = journal.current(actor, matter, version)
    if outcome not in Matter.Outcome.values:
        raise InputError("Say how the case ended.", field="outcome")
    dossier = Dossier.load(matter)
    dockets = dossier.dockets(actor.now)
    if outcome == Matter.Outcome.CORRECTED and lacks_correction(dockets):
        raise InputError("No correction is on record. Record when it was corrected, then close it.", field="outcome")
    ends = loose_ends(dossier, dockets, actor.now)
    if not note.strip() and (ends or outcome == Matter.Outcome.OTHER):
        raise InputError(f"Say why it is being closed{' with things still open' if ends else ''}.", field="note")
    matter.closed_on, matter.outcome = actor.today, outcome
    title = f"Case closed: {words.lower_first(matter.get_outcome_display())}"
    journal.append(
        actor, matter, Entry.Kind.CHANGE, title, name="closed", note=note, values={"outcome": outcome, "open": ends}
    )
    journal.settle(actor, matter)
    _tasks_follow(actor, matter)
    return matter


@action(Role.COORDINATOR)
def reopen_case(actor: Actor, matter: Matter, *, reason: str) -> Matter:
    matter = journal.current(actor, matter, closed_too=True)
    if matter.is_open:
        raise InputError("This case is already open.")
    if not reason.strip():
        raise InputError("Say why it is being reopened.", field="reason")
    matter.closed_on, matter.outcome = None, ""
    matter.assignee = staff(actor).filter(pk=matter.assignee_id or 0).first()  # They may have left since.
    journal.append(actor, matter, Entry.Kind.CHANGE, "Case reopened", name="reopened", note=reason)
    journal.settle(actor, matter)
    _tasks_follow(actor, matter)
    return matter


def _tasks_follow(actor: Actor, matter: Matter) -> None:
    from outfall.web.fieldwork.tasks import follow_case  # Field work imports this module.

    follow_case(actor, matter)


@action(Role.COORDINATOR)
def merge_cases(actor: Actor, duplicate: Matter, *, into: Matter, note: str = "") -> Matter:
    """Link ``duplicate`` to the case that goes on. Nothing is moved, so it can be undone."""
    duplicate = journal.current(actor, duplicate, closed_too=True)
    try:
        into = journal.current(actor, into)
    except InputError as error:
        raise InputError(error.message.replace("This case", "That case"), field="into") from None
    if into == duplicate:
        raise InputError("A case cannot be merged into itself.", field="into")
    if duplicate.duplicates.exists():
        cause = f"Other cases are merged into this one. Merge case {into.number} into this one instead."
        raise InputError(cause, field="into")
    theirs = {party.person_id: party for party in Dossier.load(into).parties}
    for party in Dossier.load(duplicate).parties:
        other = theirs.get(party.person_id, party)
        if (party.violations, party.for_state) != (other.violations, other.for_state):
            raise InputError(
                f"The two cases disagree on {party}: the number of violations, or whether they act for the state. "
                "That changes the penalty, so make them agree first."
            )
    duplicate.merged_into = into
    journal.append(actor, duplicate, Entry.Kind.CHANGE, f"Merged into case {into.number}", name="merged", note=note)
    journal.settle(actor, duplicate)
    _take_over(into, duplicate)
    journal.append(
        actor, into, Entry.Kind.CHANGE, f"Case {duplicate.number} merged into this one", name="absorbed", note=note
    )
    journal.settle(actor, into)
    return into


@action(Role.COORDINATOR)
def separate_case(actor: Actor, duplicate: Matter, *, reason: str) -> Matter:
    duplicate = journal.find(actor, duplicate.pk)
    if (main := duplicate.merged_into) is None:
        raise InputError("This case is not merged into another.")
    if not reason.strip():
        raise InputError("Say why they are separate cases.", field="reason")
    duplicate.merged_into = None
    for matter, other in ((duplicate, main), (main, duplicate)):
        journal.append(
            actor, matter, Entry.Kind.CHANGE, f"Separated from case {other.number}", name="separated", note=reason
        )
        journal.settle(actor, matter)
    return duplicate


def _take_over(into: Matter, duplicate: Matter) -> None:
    """Nobody's work drops off Today because its case was merged."""
    into.assignee = into.assignee or duplicate.assignee
    if duplicate.follow_up_on and duplicate.follow_up_on < (into.follow_up_on or date.max):
        into.follow_up_on = duplicate.follow_up_on
    tasks = (one.follow_up for one in (into, duplicate) if one.follow_up)
    into.follow_up = Truncator("; ".join(dict.fromkeys(tasks))).chars(200)


def _property(actor: Actor, place: Property | str) -> Property:
    if isinstance(place, Property):
        return place
    if not (address := " ".join(place.split())):
        raise InputError("Say where it is.", field="place")
    try:
        return property_at(actor, address)
    except InputError as error:
        raise InputError(error.message, field="place") from None
