"""What "Is this allowed?" makes of the file. The verdicts and sections are those of the ordinances."""

import re
from html import unescape

import pytest

from outfall.web.matters.models import Entry, Matter
from outfall.web.matters.review import WouldNotStand
from outfall.web.matters.steps import Draft, record_step
from tests.approvals.counter import PERMIT, PLACE, SAFETY, heading, words
from tests.matters.clerk import Clerk, moment
from tests.matters.test_allowed import tap

NO_OTHERS = dict.fromkeys(("undocumented_connection", "explicit_exemption", "significant_contributor"), "false")


def verdict(page):
    return heading(page), page.context["verdict"].cite


def test_an_approval_answers_for_its_source_place_and_days_only(counter):
    desk = counter()
    record = desk.file("safety", **SAFETY, at="2026-05-04", starts="2026-05-06", until="2026-05-08")
    for day in ("2026-05-06", "2026-05-08"):
        page = desk.ask("dewatering", day, "12 madeup ln")
        assert verdict(page) == ("Allowed", "7(1)(b)")
        assert record.url in page.text and "Use a silt bag" in page.text
    for day, cause in (("2026-05-05", "counts from Wed, May 6"), ("2026-05-09", "last day was Fri, May 8")):
        page = desk.ask("dewatering", day)
        assert "pollutant" in heading(page) and cause in words(page)
    assert "From the file" not in desk.ask("sewage", "2026-05-07").text
    assert "No property on record" in desk.ask("dewatering", "2026-05-07", "13 Madeup Lane").text
    assert "impossible" in desk.ask("dewatering", "2026-02-30").text


def test_a_revoked_approval_still_counts_for_the_days_before(counter):
    desk = counter("north-salem-ny")
    desk.then(desk.file("safety", **SAFETY, at="2026-05-04"), "approval_revoked", at="2026-05-12", reasons="Oil")
    page = desk.ask("dewatering", "2026-05-11")
    assert verdict(page) == ("Allowed", "194-6A(2)") and "compliance with any other law" in page.text
    page = desk.ask("dewatering", "2026-05-12")
    assert "revoked on Tue, May 12, 2026. Check whether the discharge came before" in words(page)
    assert "From the file" not in page.text


@pytest.mark.parametrize(
    ("town", "method", "cite"),
    [
        ("bolton-ct", "email", "7(1)(c)"),
        ("chicopee-ma", "phone", "231-7D(15)"),
        ("north-salem-ny", "phone", "194-6A(3)"),
    ],
)
def test_a_dye_test_is_allowed_on_the_day_that_was_named(counter, town, method, cite):
    desk = counter(town)
    desk.file("dye_test", starts="2026-05-21", method=method)
    assert verdict(desk.ask("dye_test", "2026-05-21", **NO_OTHERS)) == ("Allowed", cite)
    assert heading(desk.ask("dye_test", "2026-05-22")) == "Was the town told before the test?"
    Clerk(desk.actor, place="The outfall")
    page = desk.ask("dye_test", "2026-05-21", "The outfall")
    assert f"Notice of a dye test at {PLACE}" in words(page) and "From the file" not in page.text


def test_a_notice_given_after_the_dye_was_found_is_not_used(counter):
    desk = counter("chicopee-ma")
    clerk = Clerk(desk.actor, place=PLACE)
    clerk.record("violation_found", "2026-05-20 09:00")
    desk.file("dye_test", starts="2026-05-20", at_time="11:00")
    page = desk.get(clerk.url("case_allowed"), source="dye_test")
    assert "told before" in heading(page) and "counts from Wed, May 20, 2026, 11:00 a.m." in words(page)


def test_a_permit_in_bolton_needs_compliance_and_the_written_approval(counter):
    desk = counter()
    record = desk.file("permit", **PERMIT, at="2026-05-01", complies="true")

    def on(day):
        return desk.ask("process_wastewater", day, safety_approval="false", **NO_OTHERS)

    desk.then(record, "permit_discharge_approved", at="2026-05-05")
    assert "permit_discharge_approved" not in desk.records[0].approval.follow_ups()
    desk.then(record, "permit_compliance_checked", at="2026-05-08", complies="false")
    desk.then(record, "permit_compliance_checked", at="2026-05-12", complies="true")
    desk.then(record, "approval_revoked", at="2026-05-15", reasons="The drain is too small")
    assert "full compliance" in heading(on("2026-04-01"))
    assert "written approval" in heading(on("2026-05-04"))
    verdicts = [verdict(on(f"2026-05-{day}")) for day in ("06", "09", "13", "16")]
    assert verdicts == [("Allowed", "7(1)(d)"), ("Not allowed", "7(2)")] * 2


def test_a_finding_in_chicopee_cancels_a_permit_until_it_is_rescinded(counter):
    desk = counter("chicopee-ma")
    desk.file("permit", **PERMIT, at="2026-05-01", complies="true")
    finding = desk.file("contributor", at="2026-05-05", source="process_wastewater", subject="Zinc", reasons="Samples")
    desk.then(finding, "finding_rescinded", at="2026-05-15", reasons="Clean samples")
    assert verdict(desk.ask("process_wastewater", "2026-05-10")) == ("Not allowed", "231-7D")
    assert verdict(desk.ask("process_wastewater", "2026-05-16", **NO_OTHERS)) == ("Allowed", "231-7D(16)")


def test_north_salem_shows_the_plan_or_its_lack_and_honors_a_blanket_exemption(counter):
    desk = counter("north-salem-ny")
    desk.file("reduction_plan", source="irrigation", conditions="No fertilizer within 20 feet")
    assert "No fertilizer within 20 feet" in desk.ask("irrigation", **NO_OTHERS).text
    assert "No plan for reducing" not in desk.ask("irrigation", **NO_OTHERS).text
    assert "No plan for reducing" in desk.ask("sump_pump", **NO_OTHERS).text
    desk.file("exemption", subject="The whole farm", reasons="It has its own treatment")
    assert verdict(desk.ask("other")) == ("Allowed", "194-4")


def test_a_kept_verdict_says_what_it_relied_on_and_what_staff_overrode(counter):
    desk = counter()
    record = desk.file("safety", **SAFETY, at="2026-05-18")
    clerk = Clerk(desk.actor, place=PLACE)
    page = desk.get(clerk.url("case_allowed"), source="dewatering")
    desk.client.post(page.wsgi_request.get_full_path())
    case = desk.get(clerk.url())
    assert "From the file: safety approval of Mon, May 18, 2026 (approval file 2026-001) says yes" in words(case)
    assert "Use a silt bag" in clerk.dossier.verdict.values["why"][-1]
    assert [one["entry"] for one in clerk.dossier.verdict.values["relied"]] == [str(record.entry.pk)]
    page = tap(desk.client, case, "Go over the answers")
    assert "This verdict is kept" in page.text
    page = tap(desk.client, page, "Override", "No", "Yes", "No to both")
    assert verdict(page) == ("Not allowed", "7(1)")
    assert heading(tap(desk.client, page, "Use the file")) == "Allowed"
    desk.client.post(page.wsgi_request.get_full_path())
    assert "Overridden by staff: safety approval of" in words(desk.get(clerk.url()))


def test_going_over_a_verdict_does_not_take_the_files_old_answer_for_staffs_own(counter):
    desk = counter()
    record = desk.file("safety", **SAFETY, at="2026-05-18")
    clerk = Clerk(desk.actor, place=PLACE)
    desk.client.post(f"{clerk.url('case_allowed')}?source=dewatering")
    desk.then(record, "approval_revoked", at="2026-05-19", reasons="Oil")
    assert "pollutant" in heading(tap(desk.client, desk.get(clerk.url()), "Go over the answers"))


def test_a_case_is_not_opened_on_a_verdict_that_ignored_the_propertys_file(counter):
    desk = counter()
    desk.file("safety", **SAFETY)
    url = desk.get(
        "allowed/", source="dewatering", pollutants="true", safety_approval="false", npdes_permit="false", **NO_OTHERS
    )
    typed = {"place": PLACE, "summary": "Muddy hose", "key": "k"}
    page = desk.client.post(url.wsgi_request.get_full_path(), typed)
    assert Matter.objects.count() == 1
    url = unescape(re.search(r'href="([^"]*)">Ask again', page.text)[1])
    page = desk.client.get(url)
    assert heading(page) == "Allowed" and "Muddy hose" in page.text
    assert desk.client.post(url, typed).url == desk.client.post(url, typed).url
    assert Entry.objects.get(kind="verdict").values["relied"]


@pytest.mark.parametrize(
    ("kind", "typed", "found", "cautioned"),
    [
        ("obstruction", {"subject": "A plug", "until": "2026-05-10"}, "2026-05-10 09:00", True),
        ("obstruction", {"subject": "A plug", "until": "2026-05-10"}, "2026-05-11 09:00", False),
        ("safety", SAFETY, "2026-05-11 09:00", True),
        ("contributor", {"source": "spring", "subject": "Iron", "reasons": "Samples"}, "2026-05-11 09:00", False),
    ],
)
def test_finding_a_violation_under_an_approval_draws_a_caution(counter, kind, typed, found, cautioned):
    desk = counter("chicopee-ma")
    desk.file(kind, at="2026-05-04", **typed)
    matter, draft = Clerk(desk.actor, place=PLACE).matter, Draft("violation_found", moment(found))
    seen = []
    if cautioned:
        with pytest.raises(WouldNotStand) as refusal:
            record_step(desk.actor, matter, draft)
        assert typed["subject"] in refusal.value.findings[0].why[1]
        seen = [refusal.value.findings[0].key]
    assert record_step(desk.actor, matter, draft, acknowledged=seen).name == "violation_found"
