"""Tables as CSV and Excel files, in which text is never taken for a formula."""

import csv
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import date, datetime
from decimal import Decimal
from io import BytesIO, TextIOWrapper
from itertools import chain, islice
from tempfile import TemporaryDirectory
from typing import IO, Any

from xlsxwriter import Workbook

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
_WRAPPED = {"text_wrap": True, "valign": "top"}
_BLANKS = re.compile(r"[\x00-\x1f\x7f\ufffe\uffff\s]+")
_CONTROL = re.compile(r"\r\n?|[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff\ufffe\uffff]")
_NEGATIVE = re.compile(r"-\d+(\.\d+)?", re.ASCII)
_ESCAPES = re.compile("(?:_x[0-9A-Fa-f]{4}){2}_")
_NOT_IN_A_TITLE = re.compile(r"[][:*?/\\]")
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
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        book = Workbook(out, {"constant_memory": True, "tmpdir": folder, "nan_inf_to_errors": True, "use_zip64": True})
        for title, table in tables.items():
            _Sheet(book, title, _WRAPPED if title in wrapped else {}).fill(iter(table))
        book.close()


class _Sheet:
    def __init__(self, book: Any, title: str, look: Mapping[str, object]) -> None:
        self.sheet = book.add_worksheet(_NOT_IN_A_TITLE.sub(" ", _printable(title))[:31].strip(" '"))
        self.plain, self.bold = book.add_format(look) if look else None, book.add_format({"bold": True})
        # The prefix keeps it text even after somebody edits the cell.
        self.prefixed = book.add_format({**look, "quote_prefix": True})
        self.shown = {kind: book.add_format({**look, "num_format": code}) for kind, code in _SHOWN_AS.items()}

    def fill(self, rows: Iterator[Sequence[Cell]]) -> None:
        first = list(islice(rows, _MEASURED_ROWS))
        for across, column in enumerate(zip(*first, strict=True)):
            self.sheet.set_column(across, across, min(max(len(str(value or "")) for value in column) + 4, WIDEST))
            self._text(0, across, str(column[0] or ""), self.bold)
        self.sheet.freeze_panes(1, 0)
        for down, row in enumerate(chain(first[1:], rows), 1):
            for across, value in enumerate(row):
                if isinstance(value, str):
                    self._text(down, across, value, self.plain)
                elif isinstance(value, date):
                    self._moment(down, across, _on_the_clock(value) if isinstance(value, datetime) else value)
                elif value is not None:
                    self.sheet.write_number(down, across, value, self.shown.get(type(value), self.plain))

    def _moment(self, down: int, across: int, value: date | str) -> None:
        if isinstance(value, str):
            self._text(down, across, value, self.plain)
        elif value.year <= 1900:  # Excel's calendar starts there, and with a day too many.
            self._text(down, across, value.isoformat(), self.plain)
        else:
            self.sheet.write_datetime(down, across, value, self.shown[type(value)])

    def _text(self, down: int, across: int, text: str, look: Any) -> None:
        if not (text := _printable(text)):
            return
        look = self.prefixed if _looks_like_formula(text) else look
        if "_x" in text and _ESCAPES.search(text):
            # Excel reads _x000A_ as a line break, and XlsxWriter guards only the first of two that overlap.
            runs = re.split("(?<=_)(?=x)", text[:LONGEST_CELL])
            self.sheet.write_rich_string(down, across, *runs, *filter(None, [look]))
        else:
            self.sheet.write_string(down, across, text, look)


def _one_line(table: Table) -> Iterator[list[Cell]]:
    return ([_BLANKS.sub(" ", cell) if isinstance(cell, str) else cell for cell in row] for row in table)


def _for_csv(cell: Cell) -> Cell:
    if isinstance(cell, str):
        return f"'{text}" if _looks_like_formula(text := _printable(cell)) else text
    return _on_the_clock(cell) if isinstance(cell, datetime) else cell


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
