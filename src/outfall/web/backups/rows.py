"""Rows out of either database and into either, a JSON array a line.

Values are spelled as SQLite holds them, which PostgreSQL also reads. Reading needs no model, so that a later release
can back up the tables of an earlier one before it changes them.
"""

import json
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime, time
from decimal import Decimal
from typing import Any
from uuid import UUID

from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

MIGRATIONS = "django_migrations"
_BATCH = 200


@contextmanager
def snapshot() -> Iterator[None]:
    """Every query inside sees the records as they stood at the first, and no writer waits for it."""
    if connection.in_atomic_block:
        yield
        return
    # Django's own transaction would take SQLite's one write lock.
    _run("BEGIN" if connection.vendor == "sqlite" else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
    try:
        yield
    finally:
        with connection.wrap_database_errors:
            connection.connection.rollback()


def applied() -> list[tuple[str, str]]:
    return sorted(MigrationRecorder(connection).applied_migrations())


def own_tables() -> list[str]:
    """Without those of any other program that shares the database."""
    starts = ("django_", *{f"{app}_" for app, _ in applied()})
    return [name for name in connection.introspection.table_names() if name.startswith(starts)]


def towns() -> list[str]:
    there = "towns_town" in connection.introspection.table_names()
    return [name for (name,) in _run("SELECT name FROM towns_town ORDER BY name")] if there else []


def columns(table: str) -> list[str]:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT * FROM {_quoted(table)} LIMIT 0")
        return [column[0] for column in cursor.description]


def last_key(table: str) -> int | None:
    """The last number that was given to a row, which a deleted row may have had."""
    if connection.vendor == "sqlite":
        found = _run("SELECT seq FROM sqlite_sequence WHERE name = %s", table)
    else:
        found = _run(
            "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, attname)::regclass) FROM pg_attribute"
            " WHERE attrelid = %s::regclass AND attidentity != ''",
            *[_quoted(table)] * 2,
        )
    return found[0][0] if found else None


def dump(table: str, names: list[str]) -> Iterator[bytes]:
    """Some lines at a time."""
    # A sign makes a column an expression, which SQLite hands over as it is stored.
    listed = ", ".join("+" * (connection.vendor == "sqlite") + _quoted(name) for name in names)
    encode = json.JSONEncoder(separators=(",", ":"), default=_spelled, check_circular=False).encode
    with connection.chunked_cursor() as cursor:
        cursor.execute(f"SELECT {listed} FROM {_quoted(table)}")
        while batch := cursor.fetchmany(_BATCH):
            yield "".join([f"{encode(row)}\n" for row in batch]).encode()


def load(model: type[Model], names: list[str], lines: Iterable[bytes], last: int | None) -> None:
    kinds = {field.column: field.get_internal_type() for field in model._meta.concrete_fields}
    binary = [at for at, name in enumerate(names) if kinds[name] == "BinaryField"]
    table, listed = model._meta.db_table, ", ".join(map(_quoted, names))

    def read(line: bytes) -> list[Any]:
        row: list[Any] = json.loads(line.decode())
        for at in binary:
            row[at] = None if row[at] is None else b64decode(row[at])
        return row

    with connection.cursor() as cursor, connection.wrap_database_errors:
        if connection.vendor == "sqlite":
            insert = f"INSERT INTO {_quoted(table)} ({listed}) VALUES ({', '.join('?' * len(names))})"
            connection.connection.executemany(insert, map(read, lines))
        else:
            with cursor.copy(f"COPY {_quoted(table)} ({listed}) FROM STDIN") as copy:
                for line in lines:
                    copy.write_row(read(line))
    if model._meta.auto_field:
        key = model._meta.auto_field.column or ""
        highest = _run(f"SELECT max({_quoted(key)}) FROM {_quoted(table)}")[0][0]
        if last := max(last or 0, highest or 0):
            _continue_from(table, key, last)


def drop(tables: list[str]) -> None:
    for table in tables:
        _run(f"DROP TABLE {_quoted(table)}{' CASCADE' * (connection.vendor != 'sqlite')}")


def _continue_from(table: str, key: str, last: int) -> None:
    if connection.vendor == "sqlite":
        _run("DELETE FROM sqlite_sequence WHERE name = %s", table)
        _run("INSERT INTO sqlite_sequence VALUES (%s, %s)", table, last)
    else:
        _run("SELECT setval(pg_get_serial_sequence(%s, %s), %s)", _quoted(table), key, last)


def _spelled(value: object) -> str:
    if isinstance(value, bytes | memoryview):
        return b64encode(value).decode()
    if isinstance(value, datetime):
        return str(value.astimezone(UTC).replace(tzinfo=None))
    if isinstance(value, UUID):
        return value.hex
    if isinstance(value, date | time | Decimal):
        return str(value)
    raise TypeError(f"A backup has no spelling for {type(value).__name__}.")


def _quoted(name: str) -> str:
    return connection.ops.quote_name(name)


def _run(sql: str, *values: str | int) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(sql, values or None)
        return list(cursor.fetchall()) if cursor.description else []
