"""Tables as CSV and Excel files, in which text is never taken for a formula."""

import csv
import re
import unicodedata
from collections.abc import Mapping, Sequence
from datetime import date
from decimal import Decimal
from io import BytesIO, StringIO

from openpyxl import Workbook
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

Cell = str | Decimal | date | None
Table = Sequence[Sequence[Cell]]
"""Its first row holds the headings."""

EXCEL = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
WIDEST = 50
_CONTROL = re.compile(r"[\x00-\x1f\x7f\ufffe\uffff\s]+")


def as_csv(table: Table) -> bytes:
    """With a byte-order mark, without which Excel misreads accents."""
    out = StringIO()
    # Text is always quoted, so that a reader set to split at semicolons finds no new cell inside it.
    csv.writer(out, quoting=csv.QUOTE_NONNUMERIC).writerows([_for_csv(cell) for cell in row] for row in table)
    return out.getvalue().encode("utf-8-sig")


def as_excel(tables: Mapping[str, Table]) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    for title, table in tables.items():
        sheet = book.create_sheet(title)
        for down, row in enumerate(table, 1):
            for across, value in enumerate(row, 1):
                cell = sheet.cell(down, across, (_plain(value) or None) if isinstance(value, str) else value)
                if isinstance(value, str) and cell.value:
                    # The prefix keeps it text even after somebody edits the cell.
                    cell.data_type, cell.quotePrefix = "s", _looks_like_formula(cell.value)
                elif value is not None:
                    cell.number_format = "#,##0.00" if isinstance(value, Decimal) else "yyyy-mm-dd"
                if down == 1:
                    cell.font = Font(bold=True)
        for across, column in enumerate(zip(*table, strict=True), 1):
            longest = max(len(str(value or "")) for value in column)
            sheet.column_dimensions[get_column_letter(across)].width = min(longest + 4, WIDEST)
        sheet.freeze_panes = "A2"
    out = BytesIO()
    book.save(out)
    return out.getvalue()


def _for_csv(cell: Cell) -> Cell:
    if not isinstance(cell, str):
        return cell
    return f"'{text}" if _looks_like_formula(text := _plain(cell)) else text


def _plain(text: str) -> str:
    return _CONTROL.sub(" ", text).strip()


def _looks_like_formula(text: str) -> bool:
    return unicodedata.normalize("NFKC", text[:1]) in ("=", "+", "-", "@")
