"""One table of treatment from CSV text, however a spreadsheet saved it."""

import csv
import io
import re
from collections.abc import Collection, Mapping
from itertools import pairwise
from typing import NamedTuple

from outfall.readers.errors import InputError, quoted, suggestion
from outfall.readers.numbers import read_number
from outfall.readers.text import decode, identifier, tidy

MAX_BYTES = 1_000_000

Key = tuple[str | float, ...]


class Point(NamedTuple):
    x: float
    y: float
    status: str
    source: str


class Layout(NamedTuple):
    keys: tuple[str, ...]
    x: str | None
    y: str
    most: float
    rises: bool = True

    @property
    def columns(self) -> list[str]:
        return [*self.keys, *filter(None, [self.x]), self.y]


_RATE = "infiltration_rate_in_hr"
LAYOUTS = {
    "performance_curves": Layout(("bmp", _RATE, "pollutant"), "depth_in", "reduction_pct", 100),
    "porous_pavement": Layout(("pollutant",), "filter_course_depth_in", "reduction_pct", 100),
    "impervious_disconnection": Layout(
        ("receiving_hsg",), "impervious_to_pervious_ratio", "runoff_and_tp_reduction_pct", 100, rises=False
    ),
    "pervious_runoff_depth": Layout(("hsg",), "rainfall_in", "runoff_in", 60),
    "load_export_rates": Layout(("land_use", "pollutant"), None, "lb_per_acre_year", 100_000),
    "rawls_rates": Layout(("texture",), None, "in_hr", 1000),
    "state_tss_credits": Layout(("bmp",), None, "tss_removal_pct", 100),
}
_Rows = list[tuple[int, list[str]]]
"""Each with the number of its line."""


def read_sheet(
    data: str | bytes, known: Mapping[str, Collection[Key]] | None = None
) -> tuple[str, dict[Key, list[Point]]]:
    """Which table it is, and its points by key. ``known`` holds the names that each table's rows may use."""
    if len(data) > MAX_BYTES:
        raise InputError(f"The file is larger than {MAX_BYTES // 1_000_000} MB.")
    if isinstance(data, bytes) and data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise InputError("This is a workbook. Save its sheet as CSV.")
    table, headings, rows, delimiter = _find_table(decode(data) if isinstance(data, bytes) else data)
    layout = LAYOUTS[table]
    groups: dict[Key, dict[float, Point]] = {}
    for line, cells in rows:
        row = dict.fromkeys(headings, "") | dict(zip(headings, map(tidy, cells), strict=False))
        # A heading repeated on a later page, a note under the table, or a curve that nothing here uses.
        unused = identifier(row.get("pollutant", "")) == "runoff_volume"
        if list(map(_heading, cells)) == headings or _is_note(cells) or unused:
            continue
        if any(map(tidy, cells[len(headings) :])):
            cause = "This row has more cells than there are headings. Use a point for decimals."
            raise InputError(cause, field=f"line {line}")
        key, point = _read_row(row, layout, known[table] if known else None, line, delimiter)
        if groups.setdefault(key, {}).setdefault(point.x, point).y != point.y:
            raise InputError("An earlier row gives another figure for the same thing.", field=f"line {line}")
    if not groups:
        raise InputError("There are no rows under the headings.")
    curves = {key: sorted(points.values()) for key, points in groups.items()}
    _check_shapes(curves, layout)
    return table, curves


def key_name(key: Key) -> str:
    return ", ".join(str(one) for one in key if one != "")


def _find_table(text: str) -> tuple[str, list[str], _Rows, str]:
    nearest: list[str] = []
    for delimiter in ",;\t|":
        reader = csv.reader(io.StringIO(text.rstrip("\x1a"), newline=None), delimiter=delimiter, skipinitialspace=True)
        try:
            rows = [(reader.line_num, cells) for cells in reader if any(map(tidy, cells))]
        except csv.Error:
            continue
        for place, (line, cells) in enumerate(rows[:50]):
            headings = list(map(_heading, cells))
            for table, layout in LAYOUTS.items():
                if not (lacking := [one for one in layout.columns if one not in headings]):
                    if twice := [one for one in (*layout.columns, "status") if headings.count(one) > 1]:
                        raise InputError(f"The heading {twice[0]} is given twice.", field=f"line {line}")
                    return table, headings, rows[place + 1 :], delimiter
                if len(lacking) < min(len(layout.columns), len(nearest) or 99):
                    nearest = lacking
    cause = f"The table has no column headed {' or '.join(nearest)}." if nearest else "No row holds a table's headings."
    raise InputError(f"{cause} Start from a copy of the table to be replaced, and keep its headings.")


def _heading(cell: str) -> str:
    return re.sub(r"[^a-z0-9]+", "_", tidy(cell).lower().replace("%", " pct")).strip("_")


def _is_note(cells: list[str]) -> bool:
    first, *others = filter(None, map(tidy, cells))
    return first.startswith("#") or (not others and bool(re.search(r"[a-z]:? [^,;]*[a-z\d]", first, re.I)))


def _read_row(
    row: dict[str, str], layout: Layout, known: Collection[Key] | None, line: int, delimiter: str
) -> tuple[Key, Point]:
    key: list[str | float] = []
    figures = {}
    for column in layout.columns:
        try:
            if column not in layout.keys:
                figures[column] = _number(row[column], layout.most if column == layout.y else 1000, delimiter)
            elif column == _RATE:
                key.append(_number(row[column], 1000, delimiter) if row[column] else "")
                if known and not any(one[0] == key[0] and type(one[1]) is type(key[1]) for one in known):
                    raise InputError("Give a rate for a practice that infiltrates, and none for any other.")
            else:
                names = dict.fromkeys(str(one[len(key)]) for one in known or ())
                key.append(name := identifier(row[column]))
                if known and name not in names:
                    raise InputError(f"{quoted(row[column])} is not known here. {suggestion(name, names)}")
        except InputError as error:
            raise InputError(error.message, field=f"line {line}, {column}") from None
    status = identifier(row.get("status", "")).replace("_", "-")
    return tuple(key), Point(figures.get(layout.x or "", 0), figures[layout.y], status, row.get("source", ""))


def _number(cell: str, most: float, delimiter: str) -> float:
    if not cell:
        raise InputError("This needs a value.")
    text = cell.removesuffix("%").strip()
    if delimiter != "," and re.fullmatch(r"0,\d+|\d+,(?:\d\d?|\d{4,})", text):
        text = text.replace(",", ".")  # A decimal comma, since no thousands are written so.
    if (number := float(read_number(text))) > most:
        raise InputError(f"{quoted(cell)} is too large. The most is {most:,g}.")
    return number


def _check_shapes(curves: dict[Key, list[Point]], layout: Layout) -> None:
    if layout.most == 100 and 0 < max(one.y for points in curves.values() for one in points) <= 1:
        raise InputError("These look like fractions. Give percentages: 74, not 0.74.", field=layout.y)
    for key, points in curves.items():
        for low, high in pairwise(points):
            if high.y != low.y and (high.y > low.y) != layout.rises:
                turn = f"{'falls' if layout.rises else 'rises'} from {low.y:g} at {low.x:g} to {high.y:g} at {high.x:g}"
                raise InputError(f"This curve {turn}. Check for a mistyped figure.", field=key_name(key))
