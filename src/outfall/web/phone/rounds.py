"""Today's list: the part of a town's field work that one phone keeps."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, timedelta
from math import cos, radians
from typing import Any

from django.db.models import Case, Exists, F, OuterRef, Q, QuerySet, When
from django.urls import reverse
from django.utils.text import Truncator

from outfall.law import words
from outfall.web.assets.models import Asset
from outfall.web.assets.parcels import spots_of
from outfall.web.assets.shapes import Spot, spot_of
from outfall.web.construction.rounds import site_visits
from outfall.web.fieldwork.due import due_visits
from outfall.web.fieldwork.editions import in_use
from outfall.web.fieldwork.models import STANDING, Edition, Task, Visit
from outfall.web.fieldwork.questions import PREFIX
from outfall.web.matters.filters import WORK
from outfall.web.matters.index import refresh
from outfall.web.matters.models import OPEN, Due, Entry, Matter
from outfall.web.matters.staleness import live
from outfall.web.screening.days import DRY
from outfall.web.screening.models import Rank, Ranking
from outfall.web.screening.schedule import due_screenings
from outfall.web.towns.access import Actor

MOST_OF_EACH = 300
NOT_DUE_TIMES = 3
"""How many times as many places are kept whether or not they are due."""
TASK_DAYS = 14


@dataclass
class Stop:
    """A place to go. Each of ``forms`` has ``href``, ``label``, ``due``, and perhaps answers to ``start`` with."""

    kind: str
    title: str
    where: str
    url: str
    spot: Spot | None
    why: list[str] = field(default_factory=list)
    late: bool = False
    forms: list[dict[str, Any]] = field(default_factory=list)


@dataclass
class Round:
    stops: list[Stop]
    """Most pressing first. Those with no ``why`` are not due."""
    partial: bool


def round_for(actor: Actor, around: Spot | None = None, most: int = MOST_OF_EACH) -> Round:
    """Of each sort of work, the ``most`` most pressing and the ``most`` nearest, and then what is not due."""
    own = [list(_cases(actor, most + 1)), list(_tasks(actor, most + 1)), list(_sites(actor, most + 1))]
    assets = _assets(actor, around, most)
    stops = [stop for some in own for stop in some[:most]] + assets.stops
    partial = assets.partial or any(len(some) > most for some in own)
    return Round(sorted(stops, key=lambda stop: not stop.late), partial)


def _cases(actor: Actor, most: int) -> Iterator[Stop]:
    """Those with no step yet, a follow-up whose day has come, or a respondent whose time is up."""
    refresh(actor.town, actor.now, live)
    steps = Entry.objects.filter(matter=OuterRef("pk"), kind=Entry.Kind.STEP)
    owed = Due.objects.filter(matter=OuterRef("pk"), kind=Due.Kind.CLOCK, side="respondent", is_right=False)
    owed = owed.filter(is_term=False, status__in=["open", "overdue"], day__lte=actor.today)
    mine = Matter.objects.visible_to(actor).filter(OPEN, WORK, assignee=actor.user).annotate(owed=Exists(owed))
    wanted = mine.filter(Q(owed=True) | Q(follow_up_on__lte=actor.today) | Q(~Exists(steps), follow_up_on=None))
    cases = list(wanted.select_related("place").defer("search_text").order_by("opened_on", "pk")[:most])
    note = reverse("phone:note", args=[actor.town.slug])
    for case, spot in zip(cases, spots_of(actor, [case.place for case in cases]), strict=True):
        case.town, day = actor.town, case.follow_up_on
        if day and day <= actor.today:
            why = f"Follow up on {words.when(day)}. {case.follow_up}".strip()
        else:
            why = "The respondent's time is up: see whether it was done" if case.owed else "No step is recorded yet"
        forms = [{"href": f"{note}?case={case.pk}", "label": "Add a note or photos", "due": True}]
        reasons, late = [Truncator(case.summary).chars(160), why], bool(day and day < actor.today)
        yield Stop("Case", str(case), case.place.address, case.get_absolute_url(), spot, reasons, late, forms)


def _tasks(actor: Actor, most: int) -> Iterator[Stop]:
    mine = Task.objects.visible_to(actor).filter(assignee=actor.user, state=Task.State.OPEN)
    finish = reverse("phone:finish", args=[actor.town.slug])
    for task in mine.select_related("asset").order_by("due_on", "pk")[:most]:
        task.town, asset = actor.town, task.asset
        where = ", ".join(filter(None, [task.where, asset.location if asset else ""]))
        soon = task.due_on <= actor.today + timedelta(TASK_DAYS)
        why = [*filter(None, [Truncator(task.notes).chars(300), f"Due {words.when(task.due_on)}"])] if soon else []
        forms = [{"href": f"{finish}?task={task.pk}", "label": "Finish the task", "due": soon}]
        spot = spot_of(asset) if asset else None
        yield Stop("Task", task.title, where, task.get_absolute_url(), spot, why, task.due_on < actor.today, forms)


def _sites(actor: Actor, most: int) -> Iterator[Stop]:
    sites = list(site_visits(actor, most))
    for one, spot in zip(sites, spots_of(actor, [one.matter.place for one in sites]), strict=True):
        matter = one.matter
        yield Stop(
            "Site", matter.place.address, str(matter), matter.get_absolute_url(), spot, one.why, one.late, one.forms
        )


def _assets(actor: Actor, around: Spot | None, most: int) -> Round:
    editions = in_use(actor)
    kinds = {kind for edition in editions.values() for kind in edition.questions.for_}
    every = Asset.objects.visible_to(actor).filter(kind__in=kinds, retired=False)
    few_first = every.order_by(Case(When(kind__in=[Asset.Kind.OUTFALL, Asset.Kind.FACILITY], then=0), default=1), "pk")
    others = list(few_first.values_list("pk", flat=True)[: (room := most * NOT_DUE_TIMES) + 1])
    if partial := len(others) > room:
        others = _nearest(every, around, room) or others[:room]

    turns: dict[int, dict[str, tuple[str, bool]]] = {}
    for checklist, assets, explain in _due(actor):
        keys = list(assets.values_list("pk", flat=True)[: most + 1])
        if partial and len(keys) > most:
            keys = keys[:most] + _nearest(assets, around, most)
        for asset in assets.filter(pk__in=[*keys, *others]).only("pk"):
            turns.setdefault(asset.pk, {})[checklist] = explain(asset)
    rows = Asset.objects.visible_to(actor).only("kind", "name", "location", "lon", "lat").in_bulk([*turns, *others])

    addresses = {name: reverse("fieldwork:visit", args=[actor.town.slug, name]) for name in editions}
    starts = {name: _remembered(actor, edition, list(rows)) for name, edition in editions.items()}
    questions = {name: edition.questions for name, edition in editions.items()}
    stops = []
    for pk in dict.fromkeys([*turns, *others]):
        asset, due = rows[pk], turns.get(pk, {})
        asset.town = actor.town
        names = [name for name, checklist in questions.items() if asset.kind in checklist.for_]
        names.sort(key=lambda name: (name not in due, name != DRY, not questions[name].every_days))
        forms = [
            {"href": f"{addresses[name]}?asset={pk}", "label": questions[name].title, "due": name in due}
            | {"start": starts[name].get(pk, {})}
            for name in names
        ]
        why, late = [why for why, _ in due.values()], any(late for _, late in due.values())
        kind, url = asset.get_kind_display(), asset.get_absolute_url()
        stops.append(Stop(kind, str(asset), asset.location, url, spot_of(asset), why, late, forms))
    return Round(stops, partial)


def _due(actor: Actor) -> Iterator[tuple[str, QuerySet[Asset], Any]]:
    """Each checklist, its due assets by priority, and a function that says why one is due and whether it is late."""

    def dry(outfall: Any) -> tuple[str, bool]:
        by = f", due {words.when(outfall.due_on)}" if outfall.due_on else ""
        rank = f"{Rank(outfall.rank).label}. " if outfall.rank else ""
        return f"{rank}{Ranking.Turn(outfall.turn).label}{by}", (outfall.due_on or date.max) < actor.today

    def visit(asset: Any) -> tuple[str, bool]:
        return f"Last visited {words.when(asset.last_on)}" if asset.last_on else "No visit on record", False

    for some in due_screenings(actor):
        yield some.checklist, some.assets, dry if some.checklist == DRY else lambda _: ("Due in wet weather", False)
    for visits in sorted(due_visits(actor), key=lambda visits: visits.every_days):
        yield visits.checklist, visits.assets, visit


def _nearest(assets: QuerySet[Asset], around: Spot | None, most: int) -> list[int]:
    if around is None:
        return []
    east, north = (F("lon") - around[0]) * cos(radians(around[1])), F("lat") - around[1]
    placed = assets.filter(lat__isnull=False, lon__isnull=False)
    return list(placed.order_by((east * east + north * north).asc()).values_list("pk", flat=True)[:most])


def _remembered(actor: Actor, edition: Edition, assets: list[int]) -> dict[int, dict[str, Any]]:
    """By asset, the answers that its form starts with, such as the depth of a sump."""
    found: dict[int, dict[str, Any]] = {}
    if names := [item.id for item in edition.questions.items.values() if item.remembered]:
        visits = Visit.objects.visible_to(actor).filter(STANDING, checklist=edition.checklist, asset__in=assets)
        for pk, answers in visits.order_by("at", "pk").values_list("asset", "answers"):
            found.setdefault(pk, {}).update({f"{PREFIX}{name}": answers[name] for name in names if name in answers})
    return found
