"""The one screen for a paper case: a row for each common step, of which most stay empty, and any other on demand."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from django import forms
from django.conf import settings
from django.utils.html import format_html

from outfall.law import Rulebook, words
from outfall.law.schema.procedure import FieldRule
from outfall.law.values import day_of
from outfall.readers.errors import InputError
from outfall.web.files.forms import FilesField
from outfall.web.matters.forms import PartyForm, PlaceField, StaffChoice
from outfall.web.matters.journal import refuse_future
from outfall.web.matters.paper import OffenseError, OlderOffense
from outfall.web.matters.review import StepError
from outfall.web.matters.step_forms import CheckedForm, rule_field
from outfall.web.matters.steps import Draft
from outfall.web.towns.access import Actor
from outfall.web.ui.fields import DateField, LineField, MomentField, TextField

OFFENSE = "older-offense"
"""With its hyphen, it cannot be the name of a rulebook's event."""
OTHER = "other-step"
ROOM_FOR_SCANS = 300
"""Posted fields to leave free: each scan that is kept from an earlier try takes one or two."""

_NEEDS_DATE = {"required": "Give the date, or empty this row."}


@dataclass
class Row:
    """One step or one older offense. Its fields are posted as ``NAME-NUMBER-FIELD``."""

    name: str
    number: int
    title: str
    fields: dict[str, forms.BoundField] = field(default_factory=dict)
    is_new: bool = False
    can_repeat: bool = False
    findings: list[str] = field(default_factory=list)

    @property
    def is_filled(self) -> bool:
        return any(_holds_something(one.data) for one in self.fields.values() if one.form.is_bound)

    @property
    def has_errors(self) -> bool:
        return any(one.errors for one in self.fields.values())

    @property
    def is_open(self) -> bool:
        return self.is_new or self.is_filled or self.has_errors

    @property
    def values(self) -> dict[str, Any]:
        return {key: one.form.cleaned_data.get(one.name) for key, one in self.fields.items()}


@dataclass
class Topic:
    title: str
    usual: list[Row] = field(default_factory=list)
    rare: list[Row] = field(default_factory=list)

    @property
    def is_open(self) -> bool:
        return any(row.is_open for row in self.rare)


def usual_steps(book: Rulebook) -> set[str]:
    """The road that most cases take: the violation, its letters and their service, the correction and the fine."""
    usual = {book.correction.found, *book.correction.claimed.event, *book.correction.confirmed.event}
    usual |= {name for name in (book.fines.imposed_by, book.fines.paid_by) if name} if book.fines else set()
    duties = {name for clock in book.clocks.values() for one in clock.met_by for name in one.event}
    first = book.events[book.correction.found].topic
    letters = [one for one in book.letters.values() if one.event in usual or book.events[one.event].topic == first]
    usual |= {name for letter in letters for name in (letter.event, letter.served_by) if name}
    return usual | {
        name for name, rule in book.events.items() if rule.topic == first and (rule.suggest or name in duties)
    }


class PaperForm(CheckedForm, PartyForm):
    """Posting ``more``, the name of a step, adds a row for it instead of saving."""

    # A browser would demand the fields of the rows that stay empty.
    use_required_attribute = False

    summary = TextField(label="What is it about?", max_length=2000, rows=2, help_text="A few words are enough.")
    received = DateField(label="Date opened", required=False, help_text="Leave empty for the earliest step's.")
    file_number = LineField(label="Old file number", required=False, max_length=60, help_text="Search will find it.")

    def __init__(self, *args: Any, actor: Actor, **kwargs: Any) -> None:
        super().__init__(*args, actor=actor, **kwargs)
        self.book, self.more = actor.town.rules, self.data.get("more")
        if self.more == OTHER:
            self.more = self.data.get(OTHER) or OTHER
        self.fields["place"] = PlaceField(actor)
        self.fields["assignee"] = StaffChoice(actor)
        self.fields["files"] = FilesField(label="Other scans and photos", required=False)
        self.fields["person"].empty_label = "Someone new, or nobody yet"  # type: ignore[attr-defined]
        self.rows: dict[str, list[Row]] = {name: [] for name in (OFFENSE, *self.book.procedure)}
        common = {self.book.events[name].topic for name in usual_steps(self.book)}
        for name, rows in self.rows.items():
            if name == OFFENSE or self.book.events[name].topic in common:
                self._add_row(name)
            while any(key.startswith(f"{name}-{len(rows) + 1}-") for key in self.data):
                self._add_row(name)
        if self.more in self.rows and self._has_room():
            row = self._add_row(self.more)
            widget = next(iter(row.fields.values())).field.widget
            row.is_new, getattr(widget, "widgets", [widget])[0].attrs["autofocus"] = True, True
        self.is_full = not self._has_room()
        for rows in filter(None, self.rows.values()):
            rows[-1].can_repeat = not self.is_full

    @property
    def offense_rows(self) -> list[Row]:
        return self.rows[OFFENSE]

    @property
    def shows_offenses(self) -> bool:
        return any(row.is_open for row in self.offense_rows)

    @property
    def step_rows(self) -> list[Row]:
        return [row for name in self.book.procedure for row in self.rows[name]]

    @property
    def topics(self) -> list[Topic]:
        """Those on the usual road, then the rest."""
        usual, topics = usual_steps(self.book), dict[str, Topic]()
        for row in self.step_rows:
            title = self.book.events[row.name].topic
            topic = topics.setdefault(title, Topic(title))
            (topic.usual if row.name in usual else topic.rare).append(row)
        return sorted(topics.values(), key=lambda topic: not topic.usual)

    @property
    def others(self) -> dict[str, list[tuple[str, str]]]:
        """By topic, the steps that have no row until one is asked for."""
        topics: dict[str, list[tuple[str, str]]] = {}
        for name in (
            name for name in self.book.procedure if not (self.rows[name] or self.book.events[name].of_program)
        ):
            topics.setdefault(self.book.events[name].topic, []).append((name, self.book.events[name].label))
        return dict(sorted(topics.items()))

    def clean(self) -> None:
        if self._names_someone():
            super().clean()
        for row in (*self.offense_rows, *self.step_rows):
            if row.is_filled and row.name != OFFENSE:
                self._check_step(row)
            elif not row.is_filled:
                for one in row.fields.values():
                    self.errors.pop(one.name, None)
        if self.more:  # The form is not finished, but a scan that was refused must not vanish without a word.
            for name in [name for name in self.errors if not isinstance(self.fields.get(name), FilesField)]:
                del self.errors[name]

    def details(self) -> dict[str, Any]:
        """The keyword arguments of ``enter_paper_case``."""
        data = self.cleaned_data
        person = data["person"] or {name: data[name] for name in ("name", "kind", "mailing_address")}
        respondent = {"person": person, **{name: data[name] for name in ("role", "violations", "for_state")}}
        return {
            **{name: data[name] for name in ("place", "summary", "received", "file_number", "assignee", "files")},
            "respondent": respondent if self._names_someone() else None,
            "offenses": [OlderOffense(**row.values) for row in _filled(self.offense_rows)],
            "steps": [self._draft(row) for row in _filled(self.step_rows)],
            **self.consent(),
        }

    @contextmanager
    def catching(self) -> Iterator[None]:
        with super().catching():
            try:
                yield
            except (StepError, OffenseError) as error:
                row = _filled(self.step_rows if isinstance(error, StepError) else self.offense_rows)[error.index]
                beside = row.fields.get(f"its-{error.field}") or row.fields.get(error.field or "")
                self.add_error((beside or next(iter(row.fields.values()))).name, error.message)
        for finding in self.findings:
            if finding.event:
                _filled(self.step_rows)[int(finding.event)].findings.append(finding.label)

    def _names_someone(self) -> bool:
        return any(_holds_something(self[name].data) for name in ("person", "name", "mailing_address"))

    def _has_room(self) -> bool:
        """Django refuses a whole post that holds too many fields, and everything typed would be lost."""
        posted = len(self.fields) + sum(map(len, self.rows.values()))  # A step's date and time are two.
        return posted + ROOM_FOR_SCANS < (settings.DATA_UPLOAD_MAX_NUMBER_FIELDS or 10_000)

    def _add_row(self, name: str) -> Row:
        number = len(self.rows[name]) + 1
        title = "Older offense" if name == OFFENSE else self.book.events[name].label
        row = Row(name, number, title if number == 1 else f"{title} ({number})")
        for key, one in (_offense_fields() if name == OFFENSE else self._step_fields(name)).items():
            # The row's title is for screen readers and the summary of errors, where "When" alone says too little.
            one.label = format_html('<span class="of-row">{}: </span>{}', row.title, one.label)
            self.fields[posted := f"{name}-{number}-{key}"] = one
            row.fields[key] = self[posted]
        self.rows[name].append(row)
        return row

    def _step_fields(self, name: str) -> dict[str, forms.Field]:
        rule = self.book.events[name]
        fields: dict[str, forms.Field] = {
            "at": MomentField(label="When", help_text=rule.help, error_messages=_NEEDS_DATE),
            **{f"its-{key}": _clearable(one) for key, one in rule.fields.items()},
        }
        rights = [clock for clock in self.book.clocks.values() if clock.kind == "right"]
        if any(name in one.event for clock in rights for one in clock.met_by):
            fields["accepted"] = forms.BooleanField(label="The town accepted it even if it was late", required=False)
        fields["files"] = FilesField(label="Scan", required=False)
        fields["note"] = LineField(label="Note", required=False, max_length=2000)
        fields["history"] = forms.BooleanField(
            label="History only",
            required=False,
            help_text="For a step from before the ordinance, or whose time is lost. It is shown, and computes nothing.",
        )
        return fields

    def _check_step(self, row: Row) -> None:
        """What the action would refuse one row at a time, and is likely to be wrong in several."""
        assert self.actor
        at, history, effective = row.values["at"], row.values["history"], self.book.ordinance.effective
        for key, one in row.fields.items():
            if history and key != "at" and self.has_error(one.name, "required"):
                del self.errors[one.name]
        try:
            if at:
                refuse_future(self.actor, at, "at")
            if at and day_of(at) < effective and not history:
                raise InputError(
                    f"This is before the ordinance took effect on {words.day(effective)}. "
                    'Correct the date, or tick "History only".'
                )
        except InputError as error:
            self.add_error(row.fields["at"].name, error.message)

    def _draft(self, row: Row) -> Draft:
        data = row.values
        values = {key: data[f"its-{key}"] for key in self.book.events[row.name].fields}
        values["accepted"] = data.get("accepted")
        return Draft(row.name, data["at"], values, history=data["history"], note=data["note"], files=data["files"])


def _offense_fields() -> dict[str, forms.Field]:
    return {
        "committed_on": DateField(label="Date committed", error_messages=_NEEDS_DATE),
        "description": LineField(label="What it was, and where the record is", max_length=300),
    }


def _clearable(rule: FieldRule) -> forms.Field:
    """A radio button cannot be unticked, and a row that was begun by mistake must be able to end up empty."""
    made = rule_field(rule)
    if isinstance(made.widget, forms.RadioSelect):
        return forms.ChoiceField(choices=[("", "Choose…"), *made.widget.choices], label=rule.label, help_text=rule.help)
    return made


def _filled(rows: list[Row]) -> list[Row]:
    return [row for row in rows if row.is_filled]


def _holds_something(posted: object) -> bool:
    if isinstance(posted, dict | list):
        return any(map(_holds_something, posted.values() if isinstance(posted, dict) else posted))
    return bool(posted.strip()) if isinstance(posted, str) else posted not in (None, False)
