"""Whether this server can do its work. Anyone may ask, so the answer names parts and gives no detail."""

import logging
import shutil
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from threading import Lock
from time import monotonic

from django.conf import settings
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed, JsonResponse

from outfall.web.servers import storage

PATHS = ("/health", "/health/", "/healthz")
FRESH_SECONDS = 2
LEAST_FREE_BYTES = 500 * 1024 * 1024
"""Room for the largest upload as it arrives, and again as it is kept."""

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Part:
    label: str
    fault: Callable[[], str | None]
    advice: str


@dataclass
class _Latest:
    down: list[str] = field(default_factory=list)
    at: float | None = None
    looking: Lock = field(default_factory=Lock)


_latest = _Latest()


def answer(request: HttpRequest) -> HttpResponse:
    if request.method not in ("GET", "HEAD"):
        return HttpResponseNotAllowed(["GET", "HEAD"])
    down = parts_down()
    headers = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
    body = {"status": "down" if down else "ok", "down": down}
    return JsonResponse(body, status=503 if down else 200, headers=headers)


def parts_down() -> list[str]:
    # While one request waits on a part that hangs, the rest get the last answer and leave their threads free.
    if _latest.looking.acquire(blocking=_latest.at is None):
        try:
            if _latest.at is None or monotonic() - _latest.at >= FRESH_SECONDS:
                _look()
        finally:
            _latest.looking.release()
    return _latest.down


def _look() -> None:
    down = []
    for name, part in PARTS.items():
        if name == "migrations" and "database" in down:
            continue
        error = None
        try:
            fault = part.fault()
        except Exception as raised:
            fault, error = "It cannot be used.", raised
        if fault:
            down.append(name)
            if name not in _latest.down:
                logger.warning("Health: %s is down. %s", name, fault, exc_info=error)
        elif name in _latest.down:
            logger.warning("Health: %s is back.", name)
    _latest.down, _latest.at = down, monotonic()


def _database() -> None:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")


def _migrations() -> str | None:
    pending = _known_migrations() - set(MigrationRecorder(connection).applied_migrations())
    return f"{len(pending)} are pending. Restart outfall serve." if pending else None


@cache
def _known_migrations() -> frozenset[tuple[str, str]]:
    return frozenset(MigrationLoader(None).graph.nodes)


def _disk() -> str | None:
    free = shutil.disk_usage(settings.HOME).free
    return f"Only {free // 2**20} MB are free." if free < LEAST_FREE_BYTES else None


def _worker() -> str | None:
    from outfall.web.reminders import worker

    return "It has stopped, or is stuck." if worker.is_stalled() else None


PARTS = {
    "database": Part("The database", _database, "It did not answer a moment ago."),
    "migrations": Part("The last update", _migrations, "It is not finished. Stop Outfall and start it again."),
    "storage": Part("Storage for files", storage.check, "It cannot be reached. The server's log says why."),
    "disk": Part("Room on the disk", _disk, "It is nearly full. Delete or move other files on the server."),
    "worker": Part("The timer for reminders", _worker, "This has stopped. Stop Outfall and start it again."),
}
