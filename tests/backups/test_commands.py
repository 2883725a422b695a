"""``outfall backup`` and ``outfall restore``, each in a process of its own."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from hashlib import sha256
from pathlib import Path

import pytest

from tests.backups.installations import RELEASED, Installation, rewritten
from tests.cli.server import OUTFALL, serving
from tests.servers.parts import postgres, until
from tests.upgrades.test_released import rows, unpack

AWKWARD = r"""
from datetime import UTC, date, datetime, time
from decimal import Decimal
from outfall.web import site
home = site.start()
from outfall import law
from outfall.web.accounts.models import User
from outfall.web.assets.models import Pipe
from outfall.web.construction.models import BondRow, SiteRow
from outfall.web.https.certificates import own_context
from outfall.web.places.models import Person
from outfall.web.reminders.models import Mailer
from outfall.web.towns.access import Actor
from outfall.web.towns.actions import add_town
from outfall.web.towns.models import Receipt
from tests.letters.desk import Desk

now = datetime(2026, 3, 2, 15, 0, 0, 123456, UTC)
town = add_town(law.read_rulebook("bolton-ct"), now)[0]
User.objects.create(email="ada@example.org", name="Ada Alder", password="a hash", last_login=now)
desk = Desk(Actor.local(town, now))
desk.issue()
Person.objects.create(town=town, name="Zoë 李 🦆 O'Neil", notes='\\N\ttab\r\nline\\.\n"quoted"\u2028 ')
Person.objects.create(town=town, name="Deleted, but her number is never used again").delete()
Mailer.objects.create(town=town, port=25, hour=time(6, 30, 0, 250), paused=True)
Receipt.objects.create(town=town, key="a", result={"zz": [0.1, 2**70, None, "é\\"], "a": {"": 1.0}}, at=now)
bounds = {"west": -72.1 - 1e-14, "south": 5e-324, "east": 1e300, "north": 0.1 + 0.2}
Pipe.objects.create(town=town, shape=bytes(range(256)), **bounds)
empty = {"first_day": date(1, 1, 1), "why": {}, "arranged": []}
row = SiteRow.objects.create(town=town, matter=desk.matter, holder=desk.party, version=1, **empty)
money = {"amount": Decimal("9999999999.99"), "released": Decimal("0.10"), "drawn": 0, "balance": Decimal("-7.00")}
BondRow.objects.create(town=town, site=row, posted_on=date(2026, 1, 31), subdivision=True, expired=False, **money)
own_context(home, ["192.168.1.5"], now)
"""
BETWEEN = {"716b3ac", "5f30f7b"}
"""Releases whose later migrations, if there are any, an older database also goes through."""
UNDO_A_MIGRATION = "DROP TABLE backups_attempt; DELETE FROM django_migrations WHERE app = 'backups'"


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    made = Installation(tmp_path_factory.mktemp("original"))
    subprocess.run([sys.executable, "-c", AWKWARD], env=made.env, check=True, cwd=Path(__file__).parents[2])
    made.backup = tmp_path_factory.mktemp("kept") / "town hall é.bak"
    made.said = made.run("backup", made.backup)
    return made


@pytest.fixture
def copy(original, tmp_path):
    return Installation(shutil.copytree(original.home, tmp_path / "copy"))


@pytest.mark.skipif(not list(Path("/usr/lib/postgresql").glob("*/bin/initdb")), reason="Needs PostgreSQL.")
def test_an_installation_goes_to_postgresql_and_back_with_every_value(original, tmp_path):
    assert "Keep it private" in original.said and original.backup.stat().st_mode & 0o777 == 0o600
    assert [path.name for path in original.backup.parent.iterdir()] == [original.backup.name]

    def too_long(members):
        name = "tables/places_person.jsonl"
        members[name] = members[name].replace(b"Robin Sample", b"R" * 500)
        members["manifest.json"]["parts"][name] = sha256(members[name]).hexdigest(), len(members[name])

    with postgres() as url:
        there = Installation(tmp_path / "there", url)
        assert "Restored Town of Bolton" in there.run("restore", original.backup)
        said = there.run("restore", rewritten(original.backup, tmp_path / "long", too_long), "--replace", status=2)
        assert "nothing has changed" in said and "places_person" in said and "column name" in said
        there.run("backup", tmp_path / "from-postgresql")
    back = Installation(tmp_path / "back")
    back.run("restore", tmp_path / "from-postgresql")
    assert back.tables() == original.tables()
    assert back.files() == original.files() and len(back.files()) >= 3
    assert (back.home / "secret-key").stat().st_mode & 0o777 == 0o600
    back.run("verify")


def test_records_give_way_only_when_told_to_and_never_under_a_server(original, copy):
    copy.sql("UPDATE places_person SET name = 'Entered later'")
    with serving(copy.env, until="Ctrl+C"):
        assert "Stop every server" in copy.run("restore", original.backup, "--replace", status=2)
        (nightly,) = until(lambda: list(copy.home.glob("backups/*-nightly-*.zip")))
    later = copy.tables()["places_person"]
    assert "already holds the records of Town of Bolton" in copy.run("restore", original.backup, status=2)
    assert copy.tables()["places_person"] == later

    letter = next(copy.home.glob("files/bolton-ct/*/*"))
    letter.write_bytes(b"Decayed")
    said = copy.run("restore", original.backup, "--replace", OUTFALL_SECRET_KEY="another key " * 5)
    (before,) = copy.home.glob("backups/*-before-restore-*.zip")
    assert str(before) in said and "OUTFALL_SECRET_KEY is not this backup's key" in said
    assert (copy.tables(), copy.files()) == (original.tables(), original.files())

    copy.database.write_bytes(b"Not a database any more. " * 100)
    letter.unlink()
    assert "damaged-" in copy.run("restore", nightly, "--replace")
    assert (copy.tables()["places_person"], copy.files()) == (later, original.files())
    assert next(copy.home.glob("damaged-*/outfall.sqlite3")).read_bytes().startswith(b"Not a database")


def test_a_restore_that_fails_late_or_needs_a_newer_release_changes_nothing(original, copy, tmp_path):
    copy.sql("UPDATE places_person SET name = 'Entered later'")
    (copy.home / "secret-key").write_text("Another installation's key")
    shutil.rmtree(copy.home / "files/bolton-ct")
    (copy.home / "files/bolton-ct").write_text("In the way of the stored files.")
    before = copy.tables(), copy.files()
    assert "nothing has changed" in copy.run("restore", original.backup, "--replace", status=2)
    newer = rewritten(original.backup, tmp_path / "n", lambda m: m["manifest.json"]["migrations"].append(["a", "99"]))
    assert "A newer release" in copy.run("restore", newer, "--replace", status=2)
    assert (copy.tables(), copy.files()) == before
    assert not list(copy.home.glob("**/*.part"))


def test_a_key_that_cannot_be_put_back_is_told_apart_from_the_records(original, tmp_path):
    new = Installation(tmp_path / "new")
    (new.home / "https/authority.pem").mkdir(parents=True)
    assert "The records were restored, but not this key" in new.run("restore", original.backup, status=2)
    assert new.tables()["places_person"] == original.tables()["places_person"]


def test_records_that_a_newer_release_updated_are_left_alone_until_a_restore(original, copy):
    copy.sql("INSERT INTO django_migrations (app, name, applied) VALUES ('matters', '9999_later', '2030-01-01')")
    assert "A newer release of Outfall has updated" in copy.run("remind", status=2)
    copy.run("restore", original.backup, "--replace")
    copy.run("remind")


def test_an_update_waits_for_its_backup_and_is_made_once(copy, tmp_path):
    copy.sql(UNDO_A_MIGRATION)
    before = copy.tables()
    said = copy.run("remind", status=2, OUTFALL_BACKUP_DIR=str(tmp_path / "unplugged disk/backups"))
    assert "could not back them up first" in said and "its disk is connected" in said
    assert copy.tables() == before
    both = [subprocess.Popen([*OUTFALL, "remind"], env=copy.env) for _ in range(2)]
    assert [one.wait() for one in both] == [0, 0]
    assert copy.tables()["backups_attempt"] == []
    assert len(list(copy.home.glob("backups/*-before-update-*.zip"))) == 1


@pytest.mark.parametrize("commit", sorted({path.name.split(".")[0] for path in RELEASED.glob("*.sql.xz")} - BETWEEN))
def test_a_backup_of_a_released_database_restores_into_todays_tables(commit, original, tmp_path):
    old, new = Installation(tmp_path), Installation(tmp_path / "new")
    before = unpack(commit, old.home)
    old.run("backup", tmp_path / "backup")
    new.run("restore", tmp_path / "backup")
    assert new.tables()["django_migrations"] == original.tables()["django_migrations"]
    assert new.tables()["django_migrations"] != old.tables()["django_migrations"]
    assert new.files() == old.files()
    del before["django_migrations"]
    with closing(sqlite3.connect(new.database)) as database:
        for table, (columns, values) in before.items():
            assert values <= rows(database, table, columns), table


def test_a_slip_of_the_name_destroys_nothing(copy, tmp_path):
    assert "is not a backup, so it is left" in copy.run("backup", copy.database, status=2)
    assert "no records here" in Installation(tmp_path / "typo").run("backup", tmp_path / "backup", status=2)
    assert "is not a backup" in Installation(tmp_path / "new").run("restore", copy.database, status=2)
    assert not (tmp_path / "new").exists() and not (tmp_path / "backup").exists()
