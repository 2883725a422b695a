"""The form of a visit."""

from datetime import datetime
from math import isfinite
from typing import Any

from django import forms
from django.db.models import QuerySet

from outfall.readers.dates import read_moment
from outfall.readers.errors import InputError, quoted
from outfall.web.assets.models import Asset
from outfall.web.fieldwork.models import STANDING, Edition, Visit
from outfall.web.fieldwork.questions import ChecklistForm
from outfall.web.files.actions import MAX_BYTES
from outfall.web.files.forms import FilesField
from outfall.web.towns.access import Actor
from outfall.web.ui.fields import ActorField, LineField, MomentField, TextField
from outfall.web.ui.lists import keyed


class Reading(forms.Field):
    """A figure from the phone. Nobody can mend a bad one, so it is left out and the visit is kept."""

    widget = forms.HiddenInput

    def __init__(self, low: float, high: float) -> None:
        super().__init__(required=False)
        self.low, self.high = low, high

    def to_python(self, value: Any) -> float | None:
        try:
            number = float(value)
        except (TypeError, ValueError):
            return None
        return number if isfinite(number) and self.low <= number <= self.high else None


class SavedAt(ActorField):
    """When a phone with no signal put the form by, in ISO 8601. It dates an entry for which no time was typed."""

    widget = forms.HiddenInput

    def __init__(self) -> None:
        super().__init__(required=False)

    def to_python(self, value: Any) -> datetime | None:
        try:
            moment = read_moment(str(value or ""), self.actor.town.zone)
        except InputError:
            return None
        return min(moment, self.actor.now) if isinstance(moment, datetime) else None  # A phone's clock may run fast.


def named_asset(assets: QuerySet[Asset], place: str) -> Asset | None:
    """The asset whose ID was typed as a place."""
    found = list(assets.filter(name__iexact=place, retired=False)[:2]) if place else []
    if len(found) > 1:
        advice = "Start from its own page, or add the street."
        raise InputError(f"More than one has the ID {quoted(place)}. {advice}", field="place")
    return found[0] if found else None


class VisitForm(ChecklistForm):
    asset = forms.CharField(widget=forms.HiddenInput, required=False)
    edition = forms.CharField(widget=forms.HiddenInput, required=False)
    saved_at = SavedAt()
    lon = Reading(-180, 180)
    lat = Reading(-90, 90)
    accuracy_m = Reading(0, 1e7)
    place = LineField(label="Where is it?", max_length=300, required=False)
    notes = TextField(required=False, rows=2)
    at = MomentField(label="When was the visit?", required=False, time_required=True, help_text="Leave empty for now.")

    def __init__(
        self, *args: Any, actor: Actor, edition: Edition, corrects: Visit | None = None, **kwargs: Any
    ) -> None:
        answers = corrects.answers if corrects else None
        super().__init__(*args, actor=actor, checklist=edition.questions, answers=answers, **kwargs)
        self.corrects, self.initial["edition"] = corrects, edition.mark
        self.assets = Asset.objects.visible_to(actor).filter(kind__in=self.checklist.for_)
        self.fields["photos"] = FilesField(label="Photos", required=False, accept="image/*")
        self.fields["photos"].widget.attrs["data-largest"] = MAX_BYTES
        known = "Its ID, if it is on the map. If not, an" if self.checklist.for_ else "An"
        self.fields["place"].help_text = f"{known} address, or words that let someone find it."
        if corrects:
            self._start_from(corrects)
        elif not self.is_bound and (asset := self.chosen):
            visits = asset.visits.filter(STANDING, checklist=edition.checklist).order_by("at", "pk")
            remembered = [item.id for item in self.checklist.items.values() if item.remembered]
            for earlier in visits.values_list("answers", flat=True):
                self.start_with({name: earlier[name] for name in remembered if name in earlier})
        self.fields["place"].widget.attrs["required"] = not self.chosen
        for field in map(self.fields.get, ("place", "notes")):
            assert isinstance(field, forms.CharField)
            field.widget.attrs["data-longest"] = field.max_length

    def _start_from(self, visit: Visit) -> None:
        self.fields["reason"] = LineField(label="What changed, and why?", max_length=300)
        self.fields["at"].help_text = ""
        self.initial.update(
            {name: getattr(visit, name) for name in ("place", "notes", "at", "lon", "lat", "accuracy_m")}
        )
        self.initial.update({"asset": visit.asset_id, "photos": list(visit.photos.all())})
        if visit.asset:
            self.fields["place"].label = "Was it somewhere else?"
            self.fields["place"].help_text = "Give the right ID or place, or leave this empty."

    @property
    def chosen(self) -> Asset | None:
        return keyed(self.assets, (self.data if self.is_bound else self.initial).get("asset"))

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        data.pop("edition", None)
        sent, asset, place = data.get("asset"), self.chosen, data.get("place", "")
        data["asset"] = asset
        if place and (self.corrects or not asset):
            try:
                data["asset"] = named_asset(self.assets, place)
            except InputError as error:
                self.add_error("place", error.message)
        elif not asset and "place" not in self.errors:
            self.add_error("place", f"{'It is no longer on the map. ' if sent else ''}Say where this is.")
        saved_at = data.pop("saved_at", None)
        data["at"] = data.get("at") or saved_at
        if self.corrects and data["at"] == self.corrects.at.replace(second=0, microsecond=0):
            data["at"] = self.corrects.at
        return data
