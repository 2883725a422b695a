"""A made-up town's streets: straight lines on a grid, which a smooth warp bends. The brook runs along row 0."""

from dataclasses import dataclass
from math import cos, radians, sin
from random import Random

from outfall.readers.geography import METERS_PER_DEGREE, Area
from outfall.readers.parts import Part

Cell = tuple[int, int]
"""A column and a row of the grid."""


class Site(Part):
    kind: str
    name: str
    type: str
    at: str


class Plan(Part):
    at: str
    do: str
    block_m: float
    brook_ft: float
    waters: dict[str, int]
    streets: dict[str, tuple[Cell, Cell]]
    business: dict[str, str]
    gap: Cell
    backward: Cell
    loop: tuple[Cell, Cell]
    places: dict[str, tuple[float, float]]
    sites: tuple[Site, ...]


@dataclass(frozen=True)
class Street:
    name: str
    cells: list[Cell]

    @classmethod
    def between(cls, name: str, first: Cell, last: Cell) -> "Street":
        columns, rows = range(first[0], last[0] + 1), range(first[1], last[1] + 1)
        return cls(name, [(column, row) for column in columns for row in rows])

    def beside(self, along: float, aside: float) -> tuple[float, float]:
        """A place on the grid, so far along the street and so far to its side."""
        column, row = self.cells[0]
        return (column + along, row + aside) if self.cells[1][1] == row else (column + aside, row + along)


class Ground:
    def __init__(self, area: Area, block_m: float, streets: list[Street], random: Random) -> None:
        self.area, self.block_m = area, block_m
        self.middle = max(street.cells[-1][0] for street in streets) / 2
        self.phases = [random.uniform(0, 6) for _ in range(4)]

    def spot(self, column: float, row: float) -> tuple[float, float]:
        a, b, c, d = self.phases
        east = column - self.middle + 0.8 * sin(row / 2.6 + a + column / 14) + 0.2 * sin(row / 1.3 + b)
        north = row + 1.3 * sin(column / 4.2 + c) + 0.3 * sin(column / 1.7 + d + row / 7)
        degrees = self.block_m / METERS_PER_DEGREE
        lon = self.area.lon + east * degrees / cos(radians(self.area.lat))
        return round(lon, 7), round(self.area.lat + north * degrees, 7)
