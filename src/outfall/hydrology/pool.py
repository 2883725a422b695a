"""Routing through storage, by storage indication."""

from bisect import bisect_left
from dataclasses import dataclass
from math import exp

import numpy as np

from outfall.hydrology.hydrograph import SECONDS, Hydrograph
from outfall.hydrology.ratings import Rating
from outfall.hydrology.tables import Array

TOLERANCE = 0.0005
"""Of the peak outflow: how far a long step may bend the outflow from its trend before it is halved."""
_HALF_HOUR = SECONDS / 2
_LONGEST_STRIDE = 64
_WINDOWS_H = np.array([1.0, 8.0])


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
    """Much of a run's time is spent here, so it keeps to plain numbers and local names."""
    volumes, flows = rating.storage_cuft.tolist(), rating.outflow_cfs.tolist()
    slopes = (np.diff(rating.outflow_cfs) / np.diff(rating.storage_cuft)).tolist()
    top = len(slopes) - 1
    hours, cfs, cuft = inflow.hours.data, inflow.cfs.data, inflow.cuft.data
    held = rating.start_cuft
    out = float(np.interp(held, rating.storage_cuft, rating.outflow_cfs))
    row = min(int(np.searchsorted(rating.storage_cuft, held, side="right")) - 1, top)
    places, storage, outflow = [0], [held], [out]
    at, last, stride, allowed = 0, len(cfs) - 1, 1, tolerance * max(out, _least_peak(rating, inflow))
    time, flow, volume, trend = hours[0], cfs[0], cuft[0], 0.0
    allowed_cuft = tolerance / 4 * (cuft[last] + held - volumes[0])
    while at < last:
        to = at + stride if at + stride < last else last
        then, ahead, arrived = hours[to], cfs[to], cuft[to]
        half = (then - time) * _HALF_HOUR
        indication = held - half * out + arrived - volume
        new = row
        while new < top and indication > volumes[new + 1] + half * flows[new + 1]:
            new += 1
        while new and indication < volumes[new] + half * flows[new]:
            new -= 1
        slope = slopes[new]
        rise = (indication - volumes[new] - half * flows[new]) / (1 + half * slope)
        passing, holding = flows[new] + slope * rise, volumes[new] + rise
        # The step, as a multiple of the time in which the pool answers a change in its inflow.
        response = 2 * half * (slope if new == row else min(slope, (passing - out) / (holding - held or 1)))
        if response > 1:
            # The trapezoid would ring. Taken as a linear reservoir, the pool has an exact answer.
            decay = exp(-response)
            exact = ahead + (out - flow) * decay - (ahead - flow) * (1 - decay) / response
            found = min(max(bisect_left(flows, exact) - 1, 0), top)
            wanted = volumes[found] + (max(exact, 0.0) - flows[found]) / (slopes[found] or 1)
            # Where the outflow is level it says nothing of the storage, which must stay near the trapezoid's.
            if abs(wanted - holding) <= 2 * half * (abs(out - flow) + abs(ahead - flow) + abs(passing - exact)):
                new, passing, holding = found, max(exact, 0.0), wanted
        if passing < 0 or holding < volumes[0]:
            passing, holding = 0.0, volumes[0]
        bend = abs(passing - out - trend * half)
        if stride > 1:
            uneven = abs(flow + ahead - (arrived - volume) / half) + abs(flow + ahead - 2 * cfs[(at + to) // 2])
            bend += uneven if response > 1 else uneven * response
            # Under a level outflow nothing bends at the highest water, where the inflow falls through the outflow.
            crest = flow > out and ahead < passing and (flow - out) * half > tolerance * (held - volumes[0])
            if bend > allowed or bend * half > allowed_cuft or (crest and response < 1):
                stride //= 2
                continue
        trend = (passing - out) / half
        at, row, out, held, time, flow, volume = to, new, passing, holding, then, ahead, arrived
        if tolerance * out > allowed:
            allowed = tolerance * out
        places.append(at)
        storage.append(held)
        outflow.append(out)
        if 3 * bend < allowed and stride < _LONGEST_STRIDE:
            stride *= 2
    return places, storage, outflow


def _least_peak(rating: Rating, inflow: Hydrograph) -> float:
    """What arrives in the hours around the inflow's peak must be held or passed, so the outflow reaches this."""
    middle, room = inflow.hours[inflow.cfs.argmax()], rating.storage_cuft - rating.storage_cuft[0]
    before, after = np.interp((middle - _WINDOWS_H / 2, middle + _WINDOWS_H / 2), inflow.hours, inflow.cuft)
    return max(
        float(np.interp(cuft, room + rating.outflow_cfs * (hours * SECONDS), rating.outflow_cfs))
        for cuft, hours in zip(after - before, _WINDOWS_H, strict=True)
    )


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
