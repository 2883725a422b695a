"""Narrowing the lists of tasks, visits and assets."""

from typing import Any

from django import forms
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import QueryDict

from outfall.web.fieldwork.editions import in_use
from outfall.web.fieldwork.models import STANDING, Task, Visit
from outfall.web.matters.assignees import staff
from outfall.web.matters.filters import NOBODY, assigned_to
from outfall.web.towns.access import Actor
from outfall.web.ui.fields import DateField, LineField
from outfall.web.ui.lists import matching

_PLACE = ("asset__name", "asset__location", "place")


class Filters(forms.Form):
    """A filter that cannot be read is named beside its field, and left out."""

    q = LineField(label="Search", required=False, widget=forms.SearchInput)

    def __init__(self, data: QueryDict, actor: Actor, **choices: dict[str, str]) -> None:
        super().__init__(data)
        self.actor = actor
        for name, options in choices.items():
            self.choose(name, name.capitalize(), options)

    def choose(self, name: str, label: str, options: dict[str, str]) -> None:
        self.fields[name] = forms.ChoiceField(label=label, choices=options, required=False)

    def get(self, name: str) -> Any:
        self.is_valid()
        return self.cleaned_data.get(name) or ""


class TaskFilters(Filters):
    def __init__(self, data: QueryDict, actor: Actor) -> None:
        shown = {"": "Open", "overdue": "Overdue", "done": "Done", "withdrawn": "No longer needed", "all": "All"}
        super().__init__(data, actor, show=shown)
        people = {str(user.pk): user.name for user in staff(actor)}
        self.choose("who", "Assigned to", {"": "Anyone", **people, NOBODY: "Nobody"})
        self.choose("checklist", "From", {"": "Anywhere", **_titles(actor)})

    def rows(self) -> QuerySet[Task]:
        tasks = Task.objects.visible_to(self.actor).select_related("asset", "assignee")
        tasks = tasks.filter(matching(self.get("q"), "title", "notes", *_PLACE), assigned_to(self.get("who")))
        if checklist := self.get("checklist"):
            tasks = tasks.filter(checklist=checklist)
        show, is_open = self.get("show"), Q(state=Task.State.OPEN)
        states = {"": is_open, "overdue": is_open & Q(due_on__lt=self.actor.today), "all": Q()}
        order = "due_on" if show in ("", "overdue") else "-due_on"
        found: QuerySet[Task] = tasks.filter(states.get(show, Q(state=show))).order_by(order, "pk")
        return found


class VisitFilters(Filters):
    since = DateField(label="From", required=False)
    until = DateField(label="To", required=False)
    asset = forms.IntegerField(widget=forms.HiddenInput, required=False)

    def __init__(self, data: QueryDict, actor: Actor) -> None:
        shown = {"": "All that count", "faults": "With a deficiency", "cases": "Led to a case"}
        shown["mended"] = "Corrected or struck out"
        super().__init__(data, actor, checklist={"": "Any", **_titles(actor)}, show=shown)
        self.choose("who", "By", {"": "Anyone", **{str(user.pk): user.name for user in staff(actor)}})

    def rows(self) -> QuerySet[Visit]:
        shown = {
            "": STANDING,
            "faults": STANDING & Q(Exists(Task.visits.through.objects.filter(visit=OuterRef("pk")))),
            "cases": STANDING & ~Q(matter=None),
            "mended": ~Q(correction=None),
        }
        names = {"checklist": "checklist", "who": "by", "since": "day__gte", "until": "day__lte", "asset": "asset__pk"}
        given = {lookup: self.get(name) for name, lookup in names.items() if self.get(name)}
        visits = (
            Visit.objects.visible_to(self.actor).select_related("asset", "by", "matter").prefetch_related("edition")
        )
        visits = visits.filter(shown[self.get("show")], matching(self.get("q"), "notes", *_PLACE), **given)
        found: QuerySet[Visit] = visits.order_by("-at", "-pk")
        return found


def _titles(actor: Actor) -> dict[str, str]:
    return {name: edition.questions.title for name, edition in in_use(actor).items()}
