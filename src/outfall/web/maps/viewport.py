"""The part of the earth that a browser is showing, and rows packed to be drawn in it."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import cos, floor, radians
from typing import Any, Self

import numpy as np
import shapely
from django.db import connection
from django.db.models import Count, F, IntegerField, Q, QuerySet, Sum
from django.db.models.functions import Cast

from outfall.readers.errors import InputError

MOST_CELLS_ACROSS = 64
MOST_VERTICES = 60_000
LONG_OUTLINE = 500
STEPS_PER_DEGREE = 10**7


@dataclass(frozen=True)
class Viewport:
    west: float
    south: float
    east: float
    north: float
    zoom: int

    @classmethod
    def read(cls, box: str, zoom: str) -> Self:
        with suppress(ValueError):
            west, south, east, north = map(float, box.split(","))
            if -180 <= west < east <= 180 and -90 <= south < north <= 90 and 0 <= int(zoom) <= 24:
                return cls(west, south, east, north, int(zoom))
        raise InputError("Give box as west,south,east,north in degrees, and zoom as a whole number from 0 to 24.")

    def has(self, lon: float, lat: float) -> bool:
        return self.west <= lon <= self.east and self.south <= lat <= self.north

    @property
    def holds(self) -> Q:
        return Q(lat__range=(self.south, self.north), lon__range=(self.west, self.east))

    @property
    def meets(self) -> Q:
        return Q(south__lte=self.north, north__gte=self.south, west__lte=self.east, east__gte=self.west)

    @property
    def pixel(self) -> float:
        """In degrees of longitude, with the world 256 pixels wide at zoom 0."""
        return float(360 / 256 / 2**self.zoom)

    def cell(self, pixels: int) -> tuple[float, float]:
        """The sides of a cell. They depend on the zoom and the whole degree of latitude, so panning leaves them be."""
        squeeze = max(cos(radians(round((self.south + self.north) / 2))), 0.01)
        across = self.pixel * pixels
        while max(self.east - self.west, (self.north - self.south) / squeeze) > across * MOST_CELLS_ACROSS:
            across *= 2
        return across, across * squeeze


def counted(rows: QuerySet[Any], view: Viewport, pixels: int) -> dict[str, Any]:
    """How many rows lie in each cell of a grid, and where their middle is."""
    across, up = view.cell(pixels)
    rounding = 0.5 if connection.vendor == "postgresql" else 0  # It rounds to a whole number where SQLite cuts.
    # One small number for each cell sorts faster than a pair of them.
    column, row = (
        Cast(F(name) / side - (floor(edge / side) - 1 + rounding), IntegerField())
        for name, edge, side in (("lon", view.west, across), ("lat", view.south, up))
    )
    groups = rows.filter(view.holds).order_by().values(cell=row * 2 * MOST_CELLS_ACROSS + column)
    return cells(across, groups.annotate(count=Count("*"), x=Sum("lon"), y=Sum("lat")).values_list("x", "y", "count"))


def cells(across: float, sums: Iterable[tuple[float, float, int]]) -> dict[str, Any]:
    return {"cell": across, "cells": [[round(x / count, 6), round(y / count, 6), count] for x, y, count in sums]}


def outlines(shapes: Sequence[bytes], view: Viewport) -> list[list[list[int]]]:
    """Each shape's lines or rings, simplified to the screen.

    A line is ``[x, y, x, y...]``: its first point in ten-millionths of a degree, then the steps to the next ones.
    """
    geometries = shapely.from_wkb(np.array(shapes, dtype=object))
    for index in np.flatnonzero(shapely.get_num_coordinates(geometries) > LONG_OUTLINE):
        with suppress(shapely.errors.GEOSException):  # An outline that crosses itself is sent whole.
            geometries[index] = shapely.clip_by_rect(geometries[index], view.west, view.south, view.east, view.north)
    areas = shapely.get_dimensions(geometries) == 2
    geometries[areas] = shapely.boundary(geometries[areas])
    lines, owners = shapely.get_parts(geometries, return_index=True)
    for pixels in (0.4, 1, 2, 4, 8):
        bent = shapely.get_num_coordinates(lines) > 5
        lines[bent] = shapely.simplify(lines[bent], view.pixel * pixels, preserve_topology=False)
        if (sizes := shapely.get_num_coordinates(lines)).sum() <= MOST_VERTICES:
            break
    points = np.rint(shapely.get_coordinates(lines) * STEPS_PER_DEGREE).astype(np.int64)
    steps, starts = np.diff(points, axis=0, prepend=0), np.cumsum(sizes) - sizes
    steps[starts[sizes > 0]] = points[starts[sizes > 0]]
    flat = steps.ravel().tolist()
    packed: list[list[list[int]]] = [[] for _ in shapes]
    for owner, start, size in zip(owners.tolist(), starts.tolist(), sizes.tolist(), strict=True):
        if size > 1 and start + size <= MOST_VERTICES:
            packed[owner].append(flat[2 * start : 2 * (start + size)])
    return packed
