"""The demo, made once a run by its own command, and copies of it for tests to work on."""

import json
import os
import re
import shutil
import sqlite3
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest
from django.db import connection, connections
from django.test import override_settings

from outfall.web import home
from tests.cli.server import serving

SEEN = "seen.json"
"""What the command showed and left behind. It is written last, so it also marks a build as whole."""


def built(tmp_path_factory):
    """Its folder. OUTFALL_TEST_DEMO names one in which to keep it between runs."""
    run = tmp_path_factory.getbasetemp()
    run = run.parent if "PYTEST_XDIST_WORKER" in os.environ else run
    folder = Path(os.environ.get("OUTFALL_TEST_DEMO") or run / "demo")
    folder.mkdir(parents=True, exist_ok=True)
    # A lock between the workers that works on every system, and ends with its process.
    with closing(sqlite3.connect(folder / "lock", timeout=1800)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        if not (folder / SEEN).exists():
            (folder / SEEN).write_text(json.dumps(_run_command(folder / "home")))
    return folder


def _run_command(kept):
    with TemporaryDirectory() as name:
        real, scratch = Path(name, "real"), Path(name, "scratch")
        scratch.mkdir()
        env = {"OUTFALL_HOME": str(real), "OUTFALL_DATABASE_URL": "postgres:///real", "TMPDIR": str(scratch)}
        with serving(os.environ | env, until="Ctrl+C", command="demo") as printed:
            seen = {"at": datetime.now(UTC).isoformat(), "today": _today_after_signing_in(printed)}
            (served,) = scratch.iterdir()
            shutil.copytree(served, kept, ignore=shutil.ignore_patterns("*.sqlite3*"), dirs_exist_ok=True)
            with closing(sqlite3.connect(_database(served))) as live, closing(sqlite3.connect(_database(kept))) as copy:
                live.backup(copy)
        return seen | {"left": [str(path) for path in Path(name).rglob("*") if path != scratch]}


def _today_after_signing_in(printed):
    address, browser = re.search(r"http://[\d.:]+", printed)[0], build_opener(ProxyHandler({}), HTTPCookieProcessor())

    def read(path, form=None):
        return browser.open(address + path, form and urlencode(form).encode()).read().decode()

    token = re.search(r'name="csrfmiddlewaretoken" value="([^"]+)"', read("/sign-in/"))[1]
    email, password = re.search(r"E-mail: +(\S+)\s+Password: (\S+)", printed).groups()
    read("/sign-in/", {"csrfmiddlewaretoken": token, "username": email, "password": password})
    return read("/t/exampleton/")


def _database(folder):
    return home.database(folder, None)["NAME"]


@contextmanager
def opened(tmp_path_factory, django_db_blocker):
    """Makes a copy this process's installation, with the clock stopped. Gives what the command showed."""
    if connection.vendor != "sqlite":
        pytest.skip("The demo is an SQLite database.")
    folder = built(tmp_path_factory)
    copy = shutil.copytree(folder / "home", tmp_path_factory.mktemp("demo") / "home")
    seen = json.loads((folder / SEEN).read_text())
    own = override_settings(HOME=copy, MEDIA_ROOT=copy / "files", SECRET_KEY=home.secret_key(copy))
    with django_db_blocker.unblock(), own, pytest.MonkeyPatch.context() as patch:
        connections.close_all()
        patch.setitem(connection.settings_dict, "NAME", _database(copy))
        patch.setattr("django.utils.timezone.now", lambda: datetime.fromisoformat(seen["at"]))
        try:
            yield seen
        finally:
            connections.close_all()
