import pytest

from outfall.web.towns.models import Role
from tests.letters.desk import Desk


@pytest.fixture
def desk(actor):
    return Desk(actor)


@pytest.fixture
def desk_in(make_town, make_user, actor_for):
    def make(name, readings=None, **options):
        town = make_town(name)
        town.readings = readings or {}
        town.save()
        return Desk(actor_for(make_user(town, Role.COORDINATOR), town), **options)

    return make
