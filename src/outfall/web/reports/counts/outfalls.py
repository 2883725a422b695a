"""Counts of outfall screening, samples, ranks and searches for a source."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from typing import Any

from django.db.models import QuerySet

from outfall.ms4.checklists.answers import in_words
from outfall.ms4.parameters import PARAMETERS
from outfall.ms4.reports.schema import Question
from outfall.ms4.reports.values import Row
from outfall.ms4.verdict import FLAGGED, VERDICTS, Screening
from outfall.web.assets.models import Asset
from outfall.web.reports.counts.field import visits_of
from outfall.web.reports.counts.records import Count, Records, Span
from outfall.web.screening.days import DRY, WET
from outfall.web.screening.models import Finding, Rank, Ranking, Result, Sample
from outfall.web.tracing.models import Search

_NO_ID = "With no ID"
_SEARCH = ("Upstream of", "Begun", "Concluded", "Case")


def _findings(records: Records, span: Span) -> QuerySet[Finding]:
    return Finding.objects.visible_to(records.actor).filter(day__range=span).order_by("day", "asset_id")


def _day(asset: int, day: date) -> tuple[str, int, str]:
    return "screening:day", asset, day.isoformat()


def _screened(records: Records, question: Question, span: Span) -> list[Row]:
    found = _findings(records, span).filter(asset__kind=Asset.Kind.OUTFALL, counts_as__in=question.of)
    latest = {
        asset: Row(_day(asset, day), (name or _NO_ID, day, VERDICTS[verdict]))
        for asset, name, day, verdict in found.values_list("asset", "asset__name", "day", "verdict")
    }
    return list(latest.values())


def _screenings(records: Records, question: Question, span: Span) -> Iterator[Row]:
    for visit in visits_of(records, (DRY, WET), span).select_related("asset").prefetch_related("edition"):
        if Screening(visit.questions, visit.answers).was_made:
            yield Row(("fieldwork:record", visit.pk), (records.public(visit.where), visit.day, visit.questions.title))


def _flagged(records: Records, question: Question, span: Span) -> Iterator[Row]:
    found = _findings(records, span).filter(verdict__in=FLAGGED)
    rows = found.values_list("asset", "asset__name", "day", "verdict", "matter")
    cases = records.going_on(row[-1] for row in rows)
    for asset, name, day, verdict, case in rows:
        yield Row(_day(asset, day), (name or _NO_ID, day, VERDICTS[verdict], case and cases[case].number))


def _samples(records: Records, question: Question, span: Span) -> Iterator[Row]:
    weather = {(one, day): kind for one, day, kind in _findings(records, span).values_list("asset", "day", "counts_as")}
    for (day, name, asset), (link, results) in sorted(_sampled(records, span).items()):
        if not question.of or (weather.get((asset, day)) or "other") in question.of:
            cells = (records.public(name or _NO_ID), day, "; ".join(results) or "No result yet")
            yield Row(_day(asset, day) if asset else link, cells)


def _sampled(records: Records, span: Span) -> dict[tuple[date, str, int], tuple[Any, list[str]]]:
    """By day, site and structure: a page for it, and each result from a kit or a laboratory."""
    found: dict[tuple[date, str, int], tuple[Any, list[str]]] = {}
    for visit in visits_of(records, (DRY, WET), span).select_related("asset").prefetch_related("edition"):
        tests = [one for one in visit.questions.items.values() if one.parameter and one.id in visit.answers]
        if tests or "samples" in visit.answers:
            key = (visit.day, visit.asset.name if visit.asset else visit.place, visit.asset_id or 0)
            _, results = found.setdefault(key, (("fieldwork:record", visit.pk), []))
            results += [f"{one.label}: {in_words(one, visit.answers[one.id])}" for one in tests]
    lab: dict[int, list[str]] = defaultdict(list)
    measured = Result.objects.visible_to(records.actor).filter(sample__taken_on__range=span).order_by("pk")
    for sample, name, qualifier, value, unit in measured.values_list(
        "sample", "parameter", "qualifier", "value", "unit"
    ):
        amount = "Too numerous to count" if value is None else f"{qualifier}{value:,.10g} {unit}".strip()
        label = PARAMETERS[name].label if name in PARAMETERS else name
        lab[sample].append(f"{label}: {'Not detected' if qualifier == Result.Qualifier.NOT_DETECTED else amount}")
    samples = Sample.objects.visible_to(records.actor).filter(taken_on__range=span).order_by("pk")
    for sample, day, asset, name, site in samples.values_list("pk", "taken_on", "asset", "asset__name", "site"):
        if sample in lab:
            key = (day, name if asset else site, asset or 0)
            found.setdefault(key, (("screening:sites",), []))[1].extend(lab[sample])
    return found


def _ranked(records: Records, question: Question, span: Span) -> Iterator[Row]:
    rows = Ranking.objects.visible_to(records.actor).filter(asset__kind=Asset.Kind.OUTFALL, asset__retired=False)
    rows = rows.filter(rank__in=question.of or Rank.values).order_by("asset__name", "asset_id")
    for asset, name, water, rank in rows.values_list("asset", "asset__name", "asset__water", "rank"):
        yield Row(("assets:asset", asset), (name or _NO_ID, water, str(Rank(rank).label)))


def _searches(records: Records, span: Span, by: str) -> Iterator[Row]:
    rows = Search.objects.visible_to(records.actor).filter(**{f"{by}__range": span}).order_by(by, "pk")
    found = rows.values_list("pk", "start__name", "started_on", "ended_on", "matter")
    cases = records.going_on(row[-1] for row in found)
    for key, name, begun, ended, case in found:
        ended = ended if ended and ended <= span[1] else None
        yield Row(("tracing:search", key), (name or _NO_ID, begun, ended, case and cases[case].number))


COUNTS = {
    "screened": Count(
        _screened,
        ("Outfall", "Last screened", "Result"),
        "Each outfall once, however often it was screened. A visit that did not reach it, was made in the wrong "
        "weather or was struck out does not count.",
    ),
    "screenings": Count(
        _screenings,
        ("Place", "Date", "Checklist"),
        "Each screening that reached the outfall or a structure above it, in any weather, less those struck out.",
    ),
    "flagged": Count(
        _flagged,
        ("Outfall", "Date", "Result", "Case"),
        "Each day on which an outfall showed likely sewage, a result over a threshold or signs of a discharge.",
    ),
    "samples": Count(
        _samples,
        ("Site", "Taken", "Results"),
        "One for each site and day with a test-kit reading, a bottle or a laboratory result. Its weather is dry or wet "
        "only if a screening of that day met the permit's rule for that weather.",
    ),
    "ranked": Count(
        _ranked,
        ("Outfall", "Receiving water", "Rank"),
        "A catchment has the rank of its outfall. An outfall of which nothing is known has none.",
    ),
    "searches_begun": Count(
        lambda records, _, span: _searches(records, span, "started_on"),
        _SEARCH,
        "Each search up the pipes for a source, on the day it began.",
    ),
    "searches_ended": Count(
        lambda records, _, span: _searches(records, span, "ended_on"),
        _SEARCH,
        "Each search up the pipes for a source, on the day it ended, whenever it began.",
    ),
}
