"""Each fixture is the demo of a release, named for its commit, as ``make.py`` kept it. The first two have no files."""

import json
import lzma
import os
import re
import sqlite3
import subprocess
import sys
import tarfile
from contextlib import closing
from pathlib import Path

import pytest

OPEN = """
import re, sqlite3
from outfall.web import site
home = site.start()
from django.db import connection
from django.test import Client
from outfall.cli import main
from outfall.web.accounts.models import User
from outfall.web.matters.models import Matter
from outfall.web.public.models import Page
from outfall.web.reviews.models import Revision
from outfall.web.towns.models import Town

connection.ensure_connection()
connection.connection.backup(sqlite3.connect(home / "updated.sqlite3"))
client = Client(headers={"host": "localhost"})
client.force_login(User.objects.get(email="demo@example.org"), "django.contrib.auth.backends.ModelBackend")
pages = [row.get_absolute_url() for row in (*Matter.objects.order_by("pk")[::5], *Revision.objects.all()[::2])]
for turn, town in enumerate(Town.objects.all()):
    said = client.get(f"/report/{town.slug}/").text
    assert ("does not take reports online" in said) != Page.of(town).is_on
    top = client.get(town.get_absolute_url()).text.split("</header>")[0]
    pages += sorted(set(re.findall('href="(/t/[^"]+)', top)))[turn % 2 :: 2]
for page in pages:
    assert client.get(page, follow=True).status_code == 200, page
main(["verify", "--json"])
"""
REBUILT = {("matters_matter", "stale_at"), ("construction_siterow", "stale_at"), ("screening_indexed", "shipped")}
"""An update marks the indexes for rebuilding."""
UNLOGGED_VISITS = {"716b3ac": 65, "3df6eff": 65}
"""These demos put their earlier screenings straight into the table, and the check must say so."""


def rows(database, table, columns):
    return set(database.execute(f'SELECT {", ".join(columns)} FROM "{table}"'))


def unpack(commit, home):
    """Gives each table's columns and rows."""
    here = Path(__file__).parent
    for packed in here.glob(f"{commit}.files.tar.xz"):
        with tarfile.open(packed) as archive:
            for member in archive:
                (home / member.name).parent.mkdir(parents=True, exist_ok=True)
                (home / member.name).write_bytes(archive.extractfile(member).read())
    with closing(sqlite3.connect(home / "outfall.sqlite3")) as database:
        database.executescript(lzma.decompress((here / f"{commit}.sql.xz").read_bytes()).decode())
        found = {}
        for (table,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            names = [one[1] for one in database.execute(f'PRAGMA table_info("{table}")')]
            columns = [f'"{table}"."{name}"' for name in names if (table, name) not in REBUILT]
            found[table] = columns, rows(database, table, columns)
    found.pop("sqlite_sequence")
    return found


def paths_referred_to(database):
    tables = "(SELECT town_id, sha256 FROM files_storedfile UNION SELECT town_id, sha256 FROM records_record)"
    found = database.execute(f"SELECT slug, sha256 FROM {tables} JOIN towns_town ON id = town_id")
    return {f"{slug}/{sha256[:2]}/{sha256}" for slug, sha256 in found}


@pytest.mark.parametrize("commit", sorted(path.name.split(".")[0] for path in Path(__file__).parent.glob("*.sql.xz")))
def test_a_released_database_keeps_every_value_opens_and_is_whole(commit, tmp_path):
    before = unpack(commit, tmp_path)
    assert len(before["matters_entry"][1]) > 100
    env = {**os.environ, "OUTFALL_HOME": str(tmp_path), "OUTFALL_DATABASE_URL": ""}
    opened = subprocess.run([sys.executable, "-c", OPEN], env=env, capture_output=True, text=True, check=False)
    assert opened.stdout, opened.stderr
    with closing(sqlite3.connect(tmp_path / "updated.sqlite3")) as database:
        for table, (columns, values) in before.items():
            assert values <= rows(database, table, columns), table
        left_out = {path for path in paths_referred_to(database) if not (tmp_path / "files" / path).exists()}
    towns = json.loads(opened.stdout)["towns"]
    assert sum(town["checked"]["records"] for town in towns) > len(before["matters_entry"][1])
    said = [problem["text"] for town in towns for problem in town["problems"]]
    missing = {found[1]: text for text in said if (found := re.search(r"is missing\. .* storage is (\S+)\.$", text))}
    assert missing.keys() == left_out
    visits = [text for text in said if re.match(r"The visit of .* screening.* is not in the log", text)]
    assert len(visits) == UNLOGGED_VISITS.get(commit, 0)
    assert set(said) <= {*missing.values(), *visits}
