"""The report's account of what went into a drainage model, full enough to enter it again elsewhere."""

from collections.abc import Iterator
from math import ceil

import numpy as np

from outfall.documents import plots_network
from outfall.documents.report import Block, Heading, Words
from outfall.hydrology import Model, Result, outlets, tr55
from outfall.hydrology.catchments import acres_of, shallow_kv_fps, sheet_n
from outfall.hydrology.model import Catchment, Cover, Node, Outlet, Pond, Section, Segment, Storage
from outfall.hydrology.network import targets_of, upstream_first
from outfall.hydrology.ratings import pond_rating
from outfall.hydrology.tables import SQFT_PER_ACRE
from outfall.review.report_words import NONE, figure, given, plain_name, table

_OUTLETS = {"sharp_weir": "Sharp-crested weir", "broad_weir": "Broad-crested weir", "v_notch": "V-notch weir"}
_USUAL_C = {
    "orifice": outlets.ORIFICE_C,
    "grate": outlets.ORIFICE_C,
    "sharp_weir": outlets.SHARP_WEIR_C,
    "v_notch": outlets.V_NOTCH_C,
}
_DIMENSIONS = {
    "diameter_in": "{} in diameter",
    "width_in": "{} in wide",
    "height_in": "{} in high",
    "perimeter_ft": "{} ft of rim",
    "length_ft": "{} ft long",
    "breadth_ft": "{} ft broad",
    "angle_deg": "{}°",
    "outlet_invert_ft": "outlet invert {} ft",
    "n": "n {}",
    "ke": "Ke {}",
    "cc": "Cc {}",
    "tailwater_ft": "tailwater {} ft",
    "rate_in_hr": "{} in/hr",
    "groundwater_ft": "groundwater at {} ft",
}


def title_of(node: Node) -> str:
    return f"{node.id}: {node.name}" if node.name and node.name != node.id else node.id


def network(title: str, model: Model, result: Result) -> plots_network.Network:
    """The diagram of a model that was run."""
    nodes = []
    for name, node in sorted(upstream_first(model).items(), key=lambda pair: "" if pair[1] else pair[0]):
        about = result.about[name]
        note = plain_name(about["kind"])
        if isinstance(node, Catchment):
            note = f"{figure(about['area_acres'])} ac, CN {given(round(about['cn'], 1))}"
        to = targets_of(node) if node else []
        nodes.append(plots_network.Node(name, about["kind"], title_of(node) if node else name, note, to))
    return plots_network.Network(title, nodes)


def model_inputs(title: str, model: Model, result: Result) -> Iterator[Block]:
    yield network(title, model, result)
    yield Heading("Catchments")
    rows = []
    for one in model.catchments:
        about = result.about[one.id]
        cn = figure(about["cn"], 1) + "*" * (one.weighting == "q")
        rows.append([title_of(one), one.to or NONE, figure(about["area_acres"], 3), cn, figure(about["tc_min"], 1)])
    total = sum(result.about[one.id]["area_acres"] for one in model.catchments)
    rows += [["Total", "", figure(total, 3), "", ""]] * (len(rows) > 1)
    head = ["Catchment", "Drains to", "Area (ac)", "CN", "Tc (min)"]
    yield from table(head, rows, "wwrrr", [len(model.catchments)])
    if any(one.weighting == "q" for one in model.catchments):
        yield Words("* The runoff of each cover is worked out apart, so the weighted CN is not used.", note=True)
    covers = [_cover(one, cover) for one in model.catchments for cover in one.covers]
    yield from table(["Catchment", "Cover", "Area (ac)", "CN", "Impervious (%)", "Unconnected"], covers, "lwrrrr")
    paths = [
        [one.id, _segment(part), given(part.length_ft), given(part.slope), figure(minutes, 1)]
        for one in model.catchments
        for part, minutes in zip(one.flow_path, result.about[one.id].get("travel_min", ()), strict=True)
    ]
    yield from table(["Catchment", "Flow path", "Length (ft)", "Slope (ft/ft)", "Travel (min)"], paths, "lwrrr")
    if model.reaches:
        yield Heading("Pipes and swales")
        rows = [
            [title_of(one), one.to or NONE, _shape(one), given(one.length_ft), given(one.slope), given(one.n)]
            for one in model.reaches
        ]
        yield from table(["Reach", "Drains to", "Section", "Length (ft)", "Slope (ft/ft)", "n"], rows, "wlwrrr")
    for pond in model.ponds:
        yield from _pond(pond)


def _cover(catchment: Catchment, cover: Cover) -> list[str]:
    kind = f"{plain_name(cover.cover)}, soil {(cover.soil or '').upper()}" if cover.cover else ""
    return [
        catchment.id,
        ": ".join(filter(None, (cover.name, kind))) or "CN as given",
        figure(acres_of(cover), 3),
        given(cover.cn or tr55.curve_number(cover.cover or "", cover.soil or "")),
        given(cover.impervious_pct or None),
        given(cover.unconnected_ratio or None),
    ]


def _segment(part: Segment) -> str:
    surface = f", {part.surface.replace('_', ' ')}" if part.surface else ""
    if part.kind == "sheet":
        return f"Sheet flow{surface}, n {given(sheet_n(part))}"
    if part.kind == "shallow":
        return f"Shallow flow{surface}, Kv {figure(shallow_kv_fps(part), 1)} ft/s"
    wetted = f"{given(part.area_sqft)} sq ft with {given(part.wetted_perimeter_ft)} ft wetted"
    return f"Channel, {wetted if part.area_sqft else _shape(part)}, n {given(part.n)}"


def _shape(section: Section) -> str:
    if section.diameter_in:
        return f"{given(section.diameter_in)} in pipe"
    sides = f"{given(section.side_slope)}:1 sides" if section.side_slope else "upright sides"
    return f"{given(section.bottom_width_ft)} ft bottom, {sides}, {given(section.depth_ft)} ft deep"


def _pond(pond: Pond) -> Iterator[Block]:
    yield Heading(f"Pond {title_of(pond)}")
    start = "" if pond.start_elev_ft is None else f" The water starts at elevation {figure(pond.start_elev_ft)} ft."
    yield Words((f"It drains to {pond.to}." if pond.to else "It drains to no other node.") + start)
    rows = [
        [figure(level), figure(cfs, 3), figure(acft, 4), figure(acft * SQFT_PER_ACRE, 0)]
        for level, cfs, acft in pond.rating
    ]
    yield from table(["Elevation (ft)", "Outflow (cfs)", "Storage (ac-ft)", "Storage (cu ft)"], rows, "rrrr")
    rows = [[one.name or f"Part {number}", _storage(one)] for number, one in enumerate(pond.storage, 1)]
    yield from table(["Storage", "Shape"], rows, "lw")
    yield from table(["Outlet", "Size", "Invert (ft)"], [_outlet(one) for one in pond.outlets], "lwr")
    if pond.storage:
        yield Words(f"The rating that these give {pond.id} follows." + " Outflow includes exfiltration." * _soaks(pond))
        yield from table(["Elevation (ft)", "Outflow (cfs)", "Storage (cu ft)"], _rating(pond), "rrr")


def _soaks(pond: Pond) -> bool:
    return any(one.kind == "exfiltration" for one in pond.outlets)


def _rating(pond: Pond) -> list[list[str]]:
    """At the bottom, the top, each invert and each whole foot or few."""
    rating = pond_rating(pond)
    # The first and last rows only bound the routing.
    levels, flows, volumes = rating.elev_ft[1:-1], rating.outflow_cfs[1:-1], rating.storage_cuft[1:-1]
    low, high = float(levels[0]), float(levels[-1])
    feet = range(ceil(low), ceil(high), max(ceil((high - low) / 8), 1))
    inverts = (vars(one).get("invert_ft", low) for one in pond.outlets)
    shown = sorted({level for level in (low, high, *feet, *inverts) if low <= level <= high})
    return [
        [
            figure(level),
            figure(float(np.interp(level, levels, flows)), 3),
            figure(float(np.interp(level, levels, volumes)), 0),
        ]
        for level in shown
    ]


def _storage(body: Storage) -> str:
    if body.diameter_in:
        shape = (
            f"{given(body.diameter_in)} in pipe, {given(body.length_ft)} ft long, invert {figure(body.invert_ft)} ft"
        )
    else:
        unit = "sq ft" if body.stage_area else "cu ft"
        stages = (f"{given(size)} {unit} at {figure(level)}" for level, size in body.stage_area or body.stage_volume)
        shape = "; ".join(stage.replace(" ", "\xa0") for stage in stages) + f" ({body.shape})" * bool(body.stage_area)
    more = {
        f"{body.count:,} alike": body.count > 1,
        f"{given(100 * body.voids)}% voids": body.voids < 1,
        "Set within the storage above": body.embedded,
    }
    return ". ".join([shape, *(text for text, holds in more.items() if holds)]) + "."


def _outlet(outlet: Outlet) -> list[str]:
    typed = vars(outlet)
    sizes = [words.format(given(typed[key])) for key, words in _DIMENSIONS.items() if typed.get(key) is not None]
    c = outlet.c or _USUAL_C.get(outlet.kind)
    more = {
        f"C {given(c)}": c,
        f"end contractions {outlet.contractions}": outlet.contractions != "0",
        f"through the {outlet.through} area": outlet.kind == "exfiltration",
        f"{outlet.count:,} alike": outlet.count > 1,
        "emergency overflow": outlet.emergency,
        f"discharges through {outlet.feeds}": outlet.feeds,
        f"discharges to {outlet.to}": outlet.to,
    }
    kind = _OUTLETS.get(outlet.kind, plain_name(outlet.kind))
    return [
        f"{kind} ({outlet.id})" if outlet.id else kind,
        ", ".join([*sizes, *(text for text, holds in more.items() if holds)]),
        figure(typed.get("invert_ft")),
    ]
