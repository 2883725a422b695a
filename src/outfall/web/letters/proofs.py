"""A draft as it would go out now. The page, the draft PDF and the issued PDF all come from this."""

import re
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cached_property
from typing import Any

from outfall import documents
from outfall.law import Case, Event, Rulebook, words
from outfall.law.ledger.party import collecting
from outfall.law.letters.blanks import ticked
from outfall.law.letters.composing import Composition, Gap, compose
from outfall.law.letters.serving import service_faults
from outfall.law.letters.signers import Signature, signature
from outfall.law.letters.wording import Edit, Wording
from outfall.law.schema.letters import LetterRule
from outfall.readers.errors import InputError
from outfall.web.letters import prefill, sheets
from outfall.web.letters.models import Letter
from outfall.web.letters.standards import in_force
from outfall.web.matters import journal, steps
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.models import Party
from outfall.web.matters.review import Finding
from outfall.web.portal.links import reply_for
from outfall.web.towns.access import Actor
from outfall.web.towns.canonical import digest

_LACKING = {
    "office_address": "The letterhead has no address.",
    "contact": "The letterhead has no phone number or e-mail address.",
    "department": "The letterhead names no department.",
    "remittance_address": "The town has no address for payments.",
    "signer": "Nobody is named to sign it.",
    "mailing_address": "The recipient has no mailing address.",
    "respondent_address": "The respondent has no mailing address.",
    "owner": "The property has no owner on record.",
}
_ZIP = re.compile(r"(?<!box )(?<![#\w-])\d{5}(?:[- ]?\d{4})?\W*(?:U\.?S\.?A?\.?|United States.*)?$", re.IGNORECASE)


def lacks_town_or_zip(address: str) -> bool:
    text = ", ".join(documents.lines(address))
    if (code := _ZIP.search(text)) is None:
        return True
    before = text[: code.start()].strip(" ,")
    # On one line without commas, only a state's two letters show that a town comes before them.
    return "," not in before and not re.search(r"(?<!\S)(?:\S+ ){3}[A-Z]{2}$", before)


def moment_of_issue(case: Case, now: datetime) -> datetime:
    """The present minute, so that service in the same minute follows it, but never ahead of a step on record."""
    now_utc = now.astimezone(UTC)
    times = [event.at.astimezone(UTC) for event in case.events if isinstance(event.at, datetime)]
    return max([now_utc.replace(second=0, microsecond=0), *(at for at in times if at <= now_utc)]).astimezone(
        now.tzinfo
    )


def dossier_of(actor: Actor, letter: Letter) -> Dossier:
    """The case that goes on, if the letter's own was merged into another."""
    return Dossier.load(journal.find(actor, letter.matter.going_on_id))


@dataclass
class Proof:
    actor: Actor
    letter: Letter
    dossier: Dossier

    @classmethod
    def of(cls, actor: Actor, letter: Letter) -> "Proof":
        return cls(actor, letter, dossier_of(actor, letter))

    @property
    def rule(self) -> LetterRule:
        return self.dossier.book.letters[self.letter.kind]

    @cached_property
    def wording(self) -> Wording:
        return in_force(self.actor.town, self.letter.kind)[0]

    @cached_property
    def party(self) -> Party:
        return self.dossier.listed(self.letter.party) or self.letter.party

    @cached_property
    def case(self) -> Case:
        return self.dossier.case_for(self.party)

    @cached_property
    def at(self) -> datetime:
        return moment_of_issue(self.case, self.actor.now)

    @cached_property
    def address(self) -> list[str]:
        person = self.party.person
        if self.rule.to:
            return documents.lines(self.letter.answers.get(self.rule.to, ""))
        return documents.lines(person.name, person.care_of, person.mailing_address)

    @cached_property
    def composition(self) -> Composition:
        town, matter = self.actor.town, self.dossier.matter
        given = {
            **sheets.office_blanks(town),
            "recipient": next(iter(self.address), ""),
            "respondent": self.party.person.name,
            "respondent_address": ", ".join(documents.lines(self.party.person.mailing_address)),
            "owner": matter.place.owner.name if matter.place.owner else "",
            "property": matter.place.address,
            "parcel": matter.place.parcel,
            "case_number": matter.number,
        }
        edits = {name: Edit(**edit) for name, edit in self.letter.edits.items()}
        book, letter = self.dossier.book, self.letter
        return compose(book, letter.kind, self.case, self.at, letter.answers, given, edits, self.wording)

    @cached_property
    def document(self) -> documents.Letter:
        document = sheets.document_of(
            self.actor.town,
            self.rule,
            self.composition,
            self.signature,
            reference=str(self.dossier.matter),
            dated=self.at.date(),
            address=self.address,
        )
        return replace(document, reply=reply_for(self.actor, self.rule))

    @cached_property
    def page(self) -> dict[str, Any]:
        return sheets.page_of(self.document)

    @cached_property
    def step(self) -> steps.Draft:
        return steps.Draft(self.rule.event, self.at, self.composition.values, self.party, self.composition.follows)

    @cached_property
    def gaps(self) -> list[Gap]:
        """Everything that keeps it from being issued."""
        gaps = list(self.composition.gaps)
        needed = {
            "office_address": self.actor.town.address,
            "signer": self.rule.signed_by or self.document.signer_name,
            "mailing_address": self.rule.to or self.party.person.mailing_address,
        }
        named = {gap.name for gap in gaps}
        gaps += [
            Gap("given", name, "") for name, text in needed.items() if not documents.lines(text) and name not in named
        ]
        gaps = [
            replace(gap, message=_LACKING.get(gap.name, gap.message)) if gap.kind == "given" else gap for gap in gaps
        ]
        try:
            documents.render_letter(replace(self.document, sections=(), facts=()))
        except InputError as error:
            if error.field != "recipient_lines":
                gaps.append(Gap("given", "letterhead", error.message))
            elif self.rule.to not in named:
                gaps.append(
                    Gap("answer" if self.rule.to else "given", self.rule.to or "mailing_address", error.message)
                )
        if self.dossier.matter.closed_on and not outlasts_case(self.dossier.book, self.letter.kind):
            gaps.append(Gap("case", "closed", "The case is closed. Reopen it first."))
        if self.party not in self.dossier.parties:
            gaps.append(Gap("case", "party", f"{self.party} is no longer a party to the case."))
        return gaps

    @cached_property
    def findings(self) -> list[Finding]:
        """What would be wrong with the step. Only a letter without gaps has a step to try."""
        return [] if self.gaps else steps.check_steps(self.actor, self.dossier, [self.step])

    @cached_property
    def cautions(self) -> list[str]:
        cautions = [*self._service_faults(), *self.composition.cautions]
        if unprintable := documents.unprintable_characters(self.document):
            shown = words.listing(f"{each} (U+{ord(each[0]):04X})" for each in unprintable[:10])
            cautions.append(f"These characters cannot be printed, and each will show as \ufffd: {shown}.")
        cautions += filter(None, [self.address_caution, self.signature.caution])
        body = "\n".join(part.text for part in self.composition.parts)
        if prefill.names_complainant(self.dossier, body):
            cautions.append("The letter seems to name the person who complained, or to give their phone or e-mail.")
        for name, question in self.rule.questions.items():
            earlier = question.ticks and prefill.carried(self.dossier, self.party, name, question.carried_from)
            if earlier and not set(ticked(self.letter.answers, name)) <= set(earlier):
                label = words.lower_first(self.dossier.book.letters[question.carried_from or ""].label)
                cautions.append(f'"{question.label}" includes something that the {label} did not.')
        return cautions

    def _service_faults(self) -> list[str]:
        if self.composition.gaps:
            return []
        issued = Event(self.rule.event, self.at, self.composition.values, answers=self.composition.follows)
        return list(service_faults(self.dossier.book, self.rule, self.case, issued, self.letter.answers.get("method")))

    @property
    def mark(self) -> str:
        """Changes whenever the letter, the day or the case does, so that what is issued is what was previewed."""
        return digest([self.document, self.cautions, self.dossier.matter.version, self.dossier.fingerprint()])

    @cached_property
    def address_caution(self) -> str:
        method = self.rule.methods.get(self.letter.answers.get("method"))
        address = ", ".join(self.address[1:] if self.rule.to else documents.lines(self.party.person.mailing_address))
        if method and method.mailed and address and lacks_town_or_zip(address):
            return f'It is to be mailed, but the address "{address}" seems to lack its town or ZIP code.'
        return ""

    @cached_property
    def signature(self) -> Signature:
        letter = self.letter
        if self.rule.signed_by:
            return sheets.office_signature(self.rule, letter.answers.get(self.rule.signed_by, ""))
        own = (letter.signer_name, letter.signer_title, letter.delegated_on)
        name, title, delegated_on = own if letter.signer_name else prefill.usual_signer(self.actor.town).values()
        return signature(self.dossier.book, self.rule, name, title, delegated_on)


def outlasts_case(book: Rulebook, kind: str) -> bool:
    """Whether this letter can be written on a closed case, as a receipt can."""
    return kind in book.letters and book.letters[kind].event in collecting(book)
