"""Tables as CSV and Excel files, in which text is never taken for a formula."""

import csv
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import date, datetime
from decimal import Decimal
from io import BytesIO, TextIOWrapper
from itertools import chain, islice
from typing import IO, Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.cell import ERROR_CODES
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter

Cell = str | int | float | Decimal | date | None
"""A ``Decimal`` is money, and a ``datetime`` is in the zone in which it is to be shown."""
Rows = Iterable[Sequence[Cell]]
Table = Sequence[Sequence[Cell]]
"""The first row of either holds the headings."""

EXCEL = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
WIDEST = 50
LONGEST_CELL = 32_767
MOST_ROWS = 1_048_576
_MEASURED_ROWS = 200
_WRAPPED = Alignment(wrap_text=True, vertical="top")
_BLANKS = re.compile(r"[\x00-\x1f\x7f\ufffe\uffff\s]+")
_CONTROL = re.compile(r"\r\n?|[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff\ufffe\uffff]")
_NEGATIVE = re.compile(r"-\d+(\.\d+)?", re.ASCII)
_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")
_SHOWN_AS = {Decimal: "#,##0.00", date: "yyyy-mm-dd", datetime: "yyyy-mm-dd hh:mm"}


def as_csv(table: Table) -> bytes:
    """With each row on one line."""
    write_csv(_one_line(table), out := BytesIO())
    return out.getvalue()


def as_excel(tables: Mapping[str, Table]) -> bytes:
    write_excel({title: _one_line(table) for title, table in tables.items()}, out := BytesIO())
    return out.getvalue()


def write_csv(rows: Rows, out: IO[bytes]) -> None:
    """With a byte-order mark, without which Excel misreads accents."""
    text = TextIOWrapper(out, "utf-8-sig", newline="")
    # Text is always quoted, so that a reader set to split at semicolons finds no new cell inside it.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_for_csv, row) for row in rows)
    text.detach()


def write_excel(tables: Mapping[str, Rows], out: IO[bytes], *, wrapped: Collection[str] = ()) -> None:
    """Holds only a few rows at a time. The sheets named in ``wrapped`` hold prose, and show all of each cell."""
    book = Workbook(write_only=True)
    for title, table in tables.items():
        sheet, rows = book.create_sheet(title), iter(table)
        first = list(islice(rows, _MEASURED_ROWS))
        for across, column in enumerate(zip(*first, strict=True), 1):
            longest = max(len(str(value or "")) for value in column)
            sheet.column_dimensions[get_column_letter(across)].width = min(longest + 4, WIDEST)
        sheet.freeze_panes = "A2"
        headings = [_text_cell(sheet, _printable(str(heading or ""))) for heading in first[0]]
        for heading in headings:
            heading.font = Font(bold=True)
        sheet.append(headings)
        for row in chain(first[1:], rows):
            cells = [None if value is None else _for_excel(sheet, value) for value in row]
            sheet.append([_wrapping(sheet, cell) for cell in cells] if title in wrapped else cells)
    book.save(out)


def _one_line(table: Table) -> Iterator[list[Cell]]:
    return ([_BLANKS.sub(" ", cell) if isinstance(cell, str) else cell for cell in row] for row in table)


def _for_csv(cell: Cell) -> Cell:
    if isinstance(cell, str):
        return f"'{text}" if _looks_like_formula(text := _printable(cell)) else text
    return _on_the_clock(cell) if isinstance(cell, datetime) else cell


def _for_excel(sheet: Any, value: Cell) -> Any:
    value = _on_the_clock(value) if isinstance(value, datetime) else value
    if isinstance(value, date) and value.year <= 1900:  # Excel's calendar starts there, and with a day too many.
        value = value.isoformat()
    if isinstance(value, str):
        text = _ESCAPE.sub("_x005F_", _printable(value))  # Excel reads _x000A_ as a line break.
        return _text_cell(sheet, text) if _looks_like_formula(text) or text in ERROR_CODES else text or None
    if type(value) not in _SHOWN_AS:
        return value
    cell = WriteOnlyCell(sheet)
    cell.value = value
    cell.number_format = _SHOWN_AS[type(value)]
    return cell


def _wrapping(sheet: Any, value: Any) -> Any:
    cell = value if hasattr(value, "alignment") else WriteOnlyCell(sheet, value)
    cell.alignment = _WRAPPED
    return cell


def _text_cell(sheet: Any, text: str) -> Any:
    cell = WriteOnlyCell(sheet, text)
    # The prefix keeps it text even after somebody edits the cell.
    cell.data_type, cell.quotePrefix = "s", _looks_like_formula(text)
    return cell


def _on_the_clock(moment: datetime) -> datetime | str:
    """A spreadsheet has no zones, so a time in the hour that comes twice is text with its offset."""
    twice = moment.replace(fold=0).utcoffset() != moment.replace(fold=1).utcoffset()
    return moment.isoformat(timespec="seconds") if twice else moment.replace(tzinfo=None, microsecond=0)


def _printable(text: str) -> str:
    if not text.isprintable():
        text = _CONTROL.sub(lambda found: "\n" if found[0][0] == "\r" else " ", text)
    return text.strip()


def _looks_like_formula(text: str) -> bool:
    return unicodedata.normalize("NFKC", text[:1]) in ("=", "+", "-", "@") and not _NEGATIVE.fullmatch(text)
