import pytest

from outfall.web.towns.models import Role
from tests.spills.hotline import Hotline


@pytest.fixture
def hotline_in(make_town, make_user, actor_for, client_for, set_clock):
    def staffed(name):
        user = make_user(make_town(name), Role.COORDINATOR)
        return Hotline(actor_for(user), client_for(user), set_clock)

    return staffed


@pytest.fixture
def bolton(hotline_in):
    return hotline_in("bolton-ct")


@pytest.fixture
def chicopee(hotline_in):
    return hotline_in("chicopee-ma")


@pytest.fixture
def north_salem(hotline_in):
    return hotline_in("north-salem-ny")
