"""Storage, outlets and reaches, against their formulas worked by hand."""

from math import pi, sqrt

import numpy as np
import pytest
from pytest import approx

from outfall.hydrology import read_model
from outfall.hydrology.ratings import GROUND, pond_rating
from tests.hydrology.sites import catchment, model, run

BOX = {"stage_area": [[100, 1000], [110, 1000]]}
CULVERT = {"kind": "culvert", "diameter_in": 12, "length_ft": 20, "outlet_invert_ft": 95, "n": 0.012, "ke": 0.5}


def rating(storage=(BOX,), outlets=()):
    pond = {
        "id": "P",
        "to": "Brook",
        "storage": list(storage),
        "outlets": [{"invert_ft": 100} | one for one in outlets],
    }
    return pond_rating(read_model(model([catchment(to="P")], [pond])).ponds[0])


def passes(head_ft, *outlets, to="Brook"):
    table = rating(outlets=outlets)
    return np.interp(100 + head_ft, table.elev_ft, table.routes[to])


@pytest.mark.parametrize(
    ("outlet", "head_ft", "cfs"),
    [
        ({"kind": "orifice", "diameter_in": 6}, 4.25, 0.6 * pi / 16 * sqrt(64.4 * 4)),
        ({"kind": "orifice", "diameter_in": 6, "count": 3, "c": 0.8}, 4.25, 3 * 0.8 * pi / 16 * sqrt(64.4 * 4)),
        ({"kind": "orifice", "width_in": 24, "height_in": 24}, 1, 0.6 * 2 / 3 * sqrt(64.4) * 2),
        ({"kind": "grate", "width_in": 24, "height_in": 24}, 0.25, 3.27 * 8 * 0.125),
        ({"kind": "grate", "width_in": 24, "height_in": 24}, 4, 0.6 * 4 * sqrt(64.4 * 4)),
        ({"kind": "sharp_weir", "length_ft": 4, "contractions": 2}, 1, 3.27 * 3.8),
        ({"kind": "broad_weir", "length_ft": 10, "breadth_ft": 5}, 0.4, 2.50 * 10 * 0.4**1.5),
        ({"kind": "v_notch", "angle_deg": 90}, 4, 2.5 * 32),
        (CULVERT, 4.5, 0.9 / 1.5 * pi / 4 * sqrt(64.4 * 4)),
        # Its barrel governs: 29.16 n² L / R^(4/3) is 26.67, and the water stands 2 feet above the tailwater.
        (CULVERT | {"length_ft": 1000, "tailwater_ft": 103}, 5, pi / 4 * sqrt(64.4 * 2 / (1.5 + 26.67))),
    ],
)
def test_an_outlet_passes_what_its_formula_gives(outlet, head_ft, cfs):
    assert passes(head_ft, outlet) == approx(cfs, rel=0.004)


def test_devices_in_series_pass_the_lesser_flow():
    series = [CULVERT | {"id": "pipe"}, {"kind": "sharp_weir", "invert_ft": 102, "length_ft": 4, "feeds": "pipe"}]
    assert passes(1.9, *series) == 0
    assert passes(2.25, *series) == approx(3.27 * 4 * 0.125, rel=0.004)
    assert passes(4.5, *series) == approx(0.6 * pi / 4 * sqrt(64.4 * 4), rel=0.004)


def test_exfiltration_grows_with_the_head_over_groundwater():
    soil = {"kind": "exfiltration", "rate_in_hr": 2.4}
    assert passes(2, soil, to=GROUND) == approx(1000 * 0.2 / 3600)
    assert passes(2, soil | {"groundwater_ft": 96}, to=GROUND) == approx(1000 * 0.2 / 3600 * 6 / 4)


@pytest.mark.parametrize(
    ("storage", "cuft"),
    [
        ([{"stage_area": [[100, 0], [103, 900]]}], 1350),
        ([{"stage_area": [[100, 0], [103, 900]], "shape": "conic"}], 900),
        ([BOX | {"voids": 0.4}], 4000),
        ([{"diameter_in": 48, "length_ft": 50, "invert_ft": 100, "count": 2}], 400 * pi),
        ([BOX | {"voids": 0.4}, {"stage_volume": [[101, 0], [103, 45]], "count": 20, "embedded": True}], 4540),
    ],
)
def test_storage_holds_what_its_shape_gives(storage, cuft):
    assert rating(storage).storage_cuft[-1] == approx(cuft)


@pytest.mark.parametrize("method", ["tr20", "tr20_smoothed"])
@pytest.mark.parametrize("sqft", [8000, 27_000, 70_000])
def test_a_flat_stone_bed_fills_as_a_second_by_second_count_says(method, sqft):
    """Its outflow leaps at the floor and is level above it, and the largest bed hardly ponds at all."""
    bed = {"stage_area": [[100, sqft], [120, sqft]], "voids": 0.4}
    pond = {"id": "P", "storage": [bed], "outlets": [{"kind": "exfiltration", "rate_in_hr": 8.27}]}
    nodes = run([catchment(to="P", tc_min=6)], [pond], method=method).nodes
    inflow, cfs = nodes["A"]["2"].hydrograph, sqft * 8.27 / 12 / 3600
    gained = np.cumsum(inflow.flow_at(np.arange(25 * 3600) / 3600) - cfs)
    most = (gained - np.minimum.accumulate(gained)).max()
    assert nodes["P"]["2"].peak_elev_ft == approx(100 + most / 0.4 / sqft, abs=0.005)
    assert nodes["P"]["2"].exfiltrated_acft == approx(nodes["A"]["2"].volume_acft, rel=1e-4)
    assert nodes["P"]["2"].surface_peak_cfs == approx(0, abs=1e-9)


def test_a_pond_that_is_too_small_overtops_at_its_rim_and_loses_no_water():
    pond = {"id": "P", "rating": [[100, 0, 0], [101, 1, 0.01]], "to": "Brook"}
    result = run([catchment(to="P")], [pond])
    flow = result.nodes["P"]["2"]
    assert (flow.overtopped, flow.peak_elev_ft) == (True, 101)
    assert flow.peak_cfs == approx(result.nodes["A"]["2"].peak_cfs, rel=0.001)
    assert result.nodes["Brook"]["2"].volume_acft == approx(result.balance["2"].runoff_acft, rel=1e-4)
    assert "overtops at elevation 101" in result.warnings[0].message


def test_an_outlet_above_the_rim_and_a_flowing_spillway_draw_warnings():
    outlets = [
        {"kind": "orifice", "invert_ft": 111, "diameter_in": 6},
        {"kind": "broad_weir", "invert_ft": 105, "length_ft": 10, "c": 2.6, "emergency": True},
    ]
    first, second = run([catchment(to="P")], [{"id": "P", "storage": [BOX], "outlets": outlets}]).warnings
    assert "never flows" in first.message
    assert "emergency overflow at 105 flows" in second.message


def test_a_pipe_half_full_runs_as_fast_as_when_full():
    pipe = {"id": "R", "diameter_in": 24, "length_ft": 20, "slope": 0.01, "n": 0.013}
    fps = 1.486 / 0.013 * 0.5 ** (2 / 3) * 0.1
    acres = 10 * (pi * fps / 2) / run().nodes["A"]["2"].peak_cfs
    result = run([catchment(to="R", area_acres=acres)], reaches=[pipe])
    flow = result.nodes["R"]["2"]
    assert result.about["R"]["capacity_cfs"] == approx(pi * fps)
    assert (flow.peak_depth_ft, flow.peak_velocity_fps) == approx((1, fps), rel=0.002)
    assert "carries 22.62 flowing full" in run([catchment(to="R", area_acres=30)], reaches=[pipe]).warnings[0].message


def test_a_catchment_left_out_of_every_design_point_draws_a_warning():
    (warning,) = run([catchment(to="Brook"), catchment(id="B")]).warnings
    assert (warning.node, warning.message) == ("B", "It does not say where it drains to.")


@pytest.mark.parametrize("acft", [0.2, 0.25, 0.3, 0.35, 0.4])
def test_a_pond_that_starts_to_spill_near_the_peak_passes_no_more_than_it_receives(acft):
    pond = {"id": "P", "rating": [[100, 0, 0], [101, 0.1, acft]]}
    flow = run([catchment(to="P", tc_min=6)], [pond], method="tr20_smoothed").nodes["P"]["2"]
    assert flow.overtopped
    assert flow.peak_cfs <= flow.inflow_peak_cfs
