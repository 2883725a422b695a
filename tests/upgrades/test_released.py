"""Each file here is the SQL dump of a released version's demo, named for its commit, without the stored files."""

import lzma
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

VISIT = """
import re
from outfall.web import site
site.start()
from django.test import Client
from outfall.web.accounts.models import User
from outfall.web.matters.models import Matter
from outfall.web.reviews.models import Revision
from outfall.web.towns.log import verify
from outfall.web.towns.models import Town

client = Client(headers={"host": "localhost"})
client.force_login(User.objects.get(email="demo@example.org"), "django.contrib.auth.backends.ModelBackend")
pages = [row.get_absolute_url() for row in (*Matter.objects.order_by("pk")[::3], *Revision.objects.all())]
for town in Town.objects.all():
    assert verify(town) == []
    assert "does not take reports online" in client.get(f"/report/{town.slug}/").text
    top = client.get(town.get_absolute_url()).text.split("</header>")[0]
    pages += set(re.findall('href="(/t/[^"]+)', top))
for page in pages:
    assert client.get(page, follow=True).status_code == 200, page
"""


def rows(database, table, columns):
    return set(database.execute(f'SELECT {", ".join(columns)} FROM "{table}"'))


@pytest.mark.parametrize("dump", sorted(Path(__file__).parent.glob("*.sql.xz")), ids=lambda path: path.name)
def test_a_released_database_keeps_every_value_and_opens(dump, tmp_path):
    env = {**os.environ, "OUTFALL_HOME": str(tmp_path), "OUTFALL_DATABASE_URL": ""}
    with closing(sqlite3.connect(tmp_path / "outfall.sqlite3")) as database:
        database.executescript(lzma.decompress(dump.read_bytes()).decode())
        tables = [name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        columns = {
            table: [f'"{table}"."{one[1]}"' for one in database.execute(f'PRAGMA table_info("{table}")')]
            for table in tables
            if table != "sqlite_sequence"
        }
        before = {table: rows(database, table, names) for table, names in columns.items()}
    assert len(before["matters_entry"]) > 100
    subprocess.run([sys.executable, "-c", "from outfall.web import site; site.start()"], env=env, check=True)
    with closing(sqlite3.connect(tmp_path / "outfall.sqlite3")) as database:
        for table, names in columns.items():
            assert before[table] <= rows(database, table, names), table
    subprocess.run([sys.executable, "-c", VISIT], env=env, check=True)
