"""A file from its upload to its import. Work on a large one goes on after the request, so its tab can be closed."""

import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from typing import Any
from uuid import uuid4

from django.core.files.storage import default_storage
from django.core.files.uploadedfile import UploadedFile
from django.db import connections, transaction
from django.utils import timezone

from outfall.readers import limits
from outfall.readers.errors import InputError
from outfall.readers.text import printable
from outfall.web.files.actions import write
from outfall.web.imports import actions
from outfall.web.imports.kinds import KINDS
from outfall.web.imports.models import Run, Upload
from outfall.web.imports.previews import make_preview
from outfall.web.imports.staged import Choices
from outfall.web.servers.storage import on_disk
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.models import Role

QUICK_BYTES = 250_000
"""A file up to this size is dealt with while the browser waits."""
KEPT_FOR = timedelta(days=1)
SILENT_FOR = timedelta(minutes=15)
"""Work that has not been heard of for so long was stopped with the server."""
WAITING = "Waiting to start"

logger = logging.getLogger(__name__)
_workers = ThreadPoolExecutor(2, "imports")


def receive(actor: Actor, kind: str, file: UploadedFile) -> Upload:
    actor.require(Role.COORDINATOR)
    limits.check_bytes(size := file.size or 0)
    write(path := f"uploads/{uuid4().hex}", file)
    name = printable(file.name or "file")[:200]
    upload = Upload.objects.create(
        town=actor.town, kind=KINDS[kind].name, name=name, path=path, size=size, at=actor.now, step=WAITING
    )
    _set_going(upload, partial(_preview, actor, upload))
    return upload


def correct(actor: Actor, upload: Upload, choices: dict[str, Any]) -> None:
    """Previews the file again, with these choices."""
    upload = _revise(actor, upload, choices)
    _set_going(upload, partial(_preview, actor, upload))


def start(actor: Actor, upload: Upload) -> Run:
    """Imports the file as it was previewed, once however often it is asked."""
    run, is_new = _begin(actor, upload)
    if is_new:
        _set_going(upload, partial(_carry_out, actor, upload, run))
    return run


@action(Role.COORDINATOR)
def discard(actor: Actor, upload: Upload) -> None:
    try:
        _delete(_as_seen(actor, upload))
    except OSError as error:  # Windows deletes no file that is being read.
        raise InputError(f"The file cannot be discarded just now ({error.strerror}). Try again in a minute.") from error


def tidy_up(now: datetime) -> None:
    """In every town: deletes the files that were left, and ends the work that was cut off."""
    for upload in Upload.objects.filter(at__lt=now - KEPT_FOR):
        try:
            _delete(upload)
        except OSError:
            break  # Next time.
    cause = "It was cut off, perhaps because Outfall was stopped."
    # Each is looked for first, since a write would wait behind a long import.
    if (runs := Run.objects.filter(state=Run.State.RUNNING, reported_at__lt=now - SILENT_FOR)).exists():
        runs.update(state=Run.State.FAILED, message=cause)
    if (previews := Upload.objects.exclude(step="").filter(at__lt=now - SILENT_FOR)).exists():
        previews.update(step="", preview={"problem": cause})


@action(Role.COORDINATOR)
def _revise(actor: Actor, upload: Upload, choices: dict[str, Any]) -> Upload:
    upload = _as_seen(actor, upload)
    upload.choices, upload.at, upload.step, upload.percent = choices, actor.now, WAITING, 0
    upload.revision += 1
    upload.save()
    return upload


@action(Role.COORDINATOR)
def _begin(actor: Actor, upload: Upload) -> tuple[Run, bool]:
    begun = Run.objects.visible_to(actor).filter(uploads=upload).exclude(state=Run.State.FAILED).first()
    if begun:
        return begun, False
    upload = _as_seen(actor, upload)
    upload.run, upload.at = actions.begin(actor, upload.kind, upload.name), actor.now
    upload.save()
    return upload.run, True


def _as_seen(actor: Actor, upload: Upload) -> Upload:
    found = Upload.objects.visible_to(actor).filter(pk=upload.pk, revision=upload.revision).first()
    if found is None or found.started:
        raise InputError("This file has been corrected, imported or discarded in another window.")
    return found


def _set_going(upload: Upload, work: Callable[[], None]) -> None:
    def in_background() -> None:
        try:
            work()
        except Exception:
            logger.exception("Upload %s failed.", upload.pk)
        finally:
            connections.close_all()

    if upload.size <= QUICK_BYTES:
        work()
    else:
        transaction.on_commit(lambda: _workers.submit(in_background))


def _preview(actor: Actor, upload: Upload) -> None:
    current = Upload.objects.visible_to(actor).filter(pk=upload.pk, revision=upload.revision)

    def report(step: str, percent: int) -> None:
        current.update(step=step, percent=percent, at=timezone.now())

    preview: dict[str, Any] = {"problem": "Something went wrong in Outfall while it read this file."}
    try:
        with on_disk(upload.path) as path:
            preview = make_preview(actor, upload, path, report)
    except OSError as error:
        preview = {"problem": _unreachable(upload, error), "guesses": upload.preview.get("guesses", [])}
    finally:
        current.update(step="", preview=preview)


def _carry_out(actor: Actor, upload: Upload, run: Run) -> None:
    try:
        with on_disk(upload.path) as path:
            run = actions.carry_out(actor, run, path, Choices(**upload.choices))
    except OSError as error:
        running = Run.objects.filter(pk=run.pk, state=Run.State.RUNNING)
        running.update(state=Run.State.FAILED, message=_unreachable(upload, error))
        return
    logger.info(
        "Import %d of %s: %s, %d new, %d updated.", run.pk, actor.town.slug, run.state, run.created, run.updated
    )
    if run.state == Run.State.FINISHED:
        # The row stays until it is tidied up, so that the preview's address leads to the import.
        Upload.objects.filter(pk=upload.pk).update(preview={})
        with suppress(OSError):
            default_storage.delete(upload.path)


def _unreachable(upload: Upload, error: OSError) -> str:
    logger.error("Upload %d could not be read.", upload.pk, exc_info=error)
    return f"The server could not read its copy of the file ({error.strerror}). Nothing was saved. Try again later."


def _delete(upload: Upload) -> None:
    default_storage.delete(upload.path)
    upload.delete()
