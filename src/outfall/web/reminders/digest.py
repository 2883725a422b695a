"""The morning digest: what one person needs to know today, and queueing it once a day."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Q, QuerySet
from django.db.models.functions import Coalesce
from django.template.loader import render_to_string
from django.utils import timezone

from outfall.documents.record_withholding import Withholder
from outfall.law import words
from outfall.law.calendar import Calendar
from outfall.web.fieldwork.models import Task
from outfall.web.matters import agenda
from outfall.web.matters.dockets import Law
from outfall.web.matters.filters import SHOWN, assigned_to
from outfall.web.matters.index import refresh
from outfall.web.matters.models import Complainant, Due, Matter
from outfall.web.portal.arrivals import arrivals_in
from outfall.web.portal.models import Arrival
from outfall.web.reminders.models import Cases, Mailer, Message
from outfall.web.reminders.outbox import waiting
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import locked
from outfall.web.towns.models import Membership, Role

COMING_DAYS = 7
MOST_ROWS = 25
KEPT_DAYS = 90


@dataclass(frozen=True)
class Digest:
    subject: str
    text: str
    html: str
    context: dict[str, Any]
    due_today: int
    is_empty: bool


def cases_for(member: Membership) -> str:
    """Which cases a person's digest covers, or nothing for no digest. Until they choose, their role decides."""
    if hasattr(member, "subscription"):
        return member.subscription.cases
    return Cases.ALL if member.role >= Role.COORDINATOR else Cases.MINE if member.role == Role.INSPECTOR else ""


def dues_for(member: Membership, cases: str) -> QuerySet[Due]:
    dues = Due.objects.filter(_whose(member, cases, "matter__"), town=member.town_id)
    return dues.select_related("matter__place", "party__person").defer("matter__search_text")


def tasks_for(member: Membership, cases: str) -> QuerySet[Task]:
    tasks = Task.objects.filter(_whose(member, cases), town=member.town_id, state=Task.State.OPEN)
    return tasks.select_related("asset", "assignee").order_by("due_on", "pk")


def duties_for(member: Membership, cases: str, now: datetime) -> list[agenda.Duty]:
    actor = Actor(member.user, member.town, Role(member.role), now.astimezone(member.town.zone))
    return agenda.duties(actor, all_cases=cases == Cases.ALL)


def discreet(dues: QuerySet[Due]) -> list[Due]:
    """Staff word their own follow-ups, and often as "Call Mrs. So-and-so back"."""
    rows = list(dues)
    if own := [due for due in rows if due.kind == Due.Kind.FOLLOW_UP]:
        cases = [due.matter_id for due in own]
        callers = Complainant.objects.filter(Q(matter__in=cases) | Q(matter__merged_into__in=cases))
        details: dict[int, list[tuple[str, str, str]]] = defaultdict(list)
        for caller in callers.annotate(case=Coalesce("matter__merged_into", "matter")):
            details[caller.case] += caller.all_details
        for due in (one for one in own if details[one.matter_id]):
            names, phones, emails = zip(*details[due.matter_id], strict=True)
            due.label = Withholder(names=names, phones=phones, emails=emails).apply(due.label)
    return rows


def compose(member: Membership, cases: str, now: datetime, site_address: str) -> Digest:
    """It names places, parties and deadlines, and never a complainant or a complaint's words."""
    town = member.town
    now = now.astimezone(town.zone)
    dues, today = dues_for(member, cases), now.date()
    dated = dues.exclude(kind=Due.Kind.MAIL)
    last_day = today + timedelta(days=COMING_DAYS)
    lists = {
        "Overdue": dated.filter(status="overdue"),
        "Due today": dated.filter(status="open", day=today),
        f"Coming in the next {COMING_DAYS} days": dated.filter(status="open", day__gt=today, day__lte=last_day),
        "Mail not yet confirmed": dues.filter(kind=Due.Kind.MAIL),
    }
    own = [*agenda.by_period(duties_for(member, cases, now), today, last_day)[:3], []]
    totals = [rows.count() + len(duties) for rows, duties in zip(lists.values(), own, strict=True)]
    sections = [
        {
            "title": title,
            "duties": duties,
            "rows": discreet(rows[:MOST_ROWS]),
            "more": max(total - len(duties) - MOST_ROWS, 0),
        }
        for (title, rows), duties, total in zip(lists.items(), own, totals, strict=True)
        if total
    ]
    stalled = Matter.objects.filter(SHOWN["stalled"][1], _whose(member, cases), town=town).count()
    context = {"town": town, "now": now, "today": today, "sections": sections, "stalled": stalled}
    context |= {"site": site_address, "cases": Cases(cases).label}
    news = zip((*totals, stalled), ("overdue", "due today", "coming", "in the mail", "with no next date"), strict=True)
    counts = [f"{total} {what}" for total, what in news if total]
    tasks = tasks_for(member, cases).filter(due_on__lte=last_day)
    if number := tasks.count():
        context["tasks"] = {"rows": list(tasks[:MOST_ROWS]), "more": max(number - MOST_ROWS, 0)}
        counts.insert(min(len(counts), 2), words.count(number, "field task"))
    sent_in = arrivals_in(town).filter(_whose(member, cases, "link__matter__"), state=Arrival.State.WAITING)
    if arrivals := list(sent_in):
        context["arrivals"] = {"rows": arrivals[:MOST_ROWS], "more": max(len(arrivals) - MOST_ROWS, 0)}
        counts.insert(0, f"{len(arrivals)} sent in online")
    due_today = len(own[1]) + dated.filter(day=today).count() + (number and tasks.filter(due_on=today).count())
    subject = f"{town.rules.town.short_name} stormwater, {words.day(today)}: {', '.join(counts[:3]) or 'nothing due'}"
    with timezone.override(town.zone):
        text, html = (render_to_string(f"reminders/digest.{kind}", context) for kind in ("txt", "html"))
    return Digest(subject, text, html, context, due_today, not counts)


def queue_digests(mailer: Mailer, now: datetime) -> None:
    """Decides today's digest for each person once its hour has come. Days that were missed are not made up."""
    town = mailer.town
    now = now.astimezone(town.zone)
    if now.time() < mailer.hour:
        return
    day = f"digest:{now.date()}:"
    decided = Message.objects.filter(town=town, key__startswith=day)
    staff = Membership.objects.filter(town=town, user__is_active=True).select_related("user", "town", "subscription")
    done = set(decided.values_list("key", flat=True))
    if not (members := [one for one in staff if cases_for(one) and f"{day}{one.user_id}" not in done]):
        return
    refresh(town, now)
    closed = bool(Calendar(town.rules.calendar, Law.of(town).closures).closed_for(now.date()))
    for member in members:
        digest = compose(member, cases_for(member), now, mailer.site_address)
        # The town's own periods can end on a closed day, so such a day has a digest if anything is due on it.
        silent = digest.is_empty or (closed and not digest.due_today)
        message = Message(town=town, key=f"{day}{member.user_id}", member=member, to=member.user.email)
        message.queued_at = message.next_try_at = now
        if silent:
            message.state = Message.State.EMPTY
        else:
            message.subject, message.text, message.html = digest.subject, digest.text, digest.html
        with locked(town):
            if decided.filter(key=message.key).exists():
                continue
            if digest.is_empty or not silent:
                drop_unsent(member, "A later digest took its place.")
            message.save()
    Message.objects.filter(town=town, queued_at__lt=now - timedelta(days=KEPT_DAYS)).delete()


def drop_unsent(member: Membership, why: str) -> None:
    waiting(member.town).filter(member=member, key__startswith="digest:").update(
        state=Message.State.DROPPED, trouble=why
    )


def _whose(member: Membership, cases: str, path: str = "") -> Q:
    return assigned_to(str(member.user_id) if cases == Cases.MINE else "", path)
