"""Today: everything that is due, so that nothing stalls unseen."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from outfall.web.exports.lists import exported
from outfall.web.matters import agenda
from outfall.web.matters.actions import staff
from outfall.web.matters.exported import TODAY, today_rows
from outfall.web.matters.filters import NOBODY, STALLED, WORK, assigned_to
from outfall.web.matters.index import refresh
from outfall.web.matters.models import OPEN, Due, Matter
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role

COMING_DAYS = 30
MOST_ROWS = 40


@dataclass(frozen=True)
class Rows:
    """The first rows of a list, and how many there are in all."""

    shown: list[Any]
    total: int

    @classmethod
    def of(cls, rows: QuerySet[Any]) -> "Rows":
        shown = list(rows[:MOST_ROWS])
        return cls(shown, len(shown) if len(shown) < MOST_ROWS else rows.count())

    @property
    def more(self) -> int:
        return self.total - len(self.shown)


@town_view(Role.READ_ONLY)
def today(request: HttpRequest, actor: Actor) -> HttpResponse:
    refresh(actor.town, actor.now)
    people = _people(actor)
    who = request.GET.get("who", "")
    who = who if who in (key for key, _, _ in people) else ""
    dues = Due.objects.visible_to(actor).filter(assigned_to(who, "matter__"))
    dues = dues.select_related("matter__place", "matter__assignee", "party__person").defer("matter__search_text")
    dated = dues.exclude(kind=Due.Kind.MAIL)
    last_day = actor.today + timedelta(days=COMING_DAYS)
    periods = {
        "overdue": ("Overdue", Q(status="overdue")),
        "today": ("Due today", Q(status="open", day=actor.today)),
        "coming": (f"Coming in the next {COMING_DAYS} days", Q(status="open", day__gt=actor.today, day__lte=last_day)),
    }
    cases = Matter.objects.visible_to(actor).filter(assigned_to(who))
    stalled = cases.filter(STALLED).select_related("place", "assignee").order_by("opened_on", "pk")
    mail = dues.filter(kind=Due.Kind.MAIL)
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
    sections = []
    for key, (title, period) in periods.items():
        town, respondents = (Rows.of(dated.filter(period, side=side)) for side in ("town", "respondent"))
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
        "mail": Rows.of(mail),
        "stalled": Rows.of(stalled),
        "people": people,
        "who": who,
        "has_cases": Matter.objects.visible_to(actor).exists(),
    }
    return render(request, "matters/today.html", context)


def _people(actor: Actor) -> list[tuple[str, str, int]]:
    """The key, name and number of open cases of everyone, of each who has any, and of nobody."""
    held = Matter.objects.visible_to(actor).filter(OPEN, WORK).order_by()
    counts = {
        (pk, name): number for pk, name, number in held.values_list("assignee", "assignee__name").annotate(Count("pk"))
    }
    counts = {(user.pk, user.name): 0 for user in staff(actor)} | counts
    named = sorted(
        (pk != getattr(actor.user, "pk", None), name, pk, number) for (pk, name), number in counts.items() if pk
    )
    return [
        ("", "Everyone", sum(counts.values())),
        *((str(pk), name if other else "Mine", number) for other, name, pk, number in named),
        (NOBODY, "Unassigned", counts.get((None, None), 0)),
    ]
