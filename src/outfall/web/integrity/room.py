"""Knowing a full disk by its errors, and answering a request that met one."""

import errno
import sqlite3

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string

_FULL = "The server's disk is full."
_BY_NUMBER = {
    errno.ENOSPC: _FULL,
    errno.EDQUOT: "The server has used all the disk space that it is allowed.",
    errno.EFBIG: "The server's disk allows no file as large as it needs.",
}
# SQLite reports a quota or a limit on size as it does a failing disk.
_UNWRITTEN = (
    *(sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_FSYNC, sqlite3.SQLITE_IOERR_TRUNCATE),
    *(sqlite3.SQLITE_IOERR_SHMOPEN, sqlite3.SQLITE_IOERR_SHMSIZE),
)
_POSTGRESQL_DISK_FULL = "53100"
STATUS = 507
ADVICE = "Tell whoever runs it, and send this again once there is room."


def why_no_room(error: BaseException | None) -> str:
    """The cause in a sentence, if this error or one behind it is a lack of room."""
    while error:
        code = getattr(error, "sqlite_errorcode", None)
        if isinstance(error, OSError) and error.errno in _BY_NUMBER:
            return _BY_NUMBER[error.errno]
        if code == sqlite3.SQLITE_FULL or getattr(error, "sqlstate", None) == _POSTGRESQL_DISK_FULL:
            return _FULL
        if code in _UNWRITTEN:
            return "The server cannot write to its disk, which is probably full."
        error = error.__cause__ or error.__context__
    return ""


def no_room(request: HttpRequest, cause: str) -> HttpResponse:
    """It reads neither the database nor the request's body. The action may have committed, and only the session not."""
    said = f"{cause} {ADVICE}"
    if request.path.startswith("/api/"):
        return JsonResponse({"code": "no_room", "error": said, "field": None}, status=STATUS)
    if request.path.startswith("/open311/"):
        from outfall.web.open311.formats import respond

        suffix = "json" if request.path.endswith(".json") else "xml"
        return respond(suffix, "errors", [{"code": STATUS, "description": said}], STATUS)
    if request.headers.get("Accept") == "application/json":  # The scripts of the public forms.
        return JsonResponse({"errors": [said], "fields": []}, status=STATUS)
    context = {"cause": cause, "sent": request.method == "POST"}
    return HttpResponse(render_to_string("integrity/no_room.html", context), status=STATUS)
