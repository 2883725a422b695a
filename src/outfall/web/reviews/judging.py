"""The reviewer's word on the findings. One form holds them all, so that saving one loses nothing typed in another."""

from dataclasses import dataclass
from typing import Any

from django import forms

from outfall.law import words
from outfall.readers.text import printable
from outfall.review import Finding, Review
from outfall.review.plan import Judgment
from outfall.review.results import STATUSES
from outfall.web.reviews.models import Revision
from outfall.web.reviews.plans import Data, change_plan
from outfall.web.towns.access import Actor
from outfall.web.towns.canonical import digest
from outfall.web.ui.fields import TextField
from outfall.web.ui.forms import Form


@dataclass(frozen=True)
class Word:
    """What the reviewer says of one finding."""

    status: str
    comment: str
    in_letter: list[str]

    @property
    def mark(self) -> str:
        return digest([self.status, self.comment.split(), sorted(self.in_letter)])[:16]


def judgment_of(review: Review, finding: Finding) -> Judgment:
    return review.site.plan.judgments.get(finding.id) or Judgment()


def has_lapsed(review: Review, finding: Finding) -> bool:
    said = judgment_of(review, finding)
    return bool(said.status) and said.found not in (None, finding.found)


def word_on(review: Review, finding: Finding) -> Word:
    said = judgment_of(review, finding)
    return Word("" if has_lapsed(review, finding) else said.status or "", said.comment, said.ticked)


class TicksField(forms.MultipleChoiceField):
    """The names of suggestions. Checking them would take a search, and the letter leaves out one that is unknown."""

    def valid_value(self, value: str) -> bool:
        return 0 < len(value.strip()) <= 500 and value.isprintable()


class JudgmentsForm(Form):
    """A finding counts as changed only if it differs from what the page showed, so two reviewers can work at once."""

    def __init__(self, *args: Any, review: Review, **kwargs: Any) -> None:
        super().__init__(*args, use_required_attribute=False, **kwargs)
        self.review = review
        self.stored = {one.id: word_on(review, one) for one in review.findings}
        self.changes: dict[str, Data] = {}
        for finding in review.findings:
            self._add(finding, self.stored[finding.id])

    def _add(self, finding: Finding, word: Word) -> None:
        name = finding.id
        choices = [("", f"As computed: {STATUSES[finding.computed].lower()}"), *STATUSES.items()]
        self.fields |= {
            f"status-{name}": forms.ChoiceField(
                label="Your judgment", choices=choices, required=False, initial=word.status
            ),
            f"comment-{name}": TextField(label="Comment for the letter", required=False, initial=word.comment),
            f"letter-{name}": TicksField(label="What would pass", required=False, initial=word.in_letter),
            f"seen-{name}": forms.CharField(widget=forms.HiddenInput, required=False, initial=word.mark),
            f"facts-{name}": forms.CharField(widget=forms.HiddenInput, required=False, initial=_facts(finding)),
        }

    def clean(self) -> None:
        for finding in self.review.findings:
            name, values = finding.id, self.cleaned_data
            keys = [f"{part}-{name}" for part in ("status", "comment", "letter")]
            if not values.get(f"seen-{name}") or any(key not in values for key in keys):
                continue
            word, stored = Word(*(values[key] for key in keys)), self.stored[name]
            if word.mark in (values[f"seen-{name}"], stored.mark):
                continue
            if word.status and values.get(f"facts-{name}") != _facts(finding):
                self._warn(finding, f"The plan changed after you opened the page. It now gives: {finding.found}.")
            elif values[f"seen-{name}"] != stored.mark:
                theirs = [STATUSES.get(stored.status, "As computed"), stored.comment]  # type: ignore[call-overload]
                self._warn(finding, f"Somebody changed this after you opened the page, to: {'. '.join(theirs)}")
            else:
                found = finding.found if word.status else ""
                entry = {"status": word.status, "comment": word.comment, "found": found, "in_letter": word.in_letter}
                self.changes[name] = {key: value for key, value in entry.items() if value}

    def _warn(self, finding: Finding, cause: str) -> None:
        self.data = self.data.copy()  # type: ignore[attr-defined]
        self.data[f"seen-{finding.id}"] = self.stored[finding.id].mark
        self.data[f"facts-{finding.id}"] = _facts(finding)
        self.add_error(f"status-{finding.id}", printable(f"{cause} Check your entry, then save again."))

    def save(self, actor: Actor, revision: Revision) -> None:
        """``revision`` is the one that was reviewed for this form. Raises :class:`InputError`."""
        if not self.changes:
            return
        data = revision.data
        data["judgments"] = {name: one for name, one in ((data.get("judgments") or {}) | self.changes).items() if one}
        told = words.listing(self._told(name, one) for name, one in self.changes.items())
        change_plan(actor, revision, revision.version, f"Recorded the reviewer's word on {told}.", data)

    def _told(self, name: str, entry: Data) -> str:
        label = words.lower_first(self.review.finding(name).label)
        return f"{label} ({STATUSES[entry['status']].lower() if 'status' in entry else 'as computed'})"


def _facts(finding: Finding) -> str:
    return digest([finding.found])[:16]
