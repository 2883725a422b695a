"""What the server says when its files or its key are not as it left them."""

import errno
from datetime import timedelta

import pytest
from django.core.files.storage import default_storage
from django.utils import timezone

from outfall.web.files.actions import store
from outfall.web.imports import uploads
from outfall.web.imports.models import Run, Upload
from outfall.web.servers import starting
from outfall.web.servers.storage import StorageFault
from tests.imports.test_pages import HOME, answer, names, send
from tests.letters.desk import Desk

pytestmark = pytest.mark.same_queries


def away(*_):
    raise StorageFault(errno.EIO, "The storage does not answer")


def test_an_import_whose_file_is_out_of_reach_says_so_and_can_be_tried_again(staff_client, monkeypatch):
    preview = send(staff_client)
    with monkeypatch.context() as patched:
        patched.setattr(uploads, "on_disk", away)
        patched.setattr(default_storage, "delete", away)
        assert "(The storage does not answer). Nothing was saved." in answer(staff_client, preview, "import").text
        assert Run.objects.get().state == Run.State.FAILED
        page = staff_client.post(f"{HOME}previews/{Upload.objects.get().pk}/discard/", follow=True)
        assert "cannot be discarded just now" in page.text
        uploads.tidy_up(timezone.now() + timedelta(days=2))
    answer(staff_client, preview, "import")
    assert set(names()) == {"007", "008"}


def test_a_server_warns_at_start_of_files_that_are_elsewhere_and_of_another_key(actor, monkeypatch, settings):
    monkeypatch.setattr(starting.peers, "show_key", lambda: None)
    settings.PUBLIC_URL = "https://drains.example.org"
    Desk(actor).issue()
    file = store(actor, b"abc", "a.txt")
    assert starting.take_stock() == []
    default_storage.delete(file.path)
    (warning,) = starting.take_stock()
    assert "need the same OUTFALL_STORAGE_URL" in warning
    settings.SECRET_KEY = "another" * 8
    assert "made with another secret key" in starting.take_stock()[0]
