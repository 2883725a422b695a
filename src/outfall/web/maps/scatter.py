"""Where a large layer's rows lie, kept in memory, so that a view of the whole town is counted without reading them."""

from math import floor
from typing import Any, Self

import numpy as np
from django.db.models import F, Max, QuerySet
from numpy.typing import NDArray

from outfall.web.assets.models import Shaped
from outfall.web.maps.viewport import MOST_CELLS_ACROSS, Viewport, cells
from outfall.web.towns.access import Actor
from outfall.web.towns.remembered import remembered


class Scatter:
    def __init__(self, rows: QuerySet[Any]) -> None:
        spots = rows.filter(lon__isnull=False, lat__isnull=False).order_by("lat").values_list("lon", "lat")
        self.lon, self.lat = np.fromiter(spots.iterator(), (float, 2)).T.copy()
        heights = rows.aggregate(most=Max(F("north") - F("south"))) if issubclass(rows.model, Shaped) else {}
        self.tallest: float = heights.get("most") or 0.0
        """In degrees. No shape that begins farther south of a view can reach it."""
        self._whole: dict[tuple[float, float], dict[str, Any]] = {}
        """The counts of a view that holds every row, as each map's first does, by the sides of its cells."""

    @classmethod
    def of(cls, actor: Actor, rows: QuerySet[Any]) -> Self | None:
        """Of the one layer that draws ``rows``' model in bulk. None if they are few."""
        return remembered(actor.town, rows, "scatter", lambda: cls(rows))

    def counted(self, view: Viewport, pixels: int, most: int) -> dict[str, Any] | None:
        """As ``viewport.counted``, if the view holds more than ``most``."""
        band = slice(self.lat.searchsorted(view.south), self.lat.searchsorted(view.north, "right"))
        lon, lat = self.lon[band], self.lat[band]
        if (count := np.count_nonzero(inside := (view.west <= lon) & (lon <= view.east))) <= most:
            return None
        sides = view.cell(pixels)
        if count < len(self.lon):
            return _in_cells(lon[inside], lat[inside], view, *sides)
        if sides not in self._whole:
            self._whole[sides] = _in_cells(lon, lat, view, *sides)
        return self._whole[sides]


def _in_cells(
    lon: NDArray[np.float64], lat: NDArray[np.float64], view: Viewport, across: float, up: float
) -> dict[str, Any]:
    column, row = (
        (values / side - (floor(edge / side) - 1)).astype(np.intp)
        for values, edge, side in ((lon, view.west, across), (lat, view.south, up))
    )
    cell = row * 2 * MOST_CELLS_ACROSS + column
    used = np.flatnonzero(counts := np.bincount(cell))
    sums = (np.bincount(cell, values)[used].tolist() for values in (lon, lat))
    return cells(across, zip(*sums, counts[used].tolist(), strict=True))
