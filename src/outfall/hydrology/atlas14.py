"""The 24-hour depths in a CSV download from NOAA's Precipitation Frequency Data Server, however it was saved since."""

import csv
import re
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from outfall.readers.errors import InputError, quoted
from outfall.readers.text import decode, lines_of, printable, tidy

Bound = Literal["lower", "mean", "upper"]

TABLES: dict[Bound, str] = {
    "lower": "lower bounds of the 90% confidence interval",
    "mean": "estimates",
    "upper": "upper bounds of the 90% confidence interval",
}
WHICH_DOWNLOAD = (
    "At https://hdsc.nws.noaa.gov/pfds/ choose Precipitation depth, English units and Partial duration, and pick the"
    ' site. Under the table, set the CSV download to "All", and use that file as it comes.'
)
MOST_BYTES = 500_000

_MM_PER_INCH = 25.4
_SEPARATORS = ",;\t| "
_TITLE = re.compile(r"precipitation frequency estimates\W*\((in|mm|millimet)[a-z]*( ?(?:/|per) ?h[a-z]*)?\)")
_HEADING = re.compile(r"precipitation frequency estimates(?: at (upper|lower) bound\b.*)?\W*")
_ROW = re.compile(r"\d+\W?(?:min|hr|h|hour|day)s?\b")
_DAY = re.compile(r"24\W?(?:hr|h|hour)s? ?:?", re.I)
_PERIOD = re.compile(r"['\u2018\u2019]?(1/)?([1-9]\d{0,3})(?:[.,]0+)?(?:\W?(?:yr|year)s?)?", re.I)
_NOT_TEXT = {b"%PDF": "a PDF", b"PK\x03\x04": "a workbook or a zip file", b"\xd0\xcf\x11\xe0": "a workbook"}


@dataclass(frozen=True)
class Download:
    unit: str
    """As the figures are printed: in, mm, in/hr or mm/hr."""
    annual_maximum: bool
    printed: dict[Bound, dict[int, float]]
    """The 24-hour row of each table that it has, by return period in years."""
    volume: str | None
    place: str | None
    station: str | None
    latitude: float | None
    longitude: float | None
    downloaded: str | None

    def depth_in(self, bound: Bound, years: int) -> float:
        if bound not in self.printed:
            held = " and the ".join(TABLES[one] for one in self.printed)
            raise refusal(f"This download has only the {held}. The {TABLES[bound]} are needed.")
        if years not in (row := self.printed[bound]):
            raise refusal(f"This download has no {years}-year storm. It has {', '.join(map(str, row))} years.")
        return row[years] * (24 if self.unit.endswith("/hr") else 1) / (_MM_PER_INCH if "mm" in self.unit else 1)


def refusal(cause: str, line: int | None = None) -> InputError:
    return InputError(f"{cause} {WHICH_DOWNLOAD}", field=f"line {line}" if line else None)


def text_of(data: bytes) -> str:
    """A download's text, or an :class:`InputError` that says what was given in its place."""
    if kind := next((kind for mark, kind in _NOT_TEXT.items() if data.startswith(mark)), None):
        raise refusal(f"This is {kind}, not NOAA's CSV file.")
    try:
        return "\n".join(lines_of(decode(data)))
    except InputError:
        raise refusal("This is not a text file.") from None


def read_download(content: bytes | str) -> Download:
    """Raises :class:`InputError` with the cause, and with the download to choose."""
    if len(content) > MOST_BYTES:
        raise refusal("This is far larger than NOAA's CSV file.")
    text = text_of(content) if isinstance(content, bytes) else content
    lines = [_unwrapped(line) for line in re.sub(r"(?i)<br ?/?>", "", text).splitlines()]
    prose = [_prose(line) for line in lines]
    separator = next((one for line in lines for one in _SEPARATORS if _day_values(line, one)), None)
    if separator is None:
        raise refusal(_why_no_table(text))
    unit = _unit(prose)
    printed, by_chance = _tables(lines, prose, separator)
    volume = next((found[0] for line in prose if (found := re.search(r"(?i)NOAA Atlas \d+[\w ]{0,40}", line))), None)
    return Download(
        unit,
        by_chance or "annual" in (_stated(prose, "time series type") or "").lower(),
        printed,
        volume,
        _stated(prose, "location name"),
        _stated(prose, "station name"),
        _degrees(_stated(prose, "latitude"), 90),
        _degrees(_stated(prose, "longitude"), 180),
        _stated(prose, "date/time"),
    )


def _unwrapped(line: str) -> str:
    """A spreadsheet that expects another separator holds each line in one cell, and saves it in quotes."""
    line = line.rstrip(_SEPARATORS + "\x1a")
    return line[1:-1] if line[:1] == line[-1:] == '"' and line.count('"') == 2 else line


def _prose(line: str) -> str:
    """A line above or between the tables, without what a spreadsheet added to it."""
    return ", ".join(filter(None, (tidy(cell) for cell in re.split(r"[,;\t|]", line.replace('"', "")))))


def _cells(line: str, separator: str) -> list[str]:
    try:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        return []
    return [cell for cell in map(tidy, cells) if cell]


def _day_values(line: str, separator: str) -> list[str]:
    cells = _cells(line, separator) if "24" in line else []
    return cells[1:] if cells and _DAY.fullmatch(cells[0]) and not re.search(r"\(\d", line) else []


def _why_no_table(text: str) -> str:
    lowered = text.lower()
    if reply := re.search(r"(?i)ErrorMsg\s*=\s*'([^'\n]+)", text):
        outside = " Check the point: a longitude in the United States is below zero." * ("project area" in lowered)
        return f"This is an error reply from NOAA's server, with no rainfall: {quoted(printable(reply[1]))}.{outside}"
    if re.search(r"<(?:!doctype|html|head|body|\?xml)", lowered):
        title = re.search(r"(?i)<title>([^<]+)", text)
        return f"This is a web page{f', {quoted(printable(tidy(title[1])))}' if title else ''}, not NOAA's CSV file."
    if re.search(r"\d\s*\(\d[\d.]* ?\W ?\d[\d.]*\)|quantiles ?=", lowered):
        return "This is a copy of the table on NOAA's page, not its CSV file."
    if "precipitation frequency" in lowered or re.search(r"(?m)^\W*5-min", lowered):
        return "This download has no 24-hour row. It was cut short or edited."
    return "This is not a download of NOAA Atlas 14 rainfall." if tidy(text) else "This is empty."


def _unit(prose: list[str]) -> str:
    title = next((found for line in prose if (found := _TITLE.search(line.lower()))), None)
    if title is None:
        raise refusal(
            "The lines above the table are gone, so nothing says what place this is, what its units are,"
            " or whether these are estimates or their confidence bounds."
        )
    kind = (_stated(prose, "data type") or "").lower()
    if ("depth" if title[2] else "intensity") in kind:
        raise refusal("Its title and its data type disagree on whether these are depths or intensities.")
    return ("in" if title[1] == "in" else "mm") + ("/hr" if title[2] else "")


def _tables(lines: list[str], prose: list[str], separator: str) -> tuple[dict[Bound, dict[int, float]], bool]:
    """Each table's 24-hour row, and whether the columns are yearly chances, as those of annual maxima are."""
    tables: dict[Bound, dict[int, float]] = {}
    bound: Bound | None = None
    periods: list[re.Match[str]] = []
    by_chance = False
    for number, (line, words) in enumerate(zip(lines, prose, strict=True), 1):
        if heading := _HEADING.fullmatch(words.lower().replace(",", "")):
            bound, periods = next(one for one in TABLES if one == (heading[1] or "mean")), []
        elif values := _day_values(line, separator):
            if bound is None:
                raise refusal("No heading says whether this table holds estimates or confidence bounds.", number)
            row = _row(values, periods, number)
            if tables.setdefault(bound, row) != row:
                raise refusal(f"This is a second table of {TABLES[bound]}. Give one place's download.", number)
            by_chance, bound = by_chance or bool(periods[0][1]), None
        elif bound and not periods and not _ROW.match(words.lower()):
            periods = _periods(_cells(line, separator))
    if bound:
        raise refusal(f"Its table of {TABLES[bound]} has no 24-hour row. It was cut short or edited.")
    for low, high in pairwise(one for one in TABLES if one in tables):
        if any(value > tables[high].get(years, value) for years, value in tables[low].items()):
            raise refusal(f"Its {TABLES[high]} lie below its {TABLES[low]}, so it was edited.")
    return tables, by_chance


def _periods(cells: list[str]) -> list[re.Match[str]]:
    """The cells after the label, if each is a whole return period."""
    cells = [cell for cell in cells if re.search(r"\d", cell)]
    cells[1:] = [re.sub(r"\b1[,. ]000\b", "1000", cell) for cell in cells[1:]]
    found = [_PERIOD.fullmatch(cell) for cell in cells]
    return [one for one in found if one] if all(found) else []


def _row(cells: list[str], periods: list[re.Match[str]], line: int) -> dict[int, float]:
    years = [int(one[2]) for one in periods]
    if not years or years != sorted(set(years)):
        raise refusal("The return periods above this table are gone or changed, as into dates by a spreadsheet.", line)
    if len(cells) != len(years):
        raise refusal(f"The 24-hour row has {len(cells)} figures for {len(years)} return periods.", line)
    row: dict[int, float] = {}
    for period, cell in zip(years, cells, strict=True):
        figure = re.fullmatch(r"['+]?(\d{0,4}[.,]?\d{1,20}(?:e[+-]?\d\d?)?)", cell, re.I)
        row[period] = float(figure[1].replace(",", ".")) if figure else 0
        if not row[period]:
            raise refusal(
                f"The {period}-year, 24-hour figure is {quoted(printable(cell))}, which is no rainfall.", line
            )
    for shorter, longer in pairwise(years):
        if row[longer] < row[shorter]:
            raise refusal(f"The {longer}-year, 24-hour figure is below the {shorter}-year, so it was edited.", line)
    return row


def _stated(prose: list[str], label: str) -> str | None:
    """What follows ``label`` and its colon. The server writes None or a dash for what it does not know."""
    value = next((line.partition(":")[2] for line in prose if line.lower().startswith(label)), "").strip(", ")
    return None if value.lower() in ("", "-", "none") else printable(value[:120])


def _degrees(text: str | None, most: float) -> float | None:
    found = re.match(r"([-\u2212\u2013]?)(\d{1,3})(?:(?:\.|, )(\d+))?", text or "")
    if found is None or (degrees := float(f"{found[2]}.{found[3] or 0}")) > most:
        return None
    return -degrees if found[1] else degrees
