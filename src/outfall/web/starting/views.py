from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from outfall.readers.errors import InputError
from outfall.web.starting.actions import choose_step, show_on_today
from outfall.web.starting.progress import choices_of, is_on_today, progress_of
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role


@town_view(Role.READ_ONLY)
def checklist(request: HttpRequest, actor: Actor) -> HttpResponse:
    if request.method == "POST":
        try:
            _choose(request, actor)
        except InputError as error:
            messages.error(request, error.message)
        return redirect(actor.town if "today" in request.POST else request.path)
    choices = choices_of(actor)
    context = {"progress": progress_of(actor, choices), "on_today": is_on_today(actor, choices)}
    return render(request, "starting/checklist.html", context)


def _choose(request: HttpRequest, actor: Actor) -> None:
    if "show" in request.POST:
        show_on_today(actor, wanted=True)
    elif "hide" in request.POST:
        show_on_today(actor, wanted=False)
        messages.info(request, "The checklist is off your Today. It stays under Settings, as Getting started.")
    elif "restore" in request.POST:
        choose_step(actor, request.POST["restore"], wanted=True)
    else:
        choose_step(actor, request.POST.get("skip", ""), wanted=False)
