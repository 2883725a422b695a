"""A download that is too large to hold in memory."""

from collections.abc import Callable
from contextlib import ExitStack
from tempfile import TemporaryFile
from typing import IO

from django.conf import settings
from django.http import FileResponse


def large_zip(name: str, write: Callable[[IO[bytes]], object]) -> FileResponse:
    """Nothing is sent until all of it can be. It waits in the data folder, since the system's may be in memory."""
    with ExitStack() as stack:
        write(file := stack.enter_context(TemporaryFile(dir=settings.HOME)))
        file.seek(0)
        stack.pop_all()
    headers = {"Cache-Control": "no-store"}
    return FileResponse(file, as_attachment=True, filename=name, content_type="application/zip", headers=headers)
