"""All of one town's records in open formats, with which it can leave."""

from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from django.conf import settings
from django.template.loader import render_to_string
from django.utils import timezone

from outfall.documents import sheets
from outfall.documents.sheets import Cell
from outfall.web.backups.rows import snapshot
from outfall.web.exports import formats, kinds
from outfall.web.exports.everything import files, tables
from outfall.web.imports.kinds import KINDS
from outfall.web.matters import exported, index
from outfall.web.rules.loading import editable
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.log import log
from outfall.web.towns.models import Role


def write(actor: Actor, out: IO[bytes]) -> str:
    """Writes a ZIP of the records as they stand at one moment, and says what it holds."""
    _note(actor)
    index.refresh(actor.town, actor.now)
    with snapshot(), timezone.override(actor.town.zone), ZipFile(out, "w", ZIP_DEFLATED, compresslevel=1) as zipped:
        counts = [(table, tables.write(actor, table, zipped)) for table in tables.tables().values()]
        _add_csv(zipped, "columns.csv", tables.described())
        _add_csv(zipped, "files.csv", listed := files.write(actor, zipped))
        _add_layers(actor, zipped)
        for name, text in editable(actor).items():
            zipped.writestr(f"rulebook/{name}", text)
        absent = sum(path is None for _, _, path, *_ in listed)
        context = {"actor": actor, "counts": counts, "absent": absent}
        zipped.writestr("README.txt", render_to_string("exports/everything.txt", context))
    held = f"{sum(count for _, count in counts):,} rows and {len(listed) - 1 - absent:,} files"
    return held + f" ({absent:,} more could not be included: see files.csv)" * bool(absent)


@action(Role.ADMINISTRATOR)
def _note(actor: Actor) -> None:
    log(actor, "town.exported", "Asked for an export of all of the town's records.")


def _add_csv(zipped: ZipFile, name: str, rows: Iterable[list[Cell]]) -> None:
    with zipped.open(name, "w") as part:
        sheets.write_csv(rows, part)


def _add_layers(actor: Actor, zipped: ZipFile) -> None:
    layers = {name: (kinds.layout_of(actor, name), kinds.rows_of(actor, name)) for name in KINDS}
    layers["cases"] = exported.CASES, exported.listed(actor).order_by("year", "serial")
    with TemporaryDirectory(dir=settings.HOME) as folder:
        for name, (layout, rows) in layers.items():
            formats.write(actor, layout, rows, "geojson", path := Path(folder, f"{name}.geojson"))
            zipped.write(path, f"map/{path.name}")
