"""Nobody has to do anything on an approval's last day."""

from django.utils import timezone

from outfall.web.matters.models import Matter
from outfall.web.records.selection import Selection
from outfall.web.records.working import deadlines
from outfall.web.reminders.actions import make_feed
from outfall.web.reminders.digest import compose


def test_it_is_not_called_the_towns_duty(counter, client):
    desk = counter()
    request = desk.file("safety/request", source="dewatering", subject="A flooded cellar")
    desk.then(request, "safety_approval_given", reasons="The boiler", until="2026-05-22")
    actor = desk.actor
    feed = make_feed(actor, "all")
    calendar = client.get(feed.link).content.decode().replace("\r\n ", "")
    [event] = [one for one in calendar.split("BEGIN:VEVENT") if "Safety approval" in one]
    assert "Last day: Fri\\, May 22\\, 2026" in event and "must" not in event
    digest = compose(feed.member, "all", timezone.now(), "")
    assert "Safety approval expires (its last day" in digest.text and "(its last day" in digest.html
    items = deadlines(Selection(actor, Matter.objects.get())).groups[0].items
    facts = next(dict(item.facts) for item in items if item.heading == "Safety approval expires")
    assert facts == {"Last day": "Fri, May 22, 2026", "Section": "§ 7(1)(b)"}
