"""A table's cells as text, measurements and answers. A cell that cannot be read is kept as it was written."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import TypeVar
from unicodedata import normalize

from outfall.readers.errors import InputError, quoted
from outfall.readers.geography import METERS_PER_FOOT
from outfall.readers.numbers import read_flag, read_float
from outfall.readers.table import Table
from outfall.web.imports.incoming import AS_WRITTEN, Incoming, Wording
from outfall.web.towns.records import UNSTORABLE

Value = TypeVar("Value")

NULLS = frozenset(("<Null>", "<null>", "<NULL>", "NULL", "null", "#N/A"))
UNKNOWN = frozenset(
    ("", "-", "--", "---", "?", "–", "—", "n/a", "na", "#n/a", "nan", "none", "null", "<null>", "tbd", "unk", "unknown")
)
NINES = re.compile(r"-?9{3,}([.,][09]*)?|-99")
_GUARD = re.compile("^'(?=[=+\\-@＝＋－＠])")
_INCHES = {'"': 1.0, "”": 1.0, "''": 1.0, "in": 1.0, "inch": 1.0, "inches": 1.0, "'": 12.0, "ft": 12.0, "feet": 12.0}
_INCHES |= {"mm": 1 / 25.4, "cm": 1 / 2.54} | dict.fromkeys(("m", "meters", "metres"), 12 / METERS_PER_FOOT)
_PLAIN = re.compile(r"-?\d{1,9}(\.\d*)?", re.ASCII)
_WHOLE = re.compile(r"\d+\.0+")
_GROUPED = re.compile(r"[<>\s]*[1-9]\d{0,2}(?:(\.\d{3})+|(?:[ \xa0\u202f]\d{3})+(?:[.,]\d+)?)")
_MEASURE = re.compile(r"(.*?\d\.?)[ -]*(\D*?)\.?")
_ONLY_DECIMAL = re.compile(r"[<>\s+-]*(?:[\d.]+,(?:\d{1,2}|\d{4,})|(?:0|[\d.]{4,}),\d{3})")


def cleaned(cells: list[str]) -> list[str]:
    """Without outer spaces, what a database refuses, or the apostrophe that keeps a cell from being a formula."""
    whole = "".join(cells)
    if "\0" in whole or (not whole.isascii() and UNSTORABLE.search(whole)):
        cells = [UNSTORABLE.sub("", cell) for cell in cells]
    if not whole.isascii():
        cells = [normalize("NFC", cell) for cell in cells]
    if "'" in whole:
        cells = [_GUARD.sub("", cell) if cell[:1] == "'" else cell for cell in cells]
    return list(map(str.strip, cells))


class Cells:
    def __init__(self, table: Table, incoming: Incoming, *, exported: bool) -> None:
        self.table, self.incoming, self.exported = table, incoming, exported

    def of(self, heading: str) -> list[str]:
        return cleaned(self.table.columns[heading])

    def text(self, name: str) -> list[str]:
        """A field's cells, which are all blank if it has no column."""
        if name not in self.incoming.headings:
            return [""] * len(self.table.rows)
        cells = self.of(self.incoming.headings[name])
        return cells if NULLS.isdisjoint(cells) else ["" if cell in NULLS else cell for cell in cells]

    def names(self, name: str) -> list[str]:
        """A program that holds IDs as real numbers writes 7 as 7.0."""
        cells = self.text(name)
        if all(_WHOLE.fullmatch(cell) for cell in cells if cell):
            return [cell.partition(".")[0] for cell in cells]
        return cells

    def fitted(self, cells: list[str], longest: int, heading: str) -> list[str]:
        if max(map(len, cells), default=0) <= longest:
            return cells
        long = [index for index, cell in enumerate(cells) if len(cell) > longest]
        self.set_aside(heading, cells, long, f"{quoted(heading)} is cut to {longest:,} characters.")
        return [cell[:longest].rstrip() for cell in cells]

    def read(self, heading: str, reader: Callable[[str], Value | None]) -> list[Value | None]:
        """Each distinct cell is read once."""
        cells = self.of(heading)
        values, errors = dict[str, Value | None](), dict[str, str]()
        for cell in dict.fromkeys(cells):
            try:
                values[cell] = None if cell.casefold() in UNKNOWN else reader(cell)
            except InputError as error:
                values[cell], errors[cell] = None, error.message
        if errors:
            unread = [index for index, cell in enumerate(cells) if cell in errors]
            self.set_aside(heading, cells, unread, lambda at: f"{quoted(heading)} cannot be read. {errors[cells[at]]}")
        return list(map(values.__getitem__, cells))

    def set_aside(self, heading: str, cells: list[str], indexes: list[int], why: Wording) -> None:
        kept = self.incoming.extra.setdefault(heading + AS_WRITTEN, [""] * len(cells))
        for index in indexes:
            kept[index] = cells[index]
        reason = (lambda at: why) if isinstance(why, str) else why
        self.incoming.warn(indexes, lambda at: f"{reason(at)} The cell is kept as it was written.")

    def flags(self, heading: str) -> list[bool]:
        return list(map(bool, self.read(heading, lambda cell: read_flag({"T": "y", "F": "n"}.get(cell, cell)))))

    def measures(self, heading: str, *, feet: bool) -> list[float | None]:
        """In feet or inches, from the unit in the cell, or else that in the heading."""
        wanted = 12.0 if feet else 1.0
        last = re.split(r"[\W_]+", heading.casefold().strip(")]. "))[-1]
        usual = wanted if last == "in" else _INCHES.get(last, wanted)

        def read(cell: str) -> float | None:
            if NINES.fullmatch(cell) and not self.exported:
                return None
            if feet and usual == wanted and self.table.separator != ";" and _PLAIN.fullmatch(cell):
                return float(cell)
            parts = _MEASURE.fullmatch(cell.casefold()) if len(cell) < 40 else None
            if not parts or (parts[2] and parts[2] not in _INCHES):
                raise InputError(f"{quoted(cell)} is not a length.")
            number = read_float(self.plain(heading, parts[1]))
            if not feet and number <= 0:
                return None
            unit = _INCHES.get(parts[2], usual)
            return number if unit == wanted else round(number * unit / wanted, 3)

        return self.read(heading, read)

    def plain(self, heading: str, cell: str) -> str:
        """A number with nothing between its thousands, and a point for its decimals."""
        commas, semicolons = self.table.decimal_commas, self.table.separator == ";"
        if (grouped := _GROUPED.fullmatch(cell)) and not grouped[1]:
            cell = "".join(cell.split())
        elif grouped and commas and heading not in commas:
            return cell.replace(".", "")
        elif grouped and semicolons and not commas:
            self._note(f"The point in numbers such as {quoted(cell)} is read as a decimal point, not as thousands.")
        if cell.count(",") != 1 or cell.rfind(",") < cell.rfind("."):
            return cell
        if not commas and not _ONLY_DECIMAL.fullmatch(cell):
            if not semicolons or self._has_points:
                return cell
            self._note("The file has semicolons between cells, so a comma in a number is read as a decimal point.")
        return cell.replace(".", "").replace(",", ".") if commas or semicolons else cell

    def _note(self, warning: str) -> None:
        if not any(earlier[:25] == warning[:25] for earlier in self.incoming.warnings):
            self.incoming.warnings.append(warning)

    @cached_property
    def _has_points(self) -> bool:
        cells = (cell for column in self.table.columns.values() for cell in column[:1000] if len(cell) < 30)
        return any(re.fullmatch(r"[<>\s+-]*[\d,]*\.\d+", cell) for cell in cells)
