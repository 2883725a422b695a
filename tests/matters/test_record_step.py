"""Dates are worked from Bolton § 14(b): 72 hours from hand delivery, then two business days to reinspect."""

import re
from datetime import date

import pytest
from django.core.exceptions import PermissionDenied

from outfall.readers.errors import InputError
from outfall.web.matters import steps
from outfall.web.matters.models import Entry
from outfall.web.matters.review import WouldNotStand
from outfall.web.towns.records import EditConflict
from tests.matters.clerk import Clerk, moment


def post(client, clerk, name, **fields):
    return client.post(clerk.url("step", name), {"version": clerk.fresh.version, **fields}, follow=True)


def acknowledged(response):
    return re.search(r'name="acknowledged" value="([^"]*)"', response.text)[1]


def count(name):
    return Entry.objects.filter(name=name).count()


def test_service_starts_the_clocks_and_the_page_says_so(staff_client, clerk):
    clerk.party()
    clerk.record("notice_issued", "2026-05-19")
    page = post(staff_client, clerk, "notice_served", at="5/19/2026", at_time="2:00 pm", method="hand").text
    assert clerk.clocks()["correct"] == (moment("2026-05-22 14:00"), "open")
    # Monday the 25th is Memorial Day.
    assert clerk.clocks()["reinspect"] == (date(2026, 5, 27), "open")
    assert "Correct the violation or submit a plan: Fri, May 22, 2026, 2:00 p.m." in page
    assert "Memorial Day" in page


def test_a_premature_citation_is_explained_before_anything_is_typed(staff_client, actor, set_clock):
    set_clock("2026-05-05 09:00")
    clerk = Clerk(actor, now="2026-05-05 09:00")
    clerk.party()
    clerk.served()
    page = staff_client.get(clerk.url("step", "citation_issued")).text
    assert "Would not stand" in page
    assert "The first moment it could stand: Thu, May 7, 2026, 10:00 a.m." in page


def test_the_first_moment_is_the_end_of_an_agreed_day_and_never_one_that_is_past(staff_client, clerk):
    clerk.party()
    clerk.served()
    assert "first moment" not in staff_client.get(clerk.url("step", "citation_issued")).text
    clerk.record("correction_plan_agreed", "2026-05-06", until="2026-05-22")
    page = staff_client.get(clerk.url("step", "citation_issued")).text
    assert "The first moment it could stand: midnight at the end of Fri, May 22, 2026" in page


def test_a_defective_step_needs_to_be_seen_and_given_a_reason(staff_client, clerk):
    clerk.party()
    clerk.record("notice_issued", "2026-05-18")
    fields = {"at": "2026-05-18", "method": "email", "note": "Sent to the office"}
    first = post(staff_client, clerk, "notice_served", reason="Typed unasked", **fields)
    assert "The notice was not properly served" in first.text and "Sent to the office" in first.text
    fields["acknowledged"] = acknowledged(first)
    assert "Say why it is being recorded" in post(staff_client, clerk, "notice_served", **fields).text
    assert count("notice_served") == 0

    page = post(staff_client, clerk, "notice_served", reason="It had already gone", **fields).text
    assert "Does not stand" in page and "Recorded anyway: It had already gone" in page
    assert "correct" not in clerk.clocks()


def test_consent_to_one_defect_is_not_consent_to_another(clerk):
    party = clerk.party()
    clerk.served()
    early = steps.Draft("citation_issued", moment("2026-05-05"), {"amount": 100}, party)
    seen = [finding.key for finding in steps.check_steps(clerk.actor, clerk.dossier, [early])]
    too_high = steps.Draft("citation_issued", moment("2026-05-05"), {"amount": 150}, party)
    with pytest.raises(WouldNotStand, match="over the limit"):
        steps.record_step(clerk.actor, clerk.matter, too_high, acknowledged=seen, reason="So be it")


@pytest.mark.parametrize(
    ("name", "fields", "message"),
    [
        ("notice_served", {"at": "2026-05-18", "method": "hand"}, "time of day"),
        ("notice_served", {"at": "2026-05-21", "method": "fax"}, "has not come yet"),
        ("notice_served", {"at": "2/30/2026", "method": "fax"}, "February 2026 has no day 30"),
        ("notice_served", {"at": "2026-05-18", "method": "pigeon"}, "Method:"),
        ("notice_issued", {"at": "2017-01-05"}, "before the ordinance took effect"),
        ("notice_issued", {"at": "2026-05-18", "correct_by": "2026-05-01"}, "before the step itself"),
        ("fine_paid", {"at": "2026-05-18", "amount": "lots"}, "not a number"),
    ],
)
def test_bad_input_is_named_and_what_was_typed_is_kept(staff_client, clerk, name, fields, message):
    clerk.party()
    page = post(staff_client, clerk, name, note="Keep these words", **fields).text
    assert message in page and "Keep these words" in page
    assert count(name) == 0


def test_a_step_from_before_the_ordinance_can_be_kept_as_history(staff_client, clerk):
    clerk.party()
    assert "History only" in post(staff_client, clerk, "notice_issued", at="2017-01-05", history="on").text
    assert clerk.clocks() == {}


def test_a_double_click_records_once(staff_client, clerk):
    fields = {"version": clerk.fresh.version, "key": "one", "at": "2026-05-18"}
    codes = [staff_client.post(clerk.url("step", "violation_found"), fields).status_code for _ in range(2)]
    assert (codes, count("violation_found")) == ([302, 302], 1)


def test_the_second_of_two_people_is_told_and_loses_nothing(staff_client, clerk):
    seen = clerk.fresh.version
    clerk.record("violation_found", "2026-05-18")
    page = post(staff_client, clerk, "violation_found", version=seen, at="2026-05-18", note="Mine").text
    assert "The latest entry is by Cole Cedar: Violation found." in page and "Mine" in page
    again = post(staff_client, clerk, "violation_found", at="2026-05-18", note="Mine")
    assert "already on record for that day" in again.text
    assert count("violation_found") == 1


def test_two_people_at_the_same_instant_record_one_step(at_once, actor, actor_for, inspector):
    clerk = Clerk(actor)
    draft = steps.Draft("violation_found", moment("2026-05-18"))
    people = [clerk.actor, actor_for(inspector).at(clerk.actor.now)]
    results = at_once(*(lambda one=one: steps.record_step(one, clerk.matter, draft, version=1) for one in people))
    assert sorted(type(result).__name__ for result in results) == [EditConflict.__name__, "Entry"]
    assert count("violation_found") == 1


def test_an_inspector_records_field_work_but_issues_nothing(clerk, actor_for, inspector):
    party, outdoors = clerk.party(), actor_for(inspector).at(clerk.actor.now)
    steps.record_step(outdoors, clerk.matter, steps.Draft("violation_found", moment("2026-05-18")))
    with pytest.raises(PermissionDenied):
        steps.record_step(outdoors, clerk.matter, steps.Draft("notice_issued", moment("2026-05-18"), party=party))
    assert (count("violation_found"), count("notice_issued")) == (1, 0)


def test_a_notice_needs_a_party_and_the_page_asks_for_one(staff_client, clerk):
    with pytest.raises(InputError, match="which of the case's parties"):
        clerk.record("notice_issued", "2026-05-18")
    assert "say who is responsible" in staff_client.get(clerk.url("step", "notice_issued"), follow=True).text


def test_with_two_notices_the_form_asks_which_is_answered(staff_client, clerk):
    clerk.party()
    clerk.record("notice_issued", "2026-04-01")
    second = clerk.record("notice_issued", "2026-05-11")
    assert "Which does it answer?" in staff_client.get(clerk.url("step", "appeal_filed")).text
    post(staff_client, clerk, "appeal_filed", at="2026-05-18", answers=str(second.origin))
    assert [clock.status for clock in clerk.docket().clocks] == ["lapsed", "met"]


def test_a_withdrawn_notice_is_not_offered_as_a_choice(staff_client, clerk):
    clerk.party()
    for name, day in [
        ("notice_issued", "2026-04-01"),
        ("notice_withdrawn", "2026-04-02"),
        ("notice_issued", "2026-05-11"),
    ]:
        clerk.record(name, day)
    post(staff_client, clerk, "appeal_filed", at="2026-05-18")
    assert [clock.status for clock in clerk.docket().clocks] == ["moot", "met"]


def test_a_delivery_is_tied_to_the_paper_that_is_in_the_mail(client_for, actor_for, outsider, set_clock):
    clerk = Clerk(actor_for(outsider))
    clerk.party()
    clerk.record("ticket_served", "2026-05-11", method="hand")
    order = clerk.record("order_served", "2026-05-12", method="certified_mail")
    form = client_for(outsider).get(clerk.url("step", "delivery_confirmed")).context["form"]
    assert form["answers"].value() == str(order.origin)


def test_a_late_appeal_can_be_accepted(staff_client, clerk):
    clerk.party()
    clerk.record("notice_issued", "2026-04-01")
    assert "A right was used late" in post(staff_client, clerk, "appeal_filed", at="2026-05-18").text
    post(staff_client, clerk, "appeal_filed", at="2026-05-18", accepted="on")
    assert Entry.objects.get(name="appeal_filed").values == {"accepted": "true"}


def test_a_field_named_like_one_of_the_forms_own_is_kept_apart(staff_client, clerk):
    clerk.party()
    clerk.record("notice_issued", "2026-05-11")
    post(staff_client, clerk, "mail_returned", at="2026-05-18", step_reason="refused")
    entry = Entry.objects.get(name="mail_returned")
    assert (entry.values, entry.reason) == ({"reason": "refused"}, "")


def test_sending_an_appeal_twice_is_one_appeal_though_its_form_has_changed(staff_client, clerk):
    clerk.party()
    clerk.record("notice_issued", "2026-05-11")
    fields = {"version": clerk.fresh.version, "key": "one", "at": "2026-05-18"}
    codes = [staff_client.post(clerk.url("step", "appeal_filed"), fields).status_code for _ in range(2)]
    assert (codes, count("appeal_filed")) == ([302, 302], 1)


def test_the_reason_survives_another_error(staff_client, clerk):
    clerk.party()
    assert "My reason" in post(staff_client, clerk, "notice_served", at="soon", method="fax", reason="My reason").text
