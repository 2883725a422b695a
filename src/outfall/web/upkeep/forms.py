from collections.abc import Sequence
from datetime import date
from typing import Any

from django import forms

from outfall.law import words
from outfall.web.assets.models import Asset
from outfall.web.assets.spots import SpotForm
from outfall.web.matters.forms import PlaceField
from outfall.web.permits.forms import HolderForm
from outfall.web.places.forms import refuse_double
from outfall.web.towns.access import Actor
from outfall.web.ui.fields import DateField, LineField
from outfall.web.ui.forms import Form
from outfall.web.upkeep.tasks import Task, next_due, period_of

SPARE_ROWS, MOST_TASKS = 3, 20
_PARTS = {"work": ("Task", 250), "often": ("How often", 100), "by": ("By whom", 100)}


class ScheduleForm(Form):
    """The tasks so far, and a few empty rows."""

    def __init__(self, *args: Any, schedule: Sequence[Task] = (), version: int | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if version is not None:
            self.fields["version"] = forms.IntegerField(widget=forms.HiddenInput, initial=version)
        self.before = schedule
        posted = [row + 1 for row in range(MOST_TASKS) if f"work_{row}" in self.data]
        self.count = max(posted, default=min(len(schedule) + SPARE_ROWS, MOST_TASKS))
        for row in range(self.count):
            task = schedule[row] if row < len(schedule) else None
            for part, (label, longest) in _PARTS.items():
                self.fields[f"{part}_{row}"] = LineField(
                    label=label, required=False, max_length=longest, initial=task and task.get(part)
                )
            self.fields[f"due_{row}"] = DateField(label="Next due", required=False, initial=task and next_due(task))

    @property
    def rows(self) -> list[list[forms.BoundField]]:
        return [[self[f"{part}_{row}"] for part in (*_PARTS, "due")] for row in range(self.count)]

    def clean(self) -> None:
        super().clean()
        for row in range(self.count):
            names = [f"{part}_{row}" for part in _PARTS]
            if any(map(self.cleaned_data.get, names)):
                for name in names:
                    if self.cleaned_data.get(name) == "":
                        self.add_error(name, "Fill this in, or empty the whole task.")
            often = self.cleaned_data.get(f"often_{row}")
            if often and self.cleaned_data.get(f"due_{row}") and not period_of(often):
                self.add_error(
                    f"often_{row}",
                    'Dates cannot be counted from these words. Write it like "every 6 months", or empty its date.',
                )

    def schedule(self) -> list[Task]:
        return [self._task(row) for row in range(self.count) if self.cleaned_data[f"work_{row}"]]

    def _task(self, row: int) -> Task:
        """A task whose date was changed starts afresh, which also takes back work recorded by mistake."""
        work, often, by, due = (self.cleaned_data[f"{part}_{row}"] for part in (*_PARTS, "due"))
        if row < len(self.before):
            old = self.before[row]
            same_dates = next_due(old) == due and str(period_of(old["often"])) == str(period_of(often))
            if same_dates and (due or old["work"] == work):
                return {**old, "work": work, "often": often, "by": by}
        task = Task(work=work, often=often, by=by)
        return {**task, "due": due.isoformat()} if due else task


class WorkForm(Form):
    version = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, *args: Any, schedule: Sequence[Task], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.count = len(schedule)
        for row, task in enumerate(schedule):
            due = f"Due {words.day(day)}." if (day := next_due(task)) else ""
            self.fields[f"done_{row}"] = DateField(label=task["work"], required=False, help_text=due)

    def days(self) -> dict[int, date]:
        return {row: day for row in range(self.count) if (day := self.cleaned_data[f"done_{row}"])}


class AssetChoice(forms.ModelChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, obj: Any) -> str:
        return ", ".join(filter(None, [obj.name or "No ID", obj.type, obj.location]))


class WhichForm(Form):
    """A practice that is on the map, or a new one."""

    called = LineField(label="ID or name", required=False, help_text="For a new one, as the map should show it.")
    type = LineField(label="Kind of practice", required=False, help_text="Such as detention basin or rain garden.")

    def __init__(self, *args: Any, actor: Actor, **kwargs: Any) -> None:
        super().__init__(*args, actor=actor, **kwargs)
        self.in_use = Asset.objects.visible_to(actor).filter(retired=False)
        # One that is taken is refused by the action, which can say by whom.
        offered = self.in_use.filter(kind=Asset.Kind.PRACTICE).defer("extra", "imported").order_by("name", "pk")
        self.fields["asset"] = AssetChoice(
            offered if self.is_bound else offered.filter(upkeep=None),
            label="One that is on the map already",
            required=False,
            empty_label="A new one",
        )

    def clean(self) -> None:
        super().clean()
        if self.cleaned_data.get("asset") or self.errors.keys() & {"asset", "called"}:
            return
        if name := self.cleaned_data["called"]:
            refuse_double(self, "called", self.in_use.filter(name__iexact=name), "structure with the same ID", "twin")
        else:
            self.add_error("called", "Name the practice, or choose one that is on the map.")

    def which(self) -> dict[str, Any]:
        data = self.cleaned_data
        return {"asset": data["asset"], "name": data["called"], "type": data["type"]}


class PracticeForm(ScheduleForm, WhichForm, SpotForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["lat"].required = self.fields["lon"].required = False

    def practice(self) -> dict[str, Any]:
        """The keyword arguments of ``add_practice``."""
        lon, lat = self.cleaned_data["lon"], self.cleaned_data["lat"]
        return {**self.which(), "spot": None if lon is None else (lon, lat), "schedule": self.schedule()}


class ExistingForm(WhichForm, HolderForm):
    first_due = DateField(
        label="First yearly certification due", required=False, help_text="Leave this empty if you require none."
    )

    def __init__(self, *args: Any, actor: Actor, **kwargs: Any) -> None:
        super().__init__(*args, actor=actor, **kwargs)
        self.fields["place"] = PlaceField(actor)
        self.today = actor.today

    def clean(self) -> None:
        super().clean()
        if (due := self.cleaned_data.get("first_due")) and due < self.today:
            self.add_error("first_due", "This day has passed. Give the next one.")

    def entering(self) -> dict[str, Any]:
        """The keyword arguments of ``enter_existing``."""
        own = {name: self.cleaned_data[name] for name in ("place", "first_due")}
        return {"practice": self.which(), **own, **self.who(), **self.consent()}
