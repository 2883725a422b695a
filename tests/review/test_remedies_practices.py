"""By hand from the curves for an infiltration basin at 0.27 in/h. An inch on 12,000 sq ft is 1,000 cu ft."""

from outfall.review.remedies import what_would_pass
from tests.review.test_remedies import remedies, reviewed

REMOVAL = "pollutant_removal"


def practice(name="B1", kind="infiltration_basin", sqft=12_000, cuft=100, rate=0.27, **keys):
    soil = {"infiltration_in_hr": rate} if kind.startswith("infiltration") else {}
    return {"id": name, "kind": kind, "impervious_sqft": sqft, "storage_cuft": cuft, **soil, **keys}


def plan(*practices, sqft=12_000, kind="new"):
    return {
        "project": {"kind": kind, "land_use": "commercial", "impervious_proposed_sqft": sqft},
        "practices": list(practices),
    }


def sizes(remedy):
    return [one["storage_cuft"] for one in remedy.change["practices"]]


def test_removal_and_retention_each_get_the_least_storage():
    # TSS is 81% at 0.2 in and 94% at 0.4, so 90% takes 0.2 + 0.2 * 9 / 13 = 0.338 in.
    found = remedies(plan(practice()), REMOVAL)
    assert {name: sizes(one) for name, one in found.items()} == {"removal/B1": [340], "retention/B1": [1000]}
    assert [one.provisional for one in found.values()] == [True, False]


def test_redevelopment_has_its_own_limits():
    # TSS is 65% at 0.1 in and 81% at 0.2, so 80% takes 0.194 in.
    found = remedies(plan(practice(), kind="redevelopment"), REMOVAL)
    assert [sizes(one) for one in found.values()] == [[200], [800]]


def test_untreated_area_can_put_removal_out_of_reach():
    found = remedies(plan(practice(), sqft=15_000), REMOVAL)
    assert not found["removal"].passes
    assert "only 80.0% of TSS" in found["removal"].why[0]
    assert "3,000 sq ft" in found["removal"].why[1]
    assert sizes(found["retention/B1"]) == [1250]


def test_no_size_retains_without_infiltration():
    for one in (practice(kind="dry_pond"), practice(rate=0.1)):
        found = remedies(plan(one), REMOVAL)
        assert [(name, one.passes) for name, one in found.items()] == [("removal", False), ("retention", False)]
        assert "1,000 cu ft" in found["retention"].why[0]


def test_practices_that_cannot_do_it_alone_are_enlarged_together():
    found = remedies(plan(practice(), practice("B2"), sqft=24_000), REMOVAL)
    assert "removal/B1" not in found
    assert sizes(found["removal"]) == [340, 340]


def test_layers_spread_and_keep_their_depth():
    layers = [{"area_sqft": 125, "depth_ft": 2, "voids": 0.4}]
    remedy = remedies(plan(practice(cuft=None, layers=layers)), REMOVAL)["retention/B1"]
    assert remedy.change["practices"][0]["layers"] == [{"area_sqft": 1250, "depth_ft": 2, "voids": 0.4}]


def test_a_basin_made_too_deep_to_drain_is_told():
    # At 0.27 in/h, 72 hours drains 1.62 ft. On 300 sq ft, 340 cu ft is 1.13 ft deep and 1,000 is 3.33.
    found = remedies(plan(practice(bottom_area_sqft=300)), REMOVAL)
    assert found["removal/B1"].cautions == ()
    assert "would fail" in found["retention/B1"].cautions[0]


def test_the_water_quality_volume_gets_its_storage():
    data = plan(practice())
    data["project"] |= {"higher_load_use": False, "critical_area": False}
    assert sizes(remedies(data, "water_quality_volume")["storage/B1"]) == [500]


def test_no_size_is_offered_where_size_is_not_the_trouble():
    overclaimed = plan(practice(cuft=1000), sqft=6000)
    exempt = plan(practice(), kind="roadway_maintenance") | {"judgments": {REMOVAL: "fail"}}
    for data in (overclaimed, exempt):
        assert [one for one in what_would_pass(reviewed(data)) if one.finding == REMOVAL] == []
