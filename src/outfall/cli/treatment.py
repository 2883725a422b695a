"""``outfall tables``: the tables of treatment, and the folder in which a town keeps its own."""

import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import TYPE_CHECKING

from outfall.cli.terminal import plain_errors, table
from outfall.readers.errors import InputError, quoted, suggestion
from outfall.readers.text import identifier

if TYPE_CHECKING:
    from outfall.hydrology.treatment import Tables


def folder_argument(parser: ArgumentParser, required: bool = False) -> None:
    about = "The folder of the town's own treatment tables."
    parser.add_argument("--tables", type=Path, dest="folder", metavar="FOLDER", required=required, help=about)


def show_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", metavar="TABLE", help="Print this table as CSV.")
    folder_argument(parser)


def replace_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="A CSV file with some or all of one table's curves.")
    folder_argument(parser, required=True)
    about = "Mark every figure in the file as verified against this document."
    parser.add_argument("--verified", metavar="DOCUMENT", help=about)


def tables_show(name: str | None, folder: Path | None) -> None:
    """List the treatment tables with their sources and status, or print one as CSV."""
    with plain_errors():
        tables = town_tables(folder)
        names = list(dict.fromkeys(one.table for one in tables.sources()))
        if name is not None and identifier(name) not in names:
            raise InputError(f"There is no table {quoted(name)}. {suggestion(identifier(name), names)}")
    print(_listing(tables, names) if name is None else tables.text(identifier(name)).rstrip("\n"))


def tables_replace(file: Path, folder: Path, verified: str | None) -> None:
    """Put a town's own figures in place of a treatment table's, or mark them verified."""
    from outfall.hydrology.treatment.tables import WHOLE_CURVES, Tables, rows_lost

    with plain_errors():
        before = town_tables(folder, may_be_empty=True)
        after = _replaced(before, file, verified)
        changed = [one for key, one in after.curves.items() if one != before.curves.get(key)]
        if not changed:
            print("Every figure in the file is already in use, with the same status. Nothing was changed.")
            return
        name, shipped = changed[0].table, Tables.shipped().curves
        _save(
            folder / f"{name}.csv",
            after.text(name, [one for one in after.of(name) if one != shipped.get((name, one.key))]),
        )
    old = {(one.key, point[:2]) for one in before.of(name) for point in one.points}
    differing = sum((one.key, point[:2]) not in old for one in changed for point in one.points)
    print(f"Figures that differ from those in use before: {differing}.\n\n{_listing(after, [name])}\n")
    print("To use them, give outfall review the same --tables.")
    if lost := rows_lost(before, after):
        print("Warning:", *lost, WHOLE_CURVES, sep="\n  ", file=sys.stderr)


def town_tables(folder: Path | None, may_be_empty: bool = False) -> "Tables":
    """The shipped tables, with those that ``folder`` holds under their names in their place."""
    from outfall.hydrology.treatment import Tables

    tables = Tables.shipped()
    if folder is None:
        return tables
    names = dict.fromkeys(f"{one.table}.csv" for one in tables.sources())
    try:
        found = sorted(one for one in folder.iterdir() if identifier(one.name) in names)
    except FileNotFoundError:
        found = []
    except OSError as error:
        raise InputError(f"This cannot be read as a folder: {error.strerror}.", field=f"--tables {folder}") from None
    if not found and not may_be_empty:
        raise InputError("There is no table here. Add one with outfall tables replace.", field=f"--tables {folder}")
    for path in found:
        tables = _replaced(tables, path, None)
    return tables


def _replaced(tables: "Tables", path: Path, verified: str | None) -> "Tables":
    from outfall.hydrology.treatment.sheets import MAX_BYTES

    try:
        with path.open("rb") as file:
            return tables.replaced(file.read(MAX_BYTES + 1), verified)
    except OSError as error:
        raise InputError(f"The file cannot be read: {error.strerror}.", file=str(path)) from None
    except InputError as error:
        raise InputError(error.message, field=error.field, file=str(path)) from None


def _save(path: Path, text: str) -> None:
    draft = path.with_name(f".{path.name}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(text, "utf-8-sig")  # Without the mark, Excel misreads a § in a source.
        draft.replace(path)
    except OSError as error:
        raise InputError(f"This cannot be written: {error.strerror}.", file=str(path)) from None


def _listing(tables: "Tables", names: list[str]) -> str:
    from collections import Counter

    counts = Counter(one.source for name in names for one in tables.of(name) for _ in one.points)
    rows = [(one.table, one.label, one.source, one.status, str(count)) for one, count in counts.items()]
    return "\n".join(table([("Table", "Holds", "Source", "Status", "Figures"), *rows], right=1))
