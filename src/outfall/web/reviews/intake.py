"""Starting a review or a revision, with or without a plan file."""

import json
from datetime import date
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile

from outfall.hydrology import atlas14
from outfall.law import words
from outfall.readers.errors import InputError, quoted
from outfall.readers.text import printable
from outfall.readers.yamlfile import MAX_BYTES
from outfall.web.reviews import planfiles
from outfall.web.reviews.desk_words import fault_text
from outfall.web.reviews.models import Revision
from outfall.web.reviews.plans import LONGEST_PLAN, STILL_TO_COME, Data
from outfall.web.reviews.workings import worked
from outfall.web.towns.access import Actor
from outfall.web.towns.models import Town
from outfall.web.ui.fields import DateField, LineField
from outfall.web.ui.forms import Form


class IntakeForm(Form):
    """Once valid, ``plan`` is the plan to store and ``notes`` is what to tell the reviewer about it."""

    actor: Actor
    name = LineField(label="Project", required=False, help_text="Leave it blank to take the name in the plan file.")
    received_on = DateField(label="Date received")
    file = forms.FileField(label="Plan file", required=False)
    rainfall = forms.FileField(label="Rainfall file", required=False, help_text="The download from NOAA Atlas 14.")
    without_rainfall = forms.BooleanField(label="Go on without it, and enter the rainfall later", required=False)
    # A browser forgets a chosen file when the form comes back with an error.
    held = forms.CharField(required=False, widget=forms.HiddenInput, max_length=LONGEST_PLAN)

    def __init__(self, *args: Any, after: Revision | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.after = after
        self.plan: Data = {}
        self.notes: list[str] = []
        self.initial["received_on"] = self.actor.today
        if after:
            del self.fields["name"]
        without = f"revision {after.number} is copied for you to edit" if after else "you enter the plan in forms"
        self.fields[
            "file"
        ].help_text = f"One that Outfall wrote (YAML or JSON), not the drawings. Without one, {without}."
        if not self.is_bound:
            self._ask_no_rainfall()

    def clean_received_on(self) -> date:
        day: date = self.cleaned_data["received_on"]
        if day > self.actor.today:
            raise forms.ValidationError(STILL_TO_COME)
        return day

    def clean(self) -> None:
        try:
            uploaded = self._uploaded()
        except InputError as error:
            self.add_error("file", printable(fault_text(error)))
            self._hold("")
            self._ask_no_rainfall()
            return
        if self.errors:
            return
        town = self.actor.town
        self.plan = _carried(self.after, uploaded) if self.after else uploaded or {}
        if uploaded:
            _tie_judgments(town, self.plan)
        project = self.plan.get("project") or {}
        in_file = (project.get("name") or "").strip()
        name = self.after.project.name if self.after else self.cleaned_data["name"] or in_file
        if not name:
            self.add_error("name", "Give the project a name.")
        self.plan["project"] = project | {"name": name}

    def _uploaded(self) -> Data | None:
        file, held = self.cleaned_data.get("file"), self.cleaned_data.get("held")
        if not file and not held:
            self._ask_no_rainfall()
            return None
        data = planfiles.read_upload(_content(file) if file else str(held).encode())
        self._hold(json.dumps(data))
        self.notes = planfiles.set_aside(self.actor.town, data)
        rain = data.pop("rainfall") if (wanted := planfiles.rainfall_wanted(data)) else None
        planfiles.check_upload(self.actor.town, data)
        if rain:
            data |= self._rainfall(rain, wanted)
        else:
            self._ask_no_rainfall()
        if said := data.get("judgments"):
            judged = words.count(len(said), "finding")
            self.notes.append(f"The file came with a reviewer's word on {judged}. Check that you agree with it.")
        self["file"].help_text = "Your plan file is kept. Choose another only to replace it."
        return data

    def _rainfall(self, rain: Data, wanted: str) -> Data:
        if file := self.cleaned_data.get("rainfall"):
            try:
                given = {"rainfall": rain | {"atlas14": wanted, "atlas14_text": atlas14.text_of(_content(file))}}
                planfiles.check_upload(self.actor.town, given)
                return given
            except InputError as error:
                self.add_error("rainfall", printable(error.message))
        elif not self.cleaned_data.get("without_rainfall"):
            self.add_error(
                "rainfall", printable(f"The plan takes its rainfall from {quoted(wanted)}. Choose that file.")
            )
        return {}

    def _hold(self, text: str) -> None:
        self.data = self.data.copy()  # type: ignore[attr-defined]
        self.data["held"] = text

    def _ask_no_rainfall(self) -> None:
        for name in ("rainfall", "without_rainfall"):
            self.fields.pop(name, None)


def _content(file: UploadedFile) -> bytes:
    if len(content := file.read(MAX_BYTES + 1)) > MAX_BYTES:
        raise InputError(f"The file is larger than {MAX_BYTES // 1_000_000} MB. Check that it is the right one.")
    file.seek(0)
    return bytes(content)


def _carried(last: Revision, uploaded: Data | None) -> Data:
    """The next revision's plan. The reviewer's work carries over, but not what belonged to the last letter alone."""
    before = last.data
    plan = dict(uploaded or before)
    if not uploaded and (project := plan.get("project") or {}).get("revision"):
        plan["project"] = project | {"revision": str(last.number + 1)}
    letter = (plan.get("letter") or {}) | (before.get("letter") or {})
    plan["letter"] = {key: value for key, value in letter.items() if key not in ("date", "remarks")}
    plan["judgments"] = (plan.get("judgments") or {}) | (before.get("judgments") or {})
    return {key: value for key, value in plan.items() if value or key not in ("letter", "judgments")}


def _tie_judgments(town: Town, plan: Data) -> None:
    """A judgment that does not say what it was made on would never lapse."""
    said = plan.get("judgments") or {}
    loose = [name for name, one in said.items() if isinstance(one, dict) and one.get("status") and not one.get("found")]
    if loose and (review := worked(town, plan).review):
        for name in loose:
            said[name]["found"] = review.finding(name).found
