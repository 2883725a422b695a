"""A letter on the town's letterhead and a made-up case, for the pages that set its wording."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from outfall import documents
from outfall.law import words
from outfall.law.letters.blanks import fill
from outfall.law.letters.composing import Composition
from outfall.law.letters.samples import compose_sample, recipient
from outfall.law.letters.signers import signature
from outfall.law.letters.wording import Wording, blanks_of, bracketed, typed_figures
from outfall.law.schema.letters import GIVEN, Passage, blanks_in
from outfall.law.schema.parts import All, Chosen
from outfall.web.letters import prefill, sheets
from outfall.web.towns.access import Actor


@dataclass(frozen=True)
class PartRow:
    """A part as the settings show it."""

    name: str
    passage: Passage
    text: str
    section: str
    whose: str
    """``rulebook``, ``town``, ``left_out`` or ``added``."""
    review: str
    notes: list[str]


@dataclass
class Sample:
    actor: Actor
    kind: str
    wording: Wording
    showing: str = ""

    @cached_property
    def composition(self) -> Composition:
        town = self.actor.town
        return compose_sample(
            town.rules,
            self.kind,
            self.actor.now,
            given=sheets.office_blanks(town),
            readings=town.readings,
            wording=self.wording,
            showing=self.showing,
        )

    @cached_property
    def document(self) -> documents.Letter:
        town, rule = self.actor.town, self.wording.rule
        signed = signature(town.rules, rule, *prefill.usual_signer(town).values())
        if rule.signed_by:
            signed = sheets.office_signature(rule, self.composition.blanks[rule.signed_by])
        return sheets.document_of(
            town, rule, self.composition, signed, reference="Sample", dated=self.actor.today, address=recipient(rule)
        )

    @property
    def page(self) -> dict[str, Any]:
        return sheets.page_of(self.document)

    @cached_property
    def rows(self) -> dict[str, PartRow]:
        reviews = self.wording.to_review()
        return {name: self._row(name, one, reviews.get(name, "")) for name, one in self.wording.passages().items()}

    @property
    def filled(self) -> str:
        """The part that it is ``showing``, whether or not the made-up case calls for it."""
        return fill(self.rows[self.showing].text, self.composition.blanks) if self.showing in self.rows else ""

    @property
    def blanks(self) -> list[tuple[str, str, bool]]:
        """Each in brackets, with its sample and whether a letter can go out without it."""
        known = self.composition.blanks
        return [(bracketed(name), known.get(name, ""), name in self._unsure) for name in blanks_of(self.wording.rule)]

    @cached_property
    def _unsure(self) -> set[str]:
        rule = self.wording.rule
        always = (one for one in rule.parts.values() if not _sometimes(one))
        sure = {name for one in always for name in blanks_in(one.text)} | set(GIVEN) - {"parcel", "owner"}
        sure |= {name for name, question in rule.questions.items() if question.required}
        sure |= {name for name, blank in rule.blanks.items() if blank.period}
        return set(blanks_of(rule)) - sure

    def _row(self, name: str, passage: Passage, review: str) -> PartRow:
        book, wording = self.actor.town.rules, self.wording
        text, added = wording.standard(name), name in wording.added
        whose = "added" if added else "rulebook" if name not in wording.parts else "town" if text else "left_out"
        theirs = "" if added else passage.text
        notes = [self._occasion(passage)] if _sometimes(passage) else []
        if passage.sets:
            fields = book.events[wording.rule.event].fields
            asked = words.listing(f'"{fields[flag].label}"' for flag in passage.sets)
            notes.append(f"It decides {asked}: yes when it is printed, and no when it is left out.")
        if typed := typed_figures(text, theirs):
            notes.append(f"It has {words.listing(typed)} typed in. Unlike a blank, that is not kept up to date.")
        if unsure := [bracketed(one) for one in blanks_in(text) if one in self._unsure - set(blanks_in(theirs))]:
            then = "this paragraph is left out of it" if added else "its draft will ask for that"
            notes.append(f"Where a letter has no {words.listing(unsure, 'or')}, {then}.")
        return PartRow(name, passage, text, book.section(passage.required_by), whose, review, notes)

    def _occasion(self, passage: Passage) -> str:
        """When a part is printed, as nearly as its conditions can be put into words."""
        town, test = self.actor.town, passage.if_
        tests = test.all if isinstance(test, All) else (test,) if test else ()
        readings = [one for one in tests if isinstance(one, Chosen)]
        for one in readings:
            if town.rules.chosen(one.reading, town.readings) not in one.is_:
                label = words.lower_first(town.rules.readings[one.reading].label)
                return f"Not printed: it belongs to a reading that the town has not chosen ({label})."
        needs = [self._answered(name, wanted) for name, wanted in passage.when.items()]
        needs += [f"the letter has {bracketed(name)}" for name in passage.if_known]
        needs += ["the case calls for it"] if len(tests) > len(readings) else []
        return f"Printed only when {words.listing(needs)}." if needs else "Printed under the town's present readings."

    def _answered(self, name: str, wanted: tuple[str, ...]) -> str:
        rule = self.wording.rule
        if name == "method":
            return f"it is served {words.listing((words.lower_first(rule.methods[one].text) for one in wanted), 'or')}"
        question, labels = rule.questions[name], {"true": "yes", "false": "no"}
        if question.ticks:
            labels = {key: item.label for key, item in getattr(self.actor.town.rules, question.ticks).items()}
        chosen = (words.lower_first((labels | question.choices)[one]) for one in wanted)
        return f'the answer to "{question.label}" is {words.listing(chosen, "or")}'


def _sometimes(passage: Passage) -> bool:
    return bool(passage.if_ or passage.when or passage.if_known)
