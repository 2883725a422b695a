"""Two servers with data folders of their own share PostgreSQL, a bucket and a mail server."""

import asyncio
import json
import os
import random
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import psycopg
import pytest
from django.core.files.base import ContentFile

from outfall.web.servers.storage import StorageFault
from tests.cli.server import OUTFALL
from tests.reminders.post import PostOffice
from tests.servers.parts import INSTALLED, SECRET, Seaweed, Server, Visitor, postgres, until

pytestmark = pytest.mark.skipif(not INSTALLED, reason="It needs PostgreSQL and SeaweedFS.")

TOWN = "/t/bolton-ct"
STAFF = [f"staff{number}@example.org" for number in range(6)]
SET_UP = """
import sys
from datetime import time
from outfall.web import site
site.start()
from django.contrib.auth.hashers import make_password
from django.utils import timezone
from outfall import law
from outfall.web.accounts.models import User
from outfall.web.matters.actions import open_case, plan_case
from outfall.web.reminders.actions import set_up_mail
from outfall.web.reminders.models import Mailer, Subscription
from outfall.web.towns.access import Actor
from outfall.web.towns.actions import add_town
from outfall.web.towns.models import Membership, Role
port, password, *staff = sys.argv[1:]
town, password = add_town(law.read_rulebook("bolton-ct"), timezone.now())[0], make_password(password)
for email in staff:
    user = User.objects.create(email=email, name="Ada Alder", password=password)
    member = Membership.objects.create(town=town, user=user, role=Role.ADMINISTRATOR)
    Subscription.objects.create(town=town, member=member, cases="all")
actor = Actor.of(user, town, timezone.now())
plan_case(actor, open_case(actor, place="1 Mill Lane", summary="Oil"), assignee=user, follow_up_on=actor.today)
set_up_mail(actor, host="127.0.0.1", port=int(port), security="none", sender="drains@example.org",
            site_address="http://localhost", hour=time(0))
Mailer.objects.update(paused=True)
"""


class SlowPostOffice(PostOffice):
    """Keeps the sender of the first message waiting, and never takes that one."""

    held = False

    async def handle_DATA(self, server, session, envelope):
        if not self.held:
            self.held = True
            await asyncio.Event().wait()
        return await super().handle_DATA(server, session, envelope)


def test_two_servers_act_as_one(tmp_path, password):
    with ExitStack() as running:
        seaweed = Seaweed(tmp_path / "seaweed")
        running.callback(seaweed.stop)
        post = running.enter_context(closing(SlowPostOffice().open()))
        url = running.enter_context(postgres())
        database = running.enter_context(psycopg.connect(url, autocommit=True))
        seaweed.make_buckets()
        env = {name: value for name, value in os.environ.items() if not name.startswith("OUTFALL_")}
        env |= {"OUTFALL_DATABASE_URL": url, "OUTFALL_STORAGE_URL": seaweed.url(), "OUTFALL_HOME": str(tmp_path / "a")}
        subprocess.run([sys.executable, "-c", SET_UP, str(post.port), password, *STAFF], env=env, check=True)
        key = (tmp_path / "a/secret-key").read_text()
        a, b = Server(tmp_path / "a", env), Server(tmp_path / "b", env | {"OUTFALL_SECRET_KEY": key})
        running.callback(a.kill)
        running.callback(b.kill)
        the_bucket_checks_keys(seaweed)

        ada = Visitor()
        assert ada.post(a, "/sign-in/", form_from=b, username=STAFF[0], password=password).path == f"{TOWN}/"
        assert ada.get(b, f"{TOWN}/cases/").path == f"{TOWN}/cases/"
        a_wrong_setting_is_refused_at_start(env | {"OUTFALL_HOME": str(tmp_path / "c")}, seaweed)
        file = a_file_passes_from_one_to_the_other(ada, a, b, database)
        an_import_passes_from_one_to_the_other(ada, a, b, database)
        writes_at_once_keep_one_chain(ada, a, b, database)
        assert not (a.home / "files").exists() and not (b.home / "files").exists()
        assert a.errors.read_text() == b.errors.read_text() == ""
        left = each_reminder_is_sent_once_though_a_server_is_killed(a, b, post, database)
        the_key_is_shown_again_when_the_database_drops_its_connections(database)
        a_backup_carries_the_bucket_elsewhere(env, tmp_path, seaweed)

        seaweed.stop()
        the_storage_is_missed(ada, left, file)
        a_request_under_way_outlasts_a_stop(left)
        for private in (SECRET, key, password, "Quentin", "@example.org"):
            assert private not in a.log + b.log
        assert post.recipients == STAFF


def the_bucket_checks_keys(seaweed):
    faults = {
        "refused the secret key": {"secret": "wrong"},
        "does not know the access key": {"key": "nobody"},
        "has no bucket called absent": {"bucket": "absent"},
    }
    for cause, parts in faults.items():
        with pytest.raises(StorageFault, match=cause):
            seaweed.storage(**parts).check()
    with pytest.raises(FileNotFoundError):
        seaweed.storage().open("absent")
    assert seaweed.storage(bucket="open").is_public() and not seaweed.storage().is_public()


def a_wrong_setting_is_refused_at_start(env, seaweed):
    wrong = {"A server with another secret key is running": {}}
    wrong["OUTFALL_STORAGE_URL: The storage .* refused the secret key"] = {
        "OUTFALL_STORAGE_URL": seaweed.url(secret="hush")
    }
    for cause, change in wrong.items():
        ended = subprocess.run(
            [*OUTFALL, "serve", "--port", "0"], env=env | change, capture_output=True, text=True, timeout=90
        )
        assert ended.returncode == 2 and re.search(cause, ended.stderr) and "hush" not in ended.stderr, ended.stderr


def a_file_passes_from_one_to_the_other(ada, a, b, database):
    content = random.Random(1).randbytes(9 * 2**20)  # More than one part of an upload.
    ada.post(a, f"{TOWN}/cases/1/notes/", note="Quentin called", files=ContentFile(content, "Quentin.bin"))
    path = f"{TOWN}/files/{database.execute('SELECT id FROM files_storedfile').fetchone()[0]}/"
    answer = ada.get(b, path)
    assert (answer.path, answer.headers["Content-Length"]) == (path, str(len(content))) and answer.body == content
    assert Visitor().get(b, path).path.startswith("/sign-in/")
    return path


def an_import_passes_from_one_to_the_other(ada, a, b, database):
    rows = "".join(f"CB-{n},catch basin,41.{77000 + n},-72.43,{'wide ' * 100}\n" for n in range(500))
    file = ContentFile(f"ID,Type,Lat,Lon,Remark\n{rows}".encode(), "basins.csv")
    assert file.size > 250_000  # So the work goes on in the background.
    preview = ada.post(a, f"{TOWN}/imports/new/", kind="structures", file=file).path
    until(lambda: json.loads(ada.get(b, f"{preview}?progress").body)["done"])
    run = ada.post(b, preview, **{"import": "yes"}).path
    until(lambda: json.loads(ada.get(a, f"{run}?progress").body)["done"])
    assert database.execute("SELECT count(*) FROM assets_asset").fetchone() == (500,)
    until(lambda: "finished, 500 new" in b.log)


def writes_at_once_keep_one_chain(ada, a, b, database):
    def entries():
        return database.execute("SELECT count(*) FROM towns_logentry").fetchone()[0]

    before = entries()
    with ThreadPoolExecutor(8) as pool:
        notes = pool.map(lambda n: ada.post((a, b)[n % 2], f"{TOWN}/cases/1/notes/", note=f"Note {n}."), range(16))
        assert {answer.path for answer in notes} == {f"{TOWN}/cases/1/"}
    assert entries() == before + 16
    page = ada.get(a, f"{TOWN}/cases/1/").body.decode()
    assert all(f"Note {n}." in page for n in range(16))


def each_reminder_is_sent_once_though_a_server_is_killed(a, b, post, database):
    database.execute("UPDATE reminders_mailer SET paused = false")
    until(lambda: (a.log + b.log).count("was sent on try 1") == len(STAFF) - 1)
    waiting, left = (b, a) if "was sent" in a.log else (a, b)
    waiting.kill()
    assert len(post.mail) == len(STAFF) - 1
    database.execute("UPDATE reminders_message SET next_try_at = next_try_at - interval '5 minutes'")
    until(lambda: "was sent on try 2" in left.log)
    assert post.recipients == STAFF
    assert json.loads(Visitor().get(left, "/healthz", Host="monitor.invalid").body) == {"status": "ok", "down": []}
    return left


def the_key_is_shown_again_when_the_database_drops_its_connections(database):
    marks = "FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 2"
    ended = database.execute(f"SELECT pid, pg_terminate_backend(pid) {marks}").fetchall()
    assert len(ended) == 1
    until(lambda: database.execute(f"SELECT 1 {marks} AND pid != %s", [ended[0][0]]).fetchone())


def a_backup_carries_the_bucket_elsewhere(env, tmp_path, seaweed):
    """Into SQLite and another folder of the bucket. The chain and the file are checked in both places."""

    def outfall(env, *arguments):
        ended = subprocess.run([*OUTFALL, *arguments], env=env, capture_output=True, text=True)
        assert ended.returncode == 0, ended.stdout + ended.stderr
        return ended.stdout

    outfall(env, "backup", tmp_path / "all.zip")
    elsewhere = env | {"OUTFALL_DATABASE_URL": "", "OUTFALL_STORAGE_URL": seaweed.url("records/moved")}
    elsewhere |= {"OUTFALL_HOME": str(tmp_path / "d"), "OUTFALL_SECRET_KEY": "another" * 8}
    assert "OUTFALL_SECRET_KEY is not this backup's key" in outfall(elsewhere, "restore", tmp_path / "all.zip")
    sizes = {
        one.key.split("/")[0]: one.size for one in seaweed.storage().bucket.objects.all() if "bolton-ct" in one.key
    }
    assert sizes == {"outfall": 9 * 2**20, "moved": 9 * 2**20}
    for place in (env, elsewhere):
        assert json.loads(outfall(place, "verify", "--json"))["whole"]


def the_storage_is_missed(ada, server, file):
    health = ada.get(server, "/health")
    assert (health.status, json.loads(health.body)) == (503, {"status": "down", "down": ["storage"]})
    page = ada.get(server, file)
    reference = page.headers["X-Request-ID"]
    assert page.status == 503 and "cannot reach its files" in page.body.decode() and reference in page.body.decode()
    assert re.search(
        rf"ERROR {reference} GET {file} failed.\n  StorageFault: The storage .* does not answer", server.log
    )
    page = ada.post(server, f"{TOWN}/cases/1/notes/", note="Kept as typed", files=ContentFile(b"new", "new.txt"))
    assert "does not answer" in page.body.decode() and "Kept as typed" in page.body.decode()
    assert ada.get(server, f"{TOWN}/cases/").status == 200


def a_request_under_way_outlasts_a_stop(server):
    port = int(server.address.rpartition(":")[2])
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as slow:
        slow.request("GET", "/sign-in/", b"half", {"Content-Length": "8"})
        Visitor().get(server, "/sign-in/")  # By its answer, the server has read what came before.
        server.process.terminate()
        until(lambda: "Stopping on SIGTERM" in server.log)
        slow.send(b"more")
        assert b"</html>" in slow.getresponse().read()
    assert server.process.wait(60) == 0 and server.log.endswith("Stopped.\n")
