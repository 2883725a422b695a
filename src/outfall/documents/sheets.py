"""Tables as CSV and Excel files, in which text is never taken for a formula."""

import csv
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import date, datetime
from decimal import Decimal
from functools import lru_cache, partial
from html import escape
from io import BytesIO, TextIOWrapper
from itertools import chain, islice
from math import isfinite
from shutil import copyfileobj
from tempfile import TemporaryFile
from typing import IO, Any
from zipfile import ZipFile, ZipInfo

from xlsxwriter import Workbook
from xlsxwriter.utility import xl_col_to_name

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
_KNOWN_CELLS = 4096
_DAY_ZERO = date(1899, 12, 30)
_MARGINS = 0.7109375
"""Of a column, in characters of Excel's usual font."""
_WRAPPED = {"text_wrap": True, "valign": "top"}
_BLANKS = re.compile(r"[\x00-\x1f\x7f\ufffe\uffff\s]+")
_CONTROL = re.compile(r"\r\n?|[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff\ufffe\uffff]")
_NEGATIVE = re.compile(r"-\d+(\.\d+)?", re.ASCII)
_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")
_NOT_IN_A_TITLE = re.compile(r"[][:*?/\\]")
_STYLES: dict[str, dict[str, object]] = {
    "heading": {"bold": True},
    "plain": {},
    "prefixed": {"quote_prefix": True},  # It stays text even after somebody edits the cell.
    "money": {"num_format": "#,##0.00"},
    "day": {"num_format": "yyyy-mm-dd"},
    "moment": {"num_format": "yyyy-mm-dd hh:mm"},
}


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
    """Holds only a few rows at a time. The sheets named in ``wrapped`` hold prose, and show all of each cell.

    XlsxWriter makes the workbook with empty sheets. It is slow over each cell, so the rows are put in here.
    """
    book, parts = Workbook(empty := BytesIO(), {"in_memory": True}), {}
    for number, (title, table) in enumerate(tables.items(), 1):
        _add_sheet(book, title, _WRAPPED if title in wrapped else {})
        parts[f"xl/worksheets/sheet{number}.xml"] = iter(table)
    book.close()
    with ZipFile(empty) as given, ZipFile(out, "w") as made:
        for part in given.infolist():
            if part.filename in parts:
                _fill(made, part, given.read(part).decode(), parts[part.filename])
            else:
                made.writestr(part, given.read(part))


def _add_sheet(book: Any, title: str, look: Mapping[str, object]) -> None:
    """With a blank cell in each style, from which the number of that style can be read."""
    sheet = book.add_worksheet(_NOT_IN_A_TITLE.sub(" ", _printable(title))[:31].strip(" '"))
    sheet.freeze_panes(1, 0)
    for across, (name, style) in enumerate(_STYLES.items()):
        if whole := style if name == "heading" else {**look, **style}:
            sheet.write_blank(0, across, None, book.add_format(whole))


def _fill(made: ZipFile, part: ZipInfo, empty: str, rows: Iterator[Sequence[Cell]]) -> None:
    head, blanks, tail = re.split("</?sheetData>", empty)
    numbered = dict(re.findall(r'<c r="(\w)1"( s="\d+")', blanks))
    styles = {name: numbered.get(xl_col_to_name(across), "") for across, name in enumerate(_STYLES)}
    first = list(islice(rows, _MEASURED_ROWS))
    head += _widths(first)
    # A sheet's extent comes before its rows, and so does its size in the archive.
    with TemporaryFile() as body:
        extent = _write_rows(chain(first, rows), styles, body)
        head = re.sub('(?<=<dimension ref=")[^"]*', extent, head)
        part.file_size += body.tell()
        body.seek(0)
        with made.open(part, "w") as sheet:
            sheet.write(f"{head}<sheetData>".encode())
            copyfileobj(body, sheet)
            sheet.write(f"</sheetData>{tail}".encode())


def _widths(first: Table) -> str:
    widths = (min(max(len(str(value or "")) for value in column) + 4, WIDEST) for column in zip(*first, strict=True))
    columns = [
        f'<col min="{at}" max="{at}" width="{width + _MARGINS}" customWidth="1"/>' for at, width in enumerate(widths, 1)
    ]
    return f"<cols>{''.join(columns)}</cols>" if columns else ""


def _write_rows(rows: Iterator[Sequence[Cell]], styles: Mapping[str, str], out: IO[bytes]) -> str:
    """Gives the range that they fill."""
    headings = [_text(str(one or ""), styles, "heading") for one in next(rows, ())]
    known = lru_cache(_KNOWN_CELLS, typed=True)(partial(_cell, styles))

    def written(one: Cell) -> str:
        # Long texts would fill the memory, and the two times of the hour that comes twice are equal.
        rare = len(one) > WIDEST if isinstance(one, str) else isinstance(one, datetime)
        return _cell(styles, one) if rare else known(one)

    others = (list(map(written, row)) for row in rows)
    letters, last = ["A"], 1
    for down, cells in zip(range(1, MOST_ROWS + 1), chain([headings], others), strict=False):
        if len(cells) > len(letters):
            letters = list(map(xl_col_to_name, range(len(cells))))
        if row := "".join([f'<c r="{at}{down}"{cell}</c>' for at, cell in zip(letters, cells, strict=False) if cell]):
            out.write(f'<row r="{down}">{row}</row>'.encode())
            last = down
    return f"A1:{letters[-1]}{last}"


def _cell(styles: Mapping[str, str], value: Cell) -> str:
    """What follows a cell's address in its element (ECMA-376, part 1, 18.3.1.4), or nothing for an empty cell."""
    if isinstance(value, datetime):
        value = _on_the_clock(value)
    if isinstance(value, date) and value.year <= 1900:  # Excel's calendar starts there, and with a day too many.
        value = value.isoformat()
    if value is None or isinstance(value, str):
        return _text(value or "", styles, "plain")
    if isinstance(value, datetime):
        days, seconds = (value.date() - _DAY_ZERO).days, 3600 * value.hour + 60 * value.minute + value.second
        return f"{styles['moment']}><v>{days + seconds / 86_400:.16G}</v>"
    if isinstance(value, date):
        return f"{styles['day']}><v>{(value - _DAY_ZERO).days}</v>"
    style = styles["money" if isinstance(value, Decimal) else "plain"]
    return f"{style}><v>{value:.16G}</v>" if isfinite(value) else f'{style} t="e"><v>#NUM!</v>'


def _text(text: str, styles: Mapping[str, str], style: str) -> str:
    if not (text := _printable(text)):
        return ""
    if len(text) > LONGEST_CELL // 2:  # Excel counts some characters twice.
        text = text.encode("utf-16-le")[: 2 * LONGEST_CELL].decode("utf-16-le", "ignore")
    style, text = styles["prefixed" if _looks_like_formula(text) else style], escape(text, quote=False)
    if "_x" in text:  # Excel would read _x000A_ as a line break.
        text = _ESCAPE.sub("_x005F_", text)
    return f'{style} t="inlineStr"><is><t>{text}</t></is>'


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
