"""A small plan that each test changes in one way."""

from outfall import law
from outfall.review import read_plan, review

FIELD = {"id": "A", "area_acres": 1, "cn": 80, "tc_min": 12, "to": "DP1"}
BASIN = {
    "id": "B1",
    "kind": "infiltration_basin",
    "impervious_sqft": 10_000,
    "storage_cuft": 900,
    "infiltration_in_hr": 1.02,
    "serves_parking": True,
    "basement_distance_ft": 20,
    "well_distance_ft": 400,
    "groundwater_separation_ft": 3,
}
PROJECT = {
    "kind": "new",
    "land_use": "commercial",
    "disturbed_sqft": 20_000,
    "impervious_existing_sqft": 0,
    "impervious_proposed_sqft": 10_000,
}
PLAN = {
    "town": "chicopee-ma",
    "project": PROJECT,
    "distribution": "type_III",
    "rainfall": {"depths_in": {2: 3.2, 10: 5, 25: 6.2, 100: 8}},
    "existing": {"catchments": [FIELD]},
    "proposed": {"catchments": [FIELD]},
    "practices": [BASIN],
}


def chicopee():
    return law.load_rulebook("chicopee-ma")


def reviewed(**keys):
    return review(chicopee(), read_plan(PLAN | keys))


def land(*changes, **nodes):
    """A model of the field, once for each change to it."""
    return {"catchments": [FIELD | one for one in changes or [{}]], **nodes}


def working(finding):
    return " ".join(finding.why)
