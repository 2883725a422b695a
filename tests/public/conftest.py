import pytest

from outfall.web.public.actions import resident, take_report


@pytest.fixture
def send(town, now):
    def report(at=now, **given):
        return take_report(resident(town, at), **{"service": "oil", "address": "12 Mill Lane", **given})

    return report
