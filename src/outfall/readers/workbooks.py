"""Excel and OpenDocument workbooks."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, PasswordError, SheetTypeEnum
from python_calamine import SheetVisibleEnum as Visibility

from outfall.readers import limits
from outfall.readers.cells import some
from outfall.readers.delimited import with_points
from outfall.readers.errors import InputError
from outfall.readers.grid import RawRow, read_grid
from outfall.readers.table import Layout, Sheet, Table
from outfall.readers.workbooks_extents import ods_extents, xls_extents
from outfall.readers.workbooks_xlsx import Marks, pieces_of, read_marks

_PROTECTED = "The workbook is protected by a password. Save a copy without one, and import that."
_DAMAGED = "This is not a workbook, or it is damaged. Open it and save it again as .xlsx."
_XLS_COLUMNS = 256
_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")
"""The name of the stream that holds a locked .xlsx, which calamine would take for a damaged .xls."""


def workbook_sheets(path: Path, layout: Layout) -> list[Sheet]:
    limits.check_reach(sum(rows * columns for rows, columns in _extents(path)), "The workbook")
    with _reading(), path.open("rb") as file:
        book = CalamineWorkbook.from_filelike(file)
        marks = read_marks(path)
        sheets, cells = [], 0
        for about in book.sheets_metadata:
            if about.typ == SheetTypeEnum.WorkSheet and (sheet := book.get_sheet_by_name(about.name)).height:
                cells += sheet.height * sheet.width
                limits.check_cells(cells)
                read = partial(_read, sheet, marks.get(about.name, Marks({}, [])), layout)
                sheets.append(Sheet(about.name, sheet.height - 1, read, about.visible != Visibility.Visible))
        return sheets


def _extents(path: Path) -> list[tuple[int, int]]:
    """Of an .xlsx, ``read_marks`` finds them."""
    with path.open("rb") as file:
        zipped = file.read(2) == b"PK"
    if zipped:
        with ZipFile(path) as book:
            return list(ods_extents(pieces_of(book, "content.xml"))) if "content.xml" in book.namelist() else []
    if _ENCRYPTED in (content := path.read_bytes()):
        raise InputError(_PROTECTED)
    extents = list(xls_extents(content))
    if any(columns > _XLS_COLUMNS for _, columns in extents):
        raise InputError(_DAMAGED)
    return extents


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except PasswordError:
        raise InputError(_PROTECTED) from None
    except BaseException as error:
        # calamine panics at some damage, and that class can be neither imported nor caught as an Exception.
        if isinstance(error, CalamineError) or type(error).__name__ == "PanicException":
            raise InputError(_DAMAGED) from None
        raise


def _read(sheet: CalamineSheet, marks: Marks, layout: Layout, most: int | None) -> Table:
    with _reading():
        table = read_grid(sheet.name, _rows(sheet, marks), layout.header_row, most)
    if marks.errors:
        table.warnings.append(f"A formula gives an error or no value in cell {some(marks.errors)}: read as empty.")
    return with_points(replace(table, format="Excel"))


def _rows(sheet: CalamineSheet, marks: Marks) -> Iterator[RawRow]:
    """A cell that is merged down several rows stands in each of them."""
    tall: dict[int, list[tuple[int, int]]] = {}
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        if bottom > top:
            tall.setdefault(top, []).append((left, bottom))
    margin: list[Any] = [""] * (sheet.start or (0, 0))[1]
    carried: dict[int, tuple[int, object]] = {}
    for at, row in enumerate(sheet.iter_rows()):
        cells = (margin + row)[-len(margin) - sheet.width :]
        for column, pattern in marks.padded.get(at + 1, ()):
            if column < len(cells):
                cells[column] = _padded(cells[column], pattern)
        if carried and any(cell != "" for cell in cells):
            carried = {column: held for column, held in carried.items() if held[0] >= at}
            for column, (_, value) in carried.items():
                cells[column] = value
        carried.update({left: (bottom, cells[left]) for left, bottom in tall.get(at, ()) if left < len(cells)})
        yield at + 1, cells


def _padded(value: object, pattern: str) -> object:
    """A whole number as a format such as 000 or 00000-0000 shows it."""
    if isinstance(value, bool) or not isinstance(value, int | float) or value < 0 or value % 1:
        return value
    digits = list(str(int(value)).zfill(pattern.count("0")))
    shown = [digits.pop() if mark == "0" else mark for mark in reversed(pattern)]
    return "".join(digits + shown[::-1])
