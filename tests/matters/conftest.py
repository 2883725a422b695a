import pytest

from tests.matters.clerk import Clerk


@pytest.fixture
def clerk(actor, set_clock):
    """A new case in Bolton."""
    return Clerk(actor)
