"""Plays a town's story in a process and a database of its own, so that the towns are made up side by side."""

import shutil
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.db import connection

from outfall.web import home, site

KEYS_A_TOWN = 10_000
_TABLES = "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'sqlite_sequence'"


@contextmanager
def playing(folder: Path, now: datetime, number: int) -> Iterator[None]:
    """Plays the story in ``folder`` on a copy of this installation, and at the end takes in what it added."""
    with TemporaryDirectory(dir=settings.HOME, ignore_cleanup_errors=True) as name:
        apart = Path(name)
        database = home.database(apart, None)["NAME"]
        shutil.copy(settings.HOME / home.SECRET, apart)
        _copy(database, first_key=number * KEYS_A_TOWN)
        command = [sys.executable, "-P", "-m", __name__, name, str(folder), now.isoformat()]
        with subprocess.Popen(command, stdin=subprocess.DEVNULL, stderr=subprocess.PIPE) as player:
            try:
                yield
                errors = player.communicate()[1].decode(errors="replace")
            finally:
                player.kill()
        if player.returncode:
            raise RuntimeError(f"The story of {folder.name} failed.\n{errors}")
        _take_in(database)
        shutil.copytree(apart / settings.MEDIA_ROOT.name, settings.MEDIA_ROOT, dirs_exist_ok=True)


def _copy(database: str, first_key: int) -> None:
    """The log's hashes cover the keys of rows, so each town must have its own from the start."""
    with closing(sqlite3.connect(database, isolation_level=None)) as copy:
        connection.connection.backup(copy)
        copy.execute("DELETE FROM sqlite_sequence")
        copy.execute(f"INSERT INTO sqlite_sequence SELECT name, ? FROM ({_TABLES})", [first_key])


def _take_in(database: str) -> None:
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as main, main:
        main.execute("ATTACH ? AS apart", [database])
        for (table,) in main.execute(_TABLES).fetchall():
            main.execute(
                f'INSERT INTO main."{table}" SELECT * FROM apart."{table}" EXCEPT SELECT * FROM main."{table}"'
            )


if __name__ == "__main__":
    site.start(Path(sys.argv[1]), migrate=False)

    from outfall.web.demo.build import play_town

    play_town(Path(sys.argv[2]), datetime.fromisoformat(sys.argv[3]))
