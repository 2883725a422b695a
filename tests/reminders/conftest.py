import pytest

from tests.matters.clerk import Clerk
from tests.reminders.post import PostOffice


@pytest.fixture
def post():
    office = PostOffice()
    yield office
    office.close()


@pytest.fixture
def clerk(actor):
    """Served by hand on Monday, May 4, 2026 at 10:00: to be corrected by Thursday 10:00, and reinspected by Monday."""
    clerk = Clerk(
        actor,
        now="2026-05-04 12:00",
        place="1 <Example> Way, Unit 2; rear",
        summary="My neighbor pours oil",
        complainant={"name": "Wilma Whistler"},
    )
    clerk.party("Smith & Søns")
    clerk.served()
    return clerk
