"""Servers on one PostgreSQL database must have one secret key. Each shows a mark of its own while it runs.

The mark is an advisory lock, so it ends with its server however that ends, and a lone server may replace its key.
"""

from functools import cache
from hashlib import sha256

from django.conf import settings
from django.db import Error, connection, connections
from django.db.backends.base.base import BaseDatabaseWrapper

from outfall.readers.errors import InputError

_KEY_MARKS = 0x4F4B4559
_OTHER_KEYS = """
    SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 2 AND classid = %s AND objid != %s
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
"""


def check_key() -> None:
    if connection.vendor != "postgresql":
        return
    with connection.cursor() as cursor:
        cursor.execute(_OTHER_KEYS, [_KEY_MARKS, _mark()])
        if cursor.fetchone():
            raise InputError(
                "A server with another secret key is running on this database, and neither would accept the other's "
                "sign-ins or the links in its letters. Give every server the key with which the site was first set up, "
                "which is in the file secret-key in that machine's data folder.",
                field="OUTFALL_SECRET_KEY",
            )


def show_key() -> None:
    """Call it again now and then, since the mark is lost when the database restarts."""
    if connection.vendor != "postgresql":
        return
    line = _line()
    if line.connection is not None and not line.is_usable():
        line.close()
    if line.connection is None:
        try:
            with line.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_lock_shared(%s, %s)", [_KEY_MARKS, _mark()])
        except Error:
            line.close()
            raise
    check_key()


@cache
def _line() -> BaseDatabaseWrapper:
    line = connections.create_connection("default")
    line.inc_thread_sharing()
    return line


def _mark() -> int:
    return int(sha256(f"mark:{settings.SECRET_KEY}".encode()).hexdigest()[:7], 16)
