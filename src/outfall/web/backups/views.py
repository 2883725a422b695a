from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from outfall.readers.errors import InputError
from outfall.web.backups import locks, nightly, shelf, writing
from outfall.web.exports.downloads import large_zip
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.acting import action
from outfall.web.towns.log import log
from outfall.web.towns.models import Role, Town


@town_view(Role.ADMINISTRATOR)
def page(request: HttpRequest, actor: Actor) -> HttpResponse:
    if request.method == "POST":
        with locks.held(locks.SHELF) as had:
            if not had:
                messages.info(request, "A backup is being taken already. It will be listed here when it is done.")
            elif not nightly.attempt(shelf.ASKED, actor.now).trouble:
                messages.success(request, "Everything is backed up.")
        return redirect("backups:page", actor.town.slug)
    context = {
        "backups": shelf.kept(),
        "folder": shelf.folder(),
        "same_disk": shelf.shares_the_disk(),
        "warning": nightly.warning(actor.town, actor.now),
        "kept": {"nights": shelf.NIGHTS, "months": shelf.MONTHS, "others": shelf.OTHERS, "hour": nightly.HOUR},
    }
    return render(request, "backups/page.html", context)


@town_view(Role.ADMINISTRATOR)
@require_POST
def download(request: HttpRequest, actor: Actor) -> HttpResponseBase:
    actor.require_every_town("A backup")
    assert actor.user
    for town in Town.objects.all():
        _note_download(Actor.of(actor.user, town, actor.now))
    try:
        with shelf.plain_faults(settings.HOME):
            return large_zip(f"outfall backup {actor.today}.zip", lambda file: writing.write(file, actor.now))
    except InputError as error:
        messages.error(request, error.message)
        return redirect("backups:page", actor.town.slug)


@action(Role.ADMINISTRATOR)
def _note_download(actor: Actor) -> None:
    log(actor, "backup.downloaded", "Asked for a copy of a whole backup.")
