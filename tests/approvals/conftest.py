import pytest

from outfall.web.towns.models import Role
from tests.approvals.counter import Counter


@pytest.fixture
def counter(make_town, make_user, client_for, set_clock):
    """Gives a coordinator's counter in the named town. It is noon on Wednesday, May 20, 2026."""

    def of(name="bolton-ct"):
        town = make_town(name)
        user = make_user(town, Role.COORDINATOR)
        return Counter(town, user, client_for(user))

    return of
