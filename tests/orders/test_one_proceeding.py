"""An order that requires one thing belongs to that thing's proceeding alone."""

import pytest

from tests.law.soups import docket_of

REQUIRED = {
    "practices": {"event": "practices_required", "practices": "Cover the salt", "done_by": "2026-05-16"},
    "reports": {"event": "reports_required", "monitoring": "Sample", "frequency": "once", "first_due": "2026-05-16"},
    "nuisance": {"event": "nuisance_notice_issued", "work": "Remove the oil", "done_by": "2026-05-16"},
}


@pytest.mark.parametrize("at", ["2026-05-04", "2026-05-04 10:00"])
@pytest.mark.parametrize("track", REQUIRED)
def test_it_opens_no_general_enforcement_order(track, at):
    events = [{"event": "nuisance_found", "condition": "Oil"}] if track == "nuisance" else []
    events += [{"event": "order_issued", "kind": "enforcement", "id": "order"}, REQUIRED[track] | {"answers": "order"}]
    case = {"town": "chicopee-ma", "as_of": "2026-05-05", "events": [one | {"at": at} for one in events]}
    assert [one.id for one in docket_of(case).tracks] == [track]


def test_a_general_order_keeps_its_proceeding_when_practices_are_added_later():
    order = {"event": "order_issued", "at": "2026-05-01", "kind": "enforcement"}
    events = [order, REQUIRED["practices"] | {"at": "2026-05-04"}]
    docket = docket_of({"town": "chicopee-ma", "as_of": "2026-05-05", "events": events})
    assert {one.id for one in docket.tracks} == {"enforcement_order", "practices"}
