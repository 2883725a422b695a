"""Counts of field work and of the map: overflows, catch basins, facilities and structures."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from datetime import date, datetime
from typing import Any

from django.db.models import QuerySet

from outfall.ms4.checklists.answers import in_words, moment_of
from outfall.ms4.reports.schema import Question
from outfall.ms4.reports.values import Row
from outfall.web.assets.models import Asset, Pipe
from outfall.web.fieldwork import basins
from outfall.web.fieldwork.models import STANDING, Visit
from outfall.web.reports.counts.records import Count, Records, Span

_OVERFLOW = ("Place", "Started", "Ended", "Gallons", "Cause", "Reached")
_KINDS = dict(Asset.Kind.choices)
_MENDED = "A struck visit is left out, and a corrected one counts as corrected."


def visits_of(records: Records, checklists: tuple[str, ...], span: Span) -> QuerySet[Visit]:
    found = Visit.objects.visible_to(records.actor).filter(STANDING, checklist__in=checklists, day__range=span)
    return found.order_by("day", "pk")


def _overflows(records: Records, question: Question, span: Span) -> list[Row]:
    def day(answer: str | None) -> date | None:
        moment = moment_of(answer) if answer else None
        return moment.astimezone(records.actor.town.zone).date() if isinstance(moment, datetime) else moment

    rows = []
    for visit in visits_of(records, ("sewer-overflow",), (date.min, date.max)).prefetch_related("edition", "asset"):
        said, items = visit.answers, visit.questions.items
        if span[0] <= (started := day(said.get("started")) or visit.day) <= span[1]:
            told = [in_words(items[name], said[name]) if name in said else None for name in ("cause", "reached")]
            cells = (records.public(visit.where), started, day(said.get("ended")), said.get("volume"), *told)
            rows.append(Row(("fieldwork:record", visit.pk), cells))
    return sorted(rows, key=lambda one: (one.cells[1], one.link))


def _gallons(records: Records, question: Question, span: Span) -> Iterator[Row]:
    for row in _overflows(records, question, span):
        yield row._replace(amount=gallons if isinstance(gallons := row.cells[3], int | float) else None)


def _basin_visits(records: Records, works: tuple[str, ...], span: Span) -> Iterator[tuple[Any, ...]]:
    if span not in records.basin_visits:
        visits = visits_of(records, (basins.CHECKLIST,), span)
        rows = visits.values_list("pk", "asset", "asset__name", "place", "day", "answers").iterator()
        records.basin_visits[span] = [
            (said.get("work"), key, asset, name or place or "With no ID", day, said.get("removed"))
            for key, asset, name, place, day, said in rows
        ]
    return (row[1:] for row in records.basin_visits[span] if row[0] in works)


def _by_basin(records: Records, question: Question, span: Span) -> Collection[list[tuple[int, str, date]]]:
    visits: dict[object, list[tuple[int, str, date]]] = defaultdict(list)
    for key, asset, name, day, _ in _basin_visits(records, question.of, span):
        visits[asset or " ".join(records.public(name).casefold().split())].append((key, name, day))
    return visits.values()


def _basins(records: Records, question: Question, span: Span) -> Iterator[Row]:
    for own in _by_basin(records, question, span):
        key, name, day = own[-1]
        yield Row(("fieldwork:record", key), (records.public(name), day, len(own)))


def _basin_yards(records: Records, question: Question, span: Span) -> Iterator[Row]:
    for key, _, name, day, removed in _basin_visits(records, ("cleaned", "both"), span):
        yield Row(("fieldwork:record", key), (records.public(name), day), removed)


def _visits(records: Records, question: Question, span: Span) -> Iterator[Row]:
    for key, name, place, day in visits_of(records, question.of, span).values_list("pk", "asset__name", "place", "day"):
        yield Row(("fieldwork:record", key), (records.public(name or place), day))


def _assets(records: Records, question: Question) -> QuerySet[Asset]:
    return Asset.objects.visible_to(records.actor).filter(kind__in=question.of, retired=False)


def _mapped(records: Records, question: Question, span: Span) -> Iterator[Row]:
    assets = _assets(records, question).order_by("pk").values_list("pk", "name", "kind", "location", "water")
    for key, name, kind, place, water in assets.iterator():
        yield Row(("assets:asset", key), (name or "With no ID", _KINDS[kind], records.public(place), water))


def _runs(records: Records) -> QuerySet[Pipe]:
    return Pipe.objects.visible_to(records.actor).filter(retired=False)


def _pipes(records: Records, question: Question, span: Span) -> Iterator[Row]:
    for key, name, start, end in (
        _runs(records).order_by("pk").values_list("pk", "name", "from_name", "to_name").iterator()
    ):
        yield Row(("assets:pipe", key), (name or "With no ID", start, end))


COUNTS = {
    "overflows": Count(
        _overflows, _OVERFLOW, f"Each sewer overflow, on the day it started, whenever it was recorded. {_MENDED}"
    ),
    "overflow_gallons": Count(_gallons, _OVERFLOW, "The sum of the volumes estimated for those overflows."),
    "basins": Count(
        _basins,
        ("Catch basin", "Last visit", "Visits"),
        f"Each basin once, however often this was done to it. One that is not on the map goes by its place. {_MENDED}",
        size=lambda *asked: len(_by_basin(*asked)),
    ),
    "basin_yards": Count(_basin_yards, ("Catch basin", "Cleaned"), f"The sum over every cleaning. {_MENDED}"),
    "visits": Count(_visits, ("Place", "Date"), f"Each inspection. {_MENDED}"),
    "mapped": Count(
        _mapped,
        ("ID or name", "Kind", "Street or place", "Receiving water"),
        "Each one on record that is not marked as no longer there.",
        size=lambda records, question, _: _assets(records, question).count(),
    ),
    "pipes": Count(
        _pipes,
        ("ID or name", "From", "To"),
        "Each run of pipe on record that is not marked as no longer there.",
        size=lambda records, *_: _runs(records).count(),
    ),
}
