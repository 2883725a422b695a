"""Locks between the processes of one installation. Each ends with its process, however that ends."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from zlib import crc32

from django.conf import settings
from django.db import connection, connections

from outfall.readers.errors import InputError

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
    path = settings.HOME / "locks" / name
    with ExitStack() as stack:
        try:
            if not path.exists():  # Closing a file would end every lock that this process has on it.
                path.parent.mkdir(0o700, exist_ok=True)
                path.touch(0o600)
            lock = sqlite3.connect(path, timeout=_A_DAY if wait else 0, isolation_level=None)
            stack.callback(lock.close)
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN" if shared else "BEGIN EXCLUSIVE")
            lock.execute("SELECT count(*) FROM sqlite_master").fetchall()
            had = True
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY:
                cause = getattr(error, "strerror", None) or error
                raise InputError(f"Outfall cannot write to this file ({cause}).", file=str(path)) from error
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
