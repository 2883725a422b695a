"""A notice handed over at 10:00 on Monday, May 4, 2026: correct by Thursday 10:00, reinspect by Monday the 11th."""

from datetime import date

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from outfall.web.matters import actions
from outfall.web.matters.index import refresh
from outfall.web.matters.models import Due, Matter
from outfall.web.matters.staleness import mark_stale
from tests.matters.clerk import Clerk, moment

CORRECT, REINSPECT, APPEAL = "Correct the violation or submit a plan", "Reinspect the property", "Appeal the notice"


@pytest.fixture
def served(actor, set_clock, coordinator):
    clerk = Clerk(actor, now="2026-05-04 11:00", assignee=coordinator)
    clerk.party()
    clerk.served()
    return clerk


def shown(client, query=""):
    """The label of each row on Today, with its period and whose it is."""
    context = client.get(f"/t/bolton-ct/{query}").context
    sections = [(one["key"], side, one[side]) for one in context["sections"] for side in ("town", "respondents")]
    return {due.label: (key, side) for key, side, rows in sections for due in rows.shown}


@pytest.mark.parametrize(
    ("present", "correct", "reinspect"),
    [
        ("2026-05-06 23:59", "coming", "coming"),
        ("2026-05-07 09:59", "today", "coming"),
        ("2026-05-07 10:01", "overdue", "coming"),
        ("2026-05-11 23:59", "overdue", "today"),
        ("2026-05-12 00:00", "overdue", "overdue"),
    ],
)
def test_time_alone_moves_a_deadline_along(staff_client, served, set_clock, present, correct, reinspect):
    set_clock(present)
    expected = {CORRECT: (correct, "respondents"), REINSPECT: (reinspect, "town"), APPEAL: ("coming", "respondents")}
    assert shown(staff_client) == expected


def test_a_right_that_lapsed_is_not_overdue(staff_client, served):
    assert APPEAL not in shown(staff_client)


def test_hours_that_end_at_midnight_are_due_on_the_day_before(staff_client, actor, set_clock):
    """Mailed Monday, March 16: three business days, then 72 hours from Thursday night."""
    clerk = Clerk(actor, now="2026-03-16 17:00")
    clerk.party()
    clerk.record("notice_served", "2026-03-16", method="certified_and_first_class_mail")
    set_clock("2026-03-22 09:00")
    assert shown(staff_client)[CORRECT] == ("today", "respondents")
    assert "Midnight at the end of Sun, Mar 22, 2026" in staff_client.get("/t/bolton-ct/").text


def test_it_can_be_narrowed_to_an_assignee(staff_client, served, coordinator, inspector):
    assert REINSPECT in shown(staff_client, f"?who={coordinator.pk}")
    assert shown(staff_client, f"?who={inspector.pk}") == shown(staff_client, "?who=nobody") == {}
    assert REINSPECT in shown(staff_client, "?who=rubbish")


def test_mail_shows_until_it_is_confirmed(staff_client, clerk):
    def mail():
        return [due.label for due in staff_client.get("/t/bolton-ct/").context["mail"].shown]

    clerk.party()
    clerk.record("notice_issued", "2026-05-11")
    clerk.record("notice_served", "2026-05-11", method="certified_and_first_class_mail")
    assert mail() == ["Notice mailed, receipt not yet confirmed"]
    clerk.record("mail_returned", "2026-05-15", reason="unclaimed")
    assert mail() == ["Notice came back and must be served again"]
    clerk.record("notice_served", "2026-05-18 10:00", method="hand")
    assert mail() == []


def test_a_case_with_no_next_date_shows_until_it_has_one(staff_client, clerk, set_clock):
    assert staff_client.get("/t/bolton-ct/").context["stalled"].shown == [clerk.matter]
    actions.plan_case(clerk.actor, clerk.matter, assignee=None, follow_up_on=date(2026, 5, 22), follow_up="Call back")
    assert staff_client.get("/t/bolton-ct/").context["stalled"].shown == []
    assert shown(staff_client) == {"Call back": ("coming", "town")}
    set_clock("2026-05-23 08:00")
    assert shown(staff_client) == {"Call back": ("overdue", "town")}


def test_the_index_can_be_rebuilt_from_the_entries(served, town):
    columns = ("label", "status", "day", "at", "party")
    before = list(Due.objects.values_list(*columns))
    Due.objects.all().delete()
    mark_stale(Matter.objects.all())
    refresh(town, served.actor.now)
    assert len(before) == 3 and list(Due.objects.values_list(*columns)) == before


@pytest.mark.parametrize("path", ["", "cases/"])
def test_lists_take_no_more_queries_for_more_cases(staff_client, actor, served, path):
    def queries():
        staff_client.get(f"/t/bolton-ct/{path}")
        with CaptureQueriesContext(connection) as captured:
            staff_client.get(f"/t/bolton-ct/{path}")
        return len(captured)

    few = queries()
    for number in range(4):
        other = Clerk(actor, place=f"{number} Other Road")
        other.party(f"Person {number}")
        other.served()
    assert queries() == few


def test_a_reinspection_is_not_due_before_the_agreed_day_is_over(staff_client, served):
    served.actor = served.actor.at(moment("2026-05-20 12:00"))
    served.record("correction_plan_agreed", "2026-05-06", until="2026-05-22")
    for address in ("/t/bolton-ct/", served.url()):
        assert "Not before midnight at the end of Fri, May 22, 2026" in staff_client.get(address).text
