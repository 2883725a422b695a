from pathlib import PurePosixPath

from django.core.files.storage import default_storage
from django.http import FileResponse, Http404, HttpRequest, HttpResponse, HttpResponseBase, HttpResponseNotModified
from django.shortcuts import get_object_or_404, render

from outfall.web.files.models import Sealing, StoredFile
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role
from outfall.web.ui.views import LostFile

_ENDINGS = {
    "application/pdf": (".pdf",),
    "image/jpeg": (".jpg", ".jpeg"),
    "image/png": (".png",),
    "image/gif": (".gif",),
    "image/webp": (".webp",),
}


@town_view(Role.READ_ONLY)
def file(request: HttpRequest, actor: Actor, pk: int) -> HttpResponseBase:
    stored = get_object_or_404(StoredFile.objects.visible_to(actor), pk=pk)
    return sealed(request, stored.sealing) if stored.sealing else respond(stored, download="download" in request.GET)


@town_view(Role.READ_ONLY)
def thumbnail(request: HttpRequest, actor: Actor, pk: int) -> HttpResponseBase:
    stored = get_object_or_404(StoredFile.objects.visible_to(actor), pk=pk)
    if not stored.is_image:
        raise Http404
    # A browser may keep a thumbnail, to spare a poor signal, but must ask each time whether it may still show it.
    tag = f'"{stored.sha256}"'
    response: HttpResponseBase = HttpResponseNotModified()
    if request.headers.get("If-None-Match") != tag:
        response = send(stored.thumbnail_path, f"{PurePosixPath(stored.name).stem}.jpg", "image/jpeg", inline=True)
    response["Cache-Control"], response["ETag"] = "private, no-cache", tag
    return response


def sealed(request: HttpRequest, sealing: Sealing, *, copy: bool = False) -> HttpResponse:
    """The page that stands in for a sealed file, or for a ``copy`` of it in another document."""
    return render(request, "files/sealed.html", {"sealing": sealing, "copy": copy}, status=410)


def respond(stored: StoredFile, *, download: bool = False) -> FileResponse:
    """Send a file that the caller has found the user may see. Only pictures and PDFs open in the browser."""
    if stored.sealing_id:
        raise Http404
    inline = (stored.is_image or stored.is_pdf) and not download
    return send(stored.path, _saved_as(stored), stored.content_type, inline=inline)


def _saved_as(stored: StoredFile) -> str:
    """Once it is saved, its ending decides what opens it, and a picture or a PDF can also be a page or a program."""
    endings = _ENDINGS.get(stored.content_type)
    return f"{stored.name}{endings[0]}" if endings and not stored.name.lower().endswith(endings) else stored.name


def send(path: str, name: str, content_type: str, *, inline: bool) -> FileResponse:
    try:
        content = default_storage.open(path)
    except FileNotFoundError:
        raise LostFile from None
    response = FileResponse(content, as_attachment=not inline, filename=name, content_type=content_type)
    # Browsers will not start their PDF viewer in a sandbox.
    confined = "object-src 'self'" if content_type == "application/pdf" else "sandbox"
    response["Content-Security-Policy"] = f"default-src 'none'; frame-ancestors 'self'; {confined}"
    response["X-Frame-Options"] = "SAMEORIGIN"
    response["Cache-Control"] = "private, no-store"  # It may be sealed a minute from now.
    return response
