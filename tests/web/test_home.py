import os
import subprocess
import sys

import pytest

from outfall.readers.errors import InputError
from outfall.web import home


def test_the_secret_key_is_made_once(tmp_path):
    home.prepare(tmp_path)
    first = home.secret_key(tmp_path)
    home.prepare(tmp_path)
    assert home.secret_key(tmp_path) == first
    assert len(first) >= 50


def test_a_database_address_is_taken_apart(tmp_path):
    found = home.database(tmp_path, "postgresql://clerk:p%40ss@db.example:6000/town?sslmode=require")
    assert [found[part] for part in ("USER", "PASSWORD", "HOST", "PORT")] == ["clerk", "p@ss", "db.example", 6000]
    assert (found["NAME"], found["OPTIONS"]["sslmode"]) == ("town", "require")


@pytest.mark.parametrize("url", ["mysql://a:secret@b/c", "postgresql://a:secret@b:x/c", "postgresql://a:secret@b"])
def test_an_unreadable_address_is_refused_without_repeating_it(tmp_path, url):
    with pytest.raises(InputError, match="OUTFALL_DATABASE_URL") as raised:
        home.database(tmp_path, url)
    assert "secret" not in str(raised.value)


def test_the_migrations_match_the_models(tmp_path):
    # In a process of its own: here, a migration that another test first loaded keeps that test's stopped clock.
    home.prepare(tmp_path)
    env = {name: value for name, value in os.environ.items() if not name.startswith("OUTFALL_")}
    env |= {"OUTFALL_HOME": str(tmp_path), "DJANGO_SETTINGS_MODULE": "outfall.web.settings"}
    command = [sys.executable, "-m", "django", "makemigrations", "--check", "--dry-run"]
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, "No changes detected\n", "")
