"""Going through a table of any size in short queries, which hold neither memory nor a lock."""

from collections.abc import Iterator
from typing import Any

from django.db.models import QuerySet

SIZE = 200


def batches_of(rows: QuerySet[Any], column: str) -> Iterator[list[Any]]:
    """The distinct values of ``column``, in order."""
    values = rest = rows.order_by(column).values_list(column, flat=True).distinct()
    while batch := list(rest[:SIZE]):
        yield batch
        rest = values.filter(**{f"{column}__gt": batch[-1]})
