import pytest

from outfall.web.towns.models import Role
from tests.ledger.till import Till


@pytest.fixture
def bolton(actor, set_clock):
    return Till(actor)


@pytest.fixture
def chicopee(outsider, actor_for, set_clock):
    return Till(actor_for(outsider))


@pytest.fixture
def north_salem(make_town, make_user, actor_for, set_clock):
    return Till(actor_for(make_user(make_town("north-salem-ny"), Role.COORDINATOR)))
