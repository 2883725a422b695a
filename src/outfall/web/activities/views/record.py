"""The page of one entry, date met or step, from which it can also be removed."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from outfall.web.activities import records
from outfall.web.activities.forms import RemoveForm
from outfall.web.activities.models import Removable
from outfall.web.towns.access import Actor
from outfall.web.towns.log import history


def show(request: HttpRequest, actor: Actor, row: Removable, facts: list[tuple[str, str]], home: str) -> HttpResponse:
    if request.method == "POST":
        actor.require(records.role_for(row))
    form = RemoveForm(request.POST or None, actor=actor)
    if form.is_valid():
        with form.catching():
            records.remove(form.once(), row, **form.cleaned_data)
            messages.success(request, f"“{row}” is removed, and no longer counts.")
            return redirect(home, actor.town.slug)
    context = {
        "record": row,
        "facts": [(label, text) for label, text in facts if text],
        "files": row.files.all(),
        "history": history(actor, row),
        "form": form,
        "home": home,
        "can_change": actor.role >= records.role_for(row) and not row.removed_because,
    }
    return render(request, "activities/record.html", context)
