"""What a process keeps of a large table between requests. The town's log is asked each time whether it still holds."""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, TypeVar, cast

from django.db.models import QuerySet

from outfall.web.towns.models import LogEntry, LogHead, Town

Value = TypeVar("Value")

FEW = 3000
"""The database is quick enough with so many rows."""
_LONGEST_TAIL = 5000


class _Held(NamedTuple):
    number: int
    hash: str
    value: object


_held: dict[tuple[int, str, Hashable], _Held] = {}


def remembered(town: Town, rows: QuerySet[Any], name: Hashable, make: Callable[[], Value]) -> Value | None:
    """What ``make`` gives of ``rows``, or None if they are few. It must be the same for all of the town's staff.

    It is made anew after an import, and after any entry in the log whose action begins with the model's name.
    """
    if not rows.order_by()[FEW:].exists():
        return None
    model = str(rows.model._meta.model_name)
    if held := _held.get(key := (town.pk, model, name)):
        since = LogEntry.objects.filter(town=town, number__gte=held.number).order_by("number")
        tail = list(since.values_list("number", "hash", "action")[:_LONGEST_TAIL])
        intact = 0 < len(tail) < _LONGEST_TAIL and tail[0][1] == held.hash  # That entry may have been rolled back.
        if intact and not any(action.startswith(("import.", f"{model}.")) for *_, action in tail[1:]):
            _held[key] = _Held(*tail[-1][:2], held.value)
            return cast(Value, held.value)
    head = LogHead.objects.get(town=town)  # Before the rows, so that a change between the two is seen next time.
    _held[key] = _Held(head.length, head.hash, value := make())
    return value
