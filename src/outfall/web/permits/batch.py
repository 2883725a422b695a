"""One letter to each permit holder whose duty is coming due. Who is due is read from the index."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from io import BytesIO

from django.db.models import QuerySet
from django.http import Http404

from outfall.law.schema.permits import LetterBatch
from outfall.readers.errors import InputError
from outfall.web.letters.actions import find_draft, issue_letter, save_draft
from outfall.web.letters.models import Letter
from outfall.web.letters.proofs import Proof
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.index import refresh
from outfall.web.matters.journal import find
from outfall.web.matters.models import Due, Entry, Matter, Party
from outfall.web.matters.steps import Draft, record_step
from outfall.web.permits.actions import require_permits
from outfall.web.permits.drawn import drawn
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.models import Role

RETURNED, DELIVERED = "letter_returned", "letter_delivered"


@dataclass(frozen=True)
class Written:
    letter: Letter
    step: Entry
    """The letter's step, as last corrected."""
    service: Entry | None
    """Its latest sending."""
    returned_on: date | None

    @property
    def sent_on(self) -> date | None:
        return self.service.happened_on if self.service else None


@dataclass(frozen=True)
class Recipient:
    matter: Matter
    party: Party
    day: date
    overdue: bool
    written: Written | None

    @property
    def key(self) -> str:
        """Not the index row's own, which changes whenever its permit does."""
        return f"{self.party.pk}-{self.day}"

    def __str__(self) -> str:
        return f"{self.party}, {self.matter.place}"


def require_batch(actor: Actor) -> LetterBatch:
    if (rule := require_permits(actor).batch) is None:
        raise Http404
    return rule


def recipients(actor: Actor) -> list[Recipient]:
    """One for each date that is awaited, the earliest first."""
    rule = require_batch(actor)
    refresh(actor.town, actor.now)
    dues = Due.objects.visible_to(actor).filter(clock=rule.clock)
    letters = Letter.objects.filter(party__person__in=dues.values("party__person"))
    done = {_about(rule, one): one for one in sorted(written(actor, letters), key=lambda one: not one.returned_on)}
    found = []
    for due in dues.select_related("matter__place", "matter__town", "party__person"):
        if due.party and due.day:
            earlier = done.get((due.matter_id, due.party.person_id, due.day.isoformat()))
            found.append(Recipient(due.matter, due.party, due.day, due.status == "overdue", earlier))
    return list({one.key: one for one in found}.values())


def written(actor: Actor, among: QuerySet[Letter]) -> list[Written]:
    """Those that are issued letters of the batch's kind, and were not struck out."""
    kind = require_batch(actor).letter
    rule = actor.town.rules.letters[kind]
    standing = Entry.objects.visible_to(actor).filter(kind=Entry.Kind.STEP, superseded_by=None)
    steps = {step.origin: step for step in standing.filter(name=rule.event)}
    sent = {str(one.answers): one for one in standing.filter(name=rule.served_by).order_by("happened_on", "number")}
    news = standing.filter(name__in=[RETURNED, DELIVERED]).order_by("happened_on", "number")
    back = {str(one.answers): one.happened_on if one.name == RETURNED else None for one in news}
    letters = Letter.objects.visible_to(actor).filter(pk__in=among, kind=kind, state=Letter.State.ISSUED)
    found = []
    for letter in letters.select_related("town", "matter__place", "party__person", "issue__entry", "issue__file"):
        if step := steps.get(letter.issue.entry.origin):
            service = sent.get(str(step.origin))
            found.append(Written(letter, step, service, back.get(str(service.origin)) if service else None))
    return found


def _about(rule: LetterBatch, one: Written) -> tuple[int, int, str]:
    matter = one.letter.matter
    return matter.going_on_id, one.letter.party.person_id, one.step.values.get(rule.due_in, "")


def proof_for(actor: Actor, to: Recipient) -> Proof:
    """Saves nothing. A draft that staff have begun keeps its wording and its signer."""
    rule, dossier = require_batch(actor), Dossier.load(find(actor, to.matter.pk))
    letter = find_draft(dossier, to.party, rule.letter) or Letter(
        town=actor.town, matter=dossier.matter, party=to.party, kind=rule.letter
    )
    questions = dossier.book.letters[rule.letter].questions
    known = {name: answer for name, one in questions.items() if (answer := drawn(dossier, one))}
    letter.answers = {**known, **letter.answers, rule.due_in: to.day.isoformat()}
    return Proof(actor, letter, dossier)


@action(Role.COORDINATOR)
def write_to(actor: Actor, to: Recipient) -> tuple[Letter, list[str]]:
    """The letter for this date, issued unless one was that has not come back, and any cautions about a new one."""
    rule = require_batch(actor)
    for one in written(actor, Letter.objects.filter(party__person=to.party.person_id)):
        if not one.returned_on and _about(rule, one) == (to.matter.pk, to.party.person_id, to.day.isoformat()):
            return one.letter, []
    proof = proof_for(actor, to)
    draft = proof.letter
    saved = save_draft(
        actor,
        to.matter,
        to.party,
        rule.letter,
        draft.answers,
        signer_name=draft.signer_name,
        signer_title=draft.signer_title,
        delegated_on=draft.delegated_on,
    )
    # Repeats were ruled out above. What looks like one went to an earlier holder, or came back.
    known = [one.key for one in proof.findings if one.id == "repeat"]
    return issue_letter(actor, saved, acknowledged=known), proof.cautions


@action(Role.COORDINATOR)
def record_mailing(actor: Actor, letter: Letter, day: date) -> None:
    """A letter that is already on record as sent is left as it is."""
    rule = require_batch(actor)
    served_by = actor.town.rules.letters[rule.letter].served_by
    assert served_by
    for one in written(actor, Letter.objects.filter(pk=letter.pk)):
        if one.sent_on:
            continue
        if day < one.step.happened_on:
            raise InputError("It cannot have been mailed before it was issued.")
        dossier = Dossier.load(find(actor, letter.matter.going_on_id))
        party = dossier.listed(letter.party) or letter.party
        record_step(actor, dossier.matter, Draft(served_by, day, {"method": rule.method}, party, str(one.step.origin)))


def one_pdf(letters: Sequence[Letter], *, two_sided: bool) -> bytes:
    """The kept PDFs, end to end. On two sides, no letter starts on the back of someone else's."""
    from pypdf import PdfWriter

    writer, content = PdfWriter(), BytesIO()
    for letter in letters:
        writer.append(BytesIO(letter.issue.file.read()), outline_item=str(letter), import_outline=False)
        if two_sided and len(writer.pages) % 2:
            writer.add_blank_page()
    writer.write(content)
    return content.getvalue()
