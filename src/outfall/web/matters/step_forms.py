"""The form for a step, built from the rulebook's description of its event."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.template.loader import render_to_string

from outfall.law import Docket, Event, words
from outfall.law.ledger.fines import lawful_fine
from outfall.law.ranges import date_range, trial_scope
from outfall.law.schema.procedure import FieldRule
from outfall.law.scope import Scope
from outfall.law.values import text_of
from outfall.web.files.forms import FilesField
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.itemized import awaiting
from outfall.web.matters.models import Entry, Matter, Party
from outfall.web.matters.review import Finding, WouldNotStand
from outfall.web.matters.steps import Draft
from outfall.web.ui.fields import DateField, LineField, MomentField, MoneyField, NumberField, TextField
from outfall.web.ui.forms import Form

YES_NO = [("true", "Yes"), ("false", "No")]
MOST_RADIOS = 5
UNSAID = "unsaid"
_OWN_NAMES = ("party", "note", "files", "reason", "version", "key", "acknowledged")


def input_name(field: str) -> str:
    """The name under which an event's field is posted. A rulebook may use a word that the form needs for itself."""
    return f"step_{field}" if field in _OWN_NAMES else field


def rule_field(rule: FieldRule) -> forms.Field:
    """The form field for one of a rulebook's fields. Its cleaned value is one that the engine's readers take."""
    common: dict[str, Any] = {"label": rule.label, "help_text": rule.help, "required": rule.required}
    match rule.type:
        case "choice" | "flag":
            choices = YES_NO if rule.type == "flag" else list(rule.choices.items())
            if len(choices) <= MOST_RADIOS and rule.required:
                return forms.ChoiceField(choices=choices, widget=forms.RadioSelect, **common)
            return forms.ChoiceField(choices=[("", "Choose…" if rule.required else "Not stated"), *choices], **common)
        case "date":
            return MomentField(**common) if rule.timed else DateField(**common)
        case "money":
            return MoneyField(**common)
        case "count" | "number":
            return NumberField(whole=rule.type == "count", **common)
        case "text":
            return TextField(rows=rule.rows, **common) if rule.rows and rule.rows > 1 else LineField(**common)


def show_range(field: forms.Field, scope: Scope, rule: FieldRule) -> None:
    """Says beside a date which days are lawful for it, or beside a fine which amounts are, and why."""
    state = scope.state
    if rule.type == "money" and (fine := lawful_fine(state.book, state.case, scope.anchor.event)):
        field.help_text = render_to_string("matters/fine_range.html", {"help": field.help_text, "fine": fine})
    if (lawful := date_range(scope, rule)) is not None:
        field.help_text = render_to_string("matters/range.html", {"help": field.help_text, "range": lawful})


class CheckedForm(Form):
    """A form for an action that may find that a step would not stand.

    Include ``matters/findings.html`` inside it, and pass ``**form.consent()`` to the action. The template shows the
    ``reason`` field, so leave that out when laying out the others (``form.plain_fields`` does).
    """

    reason = TextField(
        label="Why record it anyway?", required=False, max_length=2000, rows=2, help_text="This stays on the record."
    )

    def __init__(self, *args: Any, matter: Matter | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.findings: list[Finding] = []
        if matter is not None:
            self.fields["version"] = forms.IntegerField(widget=forms.HiddenInput, initial=matter.version)

    @property
    def plain_fields(self) -> list[forms.BoundField]:
        return [field for field in self.visible_fields() if field.name != "reason" or field.field.required]

    @property
    def has_defect(self) -> bool:
        return any(finding.is_defect for finding in self.findings)

    @property
    def asks_reason(self) -> bool:
        return (self.has_defect or bool(self.data.get("reason"))) and not self.fields["reason"].required

    def consent(self) -> dict[str, Any]:
        """The ``version`` that the user saw, the findings that they were shown, and their ``reason``."""
        version = {"version": self.cleaned_data["version"]} if "version" in self.fields else {}
        return {
            **version,
            "acknowledged": self.data.get("acknowledged", "").split(),
            "reason": self.cleaned_data["reason"],
        }

    @contextmanager
    def catching(self) -> Iterator[None]:
        with super().catching():
            try:
                yield
            except WouldNotStand as error:
                self.findings = error.findings
                if error.field:
                    raise


class StepForm(CheckedForm):
    """Records a step or, given ``entry``, corrects one."""

    def __init__(
        self, *args: Any, dossier: Dossier, name: str, party: Party | None, entry: Entry | None = None, **kwargs: Any
    ) -> None:
        super().__init__(*args, matter=dossier.matter, **kwargs)
        assert self.actor
        self.dossier, self.name, self.party, self.rule = dossier, name, party, dossier.book.events[name]
        docket = dossier.docket(party, self.actor.now)
        self.entry = entry
        if not self.rule.of_place and (party is None or (entry and len(dossier.parties) > 1)):
            choices = [(str(one.pk), str(one)) for one in dossier.parties]
            self.fields["party"] = forms.ChoiceField(
                choices=choices, widget=forms.RadioSelect, initial=party and party.pk
            )
        self.fields["at"] = MomentField(label="When", help_text=self.rule.help, initial=self.actor.today)
        self.fields |= {input_name(key): rule_field(rule) for key, rule in self.rule.fields.items()}
        if entry:
            self._start_from(entry)
        self._ask_which(docket)
        self._show_ranges()
        if self._can_be_late(docket) or self.initial.get("accepted"):
            self.fields["accepted"] = forms.BooleanField(label="The town accepts it even if it is late", required=False)
        self.fields["note"] = TextField(required=False, rows=2)
        self.fields["files"] = FilesField(label="Photos or papers", required=False)
        if self.initial.get("history") or self._predates_ordinance():
            label = "Keep it as history only: it is shown, and computes nothing"
            self.fields["history"] = forms.BooleanField(label=label, required=False)
        self.fields["reason"] = self.fields.pop("reason")

    def draft(self) -> Draft:
        data = self.cleaned_data
        party = next((one for one in self.dossier.parties if str(one.pk) == data.get("party")), self.party)
        values = {name: data.get(input_name(name)) for name in (*self.rule.fields, "accepted")}
        answers = data.get("answers") if self.dossier.same_party(party, self.party) or party is None else None
        # The form cannot tell apart the two runs of the hour that repeats, so an unchanged time stays as it was.
        at = self.initial["at"] if self.entry and data["at"] == self.initial["at"] else data["at"]
        return Draft(
            self.name,
            at,
            values,
            party,
            None if answers == UNSAID else answers or None,
            data.get("history", False),
            data["note"],
            data["files"],
        )

    def _start_from(self, entry: Entry) -> None:
        event = self.dossier.event(entry)
        self.initial.update({input_name(name): text_of(value) for name, value in event.values.items()})
        self.initial.update(
            {"at": event.at, "answers": event.answers or UNSAID, "note": entry.note, "history": entry.history}
        )
        self.initial["files"] = list(entry.files.all())
        self.fields["reason"] = TextField(
            label="What was wrong?", max_length=2000, rows=2, help_text="The first entry stays visible."
        )

    def _show_ranges(self) -> None:
        assert self.actor
        is_fine = self.dossier.book.fines and self.name in self.dossier.book.fines.ranges
        if ranged := {
            key: rule
            for key, rule in self.rule.fields.items()
            if rule.earliest or rule.latest or (is_fine and rule.type == "money")
        }:
            case = self.dossier.case_for(self.party, without=self.entry)
            given = self.data.get("answers") or self.initial.get("answers")
            follows = next((one.id for one in case.events if one.id == given), None)
            at = self.initial["at"] if self.entry else self.actor.now
            scope = trial_scope(self.dossier.book, case, Event(self.name, at, answers=follows))
            for key, rule in ranged.items():
                show_range(self.fields[input_name(key)], scope, rule)

    def _clocks_met(self) -> list[str]:
        return [
            name
            for name, rule in self.dossier.book.clocks.items()
            if any(self.name in one.event for one in rule.met_by)
        ]

    def _can_be_late(self, docket: Docket) -> bool:
        return any(
            one.id in self._clocks_met() and one.kind == "right" and one.status != "open" for one in docket.clocks
        )

    def _predates_ordinance(self) -> bool:
        try:
            day = DateField().clean(self.data.get("at"))
        except forms.ValidationError:
            return False
        return bool(day < self.dossier.book.ordinance.effective) or "history" in self.data

    def _ask_which(self, docket: Docket) -> None:
        """Asks which earlier step this one answers, but only where there is a choice."""
        own = self.dossier.steps_of(None if self.rule.of_place else self.party)
        steps = {str(step.origin): step for step in own if not step.history}
        items = {} if self.entry else awaiting(self.dossier.book, docket, self.name)
        found = list(items) or self._answerable(docket, steps)
        given = self.data.get("answers") or self.initial.get("answers")
        from_letter = not self.entry and self.initial.get("answers") in self._letters_served(steps)
        if items or (len(found) > 1 and not from_letter):
            keys = dict.fromkeys([*found, *([given] if given in steps else [])])
            choices = [
                (key, items.get(key) or words.sentence(self.dossier.event(steps[key]).describe(self.dossier.book)))
                for key in keys
            ]
            choices.append((UNSAID, "Another, or not known. It goes to the oldest that is waiting for it."))
            self.fields["answers"] = forms.ChoiceField(
                label="Which does it answer?", choices=choices, widget=forms.RadioSelect
            )
        elif given in steps or (not self.entry and set(found) & _in_the_mail(docket)):
            self.fields["answers"] = forms.CharField(required=False, widget=forms.HiddenInput)
            self.initial["answers"] = given if given in steps else found[0]
        elif not self.entry and len(letters := self._letters_served(steps)) == 1:
            self.fields["answers"] = forms.CharField(required=False, widget=forms.HiddenInput, initial=letters[0])

    def _letters_served(self, steps: dict[str, Entry]) -> list[str]:
        """The letters that this step serves, and that the engine would not find unless it is told."""
        sent = {one.event for one in self.dossier.book.letters.values() if one.served_by == self.name}
        return [key for key, step in steps.items() if step.name in sent - set(self.rule.follows[-1:])]

    def _answerable(self, docket: Docket, steps: dict[str, Entry]) -> list[str]:
        """Mail that awaits this step, or else the steps it can follow, or else the starts of clocks it can meet."""
        refunds = self.dossier.book.fines and self.name == self.dossier.book.fines.refunded_by
        called_off = [one.started_by for one in docket.clocks if one.kind == "appointment" and one.status == "moot"]
        steps = {key: step for key, step in steps.items() if refunds or key not in (*docket.annulled, *called_off)}
        waiting = {one.started_by for one in docket.clocks if one.id in self._clocks_met() and not one.met_by}
        groups = [
            [key for key, step in steps.items() if key in _in_the_mail(docket) and step.name in self.rule.follows]
        ]
        groups += [
            [key for key, step in steps.items() if step.name in kinds]
            for kinds in self.dossier.book.followed(self.name)
        ]
        if not self.rule.follows:
            sent = [one.event for one in self.dossier.book.letters.values() if one.served_by == self.name]
            groups.append([key for key, step in steps.items() if key in waiting or step.name in sent])
        return next(filter(None, groups), [])


def _in_the_mail(docket: Docket) -> set[str | None]:
    return {warning.event for warning in docket.warnings if warning.kind == "mail"}


class StrikeForm(CheckedForm):
    reason = TextField(
        label="Why is it being struck out?",
        max_length=2000,
        rows=2,
        help_text="The entry stays visible, with this reason.",
    )
