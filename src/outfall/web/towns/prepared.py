"""Queries that every action and page makes. Django takes longer to write their SQL than the database to run it."""

from collections.abc import Callable
from copy import copy
from functools import lru_cache
from itertools import count
from typing import Any, TypeVar

from django.db import connections
from django.db.models import BigIntegerField, QuerySet

Row = TypeVar("Row")


def prepared(query: Callable[..., QuerySet[Any, Row]]) -> Callable[..., list[Row]]:
    """The rows of ``query``, whose SQL is written once. Each argument is a row's key, a slug, or a list of either.

    ``query`` is called with stand-ins, so it may do nothing with its arguments but filter by them.
    An empty list gives no rows, and neither does a number too large to be a key.
    """

    @lru_cache(maxsize=32)
    def compiled(stand_ins: tuple[object, ...]) -> tuple[QuerySet[Any, Row], Any, str, Any]:
        rows = query(*stand_ins)
        compiler = rows.query.get_compiler(rows.db)
        sql, parameters = compiler.as_sql()
        converters = compiler.get_converters([column[0] for column in compiler.select[: compiler.col_count]])
        vars(compiler)["get_converters"] = lambda _: converters
        return rows, compiler, sql, parameters

    def run(*arguments: int | str | list[int] | list[str]) -> list[Row]:
        real: dict[object, int | str] = {}
        numbers = count(-1, -1)

        def stand_in(value: int | str | list[Any]) -> object:
            if isinstance(value, list):
                # Filled up to a power of two, so that lists of many lengths share their SQL.
                padding = value[-1:] * (2 ** (len(value) - 1).bit_length() - len(value))
                return tuple(map(stand_in, value + padding))
            real[key := str(next(numbers)) if isinstance(value, str) else next(numbers)] = value
            return key

        stand_ins = tuple(map(stand_in, arguments))
        if () in stand_ins or any(isinstance(one, int) and abs(one) > BigIntegerField.MAX_BIGINT for one in arguments):
            return []
        rows, compiler, sql, parameters = compiled(stand_ins)
        rows, compiler = rows.all(), copy(compiler)
        compiler.connection = connections[rows.db]
        compiler.as_sql = lambda: (sql, tuple(real.get(one, one) for one in parameters))
        vars(rows.query)["get_compiler"] = lambda *_, **__: compiler
        return list(rows)

    return run
