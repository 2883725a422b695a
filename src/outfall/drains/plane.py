"""Degrees as meters east and north of a place nearby. Ten miles from it, lengths are off by under 0.3% at 45° north."""

from math import cos, radians
from typing import TypeVar

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from outfall.drains.network import Point
from outfall.readers.geography import METERS_PER_DEGREE

Shapes = TypeVar("Shapes", BaseGeometry, NDArray[np.object_])


class Plane:
    def __init__(self, lat: float) -> None:
        self.north = METERS_PER_DEGREE
        self.east = self.north * max(cos(radians(lat)), 0.01)

    def point(self, lon: float, lat: float) -> Point:
        return lon * self.east, lat * self.north

    def spot(self, x: float, y: float) -> Point:
        return x / self.east, y / self.north

    def in_meters(self, shapes: Shapes) -> Shapes:
        return shapely.transform(shapes, lambda points: points * (self.east, self.north))

    def in_degrees(self, shapes: Shapes) -> Shapes:
        return shapely.transform(shapes, lambda points: (points / (self.east, self.north)).round(7))
