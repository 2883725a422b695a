import pytest

from tests.letters.desk import Desk


@pytest.fixture
def desk(actor, set_clock):
    """A Bolton case on which Wilma Whistler complained."""
    set_clock("2026-03-10 12:00")
    return Desk(actor)
