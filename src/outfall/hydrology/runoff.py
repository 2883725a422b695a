"""A catchment's hydrograph, by the NRCS unit hydrograph in either of its two usual forms."""

from collections.abc import Sequence
from functools import cache
from math import ceil

import numpy as np

from outfall.hydrology import tables
from outfall.hydrology.catchments import Land
from outfall.hydrology.hydrograph import SECONDS, Hydrograph
from outfall.hydrology.tables import SQFT_PER_ACRE, Array
from outfall.hydrology.tr55 import runoff_in

STORM_HOURS = 24


class Runoff:
    """Catchments with one time of concentration share their rainfall and their unit hydrograph."""

    def __init__(self, method: str, distribution: str, tc_min: float, rains_in: Sequence[float]) -> None:
        smoothed, tc_h = method == "tr20_smoothed", tc_min / 60
        self.step_h = tc_h / 7.5 if smoothed else 0.6 * tc_h / 9.5
        self.spread = _spread(smoothed) / (self.step_h * SECONDS)
        steps = ceil(STORM_HOURS / self.step_h)
        self.hours: Array = self.step_h * np.arange(steps + len(self.spread) - 1, dtype=float)
        self.rains = np.outer(np.array(rains_in), _fallen(distribution, self.hours[: steps + 1], smoothed))

    def hydrographs(self, land: Land) -> list[Hydrograph]:
        """One for each storm."""
        cuft = np.asarray(sum(runoff_in(self.rains, cn) * (acres * SQFT_PER_ACRE / 12) for acres, cn in land.parts))
        # The convolution as a product of matrices, a block of steps a row, is quicker than numpy's own.
        storms, steps, size = len(cuft), cuft.shape[1] - 1, len(self.spread)
        increments = np.zeros((storms, (steps // size + 2) * size))
        np.subtract(cuft[:, 1:], cuft[:, :-1], out=increments[:, :steps])
        both = increments.reshape(storms, -1, size) @ self.spread
        cfs = both[:, :, :size].copy()
        cfs[:, 1:] += both[:, :-1, size:]
        return [Hydrograph.of(self.hours, one[: len(self.hours)]) for one in cfs.reshape(storms, -1)]


@cache
def _spread(smoothed: bool) -> Array:
    """The unit hydrograph once for each of its own steps, each row starting a step later."""
    unit = _unit_hydrograph(smoothed)
    return np.array([np.pad(unit, (row, len(unit) - row)) for row in range(len(unit))])


def _unit_hydrograph(smoothed: bool) -> Array:
    """The share of one step's runoff that passes in each later step. It peaks 5 steps on if smoothed, or else 10."""
    times, flows = (tables.column("unit_hydrograph", name) for name in ("t_over_tp", "q_over_qp"))
    steps_to_peak = 5 if smoothed else 10
    ordinates = np.interp(np.arange(times[-1] * steps_to_peak + 1) / steps_to_peak, times, flows)
    # The smoothed method times an increment from the end of its step, and the other from its start.
    return np.concatenate(([0] * smoothed, ordinates / ordinates.sum()))


def _fallen(distribution: str, hours: Array, smoothed: bool) -> Array:
    """The share of the storm that has fallen by each time."""
    times, shares = tables.column("distributions", "hour"), tables.column("distributions", distribution)
    fallen = np.interp(hours, times, shares)
    for row in tables.rows("peak_intensities") if smoothed else ():
        if row["distribution"] == distribution:
            start, end, first, last = (float(value) for value in list(row.values())[1:])
            within = slice(*np.searchsorted(hours, (start, end)))
            # An intensity that is linear within the interval bends the straight line, and keeps both its ends.
            fallen[within] += (hours[within] - start) * (end - hours[within]) * (first - last) / (2 * (end - start))
    return fallen
