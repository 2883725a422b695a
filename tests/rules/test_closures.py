"""Mailed Mon, Mar 2: three business days end Thu, Mar 5, and 72 hours later is 1:00 a.m. on Mon, Mar 9, since the
clocks go forward on the 8th. With Tue, Mar 3 closed they end Fri, Mar 6, and the 72 hours on Tue, Mar 10 (14(b)(1))."""

from datetime import UTC, date, datetime

import pytest
from django.core.exceptions import PermissionDenied

from outfall.readers.errors import InputError
from outfall.web.matters.actions import close_case
from outfall.web.matters.index import refresh
from outfall.web.matters.models import Due
from outfall.web.matters.paper import enter_paper_case
from outfall.web.matters.steps import Draft
from outfall.web.rules.actions import add_closure, propose_closure
from outfall.web.rules.trials import effects_of
from outfall.web.towns.models import Closure, LogEntry

URL = "/t/bolton-ct/settings/closures/"
SNOW = {"first": "3/3/2026", "reason": "Snow", "key": "k"}


def confirm(client, url, data):
    preview = client.post(url, data)
    return {**data, "seen": preview.context["effects"].mark}


def test_a_closure_shows_the_dates_it_would_move_and_saves_nothing(staff_client, mailed):
    mailed()
    mailed(date(2026, 3, 4), "9 Untouched Way")
    page = staff_client.post(URL, SNOW)
    ((_, differences),) = page.context["effects"].cases
    assert [(one.section, one.before, one.after) for one in differences] == [
        ("§ 14(b)(1)", "Due Mon, Mar 9, 2026, 1:00 a.m. (open)", "Due Tue, Mar 10, 2026, 1:00 a.m. (open)"),
        (
            "§ 14(b)(2)",
            "Due Wed, Mar 11, 2026, not before Mon, Mar 9, 2026, 1:00 a.m. (open)",
            "Due Thu, Mar 12, 2026, not before Tue, Mar 10, 2026, 1:00 a.m. (open)",
        ),
    ]
    assert "1 of 2 open cases" in page.text
    assert "Untouched" not in page.text
    assert not Closure.objects.exists()


def test_confirming_twice_saves_and_logs_once_and_moves_the_index(staff_client, mailed, town, now):
    mailed()
    data = confirm(staff_client, URL, SNOW)
    assert [staff_client.post(URL, data).status_code for _ in range(2)] == [302, 302]
    assert [(one.day, one.reason) for one in Closure.objects.all()] == [(date(2026, 3, 3), "Snow")]
    assert LogEntry.objects.filter(action="closure.added").count() == 1
    refresh(town, now)
    assert Due.objects.get(cite="14(b)(2)").day == date(2026, 3, 12)


def test_a_confirmation_is_refused_when_more_would_change_than_was_shown(staff_client, mailed):
    data = confirm(staff_client, URL, SNOW)
    mailed()
    page = staff_client.post(URL, data)
    assert "changed while you were reading" in page.text
    assert "1 Mill Lane" in page.text
    assert not Closure.objects.exists()


def test_a_closed_case_is_not_listed(staff_client, actor, mailed):
    close_case(actor, mailed(), outcome="other", note="Sold")
    assert "No open case would change" in staff_client.post(URL, SNOW).text


def test_a_range_leaves_out_weekends_and_holidays_and_says_so(staff_client):
    data = {**SNOW, "first": "2026-04-02", "last": "2026-04-06"}
    assert "Fri, Apr 3, 2026 is already closed (Good Friday)" in staff_client.post(URL, data).text
    page = staff_client.post(URL, confirm(staff_client, URL, data), follow=True)
    assert [one.day for one in Closure.objects.all()] == [date(2026, 4, 2), date(2026, 4, 6)]
    assert "Thu, Apr 2, 2026 through Mon, Apr 6, 2026" in page.text


@pytest.mark.parametrize(
    ("typed", "field", "cause"),
    [
        ({"first": "2026-03-07"}, "first", "never business days"),
        ({"first": "2026-07-03"}, "first", "Independence Day, observed"),
        ({"first": "2/30/2026"}, "first", "impossible"),
        ({"first": "2016-03-03"}, "first", "before the ordinance"),
        ({"last": "2026-03-02"}, "last", "before the first day"),
        ({"last": "2027-03-03"}, "last", "366 days"),
        ({"reason": ""}, "reason", "required"),
        ({"reason": "a\0b"}, "reason", "hidden character"),
    ],
)
@pytest.mark.parametrize("seen", [{}, {"seen": "x"}])
def test_what_cannot_be_stored_is_explained(staff_client, typed, field, cause, seen):
    assert cause in staff_client.post(URL, SNOW | typed | seen).context["form"].errors[field][0]
    assert not Closure.objects.exists()


def test_removing_one_day_is_shown_first_and_done_once(staff_client, actor, mailed):
    mailed()
    add_closure(actor, first=date(2026, 3, 2), last=date(2026, 3, 3), reason="Snow")
    page = staff_client.get(f"{URL}remove/?first=2026-03-03")
    assert page.context["effects"].cases[0][1][0].after == "Due Mon, Mar 9, 2026, 1:00 a.m. (open)"
    data = {"first": "2026-03-03", "key": "k", "seen": page.context["effects"].mark}
    for _ in range(2):
        assert "Removed the closure" in staff_client.post(f"{URL}remove/", data, follow=True).text
    assert [one.day for one in Closure.objects.all()] == [date(2026, 3, 2)]
    assert LogEntry.objects.filter(action="closure.removed").count() == 1
    assert "removed already" in staff_client.get(f"{URL}remove/?first=2026-03-03", follow=True).text
    assert "names no closure" in staff_client.get(f"{URL}remove/?first=soon", follow=True).text


def test_the_years_holidays_are_listed_with_their_statute(staff_client):
    text = staff_client.get(f"{URL}?year=2027").text
    assert "Conn. Gen. Stat. § 1-4" in text
    assert "Fri, Dec 31, 2027" in text  # New Year's Day 2028 is a Saturday.
    assert "State holidays in 2026" in staff_client.get(f"{URL}?year=99999").text


def test_a_closure_that_revives_an_appeal_unproves_the_offense_even_of_a_closed_case(actor):
    """The 15 days from Mon, Feb 2 end on Tue, Feb 17; once they lapse, the cited offense is proven."""
    served = datetime(2026, 2, 2, 15, tzinfo=UTC)
    steps = [
        Draft("violation_found", date(2026, 2, 2)),
        Draft("notice_issued", date(2026, 2, 2)),
        Draft("notice_served", served, {"method": "hand"}),
        Draft("reinspected", date(2026, 2, 6), {"corrected": False}),
        Draft("citation_issued", date(2026, 2, 9)),
        Draft("citation_served", date(2026, 2, 9), {"method": "certified_mail"}),
    ]
    respondent = {"person": {"name": "Pat Pine"}, "role": "owner"}
    matter = enter_paper_case(actor, place="1 Mill Lane", summary="Suds", respondent=respondent, steps=steps)
    days = {"first": date(2026, 2, 17), "last": date(2026, 3, 4), "reason": "Fire"}
    changes = [(one.before, one.after) for one in effects_of(actor, propose_closure(actor, **days).law).cases[0][1]]
    assert ("Due Tue, Feb 17, 2026 (not used in time)", "Due Thu, Mar 5, 2026 (open)") in changes
    assert ("Proven", "Not proven") in changes
    close_case(actor, matter, outcome="other", note="Sold")
    assert matter.proven_offenses.count() == 1
    add_closure(actor, **days)
    refresh(actor.town, actor.now)
    assert matter.proven_offenses.count() == 0


def test_only_a_coordinator_of_the_town_changes_closures(actor, client_for, inspector, outsider, actor_for):
    add_closure(actor, first=date(2026, 3, 3), reason="Blizzard")
    page = client_for(inspector).get(URL)
    assert "Blizzard" in page.text
    assert "Add a closure" not in page.text
    for url in (URL, f"{URL}remove/"):
        assert client_for(inspector).post(url, SNOW).status_code == 403
        assert client_for(outsider).post(url, SNOW).status_code == 404
    theirs = URL.replace("bolton-ct", "chicopee-ma")
    assert "Blizzard" not in client_for(outsider).post(f"{theirs}remove/", SNOW | {"seen": "x"}, follow=True).text
    with pytest.raises(PermissionDenied):
        add_closure(actor_for(inspector), first=date(2026, 3, 5), reason="Snow")
    assert Closure.objects.count() == 1


def test_two_people_closing_one_day_store_it_once(at_once, coordinator, administrator, actor_for):
    actors = [actor_for(coordinator), actor_for(administrator)]
    results = at_once(*(lambda one=one: add_closure(one, first=date(2026, 3, 3), reason="Snow") for one in actors))
    assert sorted(isinstance(result, InputError) for result in results) == [False, True]
    assert Closure.objects.count() == 1
