"""Routing beside EPA's SWMM, which is given the same runoff."""

import pytest
from pytest import approx

from outfall.hydrology import read_model, route
from tests.hydrology import swmm
from tests.hydrology.sites import basin, catchment, model


def branching():
    """Two branches of ponds in series meet in a fifth pond, whose overflow leaves by another way than its orifice."""
    lands = [
        (6, 85, 10, "P1"),
        (3, 74, 25, "P2"),
        (9, 90, 6, "P3"),
        (2, 98, 6, "P4"),
        (4, 70, 18, "P5"),
        (1, 80, 9, "R"),
    ]
    catchments = [
        catchment(id=f"C{number}", area_acres=acres, cn=cn, tc_min=tc, to=to)
        for number, (acres, cn, tc, to) in enumerate(lands)
    ]
    ponds = [
        basin("P1", "P2", 140, 5000, 6, 3),
        basin("P2", "P5", 130, 4000, 8, 4),
        basin("P3", "P4", 140, 9000, 6, 4),
        basin("P4", "P5", 130, 3000, 8, 6),
        basin("P5", "R", 120, 8000, 10, 8),
    ]
    ponds[-1]["outlets"][1]["to"] = "Spill"
    swale = {"length_ft": 200, "slope": 0.02, "n": 0.03, "bottom_width_ft": 3, "side_slope": 3, "depth_ft": 2}
    reaches = [{"id": "R", "to": "Brook"} | swale]
    storms = {"2": 3.2, "10": 5.0, "100": 7.9}
    return model(catchments, ponds, reaches=reaches, design_points=["Brook", "Spill"], storms=storms)


def compared(folder, storm):
    """Each peak flow and each pond's peak depth: its name, ours and SWMM's."""
    site = branching()
    result, sections = route(read_model(site)), swmm.network(site, route_step_s=5)
    for land in site["catchments"]:
        flow = result.nodes[land["id"]][storm].hydrograph
        sections["INFLOWS"].append(f"{land['to']} FLOW {land['id']}")
        sections["TIMESERIES"] += [f"{land['id']} {h:.7f} {q:.6f}" for h, q in zip(flow.hours, flow.cfs, strict=True)]
    floors = {pond["id"]: pond["storage"][0]["stage_area"][0][0] for pond in site["ponds"]}
    for name, (cfs, depth) in swmm.peaks(
        swmm.write(folder / "site.inp", sections), [*floors, "Brook", "Spill"]
    ).items():
        flow = result.nodes[name][storm]
        yield f"{name} cfs", flow.inflow_peak_cfs or flow.peak_cfs, cfs
        if name in floors:
            yield f"{name} ft", flow.peak_elev_ft - floors[name], depth


@pytest.mark.parametrize("storm", ["2", "10", "100"])
def test_a_branching_network_with_ponds_in_series_agrees(tmp_path, storm):
    for name, ours, theirs in compared(tmp_path, storm):
        assert ours == approx(theirs, rel=0.02), name
