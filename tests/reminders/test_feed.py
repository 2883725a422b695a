from datetime import UTC, date, datetime

import pytest
from icalendar import Calendar

from outfall.web.matters.actions import plan_case
from outfall.web.reminders import actions
from outfall.web.reminders.digest import compose
from outfall.web.reminders.models import Feed
from outfall.web.rules.actions import add_closure
from outfall.web.towns import staff
from tests.matters.clerk import Clerk
from tests.pages import hidden

PAGE = "/t/bolton-ct/settings/reminders/"
PERMIT_DATES = {
    "Overdue: File the annual report": date(2026, 4, 1),
    "Give public notice of the annual report": date(2027, 1, 31),
    "Post the annual report": date(2027, 2, 15),
    "File the annual report": date(2027, 4, 1),
}


@pytest.fixture
def feed(actor, clerk, set_clock):
    set_clock("2026-05-05 09:00")
    return actions.make_feed(actor, "all")


def events(client, feed):
    response = client.get(feed.link)
    assert response["Content-Type"] == "text/calendar; charset=utf-8"
    return {str(one["summary"]).split(" (")[0]: one for one in Calendar.from_ical(response.content).walk("VEVENT")}


def test_it_holds_each_deadline_on_its_day_or_at_its_hour(client, feed):
    found = events(client, feed)
    assert {summary: one["dtstart"].dt for summary, one in found.items()} == {
        "Respondent: Correct the violation or submit a plan": datetime(2026, 5, 7, 14, tzinfo=UTC),
        "Reinspect the property": date(2026, 5, 11),
        "Respondent: Appeal the notice": date(2026, 5, 19),
        **PERMIT_DATES,
    }
    assert found["Reinspect the property"]["location"] == "1 <Example> Way, Unit 2; rear"
    content = client.get(feed.link).content.replace(b"\r\n ", b"")
    assert b"Way\\, Unit 2\\; rear" in content and b"Whistler" not in content and b"neighbor" not in content


def test_hours_that_end_at_midnight_stand_on_the_day_that_they_end(client, actor, set_clock):
    clerk = Clerk(actor, now="2026-05-04 12:00")
    clerk.party()
    clerk.record("notice_issued", "2026-05-04")
    clerk.record("notice_served", "2026-05-04", method="certified_and_first_class_mail")
    set_clock("2026-05-05 09:00")
    # Three business days end with Thursday, and 72 hours more with Sunday.
    found = events(client, actions.make_feed(actor, "all"))
    assert found["Respondent: Correct the violation or submit a plan"]["dtstart"].dt == date(2026, 5, 10)


def test_a_deadline_that_moves_keeps_its_identity(client, feed, clerk):
    before = events(client, feed)["Reinspect the property"]
    add_closure(clerk.actor, first=date(2026, 5, 8), reason="Flood")
    after = events(client, feed)["Reinspect the property"]
    assert (after["uid"], after["dtstart"].dt) == (before["uid"], date(2026, 5, 12))


def test_it_shows_only_what_was_chosen_and_only_its_own_town(client, feed, actor, actor_for, outsider):
    assert events(client, actions.make_feed(actor, "mine")).keys() == PERMIT_DATES.keys()
    other = events(client, actions.make_feed(actor_for(outsider), "all"))
    assert list(other) == ["Overdue: Publish the list of significant noncompliance", "File the annual report"]


def test_it_ends_when_revoked_and_only_its_holder_or_an_administrator_can(
    client, feed, client_for, inspector, outsider
):
    address = f"{PAGE}feeds/{feed.pk}/revoke/"
    assert client_for(inspector).post(address).status_code == client_for(outsider).post(address).status_code == 404
    assert client.get(feed.link).status_code == 200
    client_for(feed.member.user).post(address)
    assert client.get(feed.link).status_code == 404


def test_it_ends_when_its_holder_leaves(client, feed, actor_for, administrator):
    staff.remove(actor_for(administrator), feed.member)
    assert client.get(feed.link).status_code == 404


def test_its_code_alone_opens_nothing(client, feed):
    assert client.get(f"/calendar/{feed.code.hex}.ics").status_code == 404
    assert client.get(f"/calendar/{feed.code.hex}.forged.ics").status_code == 404


def test_a_reader_makes_one_address_with_a_double_click(client_for, reader):
    client = client_for(reader)
    typed = {"form": "feed", "feed-cases": "all", "feed-key": hidden(client.get(PAGE))["feed-key"]}
    pages = [client.post(PAGE, typed, follow=True).text for _ in range(2)]
    assert f"http://testserver{Feed.objects.get().link}" in pages[1]


def test_a_follow_up_does_not_name_the_complainant_here_or_in_the_digest(client, feed, clerk):
    plan = {"assignee": None, "follow_up_on": date(2026, 5, 6), "follow_up": "Call Mrs. Whistler back"}
    plan_case(clerk.actor, clerk.matter, **plan)
    assert "Call Mrs. [withheld] back" in events(client, feed)
    digest = compose(feed.member, "all", clerk.actor.now, "")
    assert "Call Mrs. [withheld] back" in digest.text and "Whistler" not in digest.html
