from typing import Any

from django import forms
from django.utils.html import format_html

from outfall.law import words
from outfall.law.letters.blanks import ANSWERS, Trial
from outfall.law.letters.composing import answer_gaps, lawful_methods
from outfall.law.schema.letters import Question
from outfall.law.values import day_of, text_of
from outfall.web.letters import prefill
from outfall.web.letters.models import Letter
from outfall.web.letters.proofs import moment_of_issue
from outfall.web.letters.rows import RowsField
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.itemized import awaiting
from outfall.web.matters.models import Party
from outfall.web.matters.step_forms import CheckedForm, rule_field, show_range
from outfall.web.practices.offering import PracticesField
from outfall.web.towns.access import Actor
from outfall.web.ui.fields import DateField, LineField, MomentField, TextField
from outfall.web.ui.forms import Form

SIGNER = ("signer_name", "signer_title", "delegated_on")


class LetterForm(Form):
    """The rulebook's questions for one letter. Posted with ``later``, it takes answers that are not complete."""

    version = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(
        self,
        *args: Any,
        actor: Actor,
        dossier: Dossier,
        party: Party,
        kind: str,
        draft: Letter | None,
        follows: str = "",
    ) -> None:
        super().__init__(*args, actor=actor)
        self.book, self.rule, self.case = dossier.book, dossier.book.letters[kind], dossier.case_for(party)
        self.at = moment_of_issue(self.case, actor.now)
        answers = draft.answers if draft else prefill.suggested(dossier, party, self._trial({}))
        if follows := self.data.get(ANSWERS) or follows:
            answers = {**answers, ANSWERS: follows}
        self.initial = {**answers, **prefill.usual_signer(actor.town), "version": draft.version if draft else 0}
        if draft and draft.signer_name:
            self.initial |= {name: getattr(draft, name) for name in SIGNER}
        trial = self._trial(answers)
        self._ask_which(dossier, party)
        self.fields |= {name: self._field(trial, question) for name, question in self.rule.questions.items()}
        own = self.book.events[self.rule.event].fields
        for name, question in self.rule.questions.items():
            if not question.within:
                show_range(self.fields[name], trial.scope, own.get(name, question))
        if self.rule.methods:
            self.fields["method"] = forms.ChoiceField(
                label="How it will be served",
                help_text="The letter is worded for the way that you choose.",
                choices=[(name, self.rule.methods[name].text) for name in lawful_methods(trial)],
                widget=forms.RadioSelect,
            )
        if not self.rule.signed_by:
            self._ask_signer()

    def _ask_signer(self) -> None:
        titles, called = self.book.titles, ""
        if delegate := titles.delegate:
            cite = self.book.section(delegate.cite)
            called = f" With a date, the letter also calls them: {delegate.title} ({cite}). {delegate.note}"
        self.fields["signer_name"] = LineField(label="Signer's name", required=False)
        self.fields["signer_title"] = LineField(label="Signer's title", required=False)
        self.fields["delegated_on"] = DateField(
            label="Date of the signer's written delegation",
            required=False,
            help_text=f"Needed unless the signer is the {titles.enforcer.title}.{called}",
        )

    def full_clean(self) -> None:
        required = [field for name, field in self.fields.items() if field.required and name != "version"]
        for field in required:
            field.required = "later" not in self.data
        super().full_clean()
        for field in required:
            field.required = True

    def clean(self) -> None:
        if "later" not in self.data:
            for gap in answer_gaps(self._trial(self.answers())):
                if gap.name not in self.errors:
                    self.add_error(gap.name, gap.message)

    def answers(self) -> dict[str, Any]:
        given = {name: self.cleaned_data.get(name) for name in (*self.rule.questions, "method", ANSWERS)}
        return {name: one if isinstance(one, list) else text_of(one) for name, one in given.items() if one is not None}

    def signer(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in SIGNER if name in self.fields}

    def _trial(self, answers: dict[str, Any]) -> Trial:
        return Trial(self.book, self.rule, self.case, self.at, answers)

    def _ask_which(self, dossier: Dossier, party: Party) -> None:
        """Asks which earlier step the letter follows, but only where there is a choice."""
        docket = dossier.docket(party, self.at)
        standing = [one for one in self.case.events if not one.history and one.id not in docket.annulled]
        groups = [set(kinds) - {self.book.correction.found} for kinds in self.book.followed(self.rule.event)]
        found = next(filter(None, ([one for one in standing if one.name in kinds] for kinds in groups)), [])
        if chosen := [one for one in standing if one.id == self.initial.get(ANSWERS) and one not in found]:
            found += chosen
        items = awaiting(self.book, docket, self.rule.event)
        if items or len(found) > 1:
            choices = [*items.items()] or [(str(one.id), words.sentence(one.describe(self.book))) for one in found]
            self.fields[ANSWERS] = forms.ChoiceField(
                label="Which does it follow?", choices=choices, widget=forms.RadioSelect
            )

    def _field(self, trial: Trial, question: Question) -> forms.Field:
        common: dict[str, Any] = {"label": question.label, "help_text": question.help, "required": question.required}
        if question.ticks:
            listed = getattr(self.book, question.ticks)
            choices = [
                (
                    key,
                    format_html(
                        '{} <span class="muted text-nowrap">{}</span>', item.label, self.book.section(item.cite)
                    ),
                )
                for key, item in listed.items()
            ]
            errors = {"required": "Tick at least one."}
            return forms.MultipleChoiceField(
                choices=choices, widget=forms.CheckboxSelectMultiple, error_messages=errors, **common
            )
        if question.offers and self.actor:
            return PracticesField(self.actor, **common)
        if question.each:
            return RowsField(self.book.events[question.each].fields, **common)
        field = TextField(rows=4, **common) if question.type == "text" and not question.rows else rule_field(question)
        if isinstance(field, MomentField):
            field.widget.time_optional = False
        hints = [question.help]
        if question.deadline_for:
            dated = [f'"{remedy.label}"' for remedy in self.book.remedies.values() if remedy.needs_deadline]
            hints.append(f"Needed if you tick {words.listing(dated, 'or')}." if dated else "")
        if question.within and (lawful := trial.fine(blank := self.rule.blanks[question.within])):
            day = trial.moment(blank.on)
            hints.append(
                f"For an offense on {words.day(day_of(day))}: {lawful}." if day else words.sentence(str(lawful))
            )
        field.help_text = " ".join(filter(None, hints))
        return field


class WordingForm(Form):
    text = TextField(label="Wording", rows=9, required=False)
    version = forms.IntegerField(widget=forms.HiddenInput)


class CountForm(Form):
    """The number of violations that a preview offered, and the version of the party that it showed."""

    violations = forms.IntegerField()
    version = forms.IntegerField()


class IssueForm(CheckedForm):
    seen = LineField(widget=forms.HiddenInput)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["reason"].label = "Why issue it anyway?"
