"""A list's page answers ``?format=csv`` and the like with all of its rows, as they are filtered."""

import re
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse

from outfall.law import words
from outfall.readers.errors import InputError, quoted
from outfall.web.exports.formats import FORMATS, write
from outfall.web.exports.layouts import Layout
from outfall.web.towns.access import Actor
from outfall.web.ui.downloads import as_file


def exported(request: HttpRequest, actor: Actor, layout: Layout, rows: Iterable[Any]) -> HttpResponse | None:
    """The file that was asked for, if one was. Otherwise ``rows`` are not read, and the page offers the formats.

    They are drawn by ``exports/links.html``, which ``ui/pagination.html`` includes.
    """
    offered = {ending: one.label for ending, one in FORMATS.items() if layout.place is not None or not one.is_map}
    request.export_formats = offered  # type: ignore[attr-defined]
    if request.method != "GET" or not (ending := request.GET.get("format", "").lower()):
        return None
    if ending not in offered:
        known = words.listing(offered.values())
        messages.error(request, f"This list cannot be exported as {quoted(ending)}. Its formats are {known}.")
        return None
    title = " ".join(
        re.sub(r'[<>:"/\\|?*]', " ", layout.title.lower()).split()
    )  # Windows takes none of these in a name.
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        path = Path(folder, f"{actor.town.slug} {title} {actor.today}.{ending}")
        try:
            write(actor, layout, rows, ending, path)
        except InputError as error:
            messages.error(request, error.message)
            return None
        return as_file(path.read_bytes(), path.name, FORMATS[ending].media_type)
