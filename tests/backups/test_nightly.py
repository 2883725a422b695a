import os
import shutil
from datetime import UTC, datetime, timedelta
from io import BytesIO
from zipfile import ZipFile

import pytest

from outfall.readers.errors import InputError
from outfall.web.backups import archive, locks, nightly, shelf
from outfall.web.backups.models import Attempt
from outfall.web.files.actions import store
from outfall.web.towns.models import LogEntry, Membership, Role
from tests.matters.clerk import moment

PAGE = "/t/bolton-ct/settings/backups/"


def check(path):
    with archive.opened(path) as backup:
        backup.check()
        return backup.manifest.under(archive.FILES)


def test_one_is_taken_a_night_or_as_soon_afterwards_as_the_server_runs(town):
    moments = {
        "2026-03-02 15:00": True,
        "2026-03-03 01:59": False,
        "2026-03-03 02:00": True,
        "2026-03-03 23:00": False,
        "2026-03-08 03:00": True,  # That night has no 2 a.m.
        "2026-03-08 09:00": False,
        "2026-03-09 08:15": True,
    }
    assert {at: bool(nightly.run_once(moment(at))) for at in moments} == moments
    assert [one.at for one in shelf.kept()] == [moment(at) for at in reversed(moments) if moments[at]]


def test_two_servers_take_one(at_once, town, now):
    results = at_once(*[lambda: nightly.run_once(now)] * 2)
    assert sorted(type(result).__name__ for result in results) == ["Attempt", "NoneType"]
    assert len(shelf.kept()) == 1


def test_a_file_is_copied_once_and_its_good_copy_outlasts_damage(actor, now, folder, settings, tmp_path):
    deed = store(actor, b"A deed.", "deed.txt")
    shelf.take(shelf.NIGHTLY, now)
    (pooled,) = folder.glob("files/*/*")
    first = pooled.stat()
    (settings.MEDIA_ROOT / deed.path).unlink()
    plan = store(actor, b"A plan.", "plan.txt")
    second, _ = shelf.take(shelf.NIGHTLY, now + timedelta(days=1))
    assert check(second).keys() == {deed.path, plan.path}
    assert (pooled.stat().st_ino, len(list(folder.glob("files/*/*")))) == (first.st_ino, 2)
    assert not any(path.stat().st_mode & 0o077 for path in (folder, *folder.rglob("*")))
    with pytest.raises(InputError, match="Copy the whole folder"):
        check(shutil.copy(second, tmp_path / "alone.zip") and tmp_path / "alone.zip")

    next(folder.glob(f"files/*/{plan.sha256}")).write_bytes(b"A pl?n.")
    with pytest.raises(InputError, match="damaged"):
        check(second)
    for day in range(28):
        shelf.take(shelf.NIGHTLY, now + timedelta(days=2 + day))
    check(second)


def test_a_week_of_nights_and_a_year_of_months_are_kept(town, folder, settings):
    first, _ = shelf.take(shelf.NIGHTLY, start := datetime(2025, 1, 1, 7, tzinfo=UTC))
    for day in range(1, 430):  # To March 6, 2026.
        os.link(first, str(first).replace("2025-01-01", f"{start + timedelta(days=day):%Y-%m-%d}"))
    for day in range(1, 6):
        os.link(first, str(first).replace("01-01", f"01-0{day}").replace("nightly", "before-update"))
    os.link(first, anothers := first.with_name("outfall-2020-01-01T070000Z-nightly-000000.zip"))
    (unneeded := folder / "files/00" / ("0" * 64)).parent.mkdir(parents=True)
    unneeded.touch()
    os.utime(unneeded, (0, 0))
    (notes := folder / "notes.zip").write_text("Someone's own.")
    shelf.thin_out()
    nights = "03-06 03-05 03-04 03-03 03-02 03-01 02-28 01-31 12-31 11-30 10-31 09-30 08-31 07-31 06-30 05-31 04-30"
    assert " ".join(f"{one.at:%m-%d}" for one in shelf.kept()) == f"{nights} 01-05 01-04 01-03"
    assert anothers.exists() and notes.exists() and not unneeded.exists()


def test_administrators_are_told_of_a_failed_or_stale_backup(
    administrator, staff_client, client_for, set_clock, folder, monkeypatch
):
    client = client_for(administrator)
    assert "There is no backup yet" in client.get(PAGE).text
    with monkeypatch.context() as patch:
        patch.setattr(shelf, "SPARE_BYTES", 10**18)
        assert nightly.run_once(moment("2026-05-20 10:00")).trouble
    assert not list(folder.iterdir())
    for page in ("/t/bolton-ct/", PAGE):
        assert "The last backup failed. The backup could not be written (the disk is nearly" in client.get(page).text
    assert "backed up" not in staff_client.get("/t/bolton-ct/").text
    assert staff_client.get(PAGE).status_code == 403

    assert not nightly.run_once(moment("2026-05-20 10:59"))
    assert not nightly.run_once(moment("2026-05-20 11:00")).trouble
    assert "backed up" not in client.get("/t/bolton-ct/").text
    set_clock("2026-05-23 12:00")
    assert "There has been no backup for 3 days" in client.get("/t/bolton-ct/").text
    with locks.held(locks.SHELF):
        assert "being taken already" in client.post(PAGE, follow=True).text
    page = client.post(PAGE, follow=True).text
    assert "Everything is backed up" in page and "no backup for" not in page and "May 23, 2026" in page
    assert Attempt.objects.count() == 3


def test_a_town_that_was_never_backed_up_is_told_after_two_days(administrator, client_for, set_clock, settings):
    client, never = client_for(administrator), "No nightly backup has been taken yet"
    set_up = LogEntry.objects.get(number=1).at.astimezone(moment("2026-03-02 12:00").tzinfo)
    for hours, told in ((47, False), (49, True)):
        set_clock(f"{set_up + timedelta(hours=hours):%Y-%m-%d %H:%M}")
        assert [never in client.get(page).text for page in ("/t/bolton-ct/", PAGE)] == [told, told]
    settings.DEMO = True  # It takes none, and its towns begin in the past.
    assert never not in client.get("/t/bolton-ct/").text


def test_only_an_administrator_of_every_town_downloads_a_backup(administrator, other_town, client_for):
    client = client_for(administrator)
    there = Membership.objects.create(town=other_town, user=administrator, role=Role.COORDINATOR)
    page = client.get(PAGE).text
    assert "Download a backup" not in page
    assert client.post(f"{PAGE}download/").status_code == 403
    there.role = Role.ADMINISTRATOR
    there.save()
    with ZipFile(BytesIO(client.post(f"{PAGE}download/").getvalue())) as zipped:
        assert other_town.name.encode() in zipped.read("tables/towns_town.jsonl")
    assert LogEntry.objects.filter(action="backup.downloaded").count() == 2
