"""Any file of rows into a table."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from outfall.readers.archives import Unpacker
from outfall.readers.cells import some, unique_headings
from outfall.readers.errors import InputError, quoted, suggestion
from outfall.readers.formats import sheets_of
from outfall.readers.table import Layout, Sheet, Table
from outfall.readers.text import identifier

SAMPLE_ROWS = 1000
"""How much of each sheet is read in order to choose among them."""


def read_table(
    path: Path | str,
    *,
    name: str | None = None,
    sheet: str | None = None,
    header_row: int | None = None,
    separator: str | None = None,
    fitness: Callable[[Table], float] | None = None,
) -> Table:
    """The ``sheet`` that is named, or else the fittest, or else the longest. ``name`` is the user's for the file."""
    path = Path(path)
    name = name or path.name
    try:
        if path.is_dir():
            raise InputError("This is a folder. Zip it, and import the zip.")
        # Windows deletes no file that a library still has open.
        with TemporaryDirectory(prefix="outfall-", ignore_cleanup_errors=True) as scratch:
            sheets = sheets_of(path, name, Layout(header_row, separator), Unpacker(Path(scratch)))
            names = unique_headings(one.name for one in sheets)
            sheets = [one._replace(name=unique) for one, unique in zip(sheets, names, strict=True)]
            chosen = _named(sheets, sheet) if sheet else _fittest(sheets, fitness)
            table = chosen.read(None)
        if not table.rows:
            where = f"The sheet {quoted(chosen.name)}" if len(sheets) > 1 else "The file"
            raise InputError(f"{where} has no rows of data. It needs a row of headings, and a row for each record.")
    except InputError as error:
        raise InputError(error.message, field=error.field, file=name) from None
    except OSError as error:
        raise InputError(f"The file cannot be read: {error.strerror or error}.", file=name) from None
    if not sheet and (others := [quoted(one.name) for one in sheets if one is not chosen and not one.hidden]):
        table.warnings.insert(0, f"Only {quoted(chosen.name)} was read. The file also holds {some(others)}.")
    counts = {one.name: len(table.rows) if one is chosen else one.rows for one in sheets}
    return replace(table, name=chosen.name, sheets=counts)


def _named(sheets: list[Sheet], name: str) -> Sheet:
    for same in (str, identifier):
        if found := [one for one in sheets if same(one.name) == same(name)]:
            return found[0]
    raise InputError(f"There is no sheet or layer {quoted(name)}. {suggestion(name, (one.name for one in sheets))}")


def _fittest(sheets: list[Sheet], fitness: Callable[[Table], float] | None) -> Sheet:
    if not sheets:
        raise InputError("The file is empty. It needs a row of headings, and a row for each record.")

    def rank(sheet: Sheet) -> tuple[bool, bool, float, int]:
        try:
            sample = replace(sheet.read(SAMPLE_ROWS), name=sheet.name)
        except InputError:
            return False, False, 0, sheet.rows
        return bool(sample.rows), not sheet.hidden, fitness(sample) if fitness and sample.rows else 0, sheet.rows

    return max(sheets, key=rank) if len(sheets) > 1 else sheets[0]
