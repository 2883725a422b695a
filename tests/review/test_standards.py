"""Siting, facilities, contents and the other standards of Chicopee 231-4C, 5B and 5D."""

import re
from pathlib import Path

import pytest

from outfall import law
from outfall.readers.errors import InputError
from outfall.review import read_plan, review
from tests.review.plans import BASIN, PLAN, PROJECT, chicopee, land, reviewed, working

ORDINANCE = Path(__file__).parents[3] / "shared" / "ordinances" / "chicopee-ma.txt"
SITING = ("basement_setback", "well_setback", "groundwater_separation")
PIPE = {"id": "R1", "length_ft": 50, "slope": 0.01, "n": 0.013, "diameter_in": 12, "to": "DP1"}
ORIFICE = {"kind": "orifice", "invert_ft": 100, "diameter_in": 6}
SPILLWAY = {"kind": "broad_weir", "invert_ft": 103, "length_ft": 20, "c": 2.6, "emergency": True}


def siting(**keys):
    found = reviewed(**keys)
    return [found.finding(name).status for name in SITING]


def with_pond(sqft, *outlets):
    pond = {"id": "P1", "storage": [{"stage_area": [[100, sqft], [104, sqft]]}], "outlets": outlets, "to": "DP1"}
    return land({"to": "P1"}, ponds=[pond])


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({}, "pass pass pass"),
        ({"basement_distance_ft": 19.9}, "fail pass pass"),
        ({"well_distance_ft": 399}, "pass fail pass"),
        ({"well_distance_ft": 10, "serves_parking": False}, "pass not_applicable pass"),
        ({"well_distance_ft": 10, "serves_parking": None}, "pass missing pass"),
        ({"groundwater_separation_ft": 2.99}, "pass pass fail"),
        ({"groundwater_separation_ft": -1}, "pass pass fail"),
        ({"groundwater_separation_ft": 2, "kind": "infiltration_trench"}, "pass pass pass"),
        ({"groundwater_separation_ft": 1.9, "kind": "infiltration_trench"}, "pass pass fail"),
        (dict.fromkeys(key for key in BASIN if key.endswith("_ft")), "missing missing missing"),
        ({"kind": "wet_pond", "infiltration_in_hr": None}, "not_applicable not_applicable not_applicable"),
    ],
)
def test_each_distance_is_met_at_its_figure(change, expected):
    assert siting(practices=[BASIN | change]) == expected.split()


def test_one_practice_that_fails_fails_the_plan():
    practices = [BASIN, BASIN | {"id": "B2", "basement_distance_ft": 5, "well_distance_ft": None}]
    assert siting(practices=practices, project=PROJECT | {"impervious_proposed_sqft": 20_000}) == [
        "fail",
        "missing",
        "pass",
    ]


@pytest.mark.parametrize(
    ("use", "status"), [("industrial", "fail"), ("multifamily", "not_applicable"), (None, "missing")]
)
def test_the_setback_from_wells_turns_on_the_land_use(use, status):
    assert siting(project=PROJECT | {"land_use": use}, practices=[BASIN | {"well_distance_ft": 100}])[1] == status


def test_a_practices_own_land_use_comes_before_the_projects():
    near = BASIN | {"well_distance_ft": 100}
    assert (
        siting(project=PROJECT | {"land_use": "multifamily"}, practices=[near | {"land_use": "commercial"}])[1]
        == "fail"
    )
    assert siting(practices=[near | {"land_use": "residential"}])[1] == "not_applicable"


def test_no_list_of_practices_says_less_than_an_empty_one():
    assert siting(practices=None) == ["missing"] * 3
    assert siting(practices=[]) == ["not_applicable"] * 3


def test_a_practice_of_no_stated_kind_may_be_infiltration():
    assert siting(practices=[{"id": "B2"}]) == siting(practices=[BASIN, {"id": "B2"}]) == ["missing"] * 3


def test_a_pond_that_exfiltrates_is_infiltration_though_no_practice_says_so():
    proposed = with_pond(5000, ORIFICE, {"kind": "exfiltration", "rate_in_hr": 1})
    assert siting(practices=[], proposed=proposed) == ["missing"] * 3


def test_road_maintenance_is_exempt_from_the_infiltration_criteria_only_as_the_text_is_written():
    road = {"project": PROJECT | {"kind": "roadway_maintenance"}, "practices": [BASIN | {"basement_distance_ft": 5}]}
    usual = reviewed(**road)
    assert usual.finding("basement_setback").status == "fail"
    assert "Reading used" in working(usual.finding("basement_setback"))
    assert usual.finding("roadway_improvement").status == "judgment"
    literal = reviewed(**road, readings={"road_maintenance": "As written"})
    assert [literal.finding(name).status for name in SITING] == ["not_applicable"] * 3
    assert [one.finding("pollutant_removal").status for one in (usual, literal)] == ["not_applicable", "pass"]


@pytest.mark.parametrize(
    ("sqft", "outlets", "status"),
    [(5000, [ORIFICE, SPILLWAY], "pass"), (5000, [ORIFICE], "missing"), (50, [ORIFICE], "fail")],
)
def test_a_pond_needs_an_emergency_overflow(sqft, outlets, status):
    assert reviewed(practices=[], proposed=with_pond(sqft, *outlets)).finding("emergency_overflow").status == status


def test_a_pipe_is_held_against_mannings_equation():
    # 1.486 / 0.013 x 0.7854 sq ft x 0.25^(2/3) x 0.01^(1/2) = 3.56 cfs.
    small, large = (
        reviewed(proposed=land({"to": "R1", "area_acres": acres}, reaches=[PIPE])).finding("conveyance_capacity")
        for acres in (0.2, 10)
    )
    assert small.status == "pass" and re.search(r"Pipe R1 carries 3\.5[67] cfs", working(small))
    assert (large.status, large.found) == ("judgment", "R1: too small for the 2-year storm")


@pytest.mark.parametrize(("limits", "status"), [({}, "judgment"), ({"R1": 4.5}, "fail"), ({"R1": 5.3}, "pass")])
def test_a_velocity_is_held_against_what_the_plan_gives_as_permissible(limits, status):
    # Full, the pipe runs at 4.54 ft/s. Between half full and full it runs faster, by 14% at most.
    proposed = land({"to": "R1", "area_acres": 0.6}, reaches=[PIPE])
    assert reviewed(proposed=proposed, permissible_velocity_fps=limits).finding("nonerosive_velocity").status == status


@pytest.mark.parametrize(
    ("entry", "locus", "floodplain"),
    [
        ("Sheet No. 3", "pass", "pass"),
        (True, "pass", "pass"),
        ("No", "fail", "fail"),
        (None, "missing", "missing"),
        ("TBD", "missing", "missing"),
        ("not yet received", "judgment", "judgment"),
        ("N/A", "judgment", "not_applicable"),
        ({"answer": "waived", "text": "Letter of May 4"}, "not_applicable", "not_applicable"),
    ],
)
def test_an_item_passes_only_when_it_is_listed_as_submitted(entry, locus, floodplain):
    found = reviewed(contents={"Locus map": entry, "floodplains": entry})
    assert [found.finding(name).status for name in ("locus_map", "floodplains")] == [locus, floodplain]


@pytest.mark.parametrize(("entry", "status"), [(None, "missing"), ("A gate valve", "judgment"), ("no", "fail")])
def test_a_provision_never_passes_on_the_applicants_word(entry, status):
    assert reviewed(provisions={"spill_shutoff": entry}).finding("spill_shutoff").status == status


def test_a_plan_that_says_nothing_passes_nothing():
    found = review(chicopee(), read_plan({"town": "chicopee-ma"}))
    assert {one.status for one in found.findings} == {"missing", "judgment"} and found.permit.required is None
    assert all(one.required and one.found and one.why and one.cite for one in found.findings)


def test_every_item_of_4c_and_standard_of_5b_and_5d_has_a_finding():
    if not ORDINANCE.exists():
        pytest.skip("../shared/ordinances is not beside this checkout")
    text = ORDINANCE.read_text(encoding="utf-8")
    text = text[text.index("§ 231-4 Stormwater") : text.index("§ 231-6 Long")]
    levels, path, cites = (r"§ (231-\d) ", r"([A-Z])\. ", r"(\(\d+\))", r"(\([a-z]\))", r"(\[\d\])"), [], []
    for line in text.splitlines():
        for depth, found in enumerate(re.match(level, line) for level in levels):
            if found:
                path = [*path[:depth], found[1]]
                cites.append("".join(path))
    cited = [one.cite for one in reviewed().findings]
    contents = [cite for cite in cites if re.fullmatch(r"231-4C\(\d\)\([a-z]\)", cite)]
    assert [cite for cite in cited if cite.startswith("231-4C")] == contents and len(contents) == 31
    standards = [cite for cite in cites if re.fullmatch(r"231-5[BD]\(\d+\)|231-5D\(10\)\(\w\)(\[\d\])?", cite)]
    assert [cite for cite in standards if not any(one.startswith(cite) for one in cited)] == []


def test_the_figures_are_the_rulebooks():
    data = law.read_rulebook("chicopee-ma")
    data["standards"]["basement_setback"]["figures"]["least_ft"] = {"value": 15, "status": "unverified"}
    plan = read_plan(PLAN | {"practices": [BASIN | {"basement_distance_ft": 15}]})
    finding = review(law.parse_rulebook(data), plan).finding("basement_setback")
    assert (finding.status, finding.provisional) == ("pass", True) and "15 ft required (unverified)" in working(finding)
    data["standards"]["basement_setback"]["check"] = "basement_setbak"
    with pytest.raises(InputError, match="Did you mean basement_setback"):
        review(law.parse_rulebook(data), plan)
