"""The short forms of the field. One kept copy of each serves every record, so the record is a hidden field."""

from typing import Any

from django import forms
from django.db.models import QuerySet

from outfall.web.fieldwork.forms import Reading, SavedAt
from outfall.web.files.actions import MAX_BYTES
from outfall.web.files.forms import FilesField
from outfall.web.phone.actions import LONGEST_PLACE
from outfall.web.ui.fields import LineField, TextField
from outfall.web.ui.forms import Form
from outfall.web.ui.lists import keyed


class FieldForm(Form):
    saved_at = SavedAt()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["photos"] = FilesField(label="Photos", required=False, accept="image/*")
        self.fields["photos"].widget.attrs["data-largest"] = MAX_BYTES


class CaseForm(FieldForm):
    lon = Reading(-180, 180)
    lat = Reading(-90, 90)
    accuracy_m = Reading(0, 1e7)
    summary = TextField(label="What is happening?", max_length=2000, help_text="A few words are enough.")
    place = LineField(
        label="Where is it?",
        max_length=LONGEST_PLACE,
        required=False,
        help_text="An address, or words that let someone find it. With a GPS position, this can be left empty.",
    )
    here = forms.BooleanField(label="I am there now: use my GPS position", required=False, initial=True)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["place"].widget.attrs["data-unless-located"] = True
        self.fields["here"].widget.attrs["data-use-position"] = True

    def details(self) -> dict[str, Any]:
        data = self.cleaned_data
        located = data["here"] and data["lon"] is not None and data["lat"] is not None
        given = {name: data[name] for name in ("place", "summary", "photos")}
        return given | {"spot": (data["lon"], data["lat"]) if located else None, "at": data["saved_at"]}


class RecordForm(FieldForm):
    """A note and photos on one of ``records``, whose key is in the field called ``name``."""

    note = TextField(label="Note", max_length=2000, required=False)

    def __init__(self, *args: Any, name: str, records: QuerySet[Any], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.name = name
        self.fields[name] = forms.CharField(widget=forms.HiddenInput, required=False)
        self.record = keyed(records, (self.data if self.is_bound else self.initial).get(name))

    def clean(self) -> None:
        if self.record is None:
            self.add_error(None, f"This form does not say which {self.name} it is for. Open it from today's list.")
