"""The next list's date belongs to no case, and still reaches Today, the digest and the calendar."""

from datetime import date

from icalendar import Calendar

from outfall.web.noncompliance.actions import record_earlier
from outfall.web.reminders.actions import make_feed, membership
from outfall.web.reminders.digest import compose
from outfall.web.towns.models import Membership, Role
from tests.exports.walking import table
from tests.permits.conftest import office as office

LABEL = "Publish the list of significant noncompliance"


def published(office, day):
    record_earlier(office.actor, last_day=date(2025, 4, 30), paper="The Daily Sample", published_on=day)


def test_it_moves_through_today_the_digest_and_the_calendar(office, client, make_user):
    office.open("existing", at="1/5/2026", expires="4/30/2026", significant_user="false")
    feed, uids = make_feed(office.actor, "mine"), set()
    for day, tiles, subject in (
        (19, [1, 0, 0], "1 overdue"),
        (20, [0, 1, 0], "1 due today"),
        (27, [0, 0, 1], "1 coming"),
        (28, [0, 0, 1], "nothing due"),
    ):
        published(office, date(2025, 5, day))
        page = office.client.get(office.url(""))
        assert ([one["total"] for one in page.context["sections"]], page.text.count(LABEL)) == (tiles, 1)
        digest = compose(membership(office.actor), "mine", office.actor.now, "https://drains.example.org")
        assert digest.subject.endswith(subject) and digest.due_today == (day == 20)
        for text in (digest.text, digest.html):
            assert ("https://drains.example.org/t/chicopee-ma/noncompliance/" in text) is (day != 28)
        event, report = Calendar.from_ical(client.get(feed.link).content).walk("VEVENT")
        assert report["dtstart"].dt == date(2026, 9, 28)
        assert event["summary"] == (f"Overdue: {LABEL}" if day == 19 else LABEL)
        assert event["dtstart"].dt == date(2026, 5, day)
        uids.add(event["uid"])
    assert len(uids) == 1
    [row] = table(office.client.get(office.url("?format=csv")).content)
    assert (row["What"], row["Date"][:10], row["Case"]) == (LABEL, "2026-05-28", "")


def test_an_inspector_has_it_only_with_all_cases(office, make_user):
    member = Membership.objects.get(user=make_user(office.town, Role.INSPECTOR))
    assert [LABEL in compose(member, cases, office.actor.now, "").text for cases in ("mine", "all")] == [False, True]


def test_the_towns_dates_list_it_and_say_how_a_new_town_moves_it(office):
    page = office.client.get(office.url("dates/")).text
    assert page.count(LABEL) == 1 and "If the town has published one since" in page
