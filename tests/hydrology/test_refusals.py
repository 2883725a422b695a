"""A model that cannot be run is refused under the name of its node."""

import pytest

from outfall.hydrology import read_model, route
from outfall.readers.errors import InputError
from tests.hydrology.sites import basin, catchment, model

RATING = [[100, 0, 0], [101, 2, 0.3], [105, 50, 2]]


def ponded(*ponds, to="P1", **keys):
    return model([catchment(to=to)], ponds, **keys)


def pond(name="P1", **keys):
    return {"id": name, "rating": RATING} | keys


def outlets(*given):
    return ponded(basin("P1", "Brook", 100, 5000, 6, 3) | {"outlets": list(given)})


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (ponded(pond(to="P2"), pond("P2", to="P1")), ["pond P", "loop", "P1 to P2"]),
        (ponded(pond(to="P1")), ["pond P1", "loop"]),
        (ponded(pond(), to="P7"), ["pond P1", "Nothing drains to it", "P7"]),
        (ponded(pond(), to="p1"), ["catchment A", "Did you mean P1?"]),
        (ponded(pond(to="Brok"), design_points=["Brook"]), ["pond P1", "Brok", "Brook"]),
        (ponded(pond(to="A")), ["pond P1", "is a catchment"]),
        (ponded(pond(), pond()), ["pond P1", "same name"]),
        (model([catchment(cn=0)]), ["catchment A, cn", "from 1 to 100"]),
        (model([catchment(cn=980)]), ["catchment A, cn"]),
        (model([catchment(area_acres=-1)]), ["catchment A, area_acres"]),
        (model([catchment(tc_min=float("nan"))]), ["catchment A, tc_min"]),
        (model([catchment(tc_mins=5)]), ["catchment A", "tc_min"]),
        (ponded(pond(rating=[[100, 0, 0], [99, 2, 0.3]])), ["pond P1", "row 2", "elevation does not rise"]),
        (ponded(pond(rating=[*RATING, [106, 60, 1]])), ["pond P1", "row 4", "storage falls"]),
        (ponded(pond(start_elev_ft=90)), ["pond P1, start_elev_ft"]),
        (outlets({"kind": "orifice", "invert_ft": 100}), ["pond P1, outlets 1", "diameter_in"]),
        (outlets({"kind": "v_notch", "invert_ft": 100, "angle_deg": 90, "feeds": "pipe"}), ["pond P1", "pipe"]),
        (outlets({"kind": "exfiltration", "rate_in_hr": 1, "groundwater_ft": 101}), ["pond P1", "not below the floor"]),
        (model(distribution="type_IV"), ["distribution", "type_IV"]),
        (model(distribution=None), ["distribution"]),
        (model(storms={"2": 0}), ["storms 2"]),
        ([1, 2], ["keys with their values"]),
    ],
)
def test_the_refusal_names_the_cause(data, words):
    with pytest.raises(InputError) as refusal:
        route(read_model(data))
    assert [one for one in words if one not in str(refusal.value)] == []
