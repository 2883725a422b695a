"""One inch over the 12,000 sq ft of these plans is 1,000 cu ft."""

import pytest

from outfall import law
from outfall.hydrology.treatment import Tables
from outfall.review import read_plan, review

BOOK = law.load_rulebook("chicopee-ma")
BASIN = {"id": "A", "kind": "infiltration_basin", "impervious_sqft": 12000, "infiltration_in_hr": 0.27}
PLAIN = {"higher_load_use": False, "critical_area": False}
TWO = ["deep_sump_hooded_catch_basin", "sediment_forebay"]


def finding(name, *practices, tables=None, **project):
    data = {"project": {"kind": "new", "impervious_proposed_sqft": 12000} | project}
    return review(BOOK, read_plan(data | {"practices": [BASIN | one for one in practices]}), tables).finding(name)


def verdict(*arguments, **project):
    found = finding(*arguments, **project)
    return found.status + "?" * found.provisional


@pytest.mark.parametrize(
    ("kind", "keys", "expected"),
    [
        ("new", {"storage_cuft": 400}, "pass?"),
        ("new", {"storage_cuft": 1000}, "pass"),
        ("new", {"storage_cuft": 999}, "pass?"),
        ("new", {"storage_cuft": 300}, "fail?"),  # TP 64, TSS 87.5: only the unverified curve fails it.
        ("new", {"storage_cuft": 200}, "fail"),  # TP 54.
        ("new", {"storage_cuft": 2000, "infiltration_in_hr": 0.16}, "fail"),
        ("new", {"storage_cuft": 1000, "kind": "biofiltration"}, "fail"),
        ("new", {"storage_cuft": 1700, "kind": "biofiltration"}, "pass?"),  # TP exactly 60.
        ("new", {"storage_cuft": 1699, "kind": "biofiltration"}, "fail"),
        ("new", {"storage_cuft": 1000, "kind": "sand_filter"}, "fail?"),
        ("new", {"storage_cuft": 2000, "kind": "wet_pond"}, "fail?"),
        ("new", {"storage_cuft": 1000, "kind": "reuse"}, "pass"),
        ("new", {"storage_cuft": 950, "kind": "reuse"}, "judgment"),
        ("new", {"storage_cuft": 500, "kind": "reuse"}, "fail"),
        ("new", {"storage_cuft": 850, "impervious_sqft": 10200}, "fail"),  # No curve lifts 85% of the area to 90%.
        ("new", {"storage_cuft": 1210, "pervious": {"area_sqft": 12000, "soil": "D"}}, "pass?"),
        ("new", {"storage_cuft": 4000, "impervious_sqft": 24000}, "judgment"),
        ("new", {}, "missing"),
        ("new", {"storage_cuft": 1000, "infiltration_in_hr": None}, "missing"),
        ("new", {"storage_cuft": 1000, "kind": None}, "missing"),
        ("redevelopment", {"storage_cuft": 800}, "pass"),
        ("redevelopment", {"storage_cuft": 799}, "pass?"),
        ("redevelopment", {"storage_cuft": 200, "infiltration_in_hr": 0.17}, "pass?"),  # TSS exactly 80.
        ("redevelopment", {"storage_cuft": 199, "infiltration_in_hr": 0.17}, "fail?"),
        ("roadway_maintenance", {}, "not_applicable"),
        (None, {"storage_cuft": 1000}, "missing"),
    ],
)
def test_pollutant_removal(kind, keys, expected):
    assert verdict("pollutant_removal", keys, kind=kind) == expected


def test_no_practices_fail_and_silence_is_missing():
    assert verdict("pollutant_removal") == "fail"
    assert verdict("pollutant_removal", impervious_proposed_sqft=0) == "not_applicable"
    assert verdict("pollutant_removal", {"storage_cuft": 1000}, impervious_proposed_sqft=None) == "missing"
    silent = read_plan({"project": {"kind": "new", "impervious_proposed_sqft": 12000}})
    assert review(BOOK, silent).finding("pollutant_removal").status == "missing"


def test_each_kind_of_project_has_its_own_section():
    assert [finding("pollutant_removal", kind=one).cite for one in ("new", "redevelopment")] == [
        "231-5D(8)",
        "231-5D(9)",
    ]


def test_a_near_miss_never_reads_as_the_limit():
    assert "phosphorus 59.99%" in finding("pollutant_removal", {"kind": "biofiltration", "storage_cuft": 1699}).found


def test_a_series_that_passes_only_by_multiplying_is_left_to_the_reviewer():
    swale = {"kind": "grass_swale", "storage_cuft": 1000, "to": "B"}
    garden = {"id": "B", "kind": "biofiltration", "storage_cuft": 1000, "impervious_sqft": 0}
    assert verdict("pollutant_removal", swale, garden) == "judgment"  # 53% by our rule, 62.9% multiplied.


def test_a_verified_curve_ends_the_doubt():
    tables = Tables.shipped().replaced(Tables.shipped().text("performance_curves"), verified="The permit")
    assert verdict("pollutant_removal", {"storage_cuft": 400}, tables=tables) == "pass"
    assert verdict("pollutant_removal", {"storage_cuft": 300}, tables=tables) == "fail"


def test_the_states_credit_does_not_meet_the_towns_standard():
    garden = {"kind": "biofiltration", "storage_cuft": 500, "pretreatment": TWO}
    assert (verdict("state_tss_removal", garden), verdict("pollutant_removal", garden)) == ("pass?", "fail")


@pytest.mark.parametrize(
    ("keys", "soils", "expected"),
    [
        ({"storage_cuft": 350}, {"B": 12000}, "pass?"),
        ({"storage_cuft": 349}, {"B": 12000}, "fail?"),
        ({"storage_cuft": 425}, {"A": 6000, "C": 6000}, "pass?"),
        ({"storage_cuft": 424}, {"A": 6000, "C": 6000}, "fail?"),
        ({"storage_cuft": 600}, None, "pass?"),
        ({"storage_cuft": 599}, None, "missing"),
        ({"storage_cuft": 99}, None, "fail?"),
        ({"storage_cuft": 600, "impervious_sqft": 7800}, {"B": 12000}, "pass?"),
        ({"storage_cuft": 600, "impervious_sqft": 7799}, {"B": 12000}, "fail?"),
        ({"storage_cuft": 600, "kind": "wet_pond"}, None, "fail"),
        ({"storage_cuft": 600, "infiltration_in_hr": 0.1}, None, "fail"),
        ({"storage_cuft": 600, "infiltration_in_hr": None}, None, "missing"),
    ],
)
def test_recharge(keys, soils, expected):
    assert verdict("recharge", keys, impervious_by_soil_sqft=soils) == expected


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({"storage_cuft": 1620, "bottom_area_sqft": 1000}, "pass"),  # 0.27 in/h takes 1.62 ft in 72 hours.
        ({"storage_cuft": 1621, "bottom_area_sqft": 1000}, "fail"),
        ({"storage_cuft": 10, "bottom_area_sqft": 1000, "infiltration_in_hr": 0.16}, "fail"),
        ({"infiltration_in_hr": 0}, "fail"),
        ({"storage_cuft": 1620}, "missing"),
        ({"kind": "wet_pond"}, "not_applicable"),
        ({"kind": None}, "missing"),
    ],
)
def test_drawdown(keys, expected):
    assert verdict("drawdown", keys) == expected


@pytest.mark.parametrize(
    ("keys", "project", "expected"),
    [
        ({"storage_cuft": 500}, PLAIN, "pass"),
        ({"storage_cuft": 499}, {}, "fail"),
        ({"storage_cuft": 500}, {}, "missing"),
        ({"storage_cuft": 1000}, {}, "pass"),
        ({"storage_cuft": 500, "infiltration_in_hr": 2.4}, PLAIN, "pass"),
        ({"storage_cuft": 999, "infiltration_in_hr": 2.41}, PLAIN, "fail"),
        ({"storage_cuft": 999}, {"higher_load_use": True}, "fail"),
        ({"storage_cuft": 999}, {"critical_area": True}, "fail?"),
        ({"storage_cuft": 499}, {"critical_area": True}, "fail"),
        ({"storage_cuft": 1000, "kind": "reuse"}, PLAIN, "judgment"),
        ({"kind": "porous_pavement", "filter_course_in": 12}, PLAIN, "missing"),
    ],
)
def test_water_quality_volume(keys, project, expected):
    assert verdict("water_quality_volume", keys, **project) == expected


def test_one_large_practice_does_not_make_up_for_a_small_one():
    halves = [{"id": name, "impervious_sqft": 6000, "storage_cuft": cuft} for name, cuft in (("A", 900), ("B", 200))]
    found = finding("water_quality_volume", *halves, **PLAIN)
    assert found.status == "fail" and "The area through B has only 0.40 in of storage." in found.why


@pytest.mark.parametrize(
    ("keys", "project", "expected"),
    [
        ({"pretreatment": TWO}, {}, "pass?"),  # 43.75%
        ({"pretreatment": {"kind": "Example Separator", "tss_pct": 43.7}}, {}, "fail?"),
        ({"pretreatment": "Sediment Forebay"}, PLAIN, "judgment"),
        ({"pretreatment": "sediment_forebay", "infiltration_in_hr": 8}, PLAIN, "fail?"),
        ({"pretreatment": []}, PLAIN, "fail"),
        ({"pretreatment": "none"}, PLAIN, "fail"),
        ({}, {}, "missing"),
        ({"roof_only": True}, {}, "judgment"),
        ({"kind": "porous_pavement_infiltrating"}, {}, "not_applicable"),
    ],
)
def test_pretreatment(keys, project, expected):
    assert verdict("pretreatment", {"storage_cuft": 500} | keys, **project) == expected


def test_an_upstream_practice_pretreats_only_what_passes_through_it():
    swale = {"id": "S", "kind": "grass_swale", "storage_cuft": 100, "pretreatment": "sediment_forebay", "to": "A"}
    basin = {"storage_cuft": 500, "pretreatment": []}
    assert finding("pretreatment", swale, basin | {"impervious_sqft": 0}).found == "A from S: 62.5%"
    assert verdict("pretreatment", swale, basin, impervious_proposed_sqft=24000) == "fail"


@pytest.mark.parametrize(
    ("keys", "expected", "found"),
    [
        ({"pretreatment": "sediment_forebay"}, "pass?", "TSS 85%"),
        ({"kind": "dry_well"}, "pass?", "TSS 80%"),
        ({"kind": "dry_pond", "pretreatment": TWO}, "fail?", "TSS 71.9%"),
        ({"pretreatment": "sediment_forebay", "impervious_sqft": 6000}, "fail", "TSS 42.5%"),
        ({"pretreatment": "sediment_forebay", "infiltration_in_hr": 0.1}, "fail?", "TSS 25.0%"),
        ({"pretreatment": []}, "fail?", "TSS 0.0%"),
        ({}, "missing", "Not enough to compute"),
    ],
)
def test_the_states_flat_credits(keys, expected, found):
    keys = {"storage_cuft": 500} | keys
    assert (verdict("state_tss_removal", keys), finding("state_tss_removal", keys).found) == (expected, found)


def test_nitrogen_is_computed_and_left_to_judgment():
    found = finding("nitrogen", {"storage_cuft": 400})
    assert (found.status, found.found) == ("judgment", "Nitrogen 87% removed")
