"""Who needs a permit, by Chicopee 231-3B."""

import pytest

from outfall import law
from outfall.readers.errors import InputError
from outfall.review import permit_required, read_project
from tests.review.plans import chicopee

SMALL = {
    "land_use": "multifamily",
    "dwelling_units": 2,
    "disturbed_sqft": 43_559,
    "impervious_existing_sqft": 1000,
    "impervious_proposed_sqft": 4999,
}


@pytest.mark.parametrize(
    ("change", "required", "cite"),
    [
        ({}, False, "231-3B"),
        ({"dwelling_units": 3}, True, "231-3B(1)"),
        ({"dwelling_units": 3, "land_use": "residential"}, False, "231-3B"),
        ({"impervious_proposed_sqft": 5000}, True, "231-3B(2)"),
        ({"impervious_existing_sqft": 4096.4, "impervious_proposed_sqft": 8096.4}, True, "231-3B(2)"),
        ({"impervious_existing_sqft": 90_000, "impervious_proposed_sqft": 80_000}, False, "231-3B"),
        ({"disturbed_sqft": "43,560"}, True, "231-3B(3)"),
        ({"common_plan": {"net_impervious_sqft": 3999, "disturbed_sqft": 43_559}}, False, "231-3B"),
        ({"common_plan": {"net_impervious_sqft": 4000}}, True, "231-3B(2)"),
        ({"common_plan": {"disturbed_sqft": 43_560}}, True, "231-3B(3)"),
        ({"impervious_existing_sqft": None, "impervious_proposed_sqft": 3999}, False, "231-3B"),
        ({"impervious_existing_sqft": None, "kind": "new"}, True, "231-3B(2)"),
    ],
)
def test_each_threshold_is_reached_at_its_figure(change, required, cite):
    permit = permit_required(chicopee(), read_project(SMALL | change))
    assert (permit.required, permit.cite) == (required, cite)
    assert ("The Superintendent may still require" in permit.why[-1]) is not required


@pytest.mark.parametrize(
    ("change", "key"),
    [
        ({"disturbed_sqft": None}, "disturbed_sqft"),
        ({"dwelling_units": None}, "dwelling_units"),
        ({"dwelling_units": 3, "land_use": None}, "land_use"),
        ({"impervious_existing_sqft": None}, "impervious_existing_sqft"),
        ({"common_plan": {"disturbed_sqft": 100}}, "common_plan, net_impervious_sqft"),
    ],
)
def test_a_fact_left_out_is_asked_for_and_never_taken_for_zero(change, key):
    permit = permit_required(chicopee(), read_project(SMALL | change))
    assert (permit.required, permit.missing) == (None, (key,))


def test_the_working_shows_the_subtraction():
    why = permit_required(chicopee(), read_project(SMALL)).why
    assert "4,999 - 1,000 = 3,999 sq ft, under the threshold of 4,000 sq ft (§ 231-3B(2))" in why[1]


def test_a_town_without_standards_is_refused():
    with pytest.raises(InputError, match="Bolton has no standards for plans"):
        permit_required(law.load_rulebook("bolton-ct"), read_project(SMALL))
