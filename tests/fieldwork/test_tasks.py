from datetime import date

from django.core.files.uploadedfile import SimpleUploadedFile
from icalendar import Calendar

from outfall.web.fieldwork.actions import record_visit
from outfall.web.fieldwork.models import Task
from outfall.web.fieldwork.tasks import add_task, edit_task, end_task
from outfall.web.reminders.digest import compose
from outfall.web.reminders.feed import calendar_of
from outfall.web.reminders.models import Cases, Feed
from tests.fieldwork.crew import SOUND
from tests.matters.clerk import moment
from tests.pages import hidden
from tests.public.photos import GIF

TASKS = "/t/bolton-ct/field/tasks/"
BROKEN = SOUND | {"grate": "damaged"}


def test_a_task_is_added_reassigned_done_and_reopened(staff_client, basin, inspector, outsider, set_clock):
    typed = {"title": "Mend the curb", "place": "CB-1", "due_on": "5/19/2026"}
    address = staff_client.post(f"{TASKS}add/", typed).url
    for page in ("/t/bolton-ct/", f"{TASKS}?show=overdue", basin.get_absolute_url()):
        assert "Mend the curb" in staff_client.get(page).text
    form = hidden(staff_client.get(f"{address}edit/")) | typed | {"due_on": "6/1/2026"}
    assert staff_client.post(f"{address}edit/", form | {"assignee": outsider.pk}).context["form"].errors
    staff_client.post(f"{address}edit/", form | {"assignee": inspector.pk})
    assert "changed after you opened" in staff_client.post(f"{address}edit/", form).text
    assert not staff_client.get(f"{TASKS}?show=overdue").context["page"]
    assert staff_client.get(f"{TASKS}?who={inspector.pk}").context["page"]

    assert "Say why" in staff_client.post(address, {"withdraw": "yes"}).text
    done = staff_client.post(address, {"outcome": "Reset", "photos": SimpleUploadedFile("a.gif", GIF)}, follow=True)
    assert "a.gif" in done.text
    assert "Mend the curb" not in staff_client.get("/t/bolton-ct/").text
    staff_client.post(f"{address}reopen/")
    assert Task.objects.get().is_open


def test_what_people_did_to_a_task_outlasts_a_correction(actor, basin):
    first = record_visit(actor, "catch-basin", BROKEN, asset=basin, at=moment("2026-02-02 09:00"))
    task = Task.objects.get()
    edit_task(actor, task, version=task.version, due_on=date(2026, 4, 1))
    second = record_visit(actor, "catch-basin", BROKEN, asset=basin, at=moment("2026-02-03 09:00"), supersedes=first)
    end_task(actor, task)
    record_visit(actor, "catch-basin", BROKEN, asset=basin, notes="More", supersedes=second)
    record_visit(actor, "catch-basin", BROKEN, asset=basin, at=moment("2026-02-20 09:00"))
    assert list(Task.objects.values_list("state", "due_on")) == [("done", date(2026, 4, 1))]
    record_visit(actor.at(moment("2026-03-09 09:00")), "catch-basin", BROKEN, asset=basin)
    assert Task.objects.get(state="open").due_on == date(2026, 3, 23)


def test_tasks_reach_the_digest_and_the_calendar(actor, inspector, basin, now):
    add_task(actor, title="Clear <roots>", due_on=date(2026, 3, 2), asset=basin, assignee=inspector)
    add_task(actor, title="Next month", due_on=date(2026, 4, 2), assignee=inspector)
    add_task(actor, title="Another's", due_on=date(2026, 3, 2), assignee=actor.user)
    member = inspector.memberships.get()
    digest = compose(member, Cases.MINE, now, "https://hall.example")
    assert (digest.subject.endswith(": 1 field task"), digest.due_today, digest.is_empty) == (True, 1, False)
    assert "Clear <roots> (Catch basin CB-1)" in digest.text
    assert "Clear &lt;roots&gt;" in digest.html
    feed = calendar_of(Feed(town=actor.town, member=member, cases=Cases.MINE), now, "https://hall.example")
    assert [(one["summary"], one.start) for one in Calendar.from_ical(feed).events] == [
        ("Clear <roots> (Catch basin CB-1)", date(2026, 3, 2)),
        ("Next month", date(2026, 4, 2)),
    ]
