"""Running every storm through a model."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np

from outfall.hydrology import tables, tr55
from outfall.hydrology.catchments import land_of
from outfall.hydrology.hydrograph import Hydrograph, combined, highest
from outfall.hydrology.model import Catchment, Model, Pond, Reach
from outfall.hydrology.network import kind_of, naming, upstream_first
from outfall.hydrology.pool import TOLERANCE, Routed, route_pool
from outfall.hydrology.ratings import GROUND, Rating, capacity_cfs, pond_rating, reach_rating
from outfall.hydrology.results import Balance, Caution, Flow, Result
from outfall.hydrology.runoff import STORM_HOURS, Runoff
from outfall.hydrology.tables import SQFT_PER_ACRE, Array
from outfall.readers.errors import InputError

LONGEST_RUN_H = 720.0
"""How long ponds are left to drain when no span is given."""
LEAST_RUNOFF_IN = 0.5
_DRY_STEP_H = 0.05
_TAIL_GROWTH = 1.01
_ONE_TRANSCRIPTION = ("nrcc_A", "nrcc_B", "n10_A", "n10_B")


def route(model: Model, *, converged: bool = False) -> Result:
    """Raises :class:`InputError` for a model that cannot be run. ``converged`` routes at every step, for checking."""
    run = _Run(model, 0 if converged else TOLERANCE)
    for name, node in upstream_first(model).items():
        run.about[name] = {"kind": kind_of(node)} | ({"to": node.to} if node and node.to else {})
        if node is None:
            run.design_point(name)
            continue
        with naming(node):
            if isinstance(node, Catchment):
                run.catchment(node)
            elif isinstance(node, Pond | Reach):
                run.pool(node)
    if any(about["kind"] == "design_point" for about in run.about.values()):
        loose = (name for name, about in run.about.items() if about["kind"] != "design_point" and "to" not in about)
        run.warnings += [Caution(name, None, "It does not say where it drains to.") for name in loose]
    balance = {storm: run.balance(place) for place, storm in enumerate(model.storms)}
    sources = list(_sources(model, run.distribution))
    return Result(
        model.method, run.distribution, dict(model.storms), run.nodes, run.about, balance, run.warnings, sources
    )


class _Run:
    def __init__(self, model: Model, tolerance: float) -> None:
        self.model, self.tolerance = model, tolerance
        try:
            self.distribution = tables.distribution_named(model.distribution)
        except InputError as error:
            raise InputError(error.message, field="distribution") from None
        self.start_h, self.end_h = model.span_h or (0.0, LONGEST_RUN_H)
        self.nodes: dict[str, dict[str, Flow]] = {}
        self.about: dict[str, dict[str, Any]] = {}
        self.warnings: list[Caution] = []
        self.runoffs: dict[float, Runoff] = {}
        self.grids: dict[tuple[float, float], Array] = {}
        self.arriving: dict[str | None, list[list[Hydrograph]]] = defaultdict(lambda: [[] for _ in model.storms])
        """By where they go and by storm. What goes to None leaves the model."""
        self.timing: dict[str | None, tuple[float, float]] = {}
        """By node: the smallest step above it, and the hour at which the last runoff above it ends."""
        self.runoff_cuft, self.stored_cuft = np.zeros(len(model.storms)), np.zeros(len(model.storms))

    def catchment(self, node: Catchment) -> None:
        model, land = self.model, land_of(node, self.model)
        if (runoff := self.runoffs.get(land.tc_min)) is None:
            rains = list(model.storms.values())
            runoff = self.runoffs[land.tc_min] = Runoff(model.method, self.distribution, land.tc_min, rains)
        self.about[node.id] |= {"area_acres": land.area_acres, "cn": land.cn, "tc_min": land.tc_min}
        self.about[node.id] |= {"travel_min": land.travel_min} if land.travel_min else {}
        self.warnings += [Caution(node.id, None, text) for text in land.warnings]
        self.nodes[node.id] = {}
        hydrographs = runoff.hydrographs(land)
        for place, (storm, rain) in enumerate(model.storms.items()):
            flow = self.nodes[node.id][storm] = self._flow(hydrographs[place])
            flow.runoff_in = sum(acres * tr55.runoff_in(rain, cn) for acres, cn in land.parts) / land.area_acres
            flow.graphical_peak_cfs = tr55.graphical_peak_cfs(
                self.distribution, land.area_acres, land.cn, land.tc_min / 60, rain, node.pond_swamp_pct
            )
            self.runoff_cuft[place] += flow.runoff_in / 12 * land.area_acres * SQFT_PER_ACRE
            self.arriving[node.to][place].append(hydrographs[place])
            if flow.runoff_in < LEAST_RUNOFF_IN:
                text = f"Its runoff of {flow.runoff_in:.2f} in is under half an inch, where TR-55 is less accurate."
                self.warnings.append(Caution(node.id, storm, text))
        self._pass_timing(node.to, (runoff.step_h, float(runoff.hours[-1])))

    def pool(self, node: Pond | Reach) -> None:
        rating = pond_rating(node) if isinstance(node, Pond) else reach_rating(node)
        self.warnings += [Caution(node.id, None, text) for text in rating.warnings]
        if isinstance(node, Pond):
            top = {"top_elev_ft": rating.elev_ft[-1], "storage_acft": rating.storage_cuft[-1] / SQFT_PER_ACRE}
            self.about[node.id] |= {key: float(value) for key, value in top.items()}
        else:
            self.about[node.id]["capacity_cfs"] = capacity_cfs(node)
        self.nodes[node.id] = {}
        for place, (storm, inflow) in enumerate(self._inflows(node.id).items()):
            routed = route_pool(rating, inflow, self.tolerance)
            flow = self.nodes[node.id][storm] = self._pool_flow(node, rating, inflow, routed)
            self.warnings += [Caution(node.id, storm, text) for text in _troubles(node, rating, flow)]
            self.stored_cuft[place] += routed.storage_cuft[-1] - routed.storage_cuft[0]
            for to, hydrograph in routed.routes.items():
                self.arriving[to][place].append(hydrograph)
        for to in rating.routes:
            self._pass_timing(to, self.timing.get(node.id, (_DRY_STEP_H, STORM_HOURS)))

    def design_point(self, name: str) -> None:
        self.nodes[name] = {}
        for place, (storm, inflow) in enumerate(self._inflows(name).items()):
            self.nodes[name][storm] = self._flow(inflow)
            self.arriving[None][place].append(inflow)

    def balance(self, place: int) -> Balance:
        left, soaked = (sum(float(one.cuft[-1]) for one in self.arriving[to][place]) for to in (None, GROUND))
        runoff, stored = float(self.runoff_cuft[place]), float(self.stored_cuft[place])
        error = 100 * (left + soaked + stored - runoff) / max(runoff, left + soaked, 1.0)
        return Balance(*(cuft / SQFT_PER_ACRE for cuft in (runoff, left, soaked, stored)), error)  # type: ignore[call-arg]

    def _pass_timing(self, to: str | None, timing: tuple[float, float]) -> None:
        step, end = self.timing.get(to, timing)
        self.timing[to] = (min(step, timing[0]), max(end, timing[1]))

    def _inflows(self, name: str) -> dict[str, Hydrograph]:
        timing = self.timing.get(name, (_DRY_STEP_H, STORM_HOURS))
        if timing not in self.grids:
            self.grids[timing] = _grid(*timing, max(self.end_h, *(one.hours[-1] for one in self.runoffs.values())))
        flows = self.arriving[name]
        return {storm: combined(flows[place], self.grids[timing]) for place, storm in enumerate(self.model.storms)}

    def _peak(self, hydrograph: Hydrograph) -> tuple[float, float]:
        if self.model.method == "tr20_smoothed":
            return hydrograph.averaged_peak(self.start_h, self.end_h, self.model.report_step_h)
        return hydrograph.peak(self.start_h, self.end_h)

    def _acft(self, hydrograph: Hydrograph) -> float:
        first, last = np.interp((self.start_h, self.end_h), hydrograph.hours, hydrograph.cuft)
        return float(last - first) / SQFT_PER_ACRE

    def _flow(self, hydrograph: Hydrograph) -> Flow:
        return Flow(*self._peak(hydrograph), self._acft(hydrograph), hydrograph)

    def _pool_flow(self, node: Pond | Reach, rating: Rating, inflow: Hydrograph, routed: Routed) -> Flow:
        flow = self._flow(routed.outflow)
        flow.inflow_peak_cfs, flow.inflow_acft = self._peak(inflow)[0], self._acft(inflow)
        held = highest(routed.outflow.hours, routed.storage_cuft, self.start_h, self.end_h)[0]
        level = float(np.interp(held, rating.storage_cuft, rating.elev_ft))
        most = routed.outflow.peak(self.start_h, self.end_h)[0]
        flow.overtopped = bool(most > rating.outflow_cfs[-2])
        if flow.overtopped:
            # A parabola through the sudden start of a spill would rise above the inflow that it passes on.
            flow.peak_cfs = min(flow.peak_cfs, flow.inflow_peak_cfs)
        if isinstance(node, Reach):
            carried = min(most, float(rating.outflow_cfs[-2]))
            flow.peak_depth_ft, flow.peak_velocity_fps = level, carried * node.length_ft / held if carried else 0.0
            return flow
        flow.peak_elev_ft, flow.peak_storage_acft = level, held / SQFT_PER_ACRE
        flow.storage_estimate_acft = tr55.storage_estimate_acft(
            self.distribution, flow.inflow_peak_cfs, flow.peak_cfs, flow.inflow_acft
        )
        if ground := routed.routes.get(GROUND):
            total = routed.outflow
            surface = Hydrograph(total.hours, np.maximum(total.cfs - ground.cfs, 0), total.cuft - ground.cuft)
            flow.exfiltrated_acft, flow.surface_peak_cfs = self._acft(ground), self._peak(surface)[0]
        return flow


def _grid(step_h: float, runoff_ends_h: float, end_h: float) -> Array:
    """Even steps while there is runoff, then ever longer ones while ponds drain."""
    even = step_h * np.arange(round(runoff_ends_h / step_h) + 2)
    longer = np.log1p(max(end_h - even[-1], 0) * (_TAIL_GROWTH - 1) / step_h) / np.log(_TAIL_GROWTH)
    count = int(longer) + 1
    return np.concatenate((even, even[-1] + step_h * np.cumsum(_TAIL_GROWTH ** np.arange(1, count + 1))))


def _troubles(node: Pond | Reach, rating: Rating, flow: Flow) -> Iterator[str]:
    if isinstance(node, Reach):
        if (flow.inflow_peak_cfs or 0) > (capacity := capacity_cfs(node)):
            flows = f"It receives {flow.inflow_peak_cfs:.2f} cfs, and carries {capacity:.2f} flowing full."
            yield f"{flows} The rest is passed on without delay."
    elif flow.overtopped:
        advice = "The excess is passed on without delay, so extend its storage for a true peak."
        yield f"It overtops at elevation {rating.elev_ft[-1]:g}. {advice}"
    elif rating.emergency_ft is not None and (flow.peak_elev_ft or 0) > rating.emergency_ft:
        yield f"Its emergency overflow at {rating.emergency_ft:g} flows: the water reaches {flow.peak_elev_ft:.2f}."


def _sources(model: Model, distribution: str) -> Iterator[dict[str, str]]:
    surfaces = {one.kind for node in model.catchments for one in node.flow_path if one.surface}
    classic = distribution.startswith("type_")
    used = {
        "distributions": True,
        "unit_hydrograph": True,
        "peak_intensities": model.method == "tr20_smoothed" and distribution in ("type_II", "type_III"),
        "curve_numbers": any(one.cover for node in model.catchments for one in node.covers),
        "sheet_flow": "sheet" in surfaces,
        "shallow_flow": "shallow" in surfaces,
        "broad_weirs": any(one.breadth_ft for pond in model.ponds for one in pond.outlets),
        "peak_coefficients": classic,
        "storage_coefficients": classic and bool(model.ponds),
        "ponds_and_swamps": classic and any(node.pond_swamp_pct for node in model.catchments),
    }
    for row in (row for row in tables.rows("sources") if used[row["table"]]):
        alone = row["table"] == "distributions" and distribution in _ONE_TRANSCRIPTION
        yield row | ({"status": "unverified"} if alone else {})
