"""What a process keeps of a large table between requests. The town's log is asked each time whether it still holds."""

from collections.abc import Callable, Hashable
from functools import cache
from threading import Lock
from typing import Any, NamedTuple, TypeVar, cast

from django.db import models
from django.db.models import QuerySet

from outfall.web.towns.models import LogEntry, LogHead, Town
from outfall.web.towns.prepared import prepared

Value = TypeVar("Value")

FEW = 3000
"""The database is quick enough with so many rows."""
_LONGEST_TAIL = 5000


class _Held(NamedTuple):
    number: int
    hash: str
    value: object


_held: dict[tuple[int, str, Hashable], _Held] = {}
_making: dict[Hashable, Lock] = {}


@prepared
def _tail(town: int, number: int) -> QuerySet[Any, Any]:
    since = LogEntry.objects.filter(town=town, number__gte=models.Value(number)).order_by("number")
    return since.values_list("number", "hash", "action")[:_LONGEST_TAIL]


@cache
def _beyond(model: Any, few: int) -> Callable[[int], list[Any]]:
    return prepared(lambda town: model.objects.filter(town=town).order_by().values_list("town")[few : few + 1])


def remembered(town: Town, rows: QuerySet[Any], name: Hashable, make: Callable[[], Value]) -> Value | None:
    """What ``make`` gives of ``rows``, which must be the same for all staff. None if the town has few of their kind.

    It is made anew after an import, and after any entry in the log whose action begins with the model's name.
    """
    if not _beyond(cast(Hashable, rows.model), FEW)(town.pk):
        return None
    key = (town.pk, model := str(rows.model._meta.model_name), name)
    with _making.setdefault(key, Lock()):  # Or everyone who asked meanwhile would make a copy of their own.
        if held := _held.get(key):
            tail = _tail(town.pk, held.number)
            intact = 0 < len(tail) < _LONGEST_TAIL and tail[0][1] == held.hash  # That entry may have been rolled back.
            if intact and not any(action.startswith(("import.", f"{model}.")) for *_, action in tail[1:]):
                _held[key] = _Held(tail[-1][0], tail[-1][1], held.value)
                return cast(Value, held.value)
        head = LogHead.objects.get(town=town)  # Before the rows, so that a change between the two is seen next time.
        _held[key] = _Held(head.length, head.hash, value := make())
        return value
