"""Entering a case that is already under way on paper."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from outfall.law import words
from outfall.law.values import day_of
from outfall.readers.errors import InputError
from outfall.web.accounts.models import User
from outfall.web.files.models import StoredFile
from outfall.web.matters import actions, journal
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.models import Entry, Matter, Party
from outfall.web.matters.parties import add_party
from outfall.web.matters.review import Finding, StepError, require_consent
from outfall.web.matters.steps import Draft, check_steps, record_steps
from outfall.web.places.actions import add_prior_offense
from outfall.web.places.models import Property
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.canonical import digest
from outfall.web.towns.models import Role


@dataclass(frozen=True)
class OlderOffense:
    committed_on: date
    description: str


class OffenseError(InputError):
    """An older offense that cannot be used. ``index`` says which."""

    def __init__(self, message: str, field: str | None, index: int) -> None:
        super().__init__(message, field=field)
        self.index = index


@action(Role.COORDINATOR)
def enter_paper_case(
    actor: Actor,
    *,
    place: Property | str,
    summary: str,
    received: date | None = None,
    file_number: str = "",
    assignee: User | None = None,
    respondent: Mapping[str, Any] | None = None,
    offenses: Sequence[OlderOffense] = (),
    steps: Sequence[Draft] = (),
    files: Sequence[StoredFile] = (),
    acknowledged: Collection[str] = (),
    reason: str = "",
) -> Matter:
    """Save all of it or nothing. ``respondent`` holds the keyword arguments of ``add_party``.

    The ``event`` of each finding in a ``WouldNotStand`` is the place of its step in ``steps``, as text.
    """
    received = received or min([actor.today, *(day_of(step.at) for step in steps)])
    note = f"Paper file number: {file_number}" if file_number else ""
    repeats = list(_entered_before(actor, note))
    matter = actions.open_case(
        actor, place=place, summary=summary, source=Matter.Source.PAPER, received=received, assignee=assignee
    )
    party = add_party(actor, matter, **respondent) if respondent else None
    _add_offenses(actor, party, offenses, steps)
    drafts = [replace(step, party=party) for step in steps]
    try:
        findings = check_steps(actor, Dossier.load(matter), drafts)
    except StepError as error:
        if error.field != "party":
            raise
        raise StepError(
            "To keep this step, name the respondent near the top of this page.", "at", error.index
        ) from None
    require_consent([*(_lasting(finding, steps) for finding in findings), *repeats], acknowledged, reason)
    if drafts:
        record_steps(actor, matter, drafts, acknowledged=[finding.key for finding in findings], reason=reason)
    if note or files:
        actions.add_note(actor, matter, note=note, files=files)
    return journal.find(actor, matter.pk)


def _add_offenses(actor: Actor, party: Party | None, offenses: Sequence[OlderOffense], steps: Sequence[Draft]) -> None:
    if not offenses:
        return
    if party is None:
        raise OffenseError("An older offense belongs to a respondent. Name them above.", "committed_on", 0)
    person, began = party.person, min((day_of(step.at) for step in steps if not step.history), default=date.max)
    known = {*person.prior_offenses.filter(struck_at=None).values_list("committed_on", flat=True)}
    known |= {*person.proven_offenses.values_list("committed_on", flat=True)}
    for index, offense in enumerate(offenses):
        try:
            if offense.committed_on > began:
                raise InputError(f"This is after the case's first step ({words.day(began)}), so it is not older.")
            if offense.committed_on in known:
                raise InputError(f"{person} already has an offense on record for that day, and it counts. Clear this.")
            add_prior_offense(actor, person, committed_on=offense.committed_on, description=offense.description)
        except InputError as error:
            raise OffenseError(error.message, error.field or "committed_on", index) from None


def _lasting(finding: Finding, steps: Sequence[Draft]) -> Finding:
    """A finding whose key is the same at the next try, when a new person has another id and rows may have moved."""
    index = next((index for index in range(len(steps)) if finding.event == f"new-{index}"), None)
    step = None if index is None else [steps[index].name, steps[index].at]
    return replace(
        finding, key=digest([finding.id, step])[:16], event=None if index is None else str(index), party=None
    )


def _entered_before(actor: Actor, note: str) -> Iterator[Finding]:
    entries = Entry.objects.visible_to(actor).filter(kind=Entry.Kind.NOTE, superseded_by=None)
    for entry in entries.filter(note__iexact=note.replace("\0", "")).select_related("matter__place") if note else ():
        why = words.sentence(f"{entry.matter}, {entry.matter.place}, was entered from a file with the same number")
        yield Finding(f"file:{entry.matter_id}", False, "This file may be entered already", "", (why,))
