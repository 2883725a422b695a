"""Queries that every action and case page makes. Django takes longer to write their SQL than the database to run it."""

from collections.abc import Callable
from copy import copy
from functools import lru_cache
from itertools import count, islice
from typing import Any, TypeVar

from django.db import connections
from django.db.models import QuerySet

Row = TypeVar("Row")
Keys = int | list[int]


def prepared(query: Callable[..., QuerySet[Any, Row]]) -> Callable[..., list[Row]]:
    """The rows of ``query``, whose SQL is written once. Each argument is a row's key or a list of keys.

    ``query`` is called with stand-ins, so it may do nothing with its arguments but filter by them.
    An empty list gives no rows.
    """

    @lru_cache(maxsize=32)
    def compiled(lengths: tuple[int | None, ...]) -> tuple[QuerySet[Any, Row], Any, str, Any]:
        stand_ins = count(-1, -1)
        rows = query(*(next(stand_ins) if length is None else list(islice(stand_ins, length)) for length in lengths))
        compiler = rows.query.get_compiler(rows.db)
        return rows, compiler, *compiler.as_sql()

    def run(*arguments: Keys) -> list[Row]:
        if [] in arguments:
            return []
        rows, compiler, sql, parameters = compiled(
            tuple(len(one) if isinstance(one, list) else None for one in arguments)
        )
        keys = (key for one in arguments for key in (one if isinstance(one, list) else [one]))
        real = dict(zip(count(-1, -1), keys))
        rows, compiler = rows.all(), copy(compiler)
        compiler.connection = connections[rows.db]
        compiler.as_sql = lambda: (sql, tuple(real.get(one, one) for one in parameters))
        vars(rows.query)["get_compiler"] = lambda *_, **__: compiler
        return list(rows)

    return run
