"""A plain table of catchments, copied from a spreadsheet or a report."""

import csv
import re
from dataclasses import dataclass, replace
from itertools import zip_longest

from outfall.hydrology.hydrocad_storms import distribution_in, years_in
from outfall.hydrology.tables import SQFT_PER_ACRE
from outfall.readers.errors import InputError, quoted
from outfall.readers.text import tidy
from outfall.review.summary_rows import Printed, Row, Storm, Summary, Unread

# The first that a heading matches is its meaning.
_KINDS = {
    "": r"imperv|pervious|%|percent|peak time|time (?:to|of) peak|length|slope|note|comment|allow|\bia\b|intensity",
    "tc": r"\btc\b|\bt\.c\b|\btoc\b|time of conc",
    "cn": r"\br?cn\b|curve n",
    "distribution": r"distribution|(?:storm|rain\w*) type|^type$",
    "rain": r"\brain|precip|storm depth|^p(?:24)?\b",
    "volume": r"\bvol",
    "peak": r"peak|\bcfs\b|^qp?\d*\b(?!.*\bin(?:ch|ches)?\b)|discharge",
    "runoff": r"runoff.*(?:depth|\bin(?:ch|ches)?\b)|^q\b",
    "storm": r"^(?:design )?(?:storm|event|return|frequency)",
    "id": r"\bid\b|\bname\b|\bno\b|label",
    "area": r"\barea\b|acres|\bac\b|\bsf\b",
}
_INPUTS = {"area", "cn", "tc"}
_SQFT = 1 / SQFT_PER_ACRE
_UNITS = {
    "area": {
        r"ac(?:res?)?": 1.0,
        r"s\.?f|sq(?:uare|\.)? ?f(?:ee)?t|ft\^?2": _SQFT,
        r"sq\.? ?mi(?:les?)?|mi\^?2": 640.0,
    },
    "tc": {r"min(?:ute)?s?": 1.0, r"h(?:ou)?rs?|h": 60.0},
    "rain": {r"in(?:ch|ches)?": 1.0},
    "runoff": {r"in(?:ch|ches)?": 1.0},
    "peak": {r"cfs|ft\^?3/s": 1.0},
    "volume": {r"a\.?f|ac(?:re|\.)?[ -]?f(?:ee)?t": 1.0, r"c\.?f|cu(?:bic|\.)? ?f(?:ee)?t|ft\^?3": _SQFT},
    "cn": {},
}
_METRIC = re.compile(r"\b(?:ha|hectares?|mm|cm|cms|m\^?[23]|km\^?2|l/s|gpm)\b")
_LABELS = {"tc": "Tc", "cn": "curve number", "runoff": "runoff depth", "id": "name"}
_FIGURE = re.compile(r'([\d.,]+(?:[eE][+-]?\d+)?) ?(.*?)"?')
_WRAPPED_CELL = re.compile(r'(?m)(?<![^\t,;\n])"[^"\t]{0,200}"(?=[\t,;]|$)')
_LONGEST_LINE = 2000
_INCHES = re.compile(r'(?<![\d.,])(\d{1,2}(?:\.\d{1,4})?) ?(?:"|”|in\b|inch)')
# Tabs and the like, then columns set apart by spaces, and last a table from a PDF with one space between cells.
_SEPARATORS = ("\t", "|", ";", ",", "  ", " ")
_HEADING_WORDS = re.compile(
    r"(?i)(?:\d+-?y(?:ea)?r )?(?:(?:drainage|total|weighted|composite) )?"
    r"(?:time of concentration|curve number|peak (?:flow|rate|runoff|discharge)|runoff (?:depth|volume)|rain\w* depth"
    r"|\S+(?: (?:id|name|no\.?)\b)?)(?: ?[(\[][^)\]]*[)\]])?"
)


@dataclass(frozen=True)
class _Column:
    place: int
    kind: str
    heading: str
    years: str | None


def read_table(lines: list[str]) -> Summary:
    summary, storm, lines = Summary(), Storm(), _unwrapped(lines)
    columns: list[_Column] = []
    separator, width, skip = "", 0, 0
    for number, line in enumerate(lines, 1):
        if number == skip or not re.search(r"\w", line):
            continue
        if len(line) > _LONGEST_LINE:
            summary.unread.append(Unread(number, tidy(line[:200]), "It is too long for a row."))
            continue
        try:
            header = _header(line, "".join(lines[number : number + 1]))
        except InputError as error:
            raise InputError(error.message, field=f"line {number}") from None
        if header:
            columns, separator, width, has_units = header
            skip = number + has_units
            continue
        cells = _cells(line, separator, width) if columns else []
        if cells and re.match(r"(?i)(?:sub-?|grand )?totals?\b", next(filter(None, cells), "")):
            continue
        figures = sum(bool(re.fullmatch(r'-?[\d.,]+ ?(?:ac|sf|min|cfs|")?', cell)) for cell in cells)
        if figures < 3 and (titled := _titled(tidy(line), storm)):
            storm = titled
        elif columns and (figures >= 2 or len(re.findall(r"\d[\d.,]*", line)) >= 4):
            try:
                # Where spaces part the cells, an empty one would move the rest under the wrong headings.
                last = (
                    width if separator.startswith(" ") else max(one.place for one in columns if one.kind in _INPUTS) + 1
                )
                if any(cells[width:]) or len(cells) < last:
                    raise InputError(f"It has {len(cells)} cells under {width} headings.")
                summary.rows += _rows(number, [*cells, *[""] * width], columns, storm)
            except InputError as error:
                summary.unread.append(Unread(number, tidy(line)[:200], error.message))
        elif len(re.findall(r"\d*\.\d+", line)) >= 2:
            summary.unread.append(Unread(number, tidy(line)[:200], "It is not a row under the table's headings."))
    if not columns:
        wanted = "Paste HydroCAD's listing of nodes, or a table with headings for area, CN, Tc and peak."
        raise InputError(f"No catchments were found. {wanted}")
    return summary


def _unwrapped(lines: list[str]) -> list[str]:
    """A spreadsheet puts quotes around a cell of several lines. Empty lines keep the later ones' numbers."""
    text = _WRAPPED_CELL.sub(lambda cell: cell[0].replace("\n", "\r"), "\n".join(lines))
    return [one for row in text.split("\n") for one in (row.replace("\r", " "), *[""] * row.count("\r"))]


def _titled(line: str, storm: Storm) -> Storm | None:
    """The storm that a line such as ``10-year storm, 5.0 in, Type III`` sets for the rows below it."""
    shape, years, rain = distribution_in(line), years_in(line), _INCHES.search(line)
    if rain and not (shape or years or re.search(r"(?i)\brain|precip|storm", line)):
        rain = None
    if not (shape or years or rain):
        return None
    found = Storm(f"{years}-year", storm.distribution) if years else replace(storm)
    found.distribution = shape[0] if shape else found.distribution
    found.rain_in = Printed.read(rain[1], least_places=1) if rain else found.rain_in
    return found


def _split(line: str, separator: str) -> list[str]:
    if separator.startswith(" "):
        return re.split(r"\s{2,}" if separator == "  " else r"\s+", line.strip())
    try:
        return [tidy(cell) for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])]
    except csv.Error:
        return []


def _cells(line: str, separator: str, width: int) -> list[str]:
    cells = _split(line, separator)
    if separator == "  " and len(cells) < width:
        cells = line.split()
    # Where only spaces part the cells, a name of several words is what is left before the figures.
    extra = len(cells) - width
    if (
        separator.startswith(" ")
        and extra > 0
        and not any(re.fullmatch(r"\d*\.\d+", one) for one in cells[1 : extra + 1])
    ):
        cells = [" ".join(cells[: extra + 1]), *cells[extra + 1 :]]
    return cells


def _header(line: str, below: str) -> tuple[list[_Column], str, int, bool] | None:
    """Its columns, separator and width, and whether the line below holds its units."""
    for separator in _SEPARATORS:
        cells = _HEADING_WORDS.findall(tidy(line)) if separator == " " else _split(line, separator)
        if not {_kind(cell) for cell in cells} >= _INPUTS or any(len(cell) > 60 for cell in cells):
            continue
        if separator == " " and sum(not _kind(cell) for cell in cells) > 3:
            continue  # A sentence that mentions all three.
        units = _split(below, separator)
        worded = any(units) and not any(re.fullmatch(r"[\d.,]+(?: ?(?:ac|sf|min|cfs))?", unit) for unit in units)
        has_units = worded and any(_unit(kind, unit) for kind in ("area", "tc", "peak") for unit in units)
        if has_units and separator.startswith(" "):
            cells = [" ".join([cell, *(one for one in units if _unit(_kind(cell), one))]) for cell in cells]
        elif has_units:
            cells = [f"{cell} {unit}".strip() for cell, unit in zip_longest(cells, units, fillvalue="")]
        return _columns(cells), separator, len(cells), has_units
    return None


def _kind(heading: str) -> str:
    words = heading.lower().replace("_", " ")
    return next((kind for kind, pattern in _KINDS.items() if re.search(pattern, words)), "")


def _unit(kind: str, text: str) -> float | None:
    words = re.sub(r"24[ -]?h\w*", "", tidy(text).lower().replace("_", " "))
    return next((times for unit, times in _UNITS.get(kind, {}).items() if re.search(rf"\b(?:{unit})\b", words)), None)


def _columns(cells: list[str]) -> list[_Column]:
    kinds = [_kind(cell) for cell in cells]
    first = next(place for place, cell in enumerate(cells) if cell)
    # "Drainage area" heads the names as often as it does the acres.
    named = kinds[first] == "area" and kinds.count("area") > 1 and not _unit("area", cells[first])
    if "id" not in kinds and (named or not kinds[first]):
        kinds[first] = "id"
    columns: dict[tuple[str, str | None], _Column] = {}
    for place, (cell, kind) in enumerate(zip(cells, kinds, strict=True)):
        if kind in _UNITS and _METRIC.search(tidy(cell).lower().replace("_", " ")):
            raise InputError(f"The column {quoted(cell)} is not in acres, square feet, inches or cfs.")
        numbered = re.match(r"(?i)q(\d{1,3})\b", cell)
        years = (years_in(cell) or (numbered and numbered[1])) if kind in ("rain", "peak", "volume", "runoff") else None
        other = columns.setdefault((kind, years), _Column(place, kind, cell, years))
        if other.place == place or kind in ("", "id"):
            continue
        if kind != "area" or len({_unit(kind, cell), _unit(kind, other.heading)} - {None}) < 2:
            both = f"{quoted(other.heading)} and {quoted(cell)}"
            raise InputError(f"Both {both} could be the {_LABELS.get(kind, kind)}. Keep only one.")
    return [column for column in columns.values() if column.kind]


def _rows(line: int, cells: list[str], columns: list[_Column], titled: Storm) -> list[Row]:
    """One for each storm that the table has a peak for."""
    rows = []
    for years in [one.years for one in columns if one.kind == "peak"] or [None]:
        own = {one.kind: one for one in sorted(columns, key=lambda one: bool(one.years)) if one.years in (None, years)}
        if not years:
            own = {one.kind: one for one in columns if [c.kind for c in columns].count(one.kind) == 1} | own
        text = {kind: cells[column.place] for kind, column in own.items()}
        figures = {kind: _figure(column, text[kind]) for kind, column in own.items() if kind in _UNITS}
        years = years or ("rain" in own and own["rain"].years) or None
        name = years or text.get("storm") or titled.name
        name += "-year" * name.isdigit()
        shape = distribution_in(f"type {text['distribution']}") if text.get("distribution") else None
        storm = Storm(name, shape[0] if shape else titled.distribution, figures.get("rain"))
        if text.get("distribution") and not shape:
            storm.obstacle = f"Outfall has no distribution {quoted(text['distribution'])}."
        if not storm.rain_in and "peak" in own and (headed := _INCHES.search(own["peak"].heading)):
            storm.rain_in = Printed.read(headed[1], least_places=1)
        if not storm.rain_in and (name == titled.name or (years_in(name) or name) == years_in(titled.name)):
            storm.rain_in = titled.rain_in
        row = Row(line, text.get("id", ""), storm=storm, area_acres=figures["area"], tc_min=figures["tc"])
        row.covers = ((1, figures["cn"]),) if figures["cn"] else ()
        row.peak_cfs, row.volume_acft, row.runoff_in = (figures.get(key) for key in ("peak", "volume", "runoff"))
        rows.append(row)
    return rows


def _figure(column: _Column, text: str) -> Printed | None:
    if re.fullmatch(r"(?i)[-–—]*|n/?a", text):
        return None
    kind, found = column.kind, _FIGURE.fullmatch(text)
    if not found or (found[2] and not _unit(kind, found[2])):
        raise InputError(f"Its {_LABELS.get(kind, kind)}, {quoted(text)}, is not a number above zero.")
    times = _unit(kind, found[2]) or _unit(kind, column.heading)
    if times is None and kind in ("area", "volume"):
        units = '"(ac)" or "(sf)"' if kind == "area" else '"(af)" or "(cf)"'
        raise InputError(f"The heading {quoted(column.heading)} gives no unit. Add {units} to it.")
    whole = kind == "cn" or times == _SQFT or (kind == "tc" and times != 60)
    return Printed.read(found[1], times or 1, least_places=0 if whole else 1 if kind in ("rain", "peak") else 2)
