"""Routing through storage, by storage indication."""

from dataclasses import dataclass

import numpy as np

from outfall.hydrology.hydrograph import SECONDS, Hydrograph
from outfall.hydrology.ratings import Rating
from outfall.hydrology.tables import Array

BLOCK = 16
"""The most steps of the inflow that are taken as one. The inflow has a whole number of such blocks."""
TOLERANCE = 0.004
"""Of the highest outflow so far: how much a long step may stir the outflow before it is cut in four."""


@dataclass(frozen=True)
class Routed:
    outflow: Hydrograph
    storage_cuft: Array
    routes: dict[str | None, Hydrograph]


def route_pool(rating: Rating, inflow: Hydrograph, tolerance: float = TOLERANCE) -> Routed:
    """With no ``tolerance`` it takes every step of the inflow."""
    places, storage, outflow = (np.array(one) for one in _march(rating, inflow, tolerance))
    # What has left is what came in, less what is held.
    left = np.maximum.accumulate(inflow.cuft[places] - (storage - storage[0]))
    total = Hydrograph(inflow.hours[places], outflow, left)
    if len(rating.routes) == 1:
        return Routed(total, storage, dict.fromkeys(rating.routes, total))
    return Routed(total, storage, _split(rating, total))


def _march(rating: Rating, inflow: Hydrograph, tolerance: float) -> tuple[list[int], list[float], list[float]]:
    """Nearly all of a run's time is spent here, so it keeps to plain numbers and local names."""
    volumes, flows = rating.storage_cuft.tolist(), rating.outflow_cfs.tolist()
    slopes = (np.diff(rating.outflow_cfs) / np.diff(rating.storage_cuft)).tolist()
    top = len(slopes) - 1
    hours, cfs, cuft = inflow.hours.data, inflow.cfs.data, inflow.cuft.data
    held = rating.start_cuft
    out = float(np.interp(held, rating.storage_cuft, rating.outflow_cfs))
    row = min(int(np.searchsorted(rating.storage_cuft, held, side="right")) - 1, top)
    places, storage, outflow = [0], [held], [out]
    at, last, stride, allowed = 0, len(cfs) - 1, BLOCK, tolerance * out
    time, flow, volume = hours[0], cfs[0], cuft[0]
    while at < last:
        to = at + stride
        half, ahead = (hours[to] - time) * (SECONDS / 2), cfs[to]
        indication = held - half * out + cuft[to] - volume
        new = row
        while new < top and indication > volumes[new + 1] + half * flows[new + 1]:
            new += 1
        while new and indication < volumes[new] + half * flows[new]:
            new -= 1
        slope = slopes[new]
        rise = (indication - volumes[new] - half * flows[new]) / (1 + half * slope)
        passing = flows[new] + slope * rise
        # How far the pool follows its inflow within this step, from not at all to wholly.
        response = 2 * half * (slope if new == row else max(slopes[min(row, new) : max(row, new) + 1]))
        if stride > 1:
            stir = abs(passing - out) + abs(ahead - flow) + abs(2 * cfs[at + stride // 2] - ahead - flow)
            if (stir if response > 1 else stir * response) > allowed:
                stride //= 4
                continue
        held = volumes[new] + rise
        if response > 1 or rise < 0:
            # A pool that answers faster than the step would ring. It can move only toward its inflow.
            bounded = min(max(passing, min(out, flow, ahead)), max(out, flow, ahead))
            if bounded != passing or rise < 0:
                while new < top and bounded > flows[new + 1]:
                    new += 1
                while new and bounded < flows[new]:
                    new -= 1
                passing, held = bounded, volumes[new] + (bounded - flows[new]) / (slopes[new] or 1)
        at, row, out, time, flow, volume = to, new, passing, hours[to], ahead, cuft[to]
        if tolerance * out > allowed:
            allowed = tolerance * out
        places.append(at)
        storage.append(held)
        outflow.append(out)
        stride = 1 if at % 4 else 4 if at % BLOCK else BLOCK
    return places, storage, outflow


def _split(rating: Rating, total: Hydrograph) -> dict[str | None, Hydrograph]:
    """Each step's volume is shared among the routes as their flows are."""
    flows = {to: np.interp(total.cfs, rating.outflow_cfs, cfs) for to, cfs in rating.routes.items()}
    weights = {to: cfs[1:] + cfs[:-1] for to, cfs in flows.items()}
    # What leaves a pool that is empty at both ends of a step goes the way that opens first.
    opens = int((rating.outflow_cfs > 0).argmax())
    for to, cfs in rating.routes.items():
        weights[to] += 1e-200 * cfs[opens] / rating.outflow_cfs[opens]
    per_weight = np.diff(total.cuft) / np.sum(list(weights.values()), axis=0)
    return {
        to: Hydrograph(total.hours, cfs, np.concatenate(([0], np.cumsum(weights[to] * per_weight))))
        for to, cfs in flows.items()
    }
