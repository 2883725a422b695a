"""An assessor's file: addresses that come in parts, and a table that stands apart from its shapes."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from outfall.readers.errors import InputError, quoted
from outfall.readers.table import Table
from outfall.web.imports.cells import Cells
from outfall.web.imports.columns import Columns, counts_rows
from outfall.web.imports.kinds import KINDS, squashed

MOST_LAYERS = 12
_MAILING = ("mailing_address", "mailing_line", "mailing_city", "mailing_state", "mailing_zip")


def assemble_addresses(cells: Cells) -> None:
    headings, values = cells.incoming.headings, cells.incoming.values
    if "street" in headings:
        parts = zip(cells.text("address"), cells.text("house_number"), cells.text("street"), strict=True)
        values["address"] = [
            whole or (street and f"{number if number.strip('0') else ''} {street}".strip())
            for whole, number, street in parts
        ]
    if headings.keys() & _MAILING[1:]:
        values["mailing_address"] = [_mailing(*parts) for parts in zip(*map(cells.text, _MAILING), strict=True)]


def _mailing(first: str, second: str, city: str, state: str, code: str) -> str:
    if code.isdigit() and len(code) in (3, 4) and len(state) == 2:
        code = code.zfill(5)  # A spreadsheet took it for a number.
    last = f"{', '.join(filter(None, (city, state)))} {code}".strip()
    return "\n".join(filter(None, (first, second, last)))


def join_layers(table: Table, read: Callable[[str], Table]) -> Table:
    """``table`` with whichever other layer of its file has the rows for its shapes, or the shapes for its rows."""
    heading = Columns(KINDS["parcels"], table).guess({}).get("number")
    if not heading or counts_rows(heading) or not 1 < len(table.sheets) <= MOST_LAYERS:
        return table
    numbers = set(table.columns[heading]) - {""}
    found = []
    for name in sorted(table.sheets.keys() - {table.name}):
        try:
            other = read(name)
        except InputError:
            continue
        theirs = next((one for one in other.columns if squashed(one) == squashed(heading)), None)
        if theirs and _has_shapes(other) != _has_shapes(table):
            found.append((len(numbers.intersection(other.columns[theirs])), other, theirs))
    shared, other, theirs = max(found, key=lambda one: one[0], default=(0, table, ""))
    if not shared:
        return table
    return _joined(other, theirs, table, heading) if _has_shapes(table) else _joined(table, heading, other, theirs)


def _has_shapes(table: Table) -> bool:
    return table.shapes is not None and any(shape is not None for shape in table.shapes)


def _joined(listed: Table, heading: str, drawn: Table, drawn_heading: str) -> Table:
    """A row for each of the assessor's, since condominiums share a shape, and then one for each shape left over."""
    assert drawn.shapes is not None
    places = {number: index for index, number in enumerate(drawn.columns[drawn_heading]) if number}
    order = [places.get(number) for number in listed.columns[heading]]
    left = sorted(set(range(len(drawn.rows))).difference(order))
    order += left
    columns = {name: cells + [""] * len(left) for name, cells in listed.columns.items()}
    columns[heading] = listed.columns[heading] + [drawn.columns[drawn_heading][index] for index in left]
    for name, cells in drawn.columns.items():
        if name != drawn_heading:
            own = f"{name} ({drawn.name})" if name in columns else name
            columns[own] = ["" if index is None else cells[index] for index in order]
    shapes = np.array([None if index is None else drawn.shapes[index] for index in order], dtype=object)
    last = max(listed.rows, default=0)
    note = f"The table {quoted(listed.name)} is joined to the shapes of {quoted(drawn.name)} by {quoted(heading)}."
    return replace(
        drawn,
        columns=columns,
        rows=[*listed.rows, *range(last + 1, last + 1 + len(left))],
        shapes=shapes,
        warnings=[*drawn.warnings, *listed.warnings, note],
    )
