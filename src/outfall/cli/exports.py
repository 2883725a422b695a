"""``outfall export``."""

import codecs
import shutil
import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from outfall.cli import imports
from outfall.cli.saving import check_place, replacing
from outfall.cli.site import acting_in, town_argument
from outfall.cli.terminal import plain_errors, say
from outfall.readers.errors import InputError

if TYPE_CHECKING:
    from outfall.web.towns.access import Actor

KINDS = (*imports.KINDS, "cases", "all")
TEXT, BINARY = ("csv", "geojson"), ("xlsx", "gpkg")
_ENDINGS = {f".{name}": name for name in (*TEXT, *BINARY)} | {".json": "geojson"}
_OPTION = "--output"


def export_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("kind", choices=KINDS, type=str.lower, metavar="KIND", help=f"One of: {', '.join(KINDS)}.")
    town_argument(parser)
    formats = sorted((*TEXT, *BINARY))
    add("--format", dest="ending", choices=formats, type=str.lower, help="By default the output's ending, or else csv.")
    add(_OPTION, type=Path, metavar="FILE", help="The file to write. Without it, text goes to standard output.")


def export(kind: str, town: str, ending: str | None, output: Path | None) -> None:
    """Write out the outfalls, structures, pipes, practices, parcels, samples, complaints or cases, or all as a ZIP."""
    output = None if output == Path("-") else output
    with plain_errors():
        if kind == "all":
            _everything(town, ending, output)
            return
        ending = _format(kind, ending, output)
        if output is None:
            _print(acting_in(town), kind, ending)
            return
        check_place(output, _OPTION, f"{kind}.{ending}", _objection)
        actor = acting_in(town)
        with replacing(output, _OPTION, f".{ending}") as draft:
            count = _write(actor, kind, ending, draft)
    say([f"Wrote {count:,} row{'s' * (count != 1)} to {output}."])


def _everything(town: str, ending: str | None, output: Path | None) -> None:
    from outfall.web.backups.archive import is_backup

    if ending or not output or output.suffix.lower() != ".zip":
        raise InputError(f"All of a town's records make one ZIP file. Give {_OPTION} town.zip, and no --format.")
    objection = "This file is a backup, so it is left as it is. Give another name."
    check_place(output, _OPTION, "town.zip", lambda start: objection * is_backup(start) or _objection(start))
    actor = acting_in(town)

    from outfall.web.exports import everything

    with replacing(output, _OPTION) as draft:
        draft.touch(0o600)
        with draft.open("wb") as file:
            held = everything.write(actor, file)
    say([f"Wrote {held} to {output}."])


def _format(kind: str, given: str | None, output: Path | None) -> str:
    implied = _ENDINGS.get(output.suffix.lower()) if output else None
    if given and implied and given != implied:
        cause = f"This name is one for {implied}, and the format is {given}. End it with .{given}."
        raise InputError(cause, field=f"{_OPTION} {output}")
    if output and not (given or implied):
        cause = "Its ending names no format. End it with .csv, .xlsx, .geojson or .gpkg, or give --format."
        raise InputError(cause, field=f"{_OPTION} {output}")
    if not output and given in BINARY:
        raise InputError(f"{given} is not text, so it needs a file. Add {_OPTION} {kind}.{given}", field="--format")
    return given or implied or "csv"


def _objection(start: bytes) -> str:
    """A slip must not replace the town's own database. A GeoPackage is one too, and says so in its header."""
    is_database = start.startswith(b"SQLite format 3\0") and start[68:70] != b"GP"
    return "This file is a database, so it is left as it is. Give another name." * is_database


def _print(actor: "Actor", kind: str, ending: str) -> None:
    """Nothing is printed until all of it can be. A byte-order mark would only trouble the next program."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        _write(actor, kind, ending, path := Path(folder, f"{kind}.{ending}"))
        with path.open("rb") as file:
            if file.read(3) != codecs.BOM_UTF8:
                file.seek(0)
            shutil.copyfileobj(file, sys.stdout.buffer)


def _write(actor: "Actor", kind: str, ending: str, path: Path) -> int:
    from outfall.web.exports import formats, kinds
    from outfall.web.matters import exported, index

    if kind == "cases":
        index.refresh(actor.town, actor.now)
        return formats.write(actor, exported.CASES, exported.listed(actor).order_by("year", "serial"), ending, path)
    return formats.write(actor, kinds.layout_of(actor, kind), kinds.rows_of(actor, kind), ending, path)
