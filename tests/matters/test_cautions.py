"""Likely slips are pointed out before they are saved."""

import pytest

from outfall.web.matters import actions, steps
from outfall.web.matters.review import WouldNotStand
from outfall.web.towns.models import Role
from tests.matters.clerk import Clerk, moment


def cautions(clerk, name, at, **values):
    draft = steps.Draft(name, moment(at), values, clerk.dossier.sides[0])
    return [finding.id for finding in steps.check_steps(clerk.actor, clerk.dossier, [draft])]


def test_a_step_before_the_one_it_follows(clerk):
    clerk.party()
    clerk.record("violation_found", "2026-05-11")
    assert (
        cautions(clerk, "corrected", "2026-05-01") == cautions(clerk, "notice_issued", "2026-05-10") == ["out_of_order"]
    )
    assert cautions(clerk, "corrected", "2026-05-11") == []


def test_a_payment_with_no_citation_is_questioned_and_imposes_nothing(clerk):
    clerk.party()
    assert cautions(clerk, "fine_paid", "2026-05-11", amount=600) == ["lacks_earlier"]
    clerk.record("fine_paid", "2026-05-11", amount=600)
    assert (clerk.docket().fines.imposed, clerk.docket().fines.paid) == (0, 600)


def test_more_than_is_owed(staff_client, clerk):
    clerk.party()
    clerk.served()
    clerk.record("reinspected", "2026-05-08 09:00", corrected=False)
    clerk.record("citation_issued", "2026-05-08", amount=100)
    assert "$100.00</strong> is owed" in staff_client.get(clerk.url("step", "fine_paid")).text
    assert [cautions(clerk, "fine_paid", "2026-05-11", amount=amount) for amount in (100, 1000)] == [[], ["overpaid"]]


def test_a_fine_above_the_maximum_and_a_new_finding_after_a_conviction(make_town, make_user, actor_for):
    """North Salem § 194-8D: one first offense carries at most $350."""
    clerk = Clerk(actor_for(make_user(make_town("north-salem-ny"), Role.COORDINATOR)))
    clerk.party()
    clerk.record("violation_found", "2026-03-02")
    clerk.record("corrected", "2026-03-03")
    assert [cautions(clerk, "convicted", "2026-04-01", amount=amount) for amount in (350, 351)] == [
        [],
        ["over_maximum"],
    ]
    clerk.record("convicted", "2026-04-01", amount=350)
    assert cautions(clerk, "violation_found", "2026-05-11") == ["found_after_proof"]


def test_a_violation_where_the_discharge_was_found_allowed(staff_client, clerk):
    actions.keep_verdict(clerk.actor, clerk.matter, {"source": "firefighting"})
    assert "The discharge is allowed and nothing is left open" in staff_client.get(clerk.url()).text
    assert cautions(clerk, "violation_found", "2026-05-11") == ["found_allowed"]


def test_striking_out_a_notice_that_was_served(clerk):
    clerk.party()
    clerk.served()
    notice = clerk.matter.entries.get(name="notice_issued")
    with pytest.raises(WouldNotStand, match="later steps rest on this one"):
        steps.strike_entry(clerk.actor, clerk.matter, notice, reason="Never sent")
