"""The tables of treatment, each figure with its source and status, and a town's replacements for them."""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import NamedTuple

from outfall.hydrology.treatment.sheets import LAYOUTS, Key, Point, key_name, read_sheet
from outfall.readers.errors import InputError
from outfall.readers.text import tidy

STATUSES = ("unverified", "second-hand", "checked", "verified")
"""Weakest first. Only a town marks a figure verified."""
POLLUTANTS = {"tp": "phosphorus", "tn": "nitrogen", "tss": "total suspended solids"}
WHOLE_CURVES = "A curve in the file replaces the whole curve. If that was not meant, give it again with every row."
_SOILS = (*"abcd", "c/d")
_ALONG = {
    "performance_curves": "a depth of {} in",
    "porous_pavement": "a filter course of {} in",
    "impervious_disconnection": "a ratio of {}",
    "pervious_runoff_depth": "rain of {} in",
}


class Source(NamedTuple):
    table: str
    label: str
    source: str
    status: str


@dataclass(frozen=True)
class Curve:
    """The figures of one table that share a key. A table of single figures has one point to a curve."""

    table: str
    key: Key
    points: tuple[Point, ...]

    @property
    def status(self) -> str:
        return min((one.status for one in self.points), key=STATUSES.index)

    @property
    def unverified(self) -> bool:
        return self.status == "unverified"

    @property
    def value(self) -> float:
        return self.points[0].y

    @property
    def source(self) -> Source:
        label = ", ".join([LABELS[self.table], *(POLLUTANTS[one] for one in self.key if one in POLLUTANTS)])
        return Source(self.table, label, "; ".join(dict.fromkeys(one.source for one in self.points)), self.status)

    def around(self, x: float) -> tuple[Point, Point]:
        """The points on each side of ``x``, taking the curve from zero and holding it flat past its end."""
        points = (Point(0, 0, "", ""), *self.points)
        if exact := [one for one in points if abs(one.x - x) < 1e-9]:
            return exact[-1], exact[-1]
        return next((pair for pair in pairwise(points) if x < pair[1].x), (points[-1], points[-1]))

    def at(self, x: float) -> float:
        low, high = self.around(x)
        return low.y if low is high else low.y + (high.y - low.y) * (x - low.x) / (high.x - low.x)


@dataclass(frozen=True)
class Tables:
    curves: Mapping[tuple[str, Key], Curve]

    @staticmethod
    @cache
    def shipped() -> "Tables":
        curves = {}
        for about in shipped_rows("sources"):
            table, groups = read_sheet(_shipped_text(about["table"]))
            for key, points in groups.items():
                curves[table, key] = Curve(table, key, tuple(one._replace(source=about["source"]) for one in points))
        return Tables(curves)

    def curve(self, table: str, *key: str | float) -> Curve:
        return self.curves[table, key]

    def of(self, table: str) -> list[Curve]:
        return [one for one in self.curves.values() if one.table == table]

    def names(self, table: str) -> list[str]:
        """What its first column holds."""
        return list(dict.fromkeys(str(one.key[0]) for one in self.of(table)))

    def rates(self, bmp: str) -> list[float]:
        """The infiltration rates for which a practice has curves, slowest first."""
        keys = (one.key for one in self.of("performance_curves"))
        return sorted({key[1] for key in keys if key[0] == bmp and not isinstance(key[1], str)})

    def sources(self) -> list[Source]:
        return list(dict.fromkeys(one.source for one in self.curves.values()))

    def replaced(self, data: str | bytes, verified: str | None = None) -> "Tables":
        """With the curves that a CSV file holds in place of these. Its headings tell which table it is.

        ``verified`` names the document that every figure in the file was checked against. Raises :class:`InputError`.
        """
        if verified is not None and not tidy(verified):
            raise InputError("Name the document that the figures were checked against.", field="verified")
        table, groups = read_sheet(data, {name: [one.key for one in self.of(name)] for name in LAYOUTS})
        curves = dict(self.curves)
        for key, points in groups.items():
            before = curves[table, key].points if (table, key) in curves else ()
            if len(points) < min(2, len(before)):
                raise InputError(
                    "This curve has one row. Give all its rows, since it replaces ours.", field=key_name(key)
                )
            curves[table, key] = Curve(table, key, tuple(_standing(points, before, verified)))
        for key in groups if table == "performance_curves" else ():
            if lacking := [one.upper() for one in POLLUTANTS if (table, (*key[:2], one)) not in curves]:
                raise InputError(
                    f"A new infiltration rate needs a curve for {lacking[0]} too.", field=key_name(key[:2])
                )
        return Tables(curves)

    def text(self, table: str, only: Iterable[Curve] | None = None) -> str:
        """A table as CSV, to be edited or kept, and read again by :meth:`replaced`."""
        layout, out = LAYOUTS[table], io.StringIO()
        writer = csv.writer(out, lineterminator="\n")
        writer.writerow([*layout.columns, "status", "source"])
        for curve in self.of(table) if only is None else only:
            key = [one.upper() if one in (*POLLUTANTS, *_SOILS) else one for one in map(str, curve.key)]
            for one in curve.points:
                figures = [f"{figure:.12g}" for figure in ([one.x, one.y] if layout.x else [one.y])]
                # The space keeps a spreadsheet from taking someone's words for a formula.
                writer.writerow([*key, *figures, one.status, " " * (one.source[0] in "=+-@") + one.source])
        return out.getvalue()


def rows_lost(before: Tables, after: Tables) -> list[str]:
    """A sentence for each curve that its replacement left without some of its rows."""
    lost = []
    for key, old in before.curves.items():
        kept = {one.x for one in after.curves[key].points}
        if gone := [f"{one.x:g}" for one in old.points if one.x not in kept]:
            rows = f"{'rows' if gone[1:] else 'row'} for {_ALONG[old.table].format(', '.join(gone))}"
            name = (f"{one:g} in/hr" if not isinstance(one, str) else _called(one) for one in old.key if one != "")
            lost.append(f"The curve for {', '.join(name)} has lost its {rows}.")
    return lost


def _called(name: str) -> str:
    return POLLUTANTS.get(name) or (f"soil group {name.upper()}" if name in _SOILS else name.replace("_", " "))


def _standing(points: Iterable[Point], before: Iterable[Point], verified: str | None) -> Iterator[Point]:
    """A figure that was changed loses the status of the one it replaces, whatever its row still says."""
    same = {one[:2]: one for one in before}
    stale = {one.source for one in same.values() if one.status == "verified"}
    for one in points:
        if verified:
            yield one._replace(status="verified", source=tidy(verified))
        elif one.status == "verified" and (one[:2] in same or one.source not in stale):
            yield one._replace(source=one.source or "The town's table")
        elif (old := same.get(one[:2])) and not (old.status == "verified" and one.status == "unverified"):
            yield old
        else:
            yield one._replace(status="unverified", source="The town's table")


def _shipped_text(name: str) -> str:
    return files(__package__).joinpath("data", f"{name}.csv").read_text("utf-8")


def shipped_rows(name: str) -> list[dict[str, str]]:
    return list(csv.DictReader(_shipped_text(name).splitlines()))


LABELS = {row["table"]: row["label"] for row in shipped_rows("sources")}
