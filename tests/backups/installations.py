"""Installations in folders of their own, and their SQLite databases read without Outfall."""

import json
import os
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

from tests.cli.server import OUTFALL

RELEASED = Path(__file__).parents[1] / "upgrades"


class Installation:
    def __init__(self, home, url=""):
        self.home, self.database = home, home / "outfall.sqlite3"
        self.env = {**os.environ, "OUTFALL_HOME": str(home), "OUTFALL_DATABASE_URL": url, "OUTFALL_BACKUP_DIR": ""}

    def sql(self, script):
        with closing(sqlite3.connect(self.database)) as database:
            database.executescript(script)

    def run(self, *arguments, status=0, **env):
        command = [*OUTFALL, *map(str, arguments)]
        done = subprocess.run(command, env=self.env | env, stdin=subprocess.DEVNULL, capture_output=True, text=True)
        assert done.returncode == status and "Traceback" not in done.stderr, done.stderr
        return done.stdout + done.stderr

    def tables(self):
        """Each value with its type. JSON is parsed, since PostgreSQL orders the keys its own way."""
        found = {}
        with closing(sqlite3.connect(self.database)) as database:
            for name, sql in database.execute("SELECT name, sql FROM sqlite_master WHERE type = 'table'").fetchall():
                cursor = database.execute(f'SELECT * FROM "{name}"')
                columns = [one[0] for one in cursor.description]
                parsed = {one for one in columns if f'JSON_VALID("{one}")' in sql}
                found[name] = [
                    {
                        column: json.dumps(json.loads(value), sort_keys=True) if column in parsed and value else value
                        for column, value in zip(columns, row, strict=True)
                    }
                    for row in cursor
                ]
        found["sqlite_sequence"] = [
            row for row in found["sqlite_sequence"] if row["seq"] and "django" not in row["name"]
        ]
        found["django_migrations"] = [{"app": row["app"], "name": row["name"]} for row in found["django_migrations"]]
        return {name: sorted(repr(sorted(row.items())) for row in rows) for name, rows in found.items()}

    def files(self):
        kept = (*self.home.glob("files/**/*"), *self.home.glob("https/*"), self.home / "secret-key")
        return {path.relative_to(self.home): path.read_bytes() for path in kept if path.is_file()}


def rewritten(backup, to, change):
    """A copy of a backup, after ``change`` has had its members by name, with the manifest parsed."""
    with ZipFile(backup) as old, ZipFile(to, "w") as new:
        members = {name: old.read(name) for name in old.namelist()}
        members["manifest.json"] = json.loads(members["manifest.json"])
        change(members)
        for name, content in members.items():
            new.writestr(name, json.dumps(content) if name == "manifest.json" else content)
    return to
