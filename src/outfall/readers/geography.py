"""Places on the earth, in degrees of WGS 84."""

from dataclasses import dataclass
from math import asin, cos, radians, sin, sqrt

METERS_PER_MILE = 1609.344
METERS_PER_FOOT = 0.3048
EARTH_RADIUS_M = 6_371_008.8
"""The mean radius of the WGS 84 ellipsoid."""
METERS_PER_DEGREE = radians(EARTH_RADIUS_M)
"""Of latitude."""


@dataclass(frozen=True)
class Area:
    """A circle that holds a town."""

    lon: float
    lat: float
    radius_m: float


def distance_m(lon: float, lat: float, other_lon: float, other_lat: float) -> float:
    across = cos(radians(lat)) * cos(radians(other_lat)) * sin(radians(other_lon - lon) / 2) ** 2
    return 2 * EARTH_RADIUS_M * asin(min(1.0, sqrt(sin(radians(other_lat - lat) / 2) ** 2 + across)))
