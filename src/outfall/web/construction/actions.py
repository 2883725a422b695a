"""Recording an inspection from its checklist, and turning a notice into a case."""

from collections.abc import Sequence
from datetime import datetime

from django.utils.text import Truncator

from outfall.law import words
from outfall.law.schema.construction import INSPECTED, REFERRED
from outfall.ms4.checklists.answers import Answers, read_answers
from outfall.readers.errors import InputError
from outfall.web.construction.checklist import as_fields, site_checklist
from outfall.web.construction.deficiencies import failures_for
from outfall.web.construction.inspectors import credentials
from outfall.web.construction.models import Inspector, Referral
from outfall.web.construction.site import Site
from outfall.web.files.models import StoredFile
from outfall.web.matters import journal
from outfall.web.matters.actions import add_note, open_case
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.models import Matter
from outfall.web.matters.parties import add_party
from outfall.web.matters.steps import Draft, check_steps, record_steps
from outfall.web.permits.actions import find_permit
from outfall.web.permits.state import Permit
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.models import Role

_LONGEST_NOTE = 10_000


@action(Role.INSPECTOR)
def record_inspection(
    actor: Actor,
    matter: Matter,
    answers: Answers,
    *,
    inspector: Inspector | None = None,
    at: datetime | None = None,
    notes: str = "",
    photos: Sequence[StoredFile] = (),
) -> tuple[Matter, list[str]]:
    """Gives the file, and what is doubtful. Nobody may be there to ask, so it is kept whatever the file's state."""
    book, at = actor.town.rules, (at or actor.now).astimezone(actor.town.zone)
    matter = find_permit(actor, matter.pk)
    matter = journal.find(actor, matter.going_on_id)
    journal.refuse_future(actor, at, "at")
    values = as_fields(book, read_answers(site_checklist(book), answers, actor.now))
    values |= credentials(actor, inspector, at.date())
    dossier = Dossier.load(matter)
    try:
        return matter, _record(actor, dossier, Draft(INSPECTED, at, values, dossier.holder, note=notes, files=photos))
    except InputError as error:
        fields = book.events[INSPECTED].fields
        lines = [f"{fields[name].label}: {fields[name].choices.get(text, text)}" for name, text in values.items()]
        why = f"It is kept as a note, and does not count as an inspection yet. {error.message}"
        text = "\n".join([f"Site inspection. {why}", *lines, notes]).strip()
        for start in range(0, len(text), _LONGEST_NOTE):
            add_note(actor, matter, note=text[start : start + _LONGEST_NOTE], files=() if start else photos, at=at)
        return matter, [why]


@action(Role.COORDINATOR)
def refer_notice(actor: Actor, matter: Matter, notice: str) -> Matter:
    """Opens a case against the permit's holder, or gives the one that the notice already has."""
    permit = Permit.load(actor, journal.current(actor, find_permit(actor, matter.pk)))
    found = next((one for one in Site(permit).notices if one.event.id == notice), None)
    if found is None or permit.holder is None:
        raise InputError("That notice is no longer on this permit's record.")
    if found.case:
        return found.case
    if found.corrected:
        raise InputError(
            words.sentence(f"What this notice names was found corrected on {words.when(found.corrected.at)}")
        )
    failures, text = failures_for(permit.dossier, found.entry), str(found.event.values["deficiencies"])
    lead = f"Not corrected after the deficiency notice of {words.long_day(found.entry.happened_on)}."
    case = open_case(
        actor,
        place=permit.matter.place,
        summary=f"{lead} See {words.lower_first(str(permit.matter))}.",
        source=Matter.Source.STAFF,
        assignee=actor.user,
        files=list(found.entry.files.all()),
    )
    add_party(actor, case, person=permit.holder.person, role=permit.holder.role, for_state=permit.holder.for_state)
    first = min(failures or [found.entry], key=lambda one: one.happened_on)
    photos = list(dict.fromkeys(file for one in failures for file in one.files.all()))
    note = Truncator(text).chars(_LONGEST_NOTE)
    finding = Draft(permit.book.correction.found, permit.dossier.event(first).at, note=note, files=photos)
    _record(actor, Dossier.load(case), finding)
    Referral.objects.create(town=actor.town, permit=permit.matter, notice=notice, case=case)
    _record(actor, permit.dossier, Draft(REFERRED, actor.now, {"case": case.number}, permit.holder, notice))
    return journal.find(actor, case.pk)


def _record(actor: Actor, dossier: Dossier, draft: Draft) -> list[str]:
    """Records a step despite its warnings, and gives them."""
    findings = check_steps(actor, dossier, [draft])
    record_steps(actor, dossier.matter, [draft], acknowledged=[one.key for one in findings])
    return [words.sentence(one.label) for one in findings]
