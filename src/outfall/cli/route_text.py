"""A routed model laid out for a terminal."""

from collections.abc import Iterator

from outfall.cli.terminal import block, table
from outfall.hydrology import Result
from outfall.hydrology.storm_names import storm_name

_ABOUT = {
    "catchment": {"area_acres": ("Acres", 3), "cn": ("CN", 1), "tc_min": ("Tc min", 1)},
    "reach": {"capacity_cfs": ("Capacity cfs", 2)},
    "pond": {"top_elev_ft": ("Top ft", 2)},
}
_PEAK = {"peak_cfs": ("Peak cfs", 2), "peak_time_h": ("At hour", 2), "volume_acft": ("Acre-ft", 3)}
_THROUGH = {"inflow_peak_cfs": ("In cfs", 2)} | _PEAK | {"peak_cfs": ("Out cfs", 2)}
_FLOWS = {
    "catchment": {"runoff_in": ("Runoff in", 2)} | _PEAK | {"graphical_peak_cfs": ("Graphical cfs", 2)},
    "reach": _THROUGH | {"peak_depth_ft": ("Depth ft", 2), "peak_velocity_fps": ("Speed ft/s", 1)},
    "pond": _THROUGH
    | {"surface_peak_cfs": ("On surface cfs", 2), "peak_elev_ft": ("Level ft", 2)}
    | {"peak_storage_acft": ("Held acre-ft", 3), "storage_estimate_acft": ("TR-55 estimate", 3)},
    "design_point": _PEAK,
}
"""For each kind of node, the heading and the decimals of each figure."""


def result_text(title: str, result: Result) -> str:
    storms = ", ".join(f"{storm_name(storm)} {rain:g} in" for storm, rain in result.storms.items())
    lines = [block(f"{title}: {result.method}, {result.distribution}", [storms])]
    for kind in _FLOWS:
        lines += _nodes(result, kind)
    rows: list[tuple[str, ...]] = [("Balance, acre-ft", "Runoff", "Discharged", "Exfiltrated", "Still held", "Error %")]
    for storm, balance in result.balance.items():
        rows.append((storm_name(storm), *(f"{round(value, 3) + 0:.3f}" for value in vars(balance).values())))
    lines += ["", *table(rows, right=5), ""]
    if result.warnings:
        places = ((one.node, one.storm and storm_name(one.storm)) for one in result.warnings)
        texts = (
            f"{', '.join(filter(None, at))}: {one.message}" for at, one in zip(places, result.warnings, strict=True)
        )
        lines.append(block("Warnings:", texts))
    if doubtful := [one for one in result.sources if one["status"] == "unverified"]:
        lines.append(block("Rests on unverified figures:", (f"{one['source']}. {one['note']}" for one in doubtful)))
    return "\n".join([*lines, ""])


def _nodes(result: Result, kind: str) -> Iterator[str]:
    found = [
        (name, storm, about | vars(flow))
        for name, about in result.about.items()
        if about["kind"] == kind
        for storm, flow in result.nodes[name].items()
    ]
    columns = _ABOUT.get(kind, {}) | _FLOWS[kind]
    columns = {key: how for key, how in columns.items() if any(figures[key] is not None for *_, figures in found)}
    rows = [(kind.replace("_", " ").capitalize(), "Storm", *(heading for heading, _ in columns.values()))]
    for name, storm, figures in found:
        cells = ("" if figures[key] is None else f"{figures[key]:.{places}f}" for key, (_, places) in columns.items())
        rows.append((f"{name} to {figures['to']}" if "to" in figures else name, storm_name(storm), *cells))
    if found:
        yield from ("", *table(rows, right=len(columns)))
