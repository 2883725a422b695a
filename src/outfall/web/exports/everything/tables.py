"""A town's rows, table by table, as CSV for a spreadsheet and as JSON with every value exact."""

import json
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date, time
from functools import cache
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any
from zipfile import ZipFile

import shapely
import yaml
from django.apps import apps
from django.conf import settings
from django.db.models import Field, Model, QuerySet
from django.utils.text import capfirst

from outfall.documents import sheets
from outfall.documents.sheets import Cell
from outfall.web.exports.layouts import BATCH
from outfall.web.files.models import SEALED_NAME, StoredFile
from outfall.web.towns.access import Actor
from outfall.web.towns.models import Town

_TYPES = {
    "Boolean": "yes or no",
    "DateTime": "moment",
    "Date": "day",
    "Time": "time of day",
    "Decimal": "decimal",
    "Float": "number",
    "Integer": "whole number",
    "Auto": "whole number",
    "JSON": "JSON",
    "UUID": "UUID",
}


@dataclass(frozen=True)
class Table:
    model: type[Model]
    name: str
    about: str
    fields: "list[Field[Any, Any]]"
    notes: dict[str, str]

    def rows(self, actor: Actor) -> QuerySet[Any]:
        rows = self.model._base_manager.order_by("pk")
        if self.model is Town:
            return rows.filter(pk=actor.town.pk)
        if self.model._meta.auto_created:
            return rows.filter(**{f"{self.fields[1].name}__town": actor.town})
        if self.is_shared:
            return rows.filter(pk__in=set(self._referred_to(actor)))
        return rows.filter(town=actor.town)

    @property
    def is_shared(self) -> bool:
        """Accounts and rulebooks belong to no town. It gets those that its own rows refer to."""
        meta = self.model._meta
        return not (self.model is Town or meta.auto_created or any(field.name == "town" for field in meta.fields))

    def _referred_to(self, actor: Actor) -> Iterator[object]:
        for table, field in references_to(self.model):
            yield from table.rows(actor).order_by().values_list(field.attname, flat=True).distinct()


@cache
def catalog() -> dict[str, Any]:
    return dict(yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes()))


@cache
def tables() -> dict[type[Model], Table]:
    found = {}
    for label, listed in catalog()["exported"].items():
        model, without = apps.get_model(label), {"town", *listed.get("without", ())}
        fields = [field for field in model._meta.concrete_fields if field.name not in without]
        notes = catalog()["notes"] | listed.get("columns", {})
        found[model] = Table(model, listed["file"], listed["about"], fields, notes)
        for many in model._meta.local_many_to_many:
            join: Any = many.remote_field.through
            about = f"Joins each row of {listed['file']} to its {many.name}."
            found[join] = Table(join, f"{listed['file']}-{many.name}", about, list(join._meta.fields), notes)
    return found


def references_to(model: type[Model]) -> "list[tuple[Table, Field[Any, Any]]]":
    return [(table, field) for table in tables().values() for field in table.fields if field.related_model is model]


def described() -> Iterator[list[Cell]]:
    yield ["Table", "Column", "Type", "Meaning", "Refers to", "Values"]
    for table in tables().values():
        for field in table.fields:
            target = tables().get(field.related_model) if field.is_relation else None  # type: ignore[arg-type]
            stored = (field.target_field if field.is_relation else field).get_internal_type()  # type: ignore[attr-defined]
            yield [
                table.name,
                field.attname,
                next((plain for part, plain in _TYPES.items() if part in stored), "text"),
                table.notes.get(field.attname) or f"{capfirst(str(field.verbose_name))}.",
                f"{target.name}.{target.model._meta.pk.attname}" if target else None,
                "; ".join(f"{value} = {label}" for value, label in field.flatchoices) or None,
            ]


def write(actor: Actor, table: Table, zipped: ZipFile) -> int:
    """Says how many rows it has."""
    names, count = [field.attname for field in table.fields], 0
    encode = json.JSONEncoder(ensure_ascii=False, default=_as_text).encode
    cells = [(at, change) for at, field in enumerate(table.fields) if (change := _as_cell(actor, field, encode))]

    def rows(exact: IO[bytes]) -> Iterator[list[Any]]:
        nonlocal count
        yield names
        for row in _values(actor, table):
            line = encode(dict(zip(names, row, strict=True)))
            exact.write((b",\n" if count else b"\n") + line.encode(errors="backslashreplace"))
            count += 1
            for at, change in cells:
                row[at] = None if row[at] is None else change(row[at])
            yield row

    with TemporaryFile(dir=settings.HOME) as exact:
        exact.write(b"[")
        with zipped.open(f"tables/{table.name}.csv", "w", force_zip64=True) as part:
            sheets.write_csv(rows(exact), part)
        exact.write(b"\n]\n")
        exact.seek(0)
        with zipped.open(f"tables/{table.name}.json", "w", force_zip64=True) as part:
            shutil.copyfileobj(exact, part)
    return count


def _values(actor: Actor, table: Table) -> Iterator[list[Any]]:
    names = [field.attname for field in table.fields]
    binary = [at for at, field in enumerate(table.fields) if field.get_internal_type() == "BinaryField"]
    for row in map(list, table.rows(actor).values_list(*names).iterator(BATCH)):
        for at in binary:
            content = bytes(row[at] or b"")
            is_shape = names[at] == "shape" and content
            row[at] = shapely.to_wkt(shapely.from_wkb(content), -1) if is_shape else content.decode()
        if table.model is StoredFile and row[names.index("sealing_id")]:
            row[names.index("name")] = SEALED_NAME
        yield row


def _as_cell(actor: Actor, field: Any, encode: Callable[[Any], str]) -> Callable[[Any], Cell] | None:
    zone = actor.town.zone
    changes: dict[str, Callable[[Any], Cell]] = {
        "JSONField": encode,
        "DateTimeField": lambda moment: moment.astimezone(zone),
        "BooleanField": lambda yes: "Yes" if yes else "No",
    }
    return changes.get(field.get_internal_type())


def _as_text(value: object) -> str:
    return value.isoformat() if isinstance(value, date | time) else str(value)
