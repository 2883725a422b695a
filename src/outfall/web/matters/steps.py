"""The actions that record, correct and strike out steps under the ordinance."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from django.shortcuts import get_object_or_404

from outfall.law import Event, Rulebook, words
from outfall.law.casefile import read_event
from outfall.law.findings import misplaced
from outfall.law.ledger.party import collecting
from outfall.law.values import Moment, day_of, text_of
from outfall.readers.errors import InputError
from outfall.web.files.models import StoredFile
from outfall.web.matters import journal
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.models import Entry, Matter, Party
from outfall.web.matters.review import Finding, StepError, require_consent, try_out
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.models import Role


@dataclass(frozen=True)
class Draft:
    """A step that is yet to be recorded. ``answers`` is the ``origin`` of an earlier step."""

    name: str
    at: Moment
    values: Mapping[str, Any] = field(default_factory=dict)
    party: Party | None = None
    answers: str | None = None
    history: bool = False
    note: str = ""
    files: Sequence[StoredFile] = ()


def role_for(book: Rulebook, name: str) -> Role:
    return Role.INSPECTOR if book.events[name].field_work else Role.COORDINATOR


def check_steps(
    actor: Actor, dossier: Dossier, drafts: Sequence[Draft], replacing: Entry | None = None
) -> list[Finding]:
    """What would be wrong with these steps. Saves nothing."""
    return try_out(dossier, _events(actor, dossier, drafts, replacing), actor.today, replacing)


@action(Role.INSPECTOR)
def record_steps(
    actor: Actor,
    matter: Matter,
    drafts: Sequence[Draft],
    *,
    version: int | None = None,
    acknowledged: Collection[str] = (),
    reason: str = "",
    replacing: Entry | None = None,
) -> list[Entry]:
    """Record all of ``drafts`` or none. ``acknowledged`` holds the keys of the findings that the user has seen."""
    collects = {draft.name for draft in drafts} <= collecting(actor.town.rules)
    matter = journal.current(actor, matter, version, closed_too=collects)
    dossier = Dossier.load(matter)
    events = _events(actor, dossier, drafts, replacing)
    findings = try_out(dossier, events, actor.today, replacing)
    require_consent(findings, acknowledged, reason)
    # A correction stays with the entry that it mends, which may be on a case that was merged into this one.
    home = replacing.matter if replacing else matter
    defective = {finding.event for finding in findings if finding.is_defect}
    entries = [
        journal.append(
            actor,
            home,
            Entry.Kind.STEP,
            dossier.book.events[event.name].label,
            at=event.at,
            files=draft.files,
            name=event.name,
            party=party and own_party(actor, home, party),
            values={name: text_of(value) for name, value in event.values.items()},
            answers=event.answers,
            history=event.history,
            note=draft.note,
            reason=reason if replacing or event.id in defective or (defective and len(drafts) == 1) else "",
            supersedes=replacing,
        )
        for draft, (party, event) in zip(drafts, events, strict=True)
    ]
    journal.settle(actor, matter)
    return entries


@action(Role.INSPECTOR)
def record_step(actor: Actor, /, matter: Matter, draft: Draft, **consent: Any) -> Entry:
    """:func:`record_steps` for one step."""
    return record_steps(actor, matter, [draft], **consent)[0]


@action(Role.INSPECTOR)
def correct_step(actor: Actor, /, matter: Matter, entry: Entry, draft: Draft, *, reason: str, **consent: Any) -> Entry:
    """Put ``draft`` in the place of ``entry``, which stays visible."""
    entry = _mendable(actor, matter, entry, reason)
    if entry.kind != Entry.Kind.STEP or draft.name != entry.name:
        raise InputError("A step can be corrected only to a step of the same kind. Strike it out instead.")
    return record_steps(actor, matter, [draft], reason=reason, replacing=entry, **consent)[0]


@action(Role.INSPECTOR)
def strike_entry(
    actor: Actor,
    matter: Matter,
    entry: Entry,
    *,
    reason: str,
    version: int | None = None,
    acknowledged: Collection[str] = (),
) -> Entry:
    """Say that an entry should never have been made. It stays visible, and no longer counts."""
    is_step = entry.kind == Entry.Kind.STEP
    closed_too = not is_step or entry.name in collecting(actor.town.rules)
    matter = journal.current(actor, matter, version if is_step else None, closed_too=closed_too)
    entry = _mendable(actor, matter, entry, reason)
    if is_step:
        require_consent(try_out(Dossier.load(matter), [], actor.today, entry), acknowledged, reason)
    title = f"Struck out: {words.lower_first(entry.title)}"
    strike = journal.append(
        actor, entry.matter, Entry.Kind.STRIKE, title, party=entry.party, reason=reason, supersedes=entry
    )
    journal.settle(actor, matter, legal=is_step)
    return strike


def own_party(actor: Actor, matter: Matter, party: Party) -> Party:
    """``party`` as a row of ``matter`` itself, so that its steps stay whole if a merged case is separated again."""
    if party.matter_id == matter.pk and not party.removed:
        return party
    facts = {"town": actor.town, "role": party.role, "violations": party.violations, "for_state": party.for_state}
    return Party.objects.get_or_create(matter=matter, person=party.person, removed=False, defaults=facts)[0]


def role_to_mend(actor: Actor, entry: Entry) -> Role | None:
    """Who may correct or strike out ``entry``. Nobody mends a change to the case: they make another."""
    if entry.kind == Entry.Kind.STEP:
        return role_for(actor.town.rules, entry.name)
    if entry.kind in (Entry.Kind.NOTE, Entry.Kind.VERDICT):
        return Role.INSPECTOR if actor.user and entry.recorded_by_id == actor.user.pk else Role.COORDINATOR
    return None


def find_entry(actor: Actor, matter: Matter, pk: object) -> Entry:
    return get_object_or_404(Entry.objects.visible_to(actor), pk=pk, matter__in=matter.family_keys)


def _mendable(actor: Actor, matter: Matter, entry: Entry, reason: str) -> Entry:
    entry = find_entry(actor, matter, entry.pk)
    if (role := role_to_mend(actor, entry)) is None:
        raise InputError("This entry records a change to the case, and cannot be altered.")
    actor.require(role)
    if later := Entry.objects.filter(supersedes=entry).first():
        raise InputError(words.sentence(f"{later.recorded_by} has already mended this entry: {later.reason}"))
    if not reason.strip():
        raise InputError("Say what was wrong with the entry.", field="reason")
    return entry


def _events(
    actor: Actor, dossier: Dossier, drafts: Sequence[Draft], replacing: Entry | None
) -> list[tuple[Party | None, Event]]:
    events = []
    for index, draft in enumerate(drafts):
        try:
            party, event = _event(actor, dossier, draft)
        except InputError as error:
            raise StepError(error.message, error.field, index) from None
        if replacing and event.at == replacing.happened_on:
            event = replace(event, known_by=dossier.event(replacing).known_by)
        events.append((party, replace(event, id=str(replacing.origin) if replacing else f"new-{index}")))
    return events


def _event(actor: Actor, dossier: Dossier, draft: Draft) -> tuple[Party | None, Event]:
    event = read_event(dossier.book, {**draft.values, "event": draft.name, "at": draft.at, "history": draft.history})
    rule = dossier.book.events[event.name]
    actor.require(role_for(dossier.book, event.name))
    if rule.of_program and all(step.name != event.name for step in dossier.steps):
        raise InputError("This is about the town's own program, and no case. Record it under The town's dates.")
    journal.refuse_future(actor, event.at, "at")
    for name, field_rule in rule.fields.items():
        value = event.values.get(name)
        if (
            field_rule.lies
            and isinstance(value, Moment)
            and misplaced(field_rule.lies, day_of(value), day_of(event.at))
        ):
            side = "before" if field_rule.lies == "ahead" else "after"
            raise InputError(f"This is {side} the step itself ({words.day(event.at)}).", field=name)
    party = None if rule.of_place else dossier.listed(draft.party)
    if party is None and not rule.of_place:
        raise InputError("Say which of the case's parties this is about. One may have been removed.", field="party")
    if draft.answers and str(draft.answers) not in [str(step.origin) for step in dossier.steps_of(party)]:
        raise InputError("The step that this answers is no longer on this party's record.", field="answers")
    return party, replace(event, answers=str(draft.answers) if draft.answers else None)
