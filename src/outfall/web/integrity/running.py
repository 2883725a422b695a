"""A check that an administrator starts on the page. In a big town it goes on after the request."""

import logging
import time
from threading import Thread

from django.db import connections, transaction
from django.utils import timezone

from outfall.web.integrity.checking import check
from outfall.web.integrity.models import Check
from outfall.web.integrity.report import Report
from outfall.web.integrity.room import why_no_room
from outfall.web.servers.storage import StorageFault
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.models import LogHead, Role

QUICK_ENTRIES = 200
"""A town whose log is no longer is checked while the browser waits."""


def start(actor: Actor, *, seal: str = "", repair: bool = False) -> None:
    """Does nothing while one is running."""
    if (row := _begin(actor)) is None:
        return

    def in_background() -> None:
        try:
            _run(actor, row, seal, repair)
        finally:
            connections.close_all()

    if LogHead.objects.get(town=actor.town).length <= QUICK_ENTRIES:
        _run(actor, row, seal, repair)
    else:
        transaction.on_commit(Thread(target=in_background, name="check", daemon=True).start)


def keep(actor: Actor, report: Report) -> None:
    """Shows on the page what the command found, unless a check is running there."""
    # Not an action, whose lock is the end of the log, which may be the very thing that is missing.
    with transaction.atomic():
        earlier = Check.objects.visible_to(actor)
        if not any(one.running for one in earlier):
            earlier.delete()
            Check.objects.create(town=actor.town, started_at=actor.now, heard_at=timezone.now(), report=report.plain())


@action(Role.ADMINISTRATOR)
def _begin(actor: Actor) -> Check | None:
    earlier = Check.objects.visible_to(actor)
    if any(one.running for one in earlier):
        return None
    earlier.delete()
    row: Check = Check.objects.create(town=actor.town, started_at=actor.now, heard_at=actor.now, part="log")
    return row


def _run(actor: Actor, row: Check, seal: str, repair: bool) -> None:
    own, told = Check.objects.filter(pk=row.pk), time.monotonic()

    def progress(part: str) -> None:
        nonlocal told
        if time.monotonic() - told > 1:
            own.update(part=part, heard_at=timezone.now())
            told = time.monotonic()

    try:
        report = check(actor.town, seal=seal, repair_as=actor if repair else None, progress=progress)
    except Exception as error:
        logging.getLogger(__name__).exception("The check of %s failed.", actor.town.slug)
        cause = f"{error.strerror}." if isinstance(error, StorageFault) else why_no_room(error)
        own.update(part="", failure=cause or "Something went wrong. The details are in the server's log.")
    else:
        own.update(part="", heard_at=timezone.now(), report=report.plain())
