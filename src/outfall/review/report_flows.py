"""The report's tables and plots of what the drainage models gave."""

from collections.abc import Iterator

import numpy as np

from outfall.documents.plots import Curve, Plot, storm_window
from outfall.documents.report import Block, Heading, Plots, Words
from outfall.hydrology import Result
from outfall.hydrology.hydrograph import SECONDS
from outfall.hydrology.results import Flow
from outfall.hydrology.storm_names import storm_name
from outfall.law.words import listing
from outfall.review.plan import SIDES
from outfall.review.report_words import NONE, figure, places_for, table
from outfall.review.results import Peak, Review

_LONGEST_PLOT_H = 240


def runs(review: Review) -> dict[str, Result]:
    """The sides that could be run."""
    return {side: run for side, run in zip(SIDES, (review.existing, review.proposed), strict=True) if run}


def peak_table(review: Review) -> Iterator[Block]:
    rows, higher = [], []
    for number, peak in enumerate(review.peaks):
        before, after = peak.existing_cfs, peak.proposed_cfs
        places, change = places_for((before, after)), [NONE, NONE]
        if before is not None and after is not None:
            rise = after - before
            while round(rise, 6) > 0 and places < 6 and round(after, places) == round(before, places):
                places += 1
            plus = "+" * (round(rise, 6) > 0)
            shown = round(after, places) - round(before, places)  # So that the row adds up as printed.
            change = [plus + figure(shown, places), plus + figure(100 * rise / before, 1) if before >= 0.001 else NONE]
            higher += [number] * bool(plus)
        flows = [_flow(review, side, peak) for side in SIDES]
        volumes = [figure(flow.volume_acft if flow else None, 3) for flow in flows]
        rows.append(
            [peak.point, storm_name(peak.storm), figure(before, places), figure(after, places), *change, *volumes]
        )
    head = ["Design point", "Storm", "Existing\n(cfs)", "Proposed\n(cfs)", "Change\n(cfs)", "Change\n(%)"]
    yield from table([*head, "Existing\n(ac-ft)", "Proposed\n(ac-ft)"], rows, "wlrrrrrr", higher)
    if higher:
        yield Words("In a shaded row the proposed peak is the higher. The findings say whether that is allowed.", True)
    for side in SIDES:
        if lone := dict.fromkeys(one.point for one in review.peaks if getattr(one, f"{side}_cfs") is None):
            yield Words(
                f"The {side} model has no design point {listing(lone, 'or')}, so nothing is compared there."
                " Check that each place has the same name in both models, and that its catchments drain to it."
            )


def hydrographs(review: Review, point: str) -> list[Plot]:
    """Before and after at a design point: a plot a storm, all over the same hours."""
    by_storm: dict[str, list[Curve]] = {}
    for peak in (one for one in review.peaks if one.point == point):
        places = places_for((peak.existing_cfs, peak.proposed_cfs))
        by_storm[peak.storm] = [
            _curve(side, flow, places, review.site.plan.report_step_h if run.method == "tr20_smoothed" else None)
            for side, run in runs(review).items()
            if (flow := _flow(review, side, peak))
        ]
    window = storm_window(curve for curves in by_storm.values() for curve in curves)
    rains = review.site.rain.depths_in if review.site.rain else {}
    return [
        Plot(f"{point}, {storm_name(key)} storm ({figure(rains[key])} in)", curves, window)
        for key, curves in by_storm.items()
    ]


def plots(review: Review) -> Iterator[Block]:
    for point in dict.fromkeys(peak.point for peak in review.peaks):
        yield from (Heading(f"Design point {point}"), Plots(hydrographs(review, point)))


def runoff(review: Review) -> Iterator[Block]:
    for side, run in runs(review).items():
        rows = [
            [name, *(f"{_cfs(one.peak_cfs)} ({figure(one.runoff_in)})" for one in run.nodes[name].values())]
            for name in _named(review, side, "catchments")
        ]
        yield Heading(f"{side.title()} catchments: peak in cfs (runoff in inches)")
        for first in range(0, len(run.storms), 5):
            storms = list(map(storm_name, run.storms))[first : first + 5]
            cells = [[name, *flows[first : first + 5]] for name, *flows in rows]
            yield from table(["Catchment", *storms], cells, "w" + "r" * len(storms))


def ponds(review: Review) -> Iterator[Block]:
    for side, run in runs(review).items():
        if not (found := _each(review, side, "ponds")):
            continue
        rows = [
            [
                *(name, storm_name(storm), _cfs(flow.inflow_peak_cfs), _cfs(flow.peak_cfs)),
                *(_cfs(flow.surface_peak_cfs), figure(flow.peak_elev_ft), _freeboard(run, name, flow)),
                figure(flow.peak_storage_acft, 3),
            ]
            for name, storm, flow in found
        ]
        head = ["Pond", "Storm", "Inflow\n(cfs)", "Outflow\n(cfs)", "By outlets\n(cfs)", "Peak level\n(ft)"]
        over = [number for number, (*_, flow) in enumerate(found) if flow.overtopped]
        yield Heading(f"{side.title()} ponds")
        yield from table([*head, "Below top\n(ft)", "Storage\n(ac-ft)"], rows, "wlrrrrrr", over)
        soaks = " Outflow includes exfiltration, and “by outlets” leaves it out."
        soaks *= any(flow.surface_peak_cfs is not None for *_, flow in found)
        yield Words(f"The top is the highest elevation for which the model gives storage.{soaks}", note=True)


def reaches(review: Review) -> Iterator[Block]:
    for side, run in runs(review).items():
        found = _each(review, side, "reaches")
        rows = [
            [
                *(name, storm_name(storm), _cfs(run.about[name]["capacity_cfs"]), _cfs(flow.inflow_peak_cfs)),
                *(_cfs(flow.peak_cfs), figure(flow.peak_depth_ft), figure(flow.peak_velocity_fps, 1)),
            ]
            for name, storm, flow in found
        ]
        over = [
            at for at, (name, _, flow) in enumerate(found) if flow.inflow_peak_cfs > run.about[name]["capacity_cfs"]
        ]
        head = [
            "Reach",
            "Storm",
            "Capacity\n(cfs)",
            "Inflow\n(cfs)",
            "Outflow\n(cfs)",
            "Depth\n(ft)",
            "Velocity\n(ft/s)",
        ]
        yield from [Heading(f"{side.title()} pipes and swales")] * bool(rows)
        yield from table(head, rows, "wlrrrrr", over)
        if over:
            yield Words("In a shaded row the inflow is more than the reach carries flowing full.", note=True)


def balance(review: Review) -> Iterator[Block]:
    rows = [
        [side.title(), storm_name(storm), *(figure(value, 3) for value in vars(one).values())]
        for side, run in runs(review).items()
        for storm, one in run.balance.items()
    ]
    head = ["Model", "Storm", "Runoff\n(ac-ft)", "Discharged\n(ac-ft)", "Exfiltrated\n(ac-ft)", "Still held\n(ac-ft)"]
    yield from table([*head, "Error\n(%)"], rows, "wlrrrrr")


def _cfs(value: float | None) -> str:
    return figure(value, 3 if value and value < 0.1 else 2)


def _flow(review: Review, side: str, peak: Peak) -> Flow | None:
    name = peak.existing_point if side == "existing" else peak.point
    return None if name is None or getattr(peak, f"{side}_cfs") is None else runs(review)[side].nodes[name][peak.storm]


def _named(review: Review, side: str, kind: str) -> list[str]:
    """In the plan's own order."""
    return [node.id for node in getattr(getattr(review.site.plan, side), kind)]


def _each(review: Review, side: str, kind: str) -> list[tuple[str, str, Flow]]:
    nodes = runs(review)[side].nodes
    return [(name, storm, flow) for name in _named(review, side, kind) for storm, flow in nodes[name].items()]


def _freeboard(run: Result, name: str, flow: Flow) -> str:
    return "Overtops" if flow.overtopped else figure(run.about[name]["top_elev_ft"] - (flow.peak_elev_ft or 0))


def _curve(side: str, flow: Flow, places: int, mean_over_h: float | None) -> Curve:
    hours, cfs = flow.hydrograph.hours, flow.hydrograph.cfs
    if mean_over_h:
        # The smoothed method's peak is that of the means, so the means are what is drawn.
        hours = np.arange(0, min(hours[-1], _LONGEST_PLOT_H), mean_over_h)
        edges = np.append(hours, hours[-1] + mean_over_h) - mean_over_h / 2
        cfs = np.diff(flow.hydrograph.volume_by(edges)) / (mean_over_h * SECONDS)
    peak = (flow.peak_cfs if round(flow.peak_cfs, places) else 0.0, flow.peak_time_h, figure(flow.peak_cfs, places))
    return Curve(side.title(), hours.tolist(), cfs.tolist(), *peak, baseline=side == "existing")
