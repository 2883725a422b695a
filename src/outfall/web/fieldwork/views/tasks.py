"""A task's page, and adding, changing and ending one."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from outfall.readers.errors import InputError
from outfall.web.assets.models import Asset
from outfall.web.fieldwork import tasks
from outfall.web.fieldwork.forms import named_asset
from outfall.web.fieldwork.models import STANDING, Task
from outfall.web.files.forms import FilesField
from outfall.web.matters.forms import StaffChoice
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.log import history
from outfall.web.towns.models import Role
from outfall.web.ui.fields import DateField, LineField, TextField
from outfall.web.ui.forms import EditForm, Form
from outfall.web.ui.lists import keyed


class TaskForm(EditForm):
    title = LineField(label="What is to be done?")
    place = LineField(label="Where?", max_length=300, required=False, help_text="A structure's ID, or an address.")
    due_on = DateField(label="Due on")

    def __init__(self, *args: Any, actor: Actor, asset: Asset | None, **kwargs: Any) -> None:
        super().__init__(*args, actor=actor, **kwargs)
        self.fields["assignee"] = StaffChoice(actor)
        self.fields["notes"] = TextField(label="Details", required=False)
        self.initial.update({"assignee": getattr(self.record, "assignee", actor.user)})
        self.initial.update({"notes": getattr(self.record, "notes", "")})
        if asset or (isinstance(self.record, Task) and self.record.fault):
            del self.fields["place"]


class EndForm(Form):
    outcome = TextField(label="Note", max_length=2000, rows=2, required=False)
    photos = FilesField(label="Photos", required=False, accept="image/*")


@town_view(Role.READ_ONLY)
def task(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    shown = _find(actor, pk)
    if request.method == "POST":
        actor.require(Role.INSPECTOR)
    form = EndForm(request.POST or None, request.FILES or None, actor=actor)
    if form.is_valid():
        with form.catching():
            tasks.end_task(form.once(), shown, done="withdraw" not in request.POST, **form.cleaned_data)
            return redirect(shown)
    seen = shown.visits.filter(STANDING).select_related("edition", "by").order_by("at")
    context = {"task": shown, "form": form, "seen": seen, "history": history(actor, shown)[:50]}
    return render(request, "fieldwork/task.html", context | {"photos": shown.photos.order_by("pk")})


@town_view(Role.INSPECTOR)
def add(request: HttpRequest, actor: Actor) -> HttpResponse:
    assets = Asset.objects.visible_to(actor)
    asset = keyed(assets, request.GET.get("asset"))
    form = TaskForm(request.POST or None, actor=actor, asset=asset)
    if form.is_valid():
        with form.catching():
            found = asset or named_asset(assets, form.cleaned_data["place"])
            return redirect(tasks.add_task(form.once(), asset=found, **form.cleaned_data))
    return render(request, "fieldwork/task_form.html", {"form": form, "asset": asset})


@town_view(Role.INSPECTOR)
def edit(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    shown = _find(actor, pk)
    form = TaskForm(request.POST or None, actor=actor, asset=shown.asset, record=shown)
    if form.is_valid():
        with form.catching():
            return redirect(tasks.edit_task(actor, shown, **form.cleaned_data))
    return render(request, "fieldwork/task_form.html", {"form": form, "asset": shown.asset, "task": shown})


@town_view(Role.INSPECTOR)
@require_POST
def reopen(request: HttpRequest, actor: Actor, pk: int) -> HttpResponse:
    shown = _find(actor, pk)
    try:
        tasks.reopen_task(actor, shown)
    except InputError as error:
        messages.error(request, error.message)
    return redirect(shown)


def _find(actor: Actor, pk: int) -> Task:
    return get_object_or_404(Task.objects.visible_to(actor).select_related("town", "asset", "assignee"), pk=pk)
