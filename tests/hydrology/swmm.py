"""A model written as input for EPA's SWMM, with SWMM's own storage units, orifices, weirs and conduits."""

from collections import defaultdict
from datetime import timedelta

from swmm.toolkit import solver
from swmm.toolkit.shared_enum import ObjectType

HOURS = 36


def network(model, route_step_s, runoff_step_s=60):
    """The sections of the input file. Each pond has one table of areas, and lies above whatever it drains to."""
    found = defaultdict(list)
    wet, dry = timedelta(seconds=runoff_step_s), timedelta(hours=1)
    found["OPTIONS"] = [
        *("FLOW_UNITS CFS", "FLOW_ROUTING KINWAVE", "INFILTRATION CURVE_NUMBER", "START_DATE 01/01/2020"),
        *("END_DATE 01/02/2020", f"END_TIME {HOURS - 24}:00", f"REPORT_STEP {dry}", f"DRY_STEP {dry}"),
        *(f"WET_STEP {wet}", f"ROUTING_STEP {route_step_s}"),
    ]
    found["REPORT"] = ["DISABLED YES"]
    found["OUTFALLS"] = [f"{name} 0 FREE" for name in model["design_points"]]
    for pond in model["ponds"]:
        name, table = pond["id"], pond["storage"][0]["stage_area"]
        floor = table[0][0]
        found["STORAGE"].append(f"{name} {floor} {table[-1][0] - floor} 0 TABULAR {name}")
        found["CURVES"] += [f"{name} {'' if at > floor else 'STORAGE'} {at - floor} {area}" for at, area in table]
        for number, one in enumerate(pond["outlets"]):
            link, offset = f"{name}-{number}", one["invert_ft"] - floor
            ends = f"{link} {name} {one.get('to', pond['to'])}"
            if one["kind"] == "orifice":
                found["ORIFICES"].append(f"{ends} SIDE {offset} 0.6")
                found["XSECTIONS"].append(f"{link} CIRCULAR {one['diameter_in'] / 12} 0 0 0")
            else:
                found["WEIRS"].append(f"{ends} TRANSVERSE {offset} {one['c']}")
                found["XSECTIONS"].append(f"{link} RECT_OPEN 20 {one['length_ft']} 0 0")
    for reach in model.get("reaches", ()):
        name, sides = reach["id"], reach["side_slope"]
        found["JUNCTIONS"].append(f"{name} {reach['slope'] * reach['length_ft']} 10")
        found["CONDUITS"].append(f"{name} {name} {reach['to']} {reach['length_ft']} {reach['n']} 0 0")
        found["XSECTIONS"].append(f"{name} TRAPEZOIDAL {reach['depth_ft']} {reach['bottom_width_ft']} {sides} {sides}")
    return found


def write(path, sections):
    order = sorted(sections, key=lambda name: name == "XSECTIONS")
    path.write_text("".join(f"[{name}]\n" + "\n".join(sections[name]) + "\n\n" for name in order))
    return path


def peaks(path, names):
    """The peak inflow in cfs and the peak depth in feet, at each of these nodes."""
    solver.swmm_open(*(str(path.with_suffix(suffix)) for suffix in (".inp", ".rpt", ".out")))
    try:
        solver.swmm_start(0)
        while solver.swmm_stride(HOURS * 3600):
            pass
        found = {name: solver.node_get_stats(solver.project_get_index(ObjectType.NODE, name)) for name in names}
        solver.swmm_end()
    finally:
        solver.swmm_close()
    return {name: (stats.maxInflow, stats.maxDepth) for name, stats in found.items()}
