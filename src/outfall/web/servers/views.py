import sys
from contextlib import suppress
from importlib.metadata import version
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from django.conf import settings
from django.db import OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.template.loader import render_to_string

from outfall.web.backups import shelf
from outfall.web.exports.downloads import large_zip
from outfall.web.integrity.models import Check
from outfall.web.integrity.room import no_room, why_no_room
from outfall.web.servers import health, logs
from outfall.web.servers.storage import StorageFault
from outfall.web.starting.states import sends_mail
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role


@town_view(Role.ADMINISTRATOR)
def page(request: HttpRequest, actor: Actor) -> HttpResponse:
    down = health.parts_down()
    parts = [(part, name in down) for name, part in health.PARTS.items()]
    context = {
        "parts": parts,
        "release": version("outfall"),
        "backup": next(iter(shelf.kept()), None),
        "sends_mail": sends_mail(actor),
        "check": Check.objects.visible_to(actor).first(),
    }
    return render(request, "servers/page.html", context)


@town_view(Role.ADMINISTRATOR)
def download(request: HttpRequest, actor: Actor) -> HttpResponseBase:
    actor.require_every_town("The log")

    def write(file: IO[bytes]) -> None:
        with ZipFile(file, "w", ZIP_DEFLATED) as zipped:
            for path in sorted(settings.HOME.glob(f"{logs.FILE.as_posix()}*")):
                with suppress(FileNotFoundError):  # It has just been rotated.
                    zipped.write(path, path.name)

    return large_zip(f"outfall log {actor.today}.zip", write)


def server_error(request: HttpRequest) -> HttpResponse:
    """Drawn without the request, whose user cannot be named while the database is away."""
    error = sys.exception()
    if cause := why_no_room(error):
        return no_room(request, cause)
    away = "files" if isinstance(error, StorageFault) else "records" if isinstance(error, OperationalError) else ""
    page = render_to_string("500.html", {"reference": logs.reference(), "away": away})
    return HttpResponse(page, status=503 if away else 500)
