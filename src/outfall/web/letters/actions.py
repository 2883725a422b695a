"""Drafting, rewording, discarding and issuing a letter."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from datetime import date
from hashlib import sha256
from typing import Any

from django.shortcuts import get_object_or_404

from outfall import documents
from outfall.law import Rulebook, plain, words
from outfall.law.letters.blanks import ANSWERS, Trial
from outfall.law.letters.composing import Gap
from outfall.law.letters.wording import Wording, wording_fault
from outfall.law.schema.letters import LetterRule
from outfall.law.schema.procedure import FieldRule
from outfall.law.values import read_choice, read_value, reading_field, text_of
from outfall.readers.errors import InputError, quoted
from outfall.web.files.actions import store
from outfall.web.letters import prefill
from outfall.web.letters.models import Issue, Letter
from outfall.web.letters.proofs import Proof, outlasts_case
from outfall.web.letters.standards import in_force, printable_text
from outfall.web.matters import journal, steps
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.models import Matter, Party
from outfall.web.matters.parties import present_party
from outfall.web.matters.review import require_consent
from outfall.web.portal import links
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.canonical import canonical
from outfall.web.towns.log import log
from outfall.web.towns.models import Role
from outfall.web.towns.records import EditConflict, save_checked


class Incomplete(InputError):
    """A letter lacks something that it must have."""

    def __init__(self, gaps: list[Gap], wording: Wording) -> None:
        causes = (f"{label}: {gap.message}" if (label := label_of(gap, wording)) else gap.message for gap in gaps)
        super().__init__(f"This letter cannot be issued yet. {' '.join(causes)}")
        self.gaps = gaps


def label_of(gap: Gap, wording: Wording) -> str:
    """The question or part that a gap is in, if it is in one."""
    questions = wording.rule.questions
    if gap.kind == "answer":
        return questions[gap.name].label if gap.name in questions else "How it will be served"
    return wording.passages()[gap.name].label if gap.kind in ("wording", "standard") else ""


def find_letter(actor: Actor, pk: int) -> Letter:
    letter = get_object_or_404(Letter.objects.visible_to(actor).select_related("matter", "party__person"), pk=pk)
    letter.town = letter.matter.town = actor.town
    return letter


def find_draft(dossier: Dossier, party: Party, kind: str) -> Letter | None:
    return prefill.letters_to(dossier, party).filter(kind=kind, state=Letter.State.DRAFT).last()


@action(Role.COORDINATOR)
def save_draft(
    actor: Actor,
    matter: Matter,
    party: Party,
    kind: str,
    answers: Mapping[str, Any],
    *,
    signer_name: str = "",
    signer_title: str = "",
    delegated_on: date | None = None,
    version: int | None = None,
) -> Letter:
    """Start the party's letter of this kind, or give its draft new answers. They need not be complete."""
    matter = journal.current(actor, matter, closed_too=outlasts_case(actor.town.rules, kind))
    party = present_party(actor, matter, party)
    if (rule := actor.town.rules.letters.get(kind)) is None:
        raise InputError(f"This town's ordinance has no letter {quoted(kind)}.", field="kind")
    if delegated_on and delegated_on > actor.today:
        raise InputError("The delegation must be made before the letter is signed.", field="delegated_on")
    signer = {"signer_name": signer_name, "signer_title": signer_title, "delegated_on": delegated_on}
    if signer == prefill.usual_signer(actor.town):
        signer = {"signer_name": "", "signer_title": "", "delegated_on": None}
    letter = find_draft(Dossier.load(matter), party, kind)
    letter = letter or Letter(town=actor.town, matter=matter, party=party, kind=kind, label=rule.label)
    _change(actor, letter, version, "drafted", "saved", {"answers": _as_stored(actor, rule, answers), **signer})
    return letter


@action(Role.COORDINATOR)
def reword(actor: Actor, letter: Letter, part: str, text: str | None, *, version: int | None = None) -> Letter:
    """Put ``text`` in the place of a part's standard wording or, given None, put the standard wording back."""
    letter = _draft(actor, letter)
    wording, _ = in_force(actor.town, letter.kind)
    if (passage := wording.passages().get(part)) is None:
        raise InputError(f"This letter has no part {quoted(part)}.", field="part")
    edits = {name: edit for name, edit in letter.edits.items() if name != part}
    if text is not None and text.strip() != wording.standard(part):
        with reading_field("text"):
            if fault := wording_fault(passage, printable_text(text)):
                raise InputError(fault)
        edits[part] = {"text": text.strip(), "standard": wording.standard(part)}
    _change(actor, letter, version, "reworded", f'changed "{passage.label}" in', {"edits": edits})
    return letter


@action(Role.COORDINATOR)
def discard_draft(actor: Actor, letter: Letter) -> Letter:
    letter = find_letter(actor, letter.pk)
    if letter.state != Letter.State.DISCARDED:
        _change(actor, _draft(actor, letter), None, "discarded", "discarded", {"state": Letter.State.DISCARDED})
    return find_letter(actor, letter.pk)


@action(Role.COORDINATOR)
def issue_letter(
    actor: Actor, letter: Letter, *, seen: str | None = None, acknowledged: Collection[str] = (), reason: str = ""
) -> Letter:
    """Keep the PDF and record its step. ``seen`` is the mark of the proof that was previewed. A repeat does nothing."""
    letter = find_letter(actor, letter.pk)
    if letter.state == Letter.State.ISSUED:
        return letter
    proof = Proof.of(actor, _draft(actor, letter))
    if proof.gaps:
        raise Incomplete(proof.gaps, proof.wording)
    if seen is not None and seen != proof.mark:
        raise InputError(
            "It is not issued yet: the letter, the case or the date changed after this preview was opened. "
            "The letter is shown as it reads now. Read it again, then issue it."
        )
    # Before the PDF is stored, since a file outlives a transaction that is rolled back.
    require_consent(proof.findings, acknowledged, reason)
    matter = proof.dossier.matter
    # Only the PDF holds the link. The page that is kept in the database has its place.
    link = links.link_for_letter(actor, matter, proof.party, letter) if proof.document.reply else None
    content = documents.render_letter(links.addressed(proof.document, link))
    file = store(actor, content, f"{matter.number} {letter.label} {proof.at.date()}.pdf")
    entry = steps.record_step(
        actor, matter, replace(proof.step, files=[file]), acknowledged=acknowledged, reason=reason
    )
    if further := [
        steps.Draft(name, proof.at, row, proof.party, str(entry.origin)) for name, row in proof.composition.further
    ]:
        # Whatever is wrong with these follows from the letter's own step, which staff have just consented to.
        known = [one.key for one in steps.check_steps(actor, Dossier.load(matter), further)]
        steps.record_steps(actor, matter, further, acknowledged=known, reason=reason)
    after = Dossier.load(matter)
    if link:
        links.outlast_deadlines(actor, link, after)
    case = after.case_for(proof.party)
    record = canonical(
        {
            "page": proof.page,
            "docket": plain(after.docket(proof.party, actor.now)),
            "case": {**vars(case), "closures": sorted(case.closures.items())},
            "cautions": proof.cautions,
            "afterwards": proof.composition.afterwards,
        }
    )
    rulebook = actor.town.rulebook_id
    Issue.objects.create(
        town=actor.town, letter=letter, entry=entry, file=file, rulebook_id=rulebook, record=record.decode()
    )
    data = {"entry": entry.pk, "sha256": file.sha256, "rulebook": rulebook, "record": sha256(record).hexdigest()}
    _change(actor, letter, None, "issued", "issued", {"state": Letter.State.ISSUED, "matter": matter}, data)
    return letter


@action(Role.COORDINATOR)
def write_and_issue(actor: Actor, /, matter: Matter, party: Party, kind: str, **answers: Any) -> Letter:
    """Draft and issue in one go, in the standard wording. What is not answered is taken from the case."""
    dossier = Dossier.load(journal.current(actor, matter, closed_too=outlasts_case(actor.town.rules, kind)))
    if rule := dossier.book.letters.get(kind):
        trial = Trial(dossier.book, rule, dossier.case_for(party), actor.now, {})
        answers = prefill.suggested(dossier, party, trial) | answers
    return issue_letter(actor, save_draft(actor, matter, party, kind, answers))


def _draft(actor: Actor, letter: Letter) -> Letter:
    letter = find_letter(actor, letter.pk)
    if not letter.is_draft:
        raise InputError(f"This letter has been {letter.state}, and is no longer a draft.")
    return letter


def _change(
    actor: Actor,
    letter: Letter,
    version: int | None,
    name: str,
    verb: str,
    values: Mapping[str, Any],
    data: dict[str, Any] | None = None,
) -> None:
    """The log never holds a draft's text, which could name a complainant and could not be taken out again."""
    if letter.pk and all(getattr(letter, key) == value for key, value in values.items()):
        return
    if letter.pk and version not in (None, letter.version):
        raise EditConflict(
            f"{letter.changed_by or 'Someone'} changed this draft after you opened it. What you entered is kept below "
            "and is not saved yet. Save it again to replace theirs.",
            letter.version,
        )
    for key, value in values.items():
        setattr(letter, key, value)
    letter.version, letter.changed_at, letter.changed_by = letter.version + 1, actor.now, actor.user
    save_checked(actor, letter)
    what = words.lower_first(str(letter))
    summary = f"{letter.matter}: {verb} the {'' if letter.state == Letter.State.ISSUED else 'draft '}{what}"
    log(actor, f"letter.{name}", words.sentence(summary), letter, data)


def _as_stored(actor: Actor, rule: LetterRule, answers: Mapping[str, Any]) -> dict[str, Any]:
    stored: dict[str, Any] = {}
    book = actor.town.rules
    for name, answer in answers.items():
        if answer is None or answer in ("", [], ()):
            continue
        with reading_field(name):
            if name == "method":
                stored[name] = read_choice(text_of(answer), rule.methods)
            elif name == ANSWERS:
                stored[name] = printable_text(text_of(answer))
            elif (question := rule.questions.get(name)) is None:
                raise InputError("This letter does not ask for that.")
            elif question.ticks:
                ticks = [answer] if isinstance(answer, str) else answer
                stored[name] = sorted({read_choice(text_of(one), getattr(book, question.ticks)) for one in ticks})
            elif question.each:
                fields = book.events[question.each].fields
                stored[name] = [
                    {key: _as_text(book, one, row[key]) for key, one in fields.items() if key in row} for row in answer
                ]
            else:
                stored[name] = _as_text(book, question, answer)
    return stored


def _as_text(book: Rulebook, rule: FieldRule, answer: Any) -> str:
    return text_of(read_value(rule, printable_text(text_of(answer)), book.zone))
