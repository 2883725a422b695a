"""A laboratory's results: a column a parameter, or a row a result."""

import re
from collections import defaultdict
from functools import cache, partial
from statistics import median
from typing import Any

from outfall.law import words
from outfall.ms4.parameters import PARAMETERS
from outfall.readers.censored import read_censored
from outfall.readers.errors import quoted
from outfall.readers.table import Table
from outfall.web.imports.analytes import conversion, is_measured, parameter_called, split_unit
from outfall.web.imports.cells import Cells
from outfall.web.imports.incoming import AS_WRITTEN, Incoming
from outfall.web.imports.kinds import squashed

Reading = tuple[str, float | None]
WARMEST_C = 40
TURN = "Which sample of the day"
"""Heads a column of an export that tells apart samples which nothing else does."""
_NO_RESULT = re.compile(r"-9{2,}(\.0*)?|ns|nm|nt|not (sampled|measured|tested|analy[sz]ed)", re.I)
_BELOW = re.compile(r"<=?|uj?|nd|bdl|brl|lt|less than|non-? ?detect|not detected.*|.*below .{0,60}limit", re.I)
_ABOVE = re.compile(r">=?|gt|greater than|more than|.*above .{0,60}limit", re.I)


def is_long(headings: dict[str, str]) -> bool:
    return "parameter" in headings and "value" in headings


def guess_parameters(table: Table, taken: set[str]) -> dict[str, str]:
    """The column of each parameter. One that Outfall does not know goes by its own name."""
    found: dict[str, str] = {}
    for heading in table.columns:
        name, unit = split_unit(heading)
        if heading not in taken and not heading.endswith(AS_WRITTEN):
            key = parameter_called(name)
            if key and key not in found:
                found[key] = heading
            elif not key and is_measured(name, unit):
                found.setdefault(name, heading)
    return found


class Results:
    """Reads each row's results into ``values["results"]``."""

    def __init__(self, cells: Cells) -> None:
        self.cells, self.incoming = cells, cells.incoming
        self.results: list[dict[str, list[Any]]] = [{} for _ in cells.table.rows]
        self.incoming.values["results"] = self.results
        self.assumed: dict[str, None] = {}
        self.unconverted: dict[str, None] = {}
        self.conversion = cache(conversion)

    def read(self, parameters: dict[str, str]) -> None:
        if is_long(self.incoming.headings):
            self._long()
        for name, heading in parameters.items():
            self._wide(name, heading)
        if self.assumed:
            self.incoming.warnings.append(f"With no unit given, these are assumed: {words.listing(self.assumed)}.")
        if self.unconverted:
            self.incoming.warnings.append(
                f"These are kept in their own unit, and compared with no threshold: {words.listing(self.unconverted)}."
            )

    def _long(self) -> None:
        cells = self.cells
        names, units, marks = cells.text("parameter"), cells.text("unit"), cells.text("qualifier")
        known = {name: (parameter_called(split_unit(name)[0]), split_unit(name)[1]) for name in set(names)}
        for index, reading in enumerate(self._readings(self.incoming.headings["value"], marks)):
            if reading and names[index]:
                key, unit = known[names[index]]
                self._add(index, key, names[index], reading, units[index] or unit)
            elif reading:
                self.incoming.reject(index, "It has a result, but does not say of what.")
        if others := [
            i for i, mark in enumerate(marks) if mark and not (_BELOW.fullmatch(mark) or _ABOVE.fullmatch(mark))
        ]:
            heading = self.incoming.headings["qualifier"]
            cells.set_aside(heading, marks, others, lambda at: f"{quoted(marks[at])} does not change the result.")

    def _wide(self, name: str, heading: str) -> None:
        label, unit = split_unit(heading)
        key = name if name in PARAMETERS else None
        readings = self._readings(heading, self._beside(label, "qualifier|qual|flag|q"))
        units = self._beside(label, "units?") if not unit else [""] * len(readings)
        values = [reading[1] for reading in readings if reading and reading[1] is not None]
        if key == "temperature" and not unit and not any(units) and values and median(values) > WARMEST_C:
            unit = "°F"
            self.assumed[f"{PARAMETERS[key].label} in °F"] = None
        for index, reading in enumerate(readings):
            if reading:
                self._add(index, key, label, reading, unit or units[index])

    def _beside(self, label: str, endings: str) -> list[str]:
        """The cells of a column such as ``Ammonia units``."""
        for heading in self.cells.table.columns:
            if re.fullmatch(f"{re.escape(squashed(label))}({endings})", squashed(heading)):
                return self.cells.of(heading)
        return [""] * len(self.results)

    def _readings(self, heading: str, marks: list[str]) -> list[Reading | None]:
        readings = self.cells.read(heading, partial(self._reading, heading))
        for index, mark in enumerate(marks):
            qualifier, value = readings[index] or ("", None)
            if mark == "ND" and self.cells.exported:  # Its limit was written as <10, so that nobody takes it for 10.
                qualifier = "" if qualifier == "<" else qualifier
            if mark and not qualifier and _BELOW.fullmatch(mark):
                readings[index] = ("<" if value else "ND", value or None) if mark != "ND" else ("ND", value)
            elif mark and not qualifier and _ABOVE.fullmatch(mark):
                readings[index] = (">", value)
        return readings

    def _reading(self, heading: str, cell: str) -> Reading | None:
        if _NO_RESULT.fullmatch(cell):
            return None
        return read_censored(self.cells.plain(heading, cell))

    def _add(self, index: int, key: str | None, name: str, reading: Reading, unit: str) -> None:
        qualifier, value = reading
        if key and (convert := self.conversion(key, unit)):
            own = PARAMETERS[key]
            if not unit and own.unit and value is not None:
                self.assumed[f"{own.label} in {own.unit}".replace("in per", "per")] = None
            self.results[index][key] = [qualifier, None if value is None else round(convert(value), 9), own.unit]
            return
        if key:
            name = name if name.endswith(f"({unit})") else f"{name} ({unit})"
            self.unconverted[name[:200]] = None
        self.results[index][name[:200]] = [qualifier, value, unit[:50]]


def gather(incoming: Incoming) -> None:
    """Makes one record of the rows of each sample. A parameter that comes again starts a replicate."""
    results = incoming.values["results"]
    marks = [incoming.values[name] for name in ("code", "site", "taken_on", "taken_at") if name in incoming.values]
    marks += [incoming.extra.pop(TURN)] if TURN in incoming.extra else []
    samples: dict[tuple[Any, ...], list[list[int]]] = defaultdict(list)
    seen: dict[tuple[Any, ...], int] = defaultdict(int)
    for index, mark in enumerate(zip(*marks, strict=True)):
        turn = seen[*mark, *results[index]] if results[index] else 0
        seen[*mark, *results[index]] += 1
        if turn == len(samples[mark]):
            samples[mark].append([])
        samples[mark][turn].append(index)
    groups = sorted(group for replicates in samples.values() for group in replicates)
    names = [next(iter(one), "") for one in results]
    names = [PARAMETERS[name].label if name in PARAMETERS else name for name in names]
    for cells in [*incoming.extra.values(), incoming.values.get("notes", [])]:
        for group in groups if cells else ():
            if len({cells[index] for index in group}) > 1:
                said = (f"{names[index]}: {cells[index]}".removeprefix(": ") for index in group if cells[index])
                cells[group[0]] = "; ".join(sorted(said))
    for group in groups:
        results[group[0]] = {name: result for index in group for name, result in results[index].items()}
    incoming.keep([group[0] for group in groups])
    incoming.spans = list(map(len, groups))
