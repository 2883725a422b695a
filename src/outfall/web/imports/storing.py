"""Writing many rows at once. Building a model for each would take several times as long as the rest of an import."""

import json
import zlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import repeat
from typing import Any

from django.db import connection
from django.db.models import Max, Model

from outfall.web.assets.models import Asset
from outfall.web.batching import batched
from outfall.web.imports.changes import Changes, Update
from outfall.web.imports.incoming import Incoming
from outfall.web.imports.merging import PLACE
from outfall.web.screening.models import Result
from outfall.web.towns.access import Actor

_RESULT = ("sample_id", "parameter", "qualifier", "value", "unit")


def create(actor: Actor, incoming: Incoming, changes: Changes) -> list[int]:
    """Gives the new records' keys. The town's lock must be held."""
    model, new = incoming.kind.model, changes.new
    columns: dict[str, list[Any]] = incoming.values | {"imported": incoming.said, "extra": incoming.extras}
    if len(new) < len(incoming.rows):
        columns = {name: [cells[index] for index in new] for name, cells in columns.items()}
    for name in PLACE if changes.borrowed else ():
        own = zip(new, columns.get(name, repeat(None)), strict=False)
        columns[name] = [changes.borrowed[index][name] if index in changes.borrowed else cell for index, cell in own]
    results = columns.pop("results", ())
    shared = {"town_id": actor.town.pk, "key": changes.series} | (
        {"layer": incoming.kind.name} if model is Asset else {}
    )
    last = model.objects.aggregate(last=Max("pk", default=0))["last"]
    _insert(model, list(columns), zip(*columns.values(), strict=True), shared)
    keys = list(model.objects.visible_to(actor).filter(pk__gt=last).order_by("pk").values_list("pk", flat=True))
    if results:
        rows = ((pk, name, *rest) for pk, some in zip(keys, results, strict=True) for name, rest in some.items())
        _insert(Result, _RESULT, rows, {"town_id": actor.town.pk})
    return keys


def update(actor: Actor, model: type[Model], updates: Iterable[Update]) -> None:
    """Gives each record its values ``after``. A result of ``None`` is one that is not there."""
    alike: dict[tuple[str, ...], list[tuple[Any, ...]]] = defaultdict(list)
    added = []
    for pk, before, after in updates:
        values = {name: value for name, value in after.items() if name != "results"}
        alike[tuple(values)].append((*values.values(), pk))
        for name, result in after.get("results", {}).items():
            if before["results"][name] is None:
                added.append((pk, name, *result))
                continue
            latest = Result.objects.visible_to(actor).filter(sample=pk, parameter=name).latest("pk")
            if result is None:
                latest.delete()
            else:
                latest.qualifier, latest.value, latest.unit = result
                latest.save()
    quote = connection.ops.quote_name
    with connection.cursor() as cursor:
        for names, rows in alike.items():
            changed = ", ".join(f"{quote(name)} = %s" for name in names)
            cursor.executemany(f"UPDATE {quote(model._meta.db_table)} SET {changed} WHERE id = %s", rows)
    if added:
        _insert(Result, _RESULT, added, {"town_id": actor.town.pk})


def _insert(model: type[Model], names: Sequence[str], rows: Iterable[tuple[Any, ...]], shared: dict[str, Any]) -> None:
    """Whatever is neither in ``names`` nor ``shared`` takes the model's default."""
    rest = [one for one in model._meta.concrete_fields if not one.primary_key and one.attname not in names]
    constant = tuple(one.get_db_prep_save(shared.get(one.attname, one.get_default()), connection) for one in rest)
    quote = connection.ops.quote_name
    columns = [*map(quote, names), *(quote(one.attname) for one in rest)]
    sql = (
        f"INSERT INTO {quote(model._meta.db_table)} ({', '.join(columns)}) VALUES ({', '.join(['%s'] * len(columns))})"
    )
    with connection.cursor() as cursor:
        cursor.executemany(sql, (row + constant for row in rows))  # type: ignore[arg-type]


def write_journal(created: list[int], updates: list[Update]) -> bytes:
    """Lines of JSON: the keys of the new records, and then the updates, a thousand at a time."""
    packer = zlib.compressobj(1)
    lines = [created, *batched(updates, 1000)]
    packed = [packer.compress(f"{json.dumps(line, default=bytes.hex)}\n".encode()) for line in lines]
    return b"".join([*packed, packer.flush()])


def read_journal(journal: bytes) -> tuple[list[int], list[Update]]:
    created, *batches = map(json.loads, zlib.decompress(journal).splitlines())
    updates = [one for batch in batches for one in batch]
    for _, *sides in updates:
        for side in sides:
            if side.get("shape"):
                side["shape"] = bytes.fromhex(side["shape"])
    return created, [Update(*one) for one in updates]
