"""Every case in ../shared/hydrology, within the tolerances of its method."""

import csv
import json
from pathlib import Path

import pytest
from pytest import approx

from outfall.hydrology import tr55
from tests.hydrology.sites import catchment, run

SHARED = Path(__file__).parents[3] / "shared" / "hydrology"
KINDS = {("orifice", "horizontal"): "grate", ("broad_crested_weir", None): "broad_weir"}
KEYS = {"invert": "invert_ft", "outlet_invert": "outlet_invert_ft"}
KEYS |= {"conductivity_in_hr": "rate_in_hr", "groundwater_elev": "groundwater_ft"}


def shared(name):
    if not SHARED.exists():
        pytest.skip("../shared/hydrology is not beside this checkout")
    text = (SHARED / name).read_text()
    cases = json.loads(text) if name.endswith("json") else list(csv.DictReader(text.splitlines()))
    assert cases
    return cases


def near(found, expected, share, plus):
    return abs(found - float(expected)) <= share * float(expected) + plus


def covers(parts):
    return [{"area_acres": acres, "cn": cn} for acres, cn in parts]


def wintr20_runoff():
    for case in shared("wintr20_runoff_cases.csv"):
        land = catchment(area_acres=case["area_ac"], cn=case["cn"], tc_min=case["tc_min"])
        yield case, run([land], storms={"s": case["rain_in"]}, distribution=case["distribution"]).nodes["A"]["s"]


def wintr20_ponds():
    for case in shared("wintr20_pond_cases.json"):
        land = catchment(area_acres=case["area_ac"], cn=case["cn"], tc_min=case["tc_min"], to="P")
        pond = {"id": "P", "rating": case["rating_elev_ft_cfs_acft"], "start_elev_ft": case["start_elev_ft"]}
        for event in case["events"]:
            storm = {"storms": {"s": event["rain_in"]}, "distribution": event["distribution"]}
            yield event, run([land], [pond], **storm).nodes["P"]["s"]


def published_runoff():
    for case in shared("published_runoff_cases.csv"):
        parts = covers(part.split(":") for part in case["parts_acres_cn"].replace(";", " ").split())
        land = {"id": "A", "covers": parts, "weighting": case["weighting"], "tc_min": case["tc_min"]}
        hours = {"span_h": [case["span_start_h"], case["span_end_h"]], "report_step_h": case["dt_h"]}
        storm = {"storms": {"s": case["rain_in"]}, "distribution": case["distribution"], "method": "tr20_smoothed"}
        yield case, run([land], **storm, **hours).nodes["A"]["s"]


def outlet(number, device):
    made = {KEYS.get(key, key): value for key, value in device.items() if key not in ("plane", "to", "frame_in")}
    made |= {"id": f"o{number}", "kind": KINDS.get((device["kind"], device.get("plane")), device["kind"])}
    made |= {"feeds": f"o{device['to']}"} if isinstance(device["to"], int) else {}
    return made | ({"perimeter_ft": sum(device["frame_in"]) / 6} if "frame_in" in device else {})


def published_ponds():
    for case in shared("published_pond_cases.json"):
        inflow = case["inflow"]
        land = {"id": "A", "covers": covers(inflow["parts_acres_cn"]), "to": "P"}
        land |= {key: inflow[key] for key in ("weighting", "tc_min")}
        storage = [{"voids": one["voids"], "stage_area": one["elev_ft_area_sf"]} for one in case["storage_prismatic"]]
        outlets = [outlet(*pair) for pair in enumerate(case["devices"])]
        pond = {"id": "P", "storage": storage, "outlets": outlets, "start_elev_ft": case["start_elev_ft"]}
        how = {"distribution": case["distribution"], "method": "tr20_smoothed", "report_step_h": case["dt_h"]}
        for event in case["events"]:
            yield event, run([land], [pond], storms={"s": event["rain_in"]}, **how).nodes["P"]["s"]


def test_runoff_agrees_with_wintr20():
    for case, flow in wintr20_runoff():
        assert near(flow.peak_cfs, case["peak_cfs"], 0.005, 0.001), (case, flow)
        assert near(flow.runoff_in, case["runoff_in"], 0.005, 0.001), (case, flow)


def test_ponds_agree_with_wintr20():
    for event, flow in wintr20_ponds():
        assert near(flow.peak_cfs, event["outflow_cfs"], 0.005, 0.001), (event, flow)
        assert near(flow.peak_elev_ft, event["peak_elev_ft"], 0, 0.01), (event, flow)


def test_runoff_agrees_with_filed_reports():
    for case, flow in published_runoff():
        assert near(flow.peak_cfs, case["peak_cfs"], 0.04, 0.01), (case, flow)
        assert not case["volume_af"] or near(flow.volume_acft, case["volume_af"], 0.005, 0.001), (case, flow)


def test_ponds_agree_with_filed_reports():
    for event, flow in published_ponds():
        assert near(flow.peak_cfs, event["outflow_cfs"], 0.04, 0.01), (event, flow)
        assert near(flow.peak_elev_ft, event["peak_elev_ft"], 0, 0.03), (event, flow)


def test_runoff_depths_are_those_of_table_2_1():
    for row in shared("tr55_table_2-1_runoff_depth.csv"):
        rain = float(row.pop("rain_in"))
        for name, depth in row.items():
            # The table has 1.68 where its own equation gives 1.667.
            room = 0.015 if (rain, name) == (7, "cn_50") else 0.0051
            assert tr55.runoff_in(rain, float(name[3:])) == approx(float(depth), abs=room), (rain, name)
