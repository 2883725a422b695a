"""Runs the reminders beside the web server. All that it knows is in the database, so it needs no broker."""

import logging
from collections.abc import Callable
from datetime import datetime
from threading import Event, Thread
from time import monotonic

from django.db import connections
from django.utils import timezone

from outfall.readers.errors import InputError
from outfall.web.imports.uploads import tidy_up
from outfall.web.reminders.digest import queue_digests
from outfall.web.reminders.models import Mailer
from outfall.web.reminders.outbox import deliver
from outfall.web.servers import peers

PAUSE_SECONDS = 30
STALLED_SECONDS = 30 * 60

logger = logging.getLogger(__name__)
_stop = Event()


def run_once(clock: Callable[[], datetime] = timezone.now) -> bool:
    """Queues and sends what is due in every town. False if a fault, which is logged, stopped any town's."""
    sound = True
    for mailer in Mailer.objects.filter(paused=False).select_related("town"):
        try:
            queue_digests(mailer, clock())
            deliver(mailer, clock, _stop.is_set)
        except Exception:
            logger.exception("The reminders of %s failed.", mailer.town.slug)
            sound = False
    return sound


class _Worker(Thread):
    came_round_at = 0.0

    def run(self) -> None:
        level = logging.ERROR
        while not _stop.is_set():
            self.came_round_at = monotonic()
            try:
                peers.show_key()
                run_once()
                tidy_up(timezone.now())
                level = logging.ERROR
            except Exception as error:  # The database may be away for a while, and the terminal is told only once.
                cause = error if isinstance(error, InputError) else ""
                logger.log(level, "The reminders could not run. %s", cause, exc_info=level == logging.ERROR)
                level = logging.WARNING
            finally:
                connections.close_all()
            _stop.wait(PAUSE_SECONDS)


_worker = _Worker(name="reminders", daemon=True)


def start() -> None:
    """Runs them, and deletes stale uploads, now and every so often."""
    _worker.start()


def stop() -> None:
    """Waits for a message that is on its way, which would else be sent again."""
    _stop.set()
    _worker.join(PAUSE_SECONDS)
    logger.info("Stopped.")


def is_stalled() -> bool:
    """False in a process that never started it."""
    if not _worker.came_round_at:
        return False
    return not _worker.is_alive() or monotonic() - _worker.came_round_at > STALLED_SECONDS
