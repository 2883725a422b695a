"""Takes a backup each night beside the web server, or as soon afterwards as it is running."""

import logging
from contextlib import ExitStack, suppress
from datetime import datetime, timedelta
from threading import Event, Thread
from time import sleep

from django.conf import settings
from django.db import DatabaseError, connections
from django.utils import timezone

from outfall.readers.errors import InputError
from outfall.web.backups import locks, shelf
from outfall.web.backups.models import Attempt
from outfall.web.towns.models import LogEntry, Town

HOUR = 2
RETRY_AFTER = timedelta(hours=1)
STALE_AFTER = timedelta(days=2)
PAUSE_SECONDS = 60
_REMEMBERED = 100


def start() -> None:
    """Runs as long as the process does, and keeps a restore away from the moment that it returns."""
    begun = Event()

    def loop() -> None:
        holding = ExitStack()
        while True:
            try:
                # Taken anew before it is let go, since a lock is lost when PostgreSQL restarts.
                with holding.pop_all():
                    holding.enter_context(locks.held(locks.IN_USE, shared=True, wait=True))
                begun.set()
                run_once(timezone.now())
            except Exception:  # The database may be away for a while.
                logging.getLogger(__name__).exception("The nightly backup could not run.")
            finally:
                begun.set()
                connections.close_all()
            sleep(PAUSE_SECONDS)

    Thread(target=loop, name="backups", daemon=True).start()
    begun.wait()


def run_once(now: datetime) -> Attempt | None:
    """Nothing, unless one is due and no other process is at it."""
    if not _is_due(now):
        return None
    with locks.held(locks.SHELF) as had:
        return attempt(shelf.NIGHTLY, now) if had and _is_due(now) else None


def attempt(occasion: str, now: datetime) -> Attempt:
    """The caller holds ``locks.SHELF``."""
    made = Attempt(at=now, occasion=occasion)
    try:
        path, _ = shelf.take(occasion, now)
        logging.getLogger(__name__).info("Backed up to %s", path)
        shelf.thin_out()
    except Exception as error:
        logging.getLogger(__name__).exception("The backup failed.")
        made.trouble = error.message if isinstance(error, InputError) else "The server's log gives the cause."
    with suppress(DatabaseError):  # On a full disk. The warning of a stale backup follows.
        made.save()
        Attempt.objects.filter(pk__lte=made.pk - _REMEMBERED).delete()
    return made


def warning(town: Town, now: datetime) -> str:
    """What an administrator must be told, if anything."""
    last = Attempt.objects.filter(at__lte=now).first()
    if last and last.trouble:
        return f"The last backup failed. {last.trouble}"
    if last and now - last.at > STALE_AFTER:
        return f"There has been no backup for {(now - last.at).days} days."
    set_up_long_ago = LogEntry.objects.filter(town=town, number=1, at__lt=now - STALE_AFTER)
    if not last and not settings.DEMO and set_up_long_ago.exists():
        return "No nightly backup has been taken yet."
    return ""


def _is_due(now: datetime) -> bool:
    if not (town := Town.objects.order_by("pk").first()):
        return False
    local = now.astimezone(town.zone)
    night = (local - timedelta(hours=HOUR)).replace(hour=HOUR, minute=0, second=0, microsecond=0)
    # One that is dated ahead, by a clock that was wrong, must not hold off the rest.
    tried = Attempt.objects.filter(occasion=shelf.NIGHTLY, at__range=(night, now + RETRY_AFTER))
    return all(one.trouble and now - one.at >= RETRY_AFTER for one in tried)
