import sys

from django.db import OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from outfall.web.integrity.room import no_room, why_no_room
from outfall.web.servers import logs
from outfall.web.servers.storage import StorageFault


def server_error(request: HttpRequest) -> HttpResponse:
    """Drawn without the request, whose user cannot be named while the database is away."""
    error = sys.exception()
    if cause := why_no_room(error):
        return no_room(request, cause)
    away = "files" if isinstance(error, StorageFault) else "records" if isinstance(error, OperationalError) else ""
    page = render_to_string("500.html", {"reference": logs.reference(), "away": away})
    return HttpResponse(page, status=503 if away else 500)
