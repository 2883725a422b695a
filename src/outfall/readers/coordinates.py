"""Coordinate systems, and coordinates as people type them. pyproj is slow to load, so it is imported when needed."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from outfall.readers.errors import InputError, quoted
from outfall.readers.numbers import read_float
from outfall.readers.text import tidy

if TYPE_CHECKING:
    from pyproj import CRS, Transformer

Floats = NDArray[np.float64]
Values = Sequence[float] | Floats

DEGREES = "EPSG:4326"
SWAPPED, WEST = " swapped", " west"
"""After a system's code, these say that x and y changed places, and that the longitude lost its minus sign."""

_PART = r"\d{1,3}(?:\.\d+)?"
_ANGLE = re.compile(
    rf"(?P<before>[nsew]?) ?(?P<sign>[-+]?) ?(?P<degrees>{_PART}) ?(?:°|deg\.?|[do*:˚-])?"
    rf"(?: ?(?<![\d.])(?P<minutes>{_PART}) ?(?:['’′:m-]|min\.?)?"
    rf"(?: ?(?<![\d.])(?P<seconds>{_PART}) ?(?:[\"”]|['’′]{{2}}|sec\.?)?)?)? ?(?P<after>[nsew]?)"
)


class System(NamedTuple):
    crs: "CRS"
    swapped: bool
    west: bool


def read_coordinate(text: str) -> float:
    """A number, or degrees typed as 42°30'15.2"N, 71 11 41.3 W or N42 30.25."""
    typed = tidy(text).lower().replace("\u2212", "-").replace("\u2013", "-")
    typed = re.sub(r"^\(([\d.]+)\)$|^([\d.]+)-$", r"-\1\2", typed)  # As a spreadsheet may show what is below zero.
    if not (match := _ANGLE.fullmatch(typed)):
        try:
            return read_float(typed)
        except InputError:
            raise InputError(f"{quoted(text)} is not a coordinate. Write it like 42.5132 or 42° 30' 47\" N.") from None
    minutes, seconds = float(match["minutes"] or 0), float(match["seconds"] or 0)
    if minutes >= 60 or seconds > 60:
        raise InputError(f"{quoted(text)} is impossible: minutes and seconds run up to 60.")
    size = float(match["degrees"]) + minutes / 60 + seconds / 3600
    return -size if match["sign"] == "-" or (match["before"] or match["after"]) in ("s", "w") else size


def read_crs(text: str) -> str:
    """The system named by ``2249``, ``epsg:2249``, ``ESRI:102686``, a URN or WKT: as ``EPSG:N`` where it has a code."""
    crs, swapped, west = _system(text)
    authority = crs.to_authority("EPSG") or crs.to_authority("ESRI")
    code = DEGREES if crs.equals(DEGREES, ignore_axis_order=True) else ":".join(authority or ()) or crs.to_wkt()
    return code + SWAPPED * swapped + WEST * west


def crs_name(crs: str) -> str:
    """In plain words, such as "Massachusetts Mainland State Plane, feet (NAD83)"."""
    system, swapped, west = _system(crs)
    datum, _, zone = system.name.replace("_", " ").rpartition(" / ")
    if system.is_geographic:
        name = f"Longitude and latitude ({zone})"
    else:
        zone = re.sub(r" \((?:ftUS|ft|m)\)", "", zone).replace("Pseudo-Mercator", "Web Mercator")
        method = system.coordinate_operation.name if system.coordinate_operation else ""
        plane = " State Plane" if re.search(r"SPCS|CS27", method) else ""
        unit = system.axis_info[0].unit_name
        unit = {"metre": "meters", "US survey foot": "feet", "foot": "international feet"}.get(unit, unit)
        name = f"{zone}{plane}, {unit}" + (f" ({datum})" if datum else "")
    return name + ", with the two columns swapped" * swapped + ", with the longitude's minus sign put back" * west


def to_degrees(xs: Values, ys: Values, crs: str) -> tuple[Floats, Floats]:
    """Longitudes and latitudes in WGS 84. Both are NaN for a point that has no place on the earth."""
    system = _system(crs)
    across, up = (np.asarray(one, dtype=float) for one in ((ys, xs) if system.swapped else (xs, ys)))
    if system.west:
        across = -np.abs(across)
    if crs.split()[0] != DEGREES:
        # Given an array of one, pyproj takes it for a scalar.
        x, y = (one.tolist() if one.size == 1 else one for one in (across, up))
        moved = _transformer(crs).transform(x, y)
        across, up = np.asarray(moved[0]), np.asarray(moved[1])
    real = (np.abs(across) <= 180) & (np.abs(up) <= 90)
    return np.where(real, across, np.nan), np.where(real, up, np.nan)


def shapes_to_degrees(shapes: NDArray[np.object_], crs: str) -> NDArray[np.object_]:
    """A shape with no place on the earth becomes None."""
    import shapely

    points, owners = shapely.get_coordinates(shapes, return_index=True)
    moved = np.column_stack(to_degrees(points[:, 0], points[:, 1], crs))
    lost = np.isnan(moved[:, 0])
    found: NDArray[np.object_] = shapely.set_coordinates(shapes.copy(), np.nan_to_num(moved))
    found[owners[lost]] = None
    return found


@lru_cache(maxsize=256)
def _system(text: str) -> System:
    from pyproj import CRS
    from pyproj.exceptions import CRSError

    typed = text.strip()
    west, typed = typed.endswith(WEST), typed.removesuffix(WEST)
    swapped, typed = typed.endswith(SWAPPED), typed.removesuffix(SWAPPED)
    if re.fullmatch(r"wgs ?(?:19)?84|.*\bcrs:?84", typed, re.I):
        typed = DEGREES
    code = re.fullmatch(
        r"(?:(?:urn:|https?://).*)?(?:epsg|esri|wkid)?(?:[ :/]{1,9}[\d.]{0,20}[:/]|[ :/]{0,9})(\d{4,6})", typed, re.I
    )
    # A PROJ string is not taken, nor WKT that holds one, since it can name files to open.
    is_wkt = re.match(r"[A-Z_]+ ?\[", typed, re.I) and not re.search(
        r"PARAMETERFILE|grids=(?!@null)|init=", typed, re.I
    )
    for spelling in [f"EPSG:{code[1]}", f"ESRI:{code[1]}"] if code else [typed] if is_wkt else []:
        try:
            crs = CRS(spelling).to_2d()
        except CRSError:
            continue
        crs = crs.source_crs if crs.is_bound and crs.source_crs else crs
        if crs.is_geographic or crs.is_projected:
            return System(crs, swapped, west)
    raise InputError(f"{quoted(text)} is not a known coordinate system. Give its EPSG code, like EPSG:2249.")


@lru_cache(maxsize=256)
def _transformer(crs: str) -> "Transformer":
    from pyproj import Transformer, network
    from pyproj.exceptions import ProjError

    network.set_network_enabled(False)  # type: ignore[attr-defined]
    try:
        return Transformer.from_crs(_system(crs).crs, DEGREES, always_xy=True)
    except ProjError:
        raise InputError(f"{crs_name(crs)} cannot be turned into longitude and latitude.") from None
