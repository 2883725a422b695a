"""What became of an issued letter: whether its step still stands, and how it was served."""

from dataclasses import dataclass
from urllib.parse import urlencode

from django.urls import reverse

from outfall.law import words
from outfall.law.record import Record
from outfall.law.state import Guesses
from outfall.web.letters.models import Letter
from outfall.web.matters.dockets import Dossier
from outfall.web.towns.access import Actor


@dataclass(frozen=True)
class Service:
    status: str
    """In words. ``style`` is the look of its badge."""
    style: str
    lines: tuple[str, ...] = ()
    url: str = ""
    """Where service is recorded, if it can be."""
    wanted: bool = False
    stands: bool = True


def service_of(actor: Actor, dossier: Dossier, letters: list[Letter]) -> list[Service]:
    """For each of one party's issued letters."""
    if not letters:
        return []
    record = Record.read(dossier.book, dossier.case_for(letters[0].party), actor.now, Guesses())
    return [_service(actor, dossier, record, letter) for letter in letters]


def _service(actor: Actor, dossier: Dossier, record: Record, letter: Letter) -> Service:
    book, first = dossier.book, letter.issue.entry
    entry = next((step for step in dossier.steps if step.origin == first.origin), None)
    if entry is None:
        return Service("Struck out", "moot", ("Its entry was struck out. The letter is kept as it was issued.",))
    lines = []
    if entry != first:
        lines.append(f"Its entry was corrected, and may now differ from the letter. {words.sentence(entry.reason)}")
    own = next((step for step in record.steps if step.event.id == str(first.origin)), None)
    rule = book.letters.get(letter.kind)
    if own is None or rule is None or rule.served_by is None:
        return Service("Issued", "met", tuple(lines))
    standing = record.standing(actor.now)
    served = [step for step in record.steps if step.name == rule.served_by and step.parent is own and not step.presumed]
    for step in served:
        lines.append(words.sentence(step.event.describe(book)) + (" This does not stand." if step.void else ""))
    # A decision that reverses a notice, and whatever follows from it, does not fall with the notice.
    if (fall := standing.state.annulment(own)) and (own.rule.instrument or fall.index > own.index):
        return Service("No longer in force", "moot", (*lines, words.sentence(fall.event.describe(book))))
    sound = [step for step in served if not step.void]
    planned = letter.answers.get("method")
    if planned and sound and sound[0].event.values.get("method", planned) != planned:
        lines.append("It was served in another way than the letter says. Check that its wording still holds.")
    lettered = {one.event for one in book.letters.values()}
    mail = [
        (warning, scope.anchor)
        for warning in book.warnings.values()
        if warning.kind == "mail"
        for scope in standing.chosen_by(warning.on)
        if next((one for one in scope.anchor.lineage() if one.rule.instrument or one.name in lettered), None) is own
    ]
    lines += dict.fromkeys(words.sentence(warning.label) for warning, _ in mail)
    party = dossier.listed(letter.party)
    url = ""
    if party and dossier.matter.is_open and actor.can_inspect:
        query = urlencode({"party": party.pk, "method": planned or "", "answers": first.origin})
        url = f"{reverse('matters:step', args=[actor.town.slug, dossier.matter.pk, rule.served_by])}?{query}"
    if own.void:
        faults = [book.defects[name] for step in own.lineage() for name in step.defects]
        advice = (
            f"{'Do not rely on it' if served else 'Do not serve it'}: it starts no deadline, even when served. "
            "Put right what is wrong, then write a new one from the case."
        )
        why = (f"{fault.text} ({book.section(fault.cite)})" for fault in faults)
        return Service("Does not stand", "late", (*why, advice, *lines), "" if served else url, stands=False)
    # A warning about mail that outlives a later step than the mailing is about mail that came back.
    if any(step.name != rule.served_by or any(one.parent is step for one in record.steps) for _, step in mail):
        return Service("Came back", "overdue", tuple(lines), url, True)
    if not sound:
        return Service("Not properly served" if served else "Not served yet", "today", tuple(lines), url, True)
    return Service("Mailed" if mail else "Served", "open" if mail else "met", tuple(lines), url)
