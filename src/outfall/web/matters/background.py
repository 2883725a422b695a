"""Keeps the index up to date beside the web server, so that the first page of a morning finds nothing to do."""

import logging
import time
from datetime import datetime
from threading import Thread

from django.db import connections
from django.utils import timezone

from outfall.web.matters import concordance
from outfall.web.matters.index import BATCH, rebuild
from outfall.web.matters.models import Matter
from outfall.web.matters.staleness import live
from outfall.web.towns.models import Town

PAUSE_SECONDS = 5


def catch_up(town: Town) -> None:
    """A part at a time, since more may go stale meanwhile, and the cases with running dates always go first."""
    while keys := _stale(town, timezone.now()):
        rebuild(town, keys, timezone.now)
    concordance.shelve(town)


def _stale(town: Town, now: datetime) -> list[int]:
    stale = Matter.objects.filter(town=town, stale_at__lte=now).order_by().values_list("pk", flat=True)
    if not stale.exists():
        return []
    return list(stale.filter(live())) or list(stale[: 20 * BATCH])


def start() -> None:
    Thread(target=_run, name="index", daemon=True).start()


def _run() -> None:
    while True:
        try:
            for town in Town.objects.all():
                catch_up(town)
        except Exception:  # The database may be away for a while.
            logging.getLogger(__name__).exception("The index could not be brought up to date.")
            time.sleep(60)
        finally:
            connections.close_all()
        time.sleep(PAUSE_SECONDS)
