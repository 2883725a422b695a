"""The figures of a model from a pasted table, all or none. A row's number is that of its line, as the user sees it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any

from outfall.hydrology.tables import SQFT_PER_ACRE
from outfall.readers.errors import InputError, quoted
from outfall.readers.numbers import read_float
from outfall.readers.pasted import cells_under, headings_in, split, unwrapped, without_footnotes
from outfall.readers.text import printable, tidy
from outfall.readers.units import ACRE_FEET, ACRES, CFS, CUBIC_FEET, FEET, HOURS, MINUTES, SQUARE_FEET

_CUYD = r"c ?y|cu(?:bic)? ?y(?:ar)?ds?|yd3"
_FOREIGN = re.compile(
    r"\b(?:m[23]?|sq ?m|met(?:er|re)s?|[mck]m2?|ha|hectares?|cms|l/s|lps|lit(?:er|re)s?|gpm|mgd|gal\w*|inch(?:es)?"
    r"|mi2?|miles?|yd2|sy|sec\w*|days?|1,?000s?|thousands?)\b"
)
_FIGURE = re.compile(r"([-+\u2212]?[\d.,]*\d\.?(?:[eE][-+]?\d+)?) ?([A-Za-z'][\w .^'-]*)?")
_OTHER_FIGURES = re.compile(r"\binc|imperv|pervious|%|percent|peak|wetted|\bwet\b")


@dataclass(frozen=True)
class Column:
    name: str
    headings: tuple[str, ...]
    """Patterns, the surest first."""
    units: Mapping[str, float] | None = field(default_factory=dict)
    """What a figure in each unit is multiplied by. A column of text has None."""
    optional: bool = False
    plain: float = 1
    """The multiplier where no unit is given."""


_ELEVATION = Column("elevation", (r"\belev|\bel\b|\bwsel?\b", r"stage|contour|depth|height"), {f"{FEET}|'": 1})
_VOLUME = (r"\bcum|total (?:stor|vol)", r"stor|\bvol")
STAGES = {
    "stage_area": (_ELEVATION, Column("area", ("area",), {SQUARE_FEET: 1, ACRES: SQFT_PER_ACRE})),
    "stage_volume": (_ELEVATION, Column("volume", _VOLUME, {CUBIC_FEET: 1, ACRE_FEET: SQFT_PER_ACRE, _CUYD: 27})),
    "rating": (
        _ELEVATION,
        Column("outflow", (r"total (?:\w*flow|disch|q\b)", r"outflow|disch|^q\b|^flow"), {CFS: 1}),
        Column("storage", _VOLUME, {ACRE_FEET: 1, CUBIC_FEET: 1 / SQFT_PER_ACRE, _CUYD: 27 / SQFT_PER_ACRE}),
    ),
}


def catchment_columns(in_sqft: bool) -> tuple[Column, ...]:
    """Areas come out in square feet, which loses no digit of either unit."""
    return (
        Column(
            "name",
            (r"\bid\b", r"\bname|label", r"^(?:sub ?)?(?:catch|basin|watershed|(?:drainage )?area$)\w*$|^node"),
            None,
        ),
        Column(
            "area",
            (r"\barea\b", "acres"),
            {SQUARE_FEET: 1, ACRES: SQFT_PER_ACRE},
            plain=1 if in_sqft else SQFT_PER_ACRE,
        ),
        Column("curve number", (r"\br?cn\b|curve n",)),
        Column("time of concentration", (r"\bt ?o?c\b|time of conc",), {MINUTES: 1, HOURS: 60}),
        Column("drains to", (r"\bto\b|outlet|downstream|design point",), None, optional=True),
    )


def read_rows(text: str, columns: tuple[Column, ...]) -> dict[int, list[Any]]:
    """By row number, the cells in the order and units of ``columns``. Raises :class:`InputError`."""
    lines = _lines(text)
    separator = _separator(list(lines.values()))
    rows = {number: split(line, separator) for number, line in lines.items()}
    if unsplit := next((number for number, cells in rows.items() if not cells), None):
        raise InputError(f"Row {unsplit} cannot be split into cells.")
    rows = {number: cells for number, cells in rows.items() if any(cells)}
    if not rows:
        return {}
    headings, places = _take_headings(rows, lines, separator, columns)
    if not headings:
        margin = min(next(place for place, cell in enumerate(cells) if cell) for cells in rows.values())
        places = [margin + place for place in range(len(columns))]
    width = len(headings) or places[-1] + 1
    times = [
        _heading_unit(column, headings[place]) if headings and place >= 0 else column.plain
        for column, place in zip(columns, places, strict=True)
    ]
    read = {}
    for number, cells in rows.items():
        if re.fullmatch(r"(?i)(?:sub-?|grand )?totals?:?", next(filter(None, cells))):
            continue
        if not headings and not any(_FIGURE.fullmatch(cell) for cell in cells):
            raise InputError(f"Row {number} is neither figures nor headings for {_names(columns)}.")
        if separator == " " and headings and len(cells) > width:
            joined = cells_under(headings, lines[number], separator)
            # A figure at the end of a name may as well be a cell too many.
            if joined == split(lines[number], "  ") or not any(re.search(r" [\d,]+(?!\S)", one) for one in joined):
                cells = joined
        # Where spaces part the cells, an empty one would move the rest under the wrong headings.
        if any(cells[width:]) or (separator == " " and headings and len(cells) < width - (places[-1] == width - 1)):
            wanted = f"{width} headings" if headings else f"only {_names(columns)}"
            advice = "" if headings else " Paste the headings too, or leave out the other columns."
            raise InputError(f"Row {number} has {len(cells)} cells, for {wanted}.{advice}")
        cells = [*cells, *[""] * (width + 1)]
        read[number] = [_cell(cells[at], one, by, number) for one, at, by in zip(columns, places, times, strict=True)]
    if not read:
        raise InputError("There are no rows under the headings.")
    return read


def _names(columns: tuple[Column, ...]) -> str:
    return f"{', '.join(one.name for one in columns[:-1])} and {columns[-1].name}"


def _lines(text: str) -> dict[int, str]:
    return {
        number: printable(line)
        for number, line in enumerate(unwrapped(text.splitlines()), 1)
        if re.search(r"\w", line) and not re.fullmatch(r"\W*sep=.", line)
    }


def _separator(lines: list[str]) -> str:
    """Judged by the later half, since a title may hold anything."""
    body = lines[len(lines) // 2 :]
    if marked := next((mark for mark in "\t|;" if 2 * sum(mark in line for line in body) > len(body)), None):
        return marked
    spaced = all(" " in tidy(line) and "," not in re.sub(r"(?<=\d),\d{3}\b", "", line) for line in body)
    return " " if spaced or not any("," in line for line in body) else ","


def _take_headings(
    rows: dict[int, list[str]], lines: dict[int, str], separator: str, columns: tuple[Column, ...]
) -> tuple[list[str], list[int]]:
    """The headings and each column's place among them. They leave ``rows``, with any title and row of units."""
    numbers, nearly = list(rows), ""
    for at, number in enumerate(numbers[:10]):
        cells = rows[number]
        if 2 * sum(bool(_FIGURE.fullmatch(cell)) for cell in cells) > len([cell for cell in cells if cell]):
            break
        headings = headings_in(lines[number], separator)
        places = _places(headings, columns)
        lacking = [one.name for one, place in zip(columns, places, strict=True) if place < 0 and not one.optional]
        if lacking:
            if len(lacking) == 1 and len(cells) > 1 and not any(map(_FIGURE.fullmatch, cells)):
                nearly = f"Row {number} has no heading for the {lacking[0]}."
            continue
        repeats = [cells]
        below = rows[numbers[at + 1]] if numbers[at + 1 :] else []
        if below and not any(_FIGURE.fullmatch(cell) for cell in below):
            units = headings_in(lines[numbers[at + 1]], separator)
            if separator == " " and len(units) != len(headings):
                raise InputError(f"Row {numbers[at + 1]} does not give one unit for each heading.")
            pairs = zip_longest(headings, units, fillvalue="")
            headings = [f"{name} ({unit.strip('()[]')})" if unit else name for name, unit in pairs]
            repeats.append(below)
        for other in numbers:
            if other < number or rows[other] in repeats:
                del rows[other]
        return headings, places
    if nearly:
        raise InputError(nearly)
    return [], []


def _words(text: str) -> str:
    return " ".join(re.sub(r"[_.-]", " ", text.lower()).replace("^", "").split())


def _places(headings: list[str], columns: tuple[Column, ...]) -> list[int]:
    """-1 for a column that has no heading."""
    free = {place: _words(one) for place, one in enumerate(headings) if not _OTHER_FIGURES.search(_words(one))}
    places = []
    for column in columns:
        # "Area" alone heads the names only where another heading is left for the acres.
        shared = column.units is None and sum("area" in one for one in free.values()) < 2
        open_to = {at: one for at, one in free.items() if not (shared and re.fullmatch(r"(?:drainage )?area", one))}
        matches = ([at for at, one in open_to.items() if re.search(pattern, one)] for pattern in column.headings)
        found = next(filter(None, matches), [-1])
        if len(found) > 1 and column.units is not None:
            units = {_unit(column, free[at]) for at in found} - {None}
            if len(units) < len(found):
                both = " and ".join(quoted(headings[at]) for at in found[:2])
                raise InputError(f"Both {both} could be the {column.name}. Keep only one.")
        places.append(found[0])
        free.pop(found[0], None)
    # Reports head their names in every way, but nearly always put them first.
    if columns[0].units is None and places[0] < 0 and 0 in free:
        places[0] = 0
    return places


def _unit(column: Column, words: str) -> float | None:
    return next((by for unit, by in (column.units or {}).items() if re.search(rf"\b(?:{unit})\b", words)), None)


def _heading_unit(column: Column, heading: str) -> float:
    words = _words(heading)
    times = _unit(column, words)
    stated = re.search(r"[(\[].*\w|, ?\w", words) and not re.search(r"navd|ngvd|msl", words)
    if column.units and (_FOREIGN.search(words) or (times is None and stated)):
        raise InputError(
            f"The unit of the column {quoted(heading)} cannot be used for {column.name}. Convert it first."
        )
    return times or column.plain


def _cell(text: str, column: Column, times: float, row: int) -> str | float:
    where = f"Row {row}, {column.name}:"
    if not text and not column.optional:
        raise InputError(f"{where} the cell is empty.")
    if column.units is None:
        return text
    text = without_footnotes(text)
    if (found := _FIGURE.fullmatch(text)) and found[2]:
        own = [by for unit, by in column.units.items() if re.fullmatch(unit, _words(found[2]))]
        text, times = (found[1], own[0]) if own else (text, times)
    try:
        figure = read_float(text)
    except InputError as error:
        raise InputError(f"{where} {error.message}") from None
    return figure if times == 1 else float(f"{figure * times:.10g}")
