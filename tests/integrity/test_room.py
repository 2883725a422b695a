"""How files reach the disk, and what is said when they cannot."""

import errno
import os
import sqlite3
from pathlib import Path

import pytest
from django.contrib.sessions.models import Session
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import OperationalError

from outfall.web.files.actions import store
from outfall.web.files.models import StoredFile
from outfall.web.integrity.room import why_no_room
from outfall.web.matters.models import Entry
from tests.matters.clerk import Clerk


def fail(*args, **kwargs):
    raise OSError(errno.ENOSPC, "No space left on device")


def left_in(folder):
    return [path.read_bytes() for path in folder.rglob("*") if path.is_file()]


@pytest.mark.skipif(not Path("/proc/self/fd").exists(), reason="It reads Linux's names for open files.")
def test_the_bytes_and_then_their_name_are_flushed_before_the_row_is_saved(actor, settings, monkeypatch):
    store(actor, b"first", "a.txt")
    stale = settings.MEDIA_ROOT / ".partial" / "left"
    stale.write_bytes(b"half")
    os.utime(stale, (0, 0))
    flushed = []

    def fsync(handle):
        path = Path(f"/proc/self/fd/{handle}").resolve()
        held = path.read_bytes() if path.is_file() else len(list(path.iterdir()))
        flushed.append((path.parent.name if path.is_file() else path.name, held, StoredFile.objects.count()))

    monkeypatch.setattr(os, "fsync", fsync)
    store(actor, b"abc", "b.txt")  # Its SHA-256 begins with ba.
    assert flushed == [(".partial", b"abc", 1), ("bolton-ct", 2, 1), ("ba", 1, 1)]
    assert not stale.exists()


def test_a_form_that_met_a_full_disk_says_so_and_can_be_sent_again(actor, staff_client, settings, monkeypatch):
    url, notes = Clerk(actor).url("note"), Entry.objects.filter(kind="note")
    staff_client.raise_request_exception = False

    def send(**headers):
        return staff_client.post(url, {"key": "k", "note": "Oil", "files": SimpleUploadedFile("a", b"x")}, **headers)

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        page, script = send(), send(headers={"Accept": "application/json"})
    assert (page.status_code, script.status_code) == (507, 507)
    assert "disk is full." in page.text and "Do not count what you just sent as saved." in page.text
    assert "disk is full." in script.json()["errors"][0]
    assert (notes.count(), left_in(settings.MEDIA_ROOT)) == (0, [])

    def fail_as_sqlite(*args, **kwargs):
        error = sqlite3.OperationalError("database or disk is full")
        error.sqlite_errorcode = sqlite3.SQLITE_FULL
        raise OperationalError from error

    with monkeypatch.context() as patch:  # The note commits, and only the message in the session is refused.
        patch.setattr(Session, "save", fail_as_sqlite)
        assert "disk is full." in send().text
    assert (send().status_code, notes.count(), left_in(settings.MEDIA_ROOT)) == (302, 1, [b"x"])


def test_other_errors_are_not_taken_for_a_full_disk():
    psycopg = pytest.importorskip("psycopg")
    assert why_no_room(psycopg.errors.DiskFull()) == "The server's disk is full."
    assert [why_no_room(one) for one in (psycopg.errors.AdminShutdown(), PermissionError(13, "No"))] == ["", ""]
