"""Putting a notice, an approval or a finding on file, by recording it or by drafting its letter."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from django.utils.text import Truncator

from outfall.law import Rulebook, words
from outfall.law.letters.blanks import ANSWERS
from outfall.law.schema.approvals import SOURCE, SUBJECT
from outfall.law.values import text_of
from outfall.readers.errors import InputError, quoted
from outfall.web.letters.actions import save_draft
from outfall.web.letters.models import Letter
from outfall.web.matters import journal, steps
from outfall.web.matters.actions import open_case
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.layout import letters_for
from outfall.web.matters.models import Entry, Matter, Party
from outfall.web.matters.parties import add_party
from outfall.web.matters.review import require_consent
from outfall.web.places.actions import edit_person
from outfall.web.places.models import Person, Property
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.models import Role


@action(Role.INSPECTOR)
def open_file(
    actor: Actor,
    /,
    kind: str,
    draft: steps.Draft,
    *,
    place: Property | str,
    person: Person | dict[str, str],
    contact: Mapping[str, str] | None = None,
    **how: Any,
) -> Entry | Letter:
    """Open a file for one record, or for a request for one. ``contact`` fills what a known person's record lacks."""
    book = actor.town.rules
    if (rule := book.approvals.get(kind)) is None:
        raise InputError(f"This town's ordinance has nothing called {quoted(kind)}.")
    label = rule.label if draft.name == rule.event else f"Request: {words.lower_first(rule.label)}"
    sources = book.discharges.facts[SOURCE].choices
    about = " ".join(str(draft.values.get(SUBJECT) or sources.get(draft.values.get(SOURCE, ""), "")).split())
    summary = Truncator(" ".join(words.sentence(part) for part in (label, about) if part)).chars(300)
    matter = open_case(
        actor, place=place, summary=summary, source=Matter.Source.STAFF, assignee=actor.user, kind=Matter.Kind.APPROVAL
    )
    if isinstance(person, Person):
        lacking = {name: text for name, text in (contact or {}).items() if text and not getattr(person, name)}
        person = edit_person(actor, person, version=person.version, **lacking) if lacking else person
    role = Party.Role.OWNER if person == matter.place.owner else Party.Role.OTHER
    return add_to_file(actor, matter, replace(draft, party=add_party(actor, matter, person=person, role=role)), **how)


@action(Role.INSPECTOR)
def add_to_file(
    actor: Actor,
    matter: Matter,
    draft: steps.Draft,
    *,
    write: bool = False,
    method: str = "",
    version: int | None = None,
    acknowledged: Collection[str] = (),
    reason: str = "",
) -> Entry | Letter:
    """With ``write``, the step waits in a draft letter, to be served by ``method``, and is recorded on its issue."""
    matter = journal.current(actor, matter, version)
    if write and draft.party:
        kind = letter_for(actor.town.rules, draft)
        asked = actor.town.rules.letters[kind].questions
        answers = {name: value for name, value in draft.values.items() if name in asked}
        return save_draft(actor, matter, draft.party, kind, {**answers, ANSWERS: draft.answers, "method": method})
    findings = steps.check_steps(actor, Dossier.load(matter), [draft])
    # A finding's own key holds the person's id, and a new person has another at each try.
    require_consent([replace(one, key=one.id, party=None) for one in findings], acknowledged, reason)
    return steps.record_step(actor, matter, draft, acknowledged=[one.key for one in findings], reason=reason)


def letter_for(book: Rulebook, draft: steps.Draft) -> str:
    values = {name: text_of(value) for name, value in draft.values.items()}
    if not (kinds := letters_for(book, draft.name, values)):
        raise InputError("This is not the town's own act, so it has no letter. Record it without one.")
    return kinds[0]
