"""The headings of a table of catchments, which a PDF may give over several lines."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import zip_longest

from outfall.hydrology.storm_names import years_in
from outfall.hydrology.tables import SQFT_PER_ACRE
from outfall.readers.errors import InputError, quoted
from outfall.readers.pasted import headings_in, split
from outfall.readers.text import tidy
from outfall.readers.units import ACRE_FEET, ACRES, CFS, CUBIC_FEET, HOURS, INCHES, MINUTES, SQUARE_FEET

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
INPUTS = {"area", "cn", "tc"}
SQFT = 1 / SQFT_PER_ACRE
UNITS = {
    "area": {ACRES: 1.0, SQUARE_FEET: SQFT, r"sq\.? ?mi(?:les?)?|mi\^?2": 640.0},
    "tc": {MINUTES: 1.0, HOURS: 60.0},
    "rain": {INCHES: 1.0},
    "runoff": {INCHES: 1.0},
    "peak": {CFS: 1.0},
    "volume": {ACRE_FEET: 1.0, CUBIC_FEET: SQFT},
    "cn": {},
}
_METRIC = re.compile(r"\b(?:ha|hectares?|mm|cm|cms|m\^?[23]|km\^?2|l/s|gpm)\b")
LABELS = {"tc": "Tc", "cn": "curve number", "runoff": "runoff depth", "id": "name"}
# Tabs and the like, then columns set apart by spaces, and last a table from a PDF with one space between cells.
_SEPARATORS = ("\t", "|", ";", ",", "  ", " ")
_STORM = r"\d{1,3}[ -]?y(?:ea)?r\.?"
_CONDITION = r"\b(?:existing|proposed|(?:pre|post)(?:[ -]?(?:dev|con)\w*)?)\b"
_MOST_LINES = 60
_MOST_WORDS = 60


@dataclass(frozen=True)
class Column:
    place: int
    kind: str
    heading: str
    years: str | None


@dataclass(frozen=True)
class Header:
    groups: list[tuple[str, list[Column]]]
    """The columns of each condition, where two stand side by side."""
    separator: str
    cells: list[str]
    lines: int


def conditions_in(text: str) -> list[str]:
    """``existing``, ``post-development`` and the like, each once."""
    return list(dict.fromkeys(re.findall(_CONDITION, text.lower())))


def header_at(lines: list[str], start: int) -> Header | None:
    above = " ".join(lines[max(start - 2, 0) : start])
    block = []
    for line in lines[start : start + _MOST_LINES]:
        if len(line) > 300 or _holds_cells(line):
            break
        block.append(line)
    below = "".join(lines[start + 1 : start + 2])
    found = _on_one_line(lines[start], below)
    # Headings that follow on later lines would be lost to the first line read alone.
    # They end at the first figures, or before the name or label that leads those.
    ends = [count for count, line in enumerate(block, 1) if line.strip() and count > (found[2] if found else 1)]
    likely = len(block) < _MOST_LINES and len(" ".join(block).split()) <= _MOST_WORDS
    for count in ends[:-4:-1] if likely else ():
        if "".join(block[count:]).lstrip().startswith("("):
            break  # A unit would be lost.
        if cells := _wrapped([line for line in block[:count] if line.strip()]):
            return Header(_groups(cells, above), " ", cells, count)
    return Header(_groups(found[0], above), found[1], found[0], found[2]) if found else None


@lru_cache(maxsize=2 * _MOST_LINES)
def _holds_cells(line: str) -> bool:
    return bool(re.search(r"[\t|;]|\d\.\d|(?<!\S)[\d,]+(?!\S)(?! y)", line))


def _wrapped(block: list[str]) -> list[str]:
    """Empty unless the lines come to a name and then known headings, each with a unit of its own kind."""
    storms: list[str] = []
    while block and re.fullmatch(rf"(?i)(?:\s*{_STORM})+\s*", block[-1]):
        storms[:0] = re.findall(_STORM, block.pop(), re.I)
    placed = any("  " in line.strip() for line in block)
    cells = headings_in(" ".join(_by_position(block) if placed else block), " ")
    if storms:
        peaks = [cell for cell in cells if kind_of(cell) in ("peak", "volume", "runoff", "rain")]
        if len(peaks) != 1 or peaks[0] not in (cells[0], cells[-1]):
            return []
        cells = [cell for cell in cells if cell != peaks[0]] + [f"{storm} {peaks[0]}" for storm in storms]
    if not {kind_of(cell) for cell in cells[1:]} >= INPUTS or kind_of(cells[0]) not in ("", "id", "area"):
        return []
    for cell in cells[1:]:
        kind, unit = kind_of(cell), "".join(re.findall(r"[(\[].*", cell))
        known = kind or re.search(rf"{_KINDS['']}|descr", cell.lower())
        if not known or cell == unit or (kind and unit and not unit_of(kind, unit)):
            return []
    return [] if conditions_in(cells[0]) or cells[0].startswith("(") else cells


def _by_position(block: list[str]) -> list[str]:
    """Words that stand above one another are one heading."""
    stacks: list[list[tuple[int, int, str]]] = []
    right = 0
    words = [(one.span(), row, one[0]) for row, line in enumerate(block) for one in re.finditer(r"\S+", line)]
    for (left, end), row, word in sorted(words):
        if left >= right:
            stacks.append([])
        stacks[-1].append((row, left, word))
        right = max(right, end)
    return [word for stack in stacks for *_, word in sorted(stack)]


def _groups(cells: list[str], above: str) -> list[tuple[str, list[Column]]]:
    kinds = [kind_of(cell) for cell in cells]
    for names in (1, 2):
        half = (len(cells) + names) // 2
        if kinds[names:half] == kinds[half:] and set(kinds[half:]) >= INPUTS:
            both = next((one for one in map(conditions_in, (" ".join(cells), above)) if len(one) == 2), None)
            sides = (cells[:half], [*cells[:names], *[""] * (half - names), *cells[half:]])
            return list(zip(both or ("left", "right"), map(_columns, sides), strict=True))
    return [("", _columns(cells))]


def _on_one_line(line: str, below: str) -> tuple[list[str], str, int] | None:
    """Its cells and separator, and 2 where the line below holds its units or storms."""
    for separator in _SEPARATORS:
        cells = headings_in(line, separator)
        if not {kind_of(cell) for cell in cells} >= INPUTS or any(len(cell) > 60 for cell in cells):
            continue
        if separator == " " and sum(not kind_of(cell) for cell in cells) > 3:
            continue  # A sentence that mentions all three.
        units = split(below, separator)
        worded = any(units) and not any(re.fullmatch(r"[\d.,]+(?: ?(?:ac|sf|min|cfs))?", unit) for unit in units)
        has_units = worded and any(unit_of(kind, unit) for kind in ("area", "tc", "peak") for unit in units)
        if worded and not separator.startswith(" ") and sum(bool(years_in(unit)) for unit in units) > 1:
            has_units, cells = True, [*cells, *[""] * (len(units) - len(cells))]
            for place in range(1, len(units)):  # A merged heading stands only in the first of its cells.
                cells[place] = cells[place] or (cells[place - 1] if years_in(units[place]) else "")
        if has_units and separator.startswith(" "):
            cells = [" ".join([cell, *(one for one in units if unit_of(kind_of(cell), one))]) for cell in cells]
        elif has_units:
            cells = [f"{cell} {unit}".strip() for cell, unit in zip_longest(cells, units, fillvalue="")]
        return cells, separator, 1 + has_units
    return None


@lru_cache(maxsize=1024)
def kind_of(heading: str) -> str:
    words = heading.lower().replace("_", " ")
    return next((kind for kind, pattern in _KINDS.items() if re.search(pattern, words)), "")


def unit_of(kind: str, text: str) -> float | None:
    words = re.sub(r"24[ -]?h\w*", "", tidy(text).lower().replace("_", " "))
    return next((times for unit, times in UNITS.get(kind, {}).items() if re.search(rf"\b(?:{unit})\b", words)), None)


def _columns(cells: list[str]) -> list[Column]:
    kinds = [kind_of(cell) for cell in cells]
    first = next(place for place, cell in enumerate(cells) if cell)
    # "Drainage area" heads the names as often as it does the acres.
    named = kinds[first] == "area" and kinds.count("area") > 1 and not unit_of("area", cells[first])
    if "id" not in kinds and (named or not kinds[first]):
        kinds[first] = "id"
    columns: dict[tuple[str, str | None], Column] = {}
    for place, (cell, kind) in enumerate(zip(cells, kinds, strict=True)):
        if kind in UNITS and _METRIC.search(tidy(cell).lower().replace("_", " ")):
            raise InputError(f"The column {quoted(cell)} is not in acres, square feet, inches or cfs.")
        numbered = re.match(r"(?i)q(\d{1,3})\b", cell)
        years = (years_in(cell) or (numbered and numbered[1])) if kind in ("rain", "peak", "volume", "runoff") else None
        other = columns.setdefault((kind, years), Column(place, kind, cell, years))
        if other.place == place or kind in ("", "id"):
            continue
        if kind != "area" or len({unit_of(kind, cell), unit_of(kind, other.heading)} - {None}) < 2:
            both = f"{quoted(other.heading)} and {quoted(cell)}"
            raise InputError(f"Both {both} could be the {LABELS.get(kind, kind)}. Keep only one.")
    return [column for column in columns.values() if column.kind]
