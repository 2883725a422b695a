from pathlib import PurePosixPath

from django.core.files.storage import default_storage
from django.http import FileResponse, Http404, HttpRequest
from django.shortcuts import get_object_or_404

from outfall.web.files.models import StoredFile
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role


@town_view(Role.READ_ONLY)
def file(request: HttpRequest, actor: Actor, pk: int) -> FileResponse:
    return respond(get_object_or_404(StoredFile.objects.visible_to(actor), pk=pk), download="download" in request.GET)


@town_view(Role.READ_ONLY)
def thumbnail(request: HttpRequest, actor: Actor, pk: int) -> FileResponse:
    stored = get_object_or_404(StoredFile.objects.visible_to(actor), pk=pk, content_type__startswith="image/")
    return _send(stored.thumbnail_path, f"{PurePosixPath(stored.name).stem}.jpg", "image/jpeg", inline=True)


def respond(stored: StoredFile, *, download: bool = False) -> FileResponse:
    """Send a file that the caller has found the user may see. Only pictures and PDFs open in the browser."""
    inline = (stored.is_image or stored.is_pdf) and not download
    return _send(stored.path, stored.name, stored.content_type, inline=inline)


def _send(path: str, name: str, content_type: str, *, inline: bool) -> FileResponse:
    try:
        content = default_storage.open(path)
    except FileNotFoundError:
        raise Http404 from None
    response = FileResponse(content, as_attachment=not inline, filename=name, content_type=content_type)
    # Browsers will not start their PDF viewer in a sandbox.
    confined = "object-src 'self'" if content_type == "application/pdf" else "sandbox"
    response["Content-Security-Policy"] = f"default-src 'none'; frame-ancestors 'self'; {confined}"
    response["X-Frame-Options"] = "SAMEORIGIN"
    response["Cache-Control"] = "private, max-age=3600"
    return response
