from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from outfall.web.accounts.models import User
from outfall.web.exports.lists import exported
from outfall.web.files.sealing import hide_names
from outfall.web.towns import actions, unsaved
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.exported import LOG
from outfall.web.towns.forms import LetterheadForm
from outfall.web.towns.log import verify
from outfall.web.towns.models import LogEntry, Role
from outfall.web.ui.lists import paged


@login_required
def home(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    held = list(request.user.memberships.select_related("town").order_by("town__name"))
    if len(held) == 1:
        return redirect(held[0].town)
    return render(request, "towns/choose.html", {"memberships": held})


@town_view(Role.READ_ONLY)
def settings(request: HttpRequest, actor: Actor) -> HttpResponse:
    return render(request, "towns/settings.html")


@town_view(Role.COORDINATOR)
def letterhead(request: HttpRequest, actor: Actor) -> HttpResponse:
    form = LetterheadForm(request.POST or None, request.FILES or None, actor=actor)
    if form.is_valid():
        with form.catching():
            actions.edit_letterhead(actor, **form.cleaned_data)
            messages.success(request, "The letterhead is saved.")
            return redirect("towns:letterhead", actor.town.slug)
    return render(request, "towns/letterhead.html", {"form": form})


@town_view(Role.ADMINISTRATOR)
def log(request: HttpRequest, actor: Actor) -> HttpResponse:
    checked = "check" in request.GET
    entries = LogEntry.objects.visible_to(actor).order_by("-number")
    if file := exported(request, actor, LOG, entries):
        return file
    page = paged(request, entries)
    hide_names(actor.town, page)
    context = {
        "page": page,
        "checked": checked,
        "problems": verify(actor.town) if checked else [],
    }
    return render(request, "towns/log.html", context)


@town_view(Role.READ_ONLY)
def unsaved_form(request: HttpRequest, actor: Actor, token: str) -> HttpResponse:
    """What was sent while signed out. Its form goes to the page it was meant for; posting here discards it."""
    if request.method == "POST":
        unsaved.forget(request, token)
        messages.info(request, "What you typed is discarded. Nothing was saved.")
        return redirect(actor.town)
    if (kept := unsaved.find(request, actor.town.slug, token, actor.now)) is None:
        messages.info(request, "That form is no longer kept. It was sent, discarded or left for too long.")
        return redirect(actor.town)
    hidden = [(name, value) for name, values in kept.fields.items() for value in values]
    context = {"kept": kept, "hidden": [*hidden, (unsaved.MARK, token)], "files": list(kept.files.items())}
    return render(request, "towns/unsaved.html", context)
