"""The worked examples of TR-55 (1986), by their numbers."""

import pytest
from pytest import approx

from outfall.hydrology import tr55
from tests.hydrology.sites import catchment, run


def land(*covers, **keys):
    result = run([{"id": "A", "covers": list(covers), "tc_min": 60}], storms={"25": 6.0}, **keys)
    return result.about["A"]["cn"], result.nodes["A"]["25"].runoff_in


def test_2_1_weights_pasture_on_two_soils():
    parts = [{"cover": "pasture, good", "soil": soil, "area_acres": acres} for soil, acres in (("B", 75), ("c", 175))]
    assert land(*parts)[0] == approx(70.1)
    assert land(*parts, method="tr20_smoothed") == (70, approx(2.81, abs=0.005))


def test_2_2_looks_up_lots_and_open_space():
    parts = [("lots_half_acre", "B", 75), ("lots_half_acre", "C", 100), ("open_space_good", "C", 75)]
    covers = [{"cover": cover, "soil": soil, "area_acres": acres} for cover, soil, acres in parts]
    assert land(*covers)[0] == approx(75.2)
    assert land(*covers, method="tr20_smoothed") == (75, approx(3.28, abs=0.005))


@pytest.mark.parametrize(
    ("cn", "percent", "unconnected", "read"), [(61, 35, 0, 74), (74, 35, 0, 82), (74, 25, 0.5, 78)]
)
def test_2_3_and_2_4_blend_in_impervious_area(cn, percent, unconnected, read):
    cover = {"area_acres": 1, "cn": cn, "impervious_pct": percent, "unconnected_ratio": unconnected}
    assert land(cover)[0] == approx(read, abs=0.5)


def test_3_1_adds_sheet_shallow_and_channel_flow():
    channel = {"kind": "channel", "n": 0.05, "area_sqft": 27, "wetted_perimeter_ft": 28.2}
    path = [
        {"kind": "sheet", "surface": "Dense grass", "length_ft": 100, "slope": 0.01},
        {"kind": "shallow", "surface": "unpaved", "length_ft": 1400, "slope": 0.01},
        channel | {"length_ft": 7300, "slope": 0.005},
    ]
    about = run([{"id": "A", "area_acres": 250, "cn": 75, "flow_path": path}], storms={"2": 3.6}).about["A"]
    assert [minutes / 60 for minutes in about["travel_min"]] == approx([0.30, 0.24, 0.99], abs=0.005)
    assert about["tc_min"] / 60 == approx(1.53, abs=0.005)


def test_4_1_finds_the_graphical_peak():
    result = run([catchment(area_acres=250, cn=75, tc_min=1.53 * 60)], storms={"25": 6.0}, distribution="Type II")
    assert result.nodes["A"]["25"].graphical_peak_cfs == approx(345, rel=0.01)


def test_6_1_estimates_the_storage():
    assert tr55.storage_estimate_acft("type_II", 360, 180, 3.4 / 12 * 75) == approx(5.9, abs=0.05)


@pytest.mark.parametrize(
    ("keys", "words"),
    [({"cn": 35}, "under 40"), ({"tc_min": 3}, "outside TR-55's range"), ({"cn": 60}, "under half an inch")],
)
def test_inputs_beyond_the_method_draw_a_warning(keys, words):
    assert any(words in one.message and one.node == "A" for one in run([catchment(**keys)]).warnings)
    assert run().warnings == []
