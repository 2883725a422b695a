"""Today: everything that is due, so that nothing stalls unseen."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import timedelta
from functools import reduce
from operator import or_
from typing import Any

from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from outfall.web.exports.lists import exported
from outfall.web.matters import agenda
from outfall.web.matters.assignees import staff
from outfall.web.matters.due_lines import lines_of
from outfall.web.matters.exported import TODAY, today_rows
from outfall.web.matters.filters import NOBODY, STALLED, WORK, assigned_to
from outfall.web.matters.index import refresh
from outfall.web.matters.models import OPEN, Due, Matter
from outfall.web.matters.staleness import live
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role
from outfall.web.towns.prepared import prepared

COMING_DAYS = 30
MOST_ROWS = 40
MAIL = Q(kind=Due.Kind.MAIL)


_cases = prepared(
    lambda keys: (
        Matter.objects.filter(pk__in=keys)
        .select_related("place", "assignee")
        .only("kind", "year", "serial", "summary", "opened_on", "stage", "place__address", "assignee__name")
        .order_by("opened_on", "pk")
    )
)
_held = prepared(
    lambda town: (
        Matter.objects.filter(OPEN, WORK, town=town)
        .order_by()
        .values_list("assignee", "assignee__name")
        .annotate(Count("pk"))
    )
)


@dataclass(frozen=True)
class Rows:
    """The first rows of a list, and how many there are in all."""

    shown: list[Any]
    total: int

    @property
    def more(self) -> int:
        return self.total - len(self.shown)


@town_view(Role.READ_ONLY)
def today(request: HttpRequest, actor: Actor) -> HttpResponse:
    refresh(actor.town, actor.now, live)
    people = _people(actor)
    who = request.GET.get("who", "")
    who = who if who in (key for key, _, _ in people) else ""
    dues = Due.objects.visible_to(actor).filter(assigned_to(who, "matter__"))
    dues = dues.select_related("matter__place", "matter__assignee", "party__person").defer("matter__search_text")
    dated = dues.exclude(MAIL)
    last_day = actor.today + timedelta(days=COMING_DAYS)
    periods = {
        "overdue": ("Overdue", Q(status="overdue")),
        "today": ("Due today", Q(status="open", day=actor.today)),
        "coming": (f"Coming in the next {COMING_DAYS} days", Q(status="open", day__gt=actor.today, day__lte=last_day)),
    }
    cases = Matter.objects.visible_to(actor).filter(assigned_to(who))
    stalled = cases.filter(STALLED).select_related("place", "assignee").order_by("opened_on", "pk")
    mail = dues.filter(MAIL)
    every_duty = agenda.duties(actor, all_cases=who in ("", NOBODY), standing=True)
    duties = [duty for duty in every_duty if not duty.standing]
    *near, later_duties = agenda.by_period(duties, actor.today, last_day)
    own = dict(zip(periods, near, strict=True))
    lists: list[tuple[str, QuerySet[Any] | list[agenda.Duty]]] = []
    for key, (title, period) in periods.items():
        lists += [(title, own[key]), (title, dated.filter(period))]
    lists += [("Mail not yet confirmed", mail), ("Open, with no next date", stalled)]
    if file := exported(request, actor, TODAY, today_rows(lists)):
        return file
    due, sections = _near(actor, dues.filter(reduce(or_, (period for _, period in periods.values()), MAIL))), []
    for key, (title, _) in periods.items():
        town, respondents = due[key, "town"], due[key, "respondent"]
        sections.append(
            {
                "key": key,
                "title": title,
                "town": town,
                "respondents": respondents,
                "duties": own[key],
                "total": town.total + respondents.total + len(own[key]),
            }
        )
    context = {
        "sections": sections,
        "later": dated.filter(status="open", day__gt=last_day).count(),
        "duties": duties,
        "later_duties": later_duties,
        "standing_duties": [duty for duty in every_duty if duty.standing],
        "mail": due["mail", "town"],
        "stalled": _stalled(stalled),
        "people": people,
        "who": who,
        "has_cases": Matter.objects.visible_to(actor).exists(),
    }
    return render(request, "matters/today.html", context)


def _near(actor: Actor, dues: QuerySet[Due]) -> dict[tuple[str, str], Rows]:
    """By period and side. Mail is a period of its own."""
    keys, today = defaultdict(list), actor.today
    for pk, kind, status, day, side in dues.values_list("pk", "kind", "status", "day", "side"):
        period = "overdue" if status == "overdue" else "today" if day == today else "coming"
        keys["mail" if kind == Due.Kind.MAIL else period, side].append(pk)
    lines = lines_of(actor, (pk for own in keys.values() for pk in own[:MOST_ROWS]))
    if any(pk not in lines for own in keys.values() for pk in own[:MOST_ROWS]):
        return _near(actor, dues)  # Somebody saved a case between the two readings.
    shown = {which: Rows([lines[pk] for pk in own[:MOST_ROWS]], len(own)) for which, own in keys.items()}
    return defaultdict(lambda: Rows([], 0), shown)


def _stalled(cases: QuerySet[Matter]) -> Rows:
    keys = list(cases.values_list("pk", flat=True))
    return Rows(_cases(keys[:MOST_ROWS]), len(keys))


def _people(actor: Actor) -> list[tuple[str, str, int]]:
    """The key, name and number of open cases of everyone, of each who has any, and of nobody."""
    counts = {(pk, name): number for pk, name, number in _held(actor.town.pk)}
    counts = {(user.pk, user.name): 0 for user in staff(actor)} | counts
    named = sorted(
        (pk != getattr(actor.user, "pk", None), name, pk, number) for (pk, name), number in counts.items() if pk
    )
    return [
        ("", "Everyone", sum(counts.values())),
        *((str(pk), name if other else "Mine", number) for other, name, pk, number in named),
        (NOBODY, "Unassigned", counts.get((None, None), 0)),
    ]
