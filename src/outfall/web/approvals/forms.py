"""The one screen on which something is filed, built from the rulebook's description of its event."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from django import forms

from outfall.law import Case, words
from outfall.law.letters.blanks import Trial
from outfall.law.letters.composing import answer_gaps
from outfall.law.schema.approvals import SOURCE, STARTS, UNTIL, ApprovalRule
from outfall.law.values import day_of, text_of
from outfall.web.files.forms import FilesField
from outfall.web.matters.forms import MOST_SUGGESTIONS, PlaceField, SuggestingInput
from outfall.web.matters.layout import letters_for
from outfall.web.matters.models import Party
from outfall.web.matters.step_forms import CheckedForm, input_name, rule_field
from outfall.web.matters.steps import Draft
from outfall.web.places.forms import namesakes
from outfall.web.places.models import Person
from outfall.web.towns.access import Actor
from outfall.web.ui.fields import LineField, MomentField, PhoneField, TextField

SOMEONE_ELSE = "else"


class EventForm(CheckedForm):
    """One step. Where the step has a letter, posting ``write`` drafts that instead."""

    def __init__(
        self,
        *args: Any,
        actor: Actor,
        rule: ApprovalRule,
        name: str,
        fixed: Mapping[str, str] | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(*args, actor=actor, **kwargs)
        self.book, self.name, self.now, self.fixed = actor.town.rules, name, actor.now, fixed or {}
        self.event = self.book.events[name]
        self.letter = next((self.book.letters[kind] for kind in letters_for(self.book, name)), None)
        self.writes = bool(self.letter) and "write" in self.data
        hidden = (*self.fixed, SOURCE) if rule.violation else self.fixed
        self.asked = {key: field for key, field in self.event.fields.items() if key not in hidden}
        self.fields |= {input_name(key): rule_field(field) for key, field in self.asked.items()}
        if self.letter and self.letter.methods:
            choices = [(key, line.text) for key, line in self.letter.methods.items()]
            self.fields["method"] = forms.ChoiceField(
                label="How the letter will go", choices=choices, initial=choices[0][0]
            )
        # What is taken down during a call is timed, and shows only what the caller must say.
        on_the_phone = self.event.field_work and name == rule.event
        self.fields["at"] = MomentField(
            label="When", help_text=self.event.help, initial=self.now if on_the_phone else actor.today
        )
        self.fields["files"] = FilesField(label="Papers", required=False)
        self.fields["note"] = TextField(required=False, rows=2)
        self.folded = [input_name(key) for key, field in self.asked.items() if on_the_phone and not field.required]
        self.folded += ["at", "files", "note"] if on_the_phone or self.letter else ["note"]

    @property
    def front(self) -> list[forms.BoundField]:
        return [field for field in self.plain_fields if field.name not in self.folded]

    @property
    def back(self) -> list[forms.BoundField]:
        return [self[name] for name in self.folded]

    @property
    def unfolded(self) -> bool:
        return bool(self.findings or self.errors)

    def clean(self) -> None:
        values = self._values()
        first, last = values.get(STARTS), values.get(UNTIL)
        if isinstance(first, date) and isinstance(last, date) and day_of(last) < day_of(first):
            self.add_error(UNTIL, f"This is before the first day ({words.day(first)}).")
        if self.letter and self.writes and not self.errors:
            answers = {key: text_of(value) for key, value in values.items()} | {"method": self.data.get("method")}
            for gap in answer_gaps(Trial(self.book, self.letter, Case(), self.now, answers)):
                self.add_error(gap.name if gap.name in self.fields else None, gap.message)
            data = self.cleaned_data
            if day_of(data["at"]) != self.now.date() or data["files"] or data["note"]:
                self.add_error(
                    None,
                    "A new letter is dated the day it is issued, and has no papers or note yet. Clear those, or choose "
                    '"Already in writing: file it".',
                )

    def draft(self, party: Party | None = None, answers: str | None = None) -> Draft:
        data = self.cleaned_data
        return Draft(self.name, data["at"], self._values(), party, answers, note=data["note"], files=data["files"])

    def how(self) -> dict[str, Any]:
        """The keyword arguments of ``add_to_file``."""
        return {
            **self.consent(),
            "write": self.writes,
            "method": self.cleaned_data.get("method", "") if self.writes else "",
        }

    def _values(self) -> dict[str, Any]:
        typed = {key: self.cleaned_data.get(input_name(key)) for key in self.asked}
        return {key: value for key, value in typed.items() if value not in (None, "")} | dict(self.fixed)


class FilingForm(EventForm):
    """Opens a file. A name that is on record is that person, unless there is a sign that it is not."""

    def __init__(self, *args: Any, actor: Actor, rule: ApprovalRule, **kwargs: Any) -> None:
        super().__init__(*args, actor=actor, rule=rule, **kwargs)
        people = Person.objects.visible_to(actor).values_list("name", "mailing_address")[:MOST_SUGGESTIONS]
        self.fields["place"] = PlaceField(actor)
        self.fields["holder"] = LineField(
            label=rule.holder if self.name == rule.event else "Who asks?",
            help_text="A person or a business.",
            widget=SuggestingInput([(name, address.partition("\n")[0]) for name, address in people]),
        )
        self.fields["mailing_address"] = TextField(
            label="Their mailing address",
            required=False,
            max_length=400,
            rows=2,
            help_text="Only if it is not on record.",
        )
        self.fields["phone"] = PhoneField(label="Their phone", required=False)
        self.fields["business"] = forms.BooleanField(
            label="They are a business that is not on record yet", required=False
        )
        self.folded += ["phone", "business"] if self.letter else ["mailing_address", "phone", "business"]
        self.order_fields(["place", "holder", "mailing_address"])
        self.person: Person | None = None

    def clean(self) -> None:
        super().clean()
        name, address = self.cleaned_data.get("holder"), self.cleaned_data.get("mailing_address", "")
        same = namesakes(self.actor, name) if name else []
        exact = [one for one in same if one.name.casefold() == str(name).casefold()]
        if len(exact) == 1 and (not address or exact[0].mailing_address.split() in ([], address.split())):
            self.person = exact[0]
        elif same:
            choices = [(str(one.pk), ", ".join([one.name, *one.mailing_address.splitlines()])) for one in same]
            choices.append((SOMEONE_ELSE, "Someone else with the same name"))
            self.fields["which"] = forms.ChoiceField(label="Which of them?", choices=choices, widget=forms.RadioSelect)
            self.order_fields(["place", "holder", "which"])
            self.person = next((one for one in same if str(one.pk) == self.data.get("which")), None)
            if self.person is None and self.data.get("which") != SOMEONE_ELSE and not self.was_saved():
                self.add_error("which", "That name is on record. Say who is meant.")

    def who(self) -> dict[str, Any]:
        """The keyword arguments of ``open_file`` that say where and for whom."""
        data = self.cleaned_data
        contact = {name: data[name] for name in ("mailing_address", "phone")}
        kind = Person.Kind.BUSINESS if data["business"] else Person.Kind.INDIVIDUAL
        return {
            "place": data["place"],
            "person": self.person or {"name": data["holder"], "kind": kind, **contact},
            "contact": contact,
        }
