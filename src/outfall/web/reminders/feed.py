"""A person's deadlines as an iCalendar file."""

from collections import Counter
from datetime import UTC, date, datetime, time, timedelta

from icalendar import Alarm, Calendar, Event

from outfall.law import words
from outfall.web.fieldwork.models import Task
from outfall.web.matters.agenda import Duty
from outfall.web.matters.models import Due
from outfall.web.reminders.digest import discreet, dues_for, duties_for, tasks_for
from outfall.web.reminders.models import Feed
from outfall.web.towns.canonical import digest
from outfall.web.towns.models import Town

MOST_EVENTS = 2000
_LENGTH = timedelta(minutes=30)
_REFRESH = timedelta(hours=1)


def calendar_of(feed: Feed, now: datetime, site_address: str) -> bytes:
    """It may be copied to another company's servers, so it holds no complainant and no complaint's words."""
    name = f"{feed.town.rules.town.short_name} stormwater deadlines"
    calendar = Calendar()
    for key, value in {"prodid": "-//Outfall//EN", "version": "2.0", "name": name, "x-wr-calname": name}.items():
        calendar.add(key, value)
    calendar.add("refresh-interval", _REFRESH, parameters={"VALUE": "DURATION"})
    calendar.add("x-published-ttl", "PT1H")
    repeats = Counter[str]()
    dated = dues_for(feed.member, feed.cases).exclude(kind=Due.Kind.MAIL).exclude(day=None)
    for due in discreet(dated[:MOST_EVENTS]):
        # The index is rebuilt often, and a deadline that moves must move in the calendar instead of doubling.
        repeats[what := digest([feed.town.slug, due.matter_id, due.party_id, due.kind, due.label])[:32]] += 1
        due.matter.town = feed.town
        event = _event(due, f"{site_address}{due.matter.get_absolute_url()}")
        event.add("uid", f"{what}-{repeats[what]}@outfall")
        event.add("dtstamp", now.astimezone(UTC))
        calendar.add_component(event)
    for task in tasks_for(feed.member, feed.cases)[:MOST_EVENTS]:
        task.town = feed.town
        calendar.add_component(_task_event(task, f"{site_address}{task.get_absolute_url()}", now))
    for duty in duties_for(feed.member, feed.cases, now):
        calendar.add_component(_duty_event(feed.town, duty, f"{site_address}{duty.url}", now))
    return bytes(calendar.to_ical())


def _task_event(task: Task, url: str, now: datetime) -> Event:
    event = _all_day(task.town, task, str(task), task.due_on, url, now)
    event.add("description", f"A field task for {task.assignee or 'nobody yet'}\n{url}")
    event.add("location", task.asset.location if task.asset else task.place)
    return event


def _duty_event(town: Town, duty: Duty, url: str, now: datetime) -> Event:
    event = _all_day(town, duty.key, duty.label, duty.day, url, now)
    what = words.sentence(f"The town must: {duty.label}" + (f" ({duty.cite})" if duty.cite else ""))
    event.add("description", "\n".join(filter(None, [what, duty.why, url])))
    if duty.day >= now.astimezone(town.zone).date():
        event.add_component(_alarm(duty.label, timed=False))
    return event


def _all_day(town: Town, known_by: object, summary: str, day: date, url: str, now: datetime) -> Event:
    late = day < now.astimezone(town.zone).date()
    lines = {
        "uid": f"{digest([town.slug, known_by])[:32]}@outfall",
        "dtstamp": now.astimezone(UTC),
        "summary": f"{'Overdue: ' if late else ''}{summary}",
        "url": url,
        "transp": "TRANSPARENT",
        "dtstart": day,
        "dtend": day + timedelta(days=1),
    }
    event = Event()
    for key, value in lines.items():
        event.add(key, value)
    return event


def _event(due: Due, url: str) -> Event:
    assert due.day and due.moment
    matter, town = due.matter, due.matter.town
    at = due.at.astimezone(town.zone) if due.at else None
    whose = "The town must" if due.side == "town" else "The respondent may" if due.is_right else "The respondent must"
    what = due.label if due.is_term else f"{whose}: {due.label}"
    lead = ("Overdue: " if due.status == "overdue" else "") + ("" if due.side == "town" else "Respondent: ")
    summary = f"{lead}{due.label} ({matter.place})"
    lines = [
        words.sentence(what + (f" ({town.rules.section(due.cite)})" if due.cite else "")),
        words.sentence(f"{'Last day' if due.is_term else 'Due'}: {words.deadline(at or due.day)}"),
        ", ".join(str(one) for one in (matter, due.party) if one),
        url,
    ]
    event = Event()
    for key, value in {"summary": summary, "description": "\n".join(lines), "location": str(matter.place)}.items():
        event.add(key, value)
    event.add("url", url)
    event.add("transp", "TRANSPARENT")
    # Hours that run out at midnight end the day just finished, and would be misread on the next.
    if at and at.time() != time.min:
        event.add("dtstart", at.astimezone(UTC))
        event.add("dtend", at.astimezone(UTC) + _LENGTH)
    else:
        event.add("dtstart", due.day)
        event.add("dtend", due.day + timedelta(days=1))
    if due.side == "town" and due.status == "open":
        event.add_component(_alarm(summary, timed=bool(at and at.time() != time.min)))
    return event


def _alarm(summary: str, *, timed: bool) -> Alarm:
    alarm = Alarm()
    alarm.add("action", "DISPLAY")
    alarm.add("description", summary)
    alarm.add("trigger", timedelta(hours=-24 if timed else -15))
    return alarm
