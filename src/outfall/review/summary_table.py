"""A plain table of catchments, copied from a spreadsheet or a report."""

import re
from dataclasses import replace

from outfall.hydrology.storm_names import distribution_in, every_years_in, years_in
from outfall.readers.errors import InputError, quoted
from outfall.readers.pasted import cells_under, unwrapped, without_footnotes
from outfall.readers.text import tidy
from outfall.review.summary_headings import (
    INPUTS,
    LABELS,
    SQFT,
    UNITS,
    Column,
    Header,
    conditions_in,
    header_at,
    kind_of,
    unit_of,
)
from outfall.review.summary_rows import Printed, Row, Storm, Summary, Unread
from outfall.review.summary_turned import turned

_FIGURE = re.compile(r'([\d.,]+(?:[eE][+-]?\d+)?) ?(.*?)"?')
_LONGEST_LINE = 2000
_MOST_LINES = 10_000
_INCHES = re.compile(r'(?<![\d.,])(\d{1,2}(?:\.\d{1,4})?) ?(?:"|”|in\b|inch)')
_NUMBER = re.compile(r'-?[\d.,]+ ?(?:ac|sf|min|cfs|")?')
_TOTAL = re.compile(r"(?i)\W*(?:sub-?|grand )?totals?\b")
_LEAST_CN = 25
_RETYPE = "Put it in a spreadsheet, with one row of headings and a row for each catchment, and copy that."


def read_table(lines: list[str]) -> Summary:
    if sum(map(bool, lines)) > _MOST_LINES:
        raise InputError("This is too long for a table. Paste only the table, or check it in parts.")
    summary, storm, lines = Summary(), Storm(), turned([without_footnotes(line) for line in unwrapped(lines)])
    rains: dict[str, Printed] = {}
    header: Header | None = None
    condition, skip, listed = "", 0, False
    for number, line in enumerate(lines, 1):
        if number <= skip or not re.search(r"\w", line):
            continue
        if len(line) > _LONGEST_LINE:
            summary.unread.append(Unread(number, tidy(line[:200]), "It is too long for a row."))
            continue
        try:
            if found := header_at(lines, number - 1):
                header, skip, listed = found, number - 1 + found.lines, False
                _gather(lines, skip, header)
                continue
        except InputError as error:
            raise InputError(error.message, field=f"line {number}") from None
        cells = cells_under(header.cells, line, header.separator) if header else []
        if cells and _TOTAL.match(next(filter(None, cells), "")):
            continue
        figures = sum(bool(_NUMBER.fullmatch(cell)) for cell in cells)
        if figures < 2 and len(named := conditions_in(line)) == 1 and len(line.split()) < 12:
            condition = named[0]
        if figures < 3 and (titled := _titled(tidy(line), storm, rains)):
            # A list of storms and their depths does not say which one the rows are for.
            depth = bool(years_in(line) and _INCHES.search(line))
            storm, listed = Storm(distribution=titled.distribution) if listed and depth else titled, depth
        elif header and (figures >= 2 or len(re.findall(r"\d[\d.,]*", line)) >= 4):
            listed = False
            try:
                _check_places(cells, header)
                for side, columns in header.groups:
                    rows = _rows(number, [*cells, *[""] * len(header.cells)], columns, storm, rains)
                    summary.rows += [replace(row, name=side or condition) for row in rows]
            except InputError as error:
                summary.unread.append(Unread(number, tidy(line)[:200], error.message))
        elif len(re.findall(r"\d*\.\d+", line)) >= 2 or (header and re.fullmatch(r"\s*[\d,]*\.\d+\s*", line)):
            summary.unread.append(Unread(number, tidy(line)[:200], "It is not a row under the table's headings."))
    if not header:
        raise InputError(f"No catchments were found. {_advice(lines)}")
    return summary


def _advice(lines: list[str]) -> str:
    words = set(re.findall(r"\w+", " ".join(lines).lower()))
    kinds = set(map(kind_of, words))
    if "area" in kinds and ("cn" in kinds or "curve" in words) and ("tc" in kinds or "concentration" in words):
        return f"The headings could not be matched to the figures. {_RETYPE}"
    if "peak" in kinds:
        return "Peaks alone cannot be recomputed. Paste HydroCAD's listing, or a table with each area, CN and Tc too."
    return "Paste HydroCAD's listing of nodes, or a table with headings for area, CN, Tc and peak."


def _gather(lines: list[str], start: int, header: Header) -> None:
    """Joins the rows of a table copied a cell to a line, unless any is uneven: cells then come out of order."""
    rows: list[list[int]] = []
    for place in range(start, len(lines)):
        if not (cell := lines[place].strip()):
            continue
        if _NUMBER.fullmatch(cell) and rows:
            rows[-1].append(place)
        elif _TOTAL.match(cell) or (rows and len(rows[-1]) == 1):
            break
        else:
            rows.append([place])
    rows = rows[:-1] if rows and len(rows[-1]) == 1 else rows
    if {len(row) for row in rows} != {len(header.cells)}:
        if any(len(row) > 2 for row in rows):
            raise InputError(f"The table was copied a cell to a line, and its rows are uneven. {_RETYPE}")
        return
    for first, *rest in rows:
        gap = "  " if header.separator == " " else header.separator
        lines[first] = gap.join(lines[place].strip() for place in (first, *rest))
        for place in rest:
            lines[place] = ""
    if total := next((place for place in range(rows[-1][-1], len(lines)) if lines[place].strip()), None):
        for place in range(total + 1, len(lines)) if _TOTAL.match(lines[total]) else ():
            if lines[place].strip() and not _NUMBER.fullmatch(lines[place].strip()):
                break
            lines[place] = ""


def _titled(line: str, storm: Storm, rains: dict[str, Printed]) -> Storm | None:
    """The storm that a line such as ``10-year storm, 5.0 in, Type III`` sets for the rows below it."""
    shape, years, depths = distribution_in(line), every_years_in(line), list(_INCHES.finditer(line))
    if not (shape or years or (depths and re.search(r"(?i)\brain|precip|storm", line))):
        return None
    inches = [Printed.read(one[1], least_places=1) for one in depths]
    if len(years) == len(inches):
        rains.update(zip(years, inches, strict=True))
    distribution = shape[0] if shape else storm.distribution
    if len(years) > 1 or len(inches) > 1:
        return Storm(distribution=distribution)
    found = Storm(f"{years[0]}-year") if years else storm
    return replace(found, distribution=distribution, rain_in=inches[0] if inches else found.rain_in)


def _check_places(cells: list[str], header: Header) -> None:
    """Where spaces part the cells, an empty one would move the rest under the wrong headings."""
    width, spaced = len(header.cells), header.separator.startswith(" ")
    columns = [column for _, group in header.groups for column in group]
    last = width if spaced else max(one.place for one in columns if one.kind in INPUTS) + 1
    if any(cells[width:]) or len(cells) < last:
        raise InputError(f"It has {len(cells)} cells under {width} headings.")
    if spaced and re.fullmatch(r"\D+\t\d{1,2}\t\d*[.,][\d.,]+", "\t".join(cells[:3])):
        raise InputError(f"The {cells[1]} may be part of its name, with a cell left empty. {_RETYPE}")
    for text in (cells[one.place] for one in columns if spaced and one.kind == "cn"):
        if re.fullmatch(r"\d+(?:\.\d+)?", text) and not _LEAST_CN <= float(text) <= 100:
            raise InputError(f"Its cells seem out of place: {text} falls under the curve number.")


def _rows(line: int, cells: list[str], columns: list[Column], titled: Storm, rains: dict[str, Printed]) -> list[Row]:
    """One for each storm that the table has a peak for."""
    rows = []
    for years in [one.years for one in columns if one.kind == "peak"] or [None]:
        own = {one.kind: one for one in sorted(columns, key=lambda one: bool(one.years)) if one.years in (None, years)}
        if not years:
            own = {one.kind: one for one in columns if [c.kind for c in columns].count(one.kind) == 1} | own
        text = {kind: cells[column.place] for kind, column in own.items()}
        figures = {kind: _figure(column, text[kind]) for kind, column in own.items() if kind in UNITS}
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
        storm.rain_in = storm.rain_in or rains.get(years_in(name) or "")
        row = Row(line, text.get("id", ""), storm=storm, area_acres=figures["area"], tc_min=figures["tc"])
        row.covers = ((1, figures["cn"]),) if figures["cn"] else ()
        row.peak_cfs, row.volume_acft, row.runoff_in = (figures.get(key) for key in ("peak", "volume", "runoff"))
        rows.append(row)
    return rows


def _figure(column: Column, text: str) -> Printed | None:
    if re.fullmatch(r"(?i)[-–—]*|n/?a", text):
        return None
    kind, found = column.kind, _FIGURE.fullmatch(text)
    if not found or (found[2] and not unit_of(kind, found[2])):
        raise InputError(f"Its {LABELS.get(kind, kind)}, {quoted(text)}, is not a number above zero.")
    times = unit_of(kind, found[2]) or unit_of(kind, column.heading)
    if times is None and kind in ("area", "volume"):
        units = '"(ac)" or "(sf)"' if kind == "area" else '"(af)" or "(cf)"'
        raise InputError(f"The heading {quoted(column.heading)} gives no unit. Add {units} to it.")
    whole = kind == "cn" or times == SQFT or (kind == "tc" and times != 60)
    return Printed.read(found[1], times or 1, least_places=0 if whole else 1 if kind in ("rain", "peak") else 2)
