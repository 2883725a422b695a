"""Files that would run a script if a browser took them for pages, and each way by which a file comes in."""

from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from PIL import Image
from pypdf import PdfWriter
from pypdf.actions import JavaScript

from outfall.web.api.models import Scope
from outfall.web.files.models import StoredFile
from outfall.web.portal.models import Link
from tests.api.caller import Caller
from tests.letters.desk import Desk

CODE = "console.log('RAN')"
PAGE = f"<!doctype html><html><script>{CODE}</script></html>".encode()


def _pdf():
    writer = PdfWriter()
    writer.add_blank_page(72, 72)
    writer.add_open_action(JavaScript(CODE))
    writer.write(saved := BytesIO())
    return saved.getvalue()


def _picture(kind):
    Image.new("RGB", (8, 8)).save(saved := BytesIO(), kind)
    return saved.getvalue()


FILES = {
    "page.html": (PAGE, "text/html"),
    "drawing.svg": (f'<svg xmlns="http://www.w3.org/2000/svg"><script>{CODE}</script></svg>'.encode(), "image/svg+xml"),
    "data.xml": (f'<script xmlns="http://www.w3.org/1999/xhtml">{CODE}</script>'.encode(), "text/xml"),
    "script.js": (CODE.encode(), "text/javascript"),
    "scripted.pdf": (_pdf(), "application/pdf"),
    "page-before-pdf.html": (PAGE + _pdf(), "text/html"),
    "pdf-before-page.html": (b"%PDF-1.7\n" + PAGE, "text/html"),
    "picture-before-page.html": (_picture("PNG") + PAGE, "text/html"),
}
"""By name: the bytes, and the type that the sender claims."""


def ways_in(actor, staff):
    """A case with a link, and by name a function that sends one file. ``staff`` is the actor's signed-in client."""
    desk, api = Desk(actor), Caller(actor, [Scope.FILES, Scope.READ, Scope.OPEN311])
    desk.issue(method="hand")
    link, slug, outside = Link.objects.get(), actor.town.slug, Client()
    report = {"service": "oil", "address": "12 Mill Lane"}
    request = {"api_key": api.secret, "jurisdiction_id": slug, "service_code": "oil", "address_string": "12 Mill Lane"}
    ways = {
        "form": lambda file: staff.post(f"{link.matter.get_absolute_url()}notes/", {"note": "Seen", "files": file}),
        "phone": lambda file: staff.post(
            f"/t/{slug}/field/note/?case={link.matter.pk}", {"note": "Seen", "photos": file}
        ),
        "api": lambda file: api.send("POST", "/files", file),
        "link": lambda file: outside.post(f"{link.path}send/", {"sender": "Robin", "message": "See", "files": file}),
        "resident": lambda file: outside.post(f"/report/{slug}/", report | {"photos": file}),
        "open311": lambda file: outside.post("/open311/v2/requests.json", request | {"media": file}),
    }
    return link, api, ways


def send_all(way, prefix=""):
    """By the name that each was sent under, the files that were kept."""
    kept = {}
    for name, (content, claimed) in FILES.items():
        before = set(StoredFile.objects.all())
        assert way(SimpleUploadedFile(prefix + name, content, claimed)).status_code < 500
        kept |= dict.fromkeys([name], new.pop()) if (new := set(StoredFile.objects.all()) - before) else {}
    return kept
