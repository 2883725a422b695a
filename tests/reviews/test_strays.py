import pytest

from outfall.web.reviews.workings import worked
from outfall.web.towns.models import Role
from tests.reviews.entering import Entering, bakery


@pytest.fixture
def town(make_town):
    return make_town("chicopee-ma")


@pytest.fixture
def plan(staff_client, actor):
    data = bakery()
    data["claimed"]["proposed"]["Old lot"] = {"cn": 98}
    data["claimed"]["existing"]["Old field"] = {}
    data["permissible_velocity_fps"] = data.get("permissible_velocity_fps", {}) | {"Old swale": 4}
    return Entering(staff_client, actor, data)


def test_figures_for_nodes_that_are_gone_are_cleared_at_once(plan, town):
    assert worked(town, plan.data).review is None
    for route in ("findings", "plan", "flows", "letter", "model/proposed"):
        assert plan.url("clear_strays") in plan.client.get(plan.url(route)).text
    assert "None model" not in plan.client.get(plan.url("findings")).text
    asked = plan.client.get(plan.url("clear_strays")).text
    assert all(name in asked for name in ("existing Old field", "proposed Old lot", "reach Old swale"))
    data = plan.save("clear_strays")
    assert data["claimed"] == bakery()["claimed"]
    assert worked(town, data).review
    assert plan.url("clear_strays") not in plan.client.get(plan.url("findings")).text


def test_only_the_towns_coordinators_clear_them(plan, town, make_town, make_user):
    sent, other_town = plan.open("clear_strays"), make_town("north-salem-ny")
    for user, status in ((make_user(town, Role.READ_ONLY), 403), (make_user(other_town, Role.COORDINATOR), 404)):
        plan.client.force_login(user)
        assert plan.send("clear_strays", opened=sent).status_code == status
    assert "Old lot" in plan.data["claimed"]["proposed"]
