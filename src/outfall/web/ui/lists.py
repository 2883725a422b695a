"""Searching and paging a list."""

import re
from collections.abc import Collection
from typing import Any, TypeVar

from django.core.paginator import Page, Paginator
from django.db import connection
from django.db.models import Model, Q, QuerySet
from django.db.models.expressions import RawSQL
from django.http import HttpRequest

PAGE_SIZE = 50
Row = TypeVar("Row", bound=Model)


def paged(request: HttpRequest, rows: Any, size: int = PAGE_SIZE, total: int | None = None) -> "Page[Any]":
    """The page that ``?page=`` names, or the nearest there is. A ``total`` spares counting the rows."""
    paginator = Paginator(rows, size)
    if total is not None:
        vars(paginator)["count"] = total
    return paginator.get_page(request.GET.get("page"))


def among(keys: Collection[int]) -> Q:
    """``pk__in``, which for a thousand keys Django takes longer to write than the database to run."""
    if not keys:
        return Q(pk__in=[])
    if connection.vendor == "postgresql":
        return Q(pk__in=RawSQL("SELECT unnest(%s::bigint[])", [list(keys)]))
    return Q(pk__in=RawSQL("SELECT value FROM json_each(%s)", [str(list(keys))]))


def keyed(rows: QuerySet[Row], key: object) -> Row | None:
    """The row that a query or a hidden field names. Either may hold anything."""
    return rows.filter(pk=str(key)).first() if re.fullmatch("[0-9]{1,18}", str(key)) else None


def words_of(query: str) -> list[str]:
    return query[:200].replace(",", " ").split()[:10]


def matching(query: str, *fields: str) -> Q:
    """Rows in which each word of ``query`` appears in one of ``fields``."""
    found = Q()
    for word in words_of(query):
        anywhere = Q()
        for field in fields:
            anywhere |= Q(**{f"{field}__icontains": word})
        found &= anywhere
    return found
