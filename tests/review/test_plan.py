"""Reading a plan as people type it."""

import pytest

from outfall.readers.errors import InputError
from outfall.review import read_plan
from tests.review.plans import BASIN, PLAN, PROJECT, land, reviewed


def test_keys_words_and_units_are_read_as_typed():
    plan = read_plan(
        {
            "Project": {"Kind": "New Development.", "Land use": "Multi-family", "Disturbed-sqft": "65,000 sq ft"},
            "Method": "TR-20",
            "distribution": "Type III",
            "notes": "Received in May.",
            "practices": {"ID": "B-1", "Kind": "Infiltration Basin", "well distance ft": "400'"},
            "contents": ["Locus map"],
        }
    )
    assert (plan.project.kind, plan.project.land_use, plan.project.disturbed_sqft) == ("new", "multifamily", 65_000)
    assert (plan.method, plan.distribution, plan.contents["locus_map"].answer) == ("tr20", "type_III", "yes")
    assert [(one.id, one.kind, one.well_distance_ft) for one in plan.practices] == [("B-1", "infiltration_basin", 400)]


def test_a_pasted_model_brings_its_method_to_both_sides():
    found = reviewed(distribution=None, proposed=land(method="tr20_smoothed", distribution="type_II"))
    assert (found.existing.method, found.existing.distribution) == ("tr20_smoothed", "type_II")


@pytest.mark.parametrize(
    ("change", "field", "cause"),
    [
        ({"project": PROJECT | {"disturbed_sqft": "1.5 acres"}}, "project, disturbed_sqft", "not a number"),
        ({"project": PROJECT | {"disturbed_sqft": -1}}, "project, disturbed_sqft", "below zero"),
        ({"project": {"knd": "new"}}, "project, knd", "Did you mean kind"),
        ({"project": {"kind": "new", "Kind": "new"}}, "project", "given twice"),
        ({"distribution": "type_IV"}, "distribution", "not known"),
        ({"span_h": [20, 5]}, "span_h", "two hours"),
        ({"existing": land({"cn": 0})}, "existing, catchment A, cn", "from 1 to 100"),
        ({"existing": land({"to": "A"})}, "existing, catchment A, to", "is a catchment"),
        ({"existing": []}, "existing", "drainage model"),
        ({"proposed": land(distribution="type_II")}, "proposed, distribution", "run alike"),
        ({"proposed": land(storms={2: 3})}, "proposed, storms", "the plan's rainfall"),
        ({"practices": [BASIN | {"well_distance_ft": "far"}]}, "practice B1, well_distance_ft", "not a number"),
        ({"practices": [BASIN, BASIN]}, "practice B1, id", "same name"),
        ({"contents": {"locus_mapp": "yes"}}, "contents", "Did you mean locus_map"),
        ({"judgments": {"peak_rate_2y": "pass"}}, "judgments", "Did you mean peak_rate_2yr"),
        ({"judgments": {"nitrogen": {"status": "fine"}}}, "judgments, nitrogen, status", "not known"),
        ({"readings": {"road_maintenance": "loose"}}, "readings, road_maintenance", "no option"),
        ({"permissible_velocity_fps": {"R9": 4}}, "permissible_velocity_fps", "no proposed reach"),
        ({"claimed": {"proposed": {"Z": {"cn": 80}}}}, "claimed, proposed", "no node"),
        ({"claimed": {"proposed": {"A": {"peak_cfs": {"big": 1}}}}}, "claimed, proposed, A, peak_cfs", "return period"),
    ],
)
def test_a_fault_is_named_by_its_field(change, field, cause):
    with pytest.raises(InputError, match=cause) as caught:
        reviewed(**change)
    assert caught.value.field == field


def test_a_plan_without_a_folder_opens_no_file(tmp_path):
    (path := tmp_path / "rain.csv").write_text("private")
    with pytest.raises(InputError, match="did not come with it"):
        read_plan(PLAN | {"rainfall": {"atlas14": str(path)}})


def test_facts_that_disagree_are_pointed_out():
    facts = {"impervious_existing_sqft": 500, "disturbed_sqft": 50_000}
    assert reviewed(project=PROJECT | facts).warnings[:2] == (
        "The project is given as new development, but the site already has impervious surface.",
        "The proposed model covers 43,560 sq ft, but 50,000 sq ft will be disturbed.",
    )
