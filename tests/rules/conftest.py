from datetime import UTC, date, datetime

import pytest

from outfall.web.matters.paper import enter_paper_case
from outfall.web.matters.steps import Draft


@pytest.fixture
def now(monkeypatch):
    """Wednesday, March 4, 2026, 10:00 a.m. Eastern, for pages too."""
    moment = datetime(2026, 3, 4, 15, tzinfo=UTC)
    monkeypatch.setattr("django.utils.timezone.now", lambda: moment)
    return moment


@pytest.fixture
def mailed(actor):
    """Opens a Bolton case whose notice is dated and mailed on ``day``."""

    def make(day=date(2026, 3, 2), place="1 Mill Lane"):
        steps = [
            Draft("violation_found", day),
            Draft("notice_issued", day),
            Draft("notice_served", day, {"method": "certified_and_first_class_mail"}),
        ]
        respondent = {"person": {"name": "Pat Pine"}, "role": "owner"}
        return enter_paper_case(actor, place=place, summary="Suds", respondent=respondent, steps=steps)

    return make
