"""Locks between the processes of one installation. Each ends with its process, however that ends."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from zlib import crc32

from django.conf import settings
from django.db import connection, connections

IN_USE = "in-use"
"""Servers and backups share it, and a restore needs it alone."""
TABLES = "tables"
SHELF = "backups"
_A_DAY = 86_400


@contextmanager
def held(name: str, *, shared: bool = False, wait: bool = False) -> Iterator[bool]:
    """Says whether the lock was had."""
    with (_in_a_file if connection.vendor == "sqlite" else _in_postgresql)(name, shared, wait) as had:
        yield had


@contextmanager
def _in_a_file(name: str, shared: bool, wait: bool) -> Iterator[bool]:
    """SQLite's own locks, on an empty file, work alike on every system."""
    (folder := settings.HOME / "locks").mkdir(0o700, exist_ok=True)
    if not (folder / name).exists():  # Closing a file would end every lock that this process has on it.
        (folder / name).touch(0o600)
    with closing(sqlite3.connect(folder / name, timeout=_A_DAY if wait else 0, isolation_level=None)) as lock:
        try:
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN" if shared else "BEGIN EXCLUSIVE")
            lock.execute("SELECT count(*) FROM sqlite_master").fetchall()
            had = True
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            had = False
        yield had


@contextmanager
def _in_postgresql(name: str, shared: bool, wait: bool) -> Iterator[bool]:
    function, key = f"advisory_lock{'_shared' * shared}", crc32(f"outfall {name}".encode())
    with closing(connections.create_connection("default")) as own, own.cursor() as cursor:
        cursor.execute(f"SELECT pg_{'' if wait else 'try_'}{function}(%s)", [key])
        try:
            yield wait or cursor.fetchone()[0]
        finally:
            if own.is_usable():  # Closing would release it too, but only a moment later.
                cursor.execute("SELECT pg_advisory_unlock_all()")
