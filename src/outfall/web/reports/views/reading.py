"""The pages that show a report, its records and how it has changed."""

from collections.abc import Sequence
from operator import itemgetter
from typing import Any

from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse

from outfall.ms4.reports.frozen import differences
from outfall.ms4.reports.values import NOT_THE_FORM, Row, cell_text, number, year_label
from outfall.readers.errors import InputError
from outfall.web.exports.layouts import Getter, Layout
from outfall.web.exports.lists import exported
from outfall.web.reports.drafts import FIRST_YEAR, Draft, Years
from outfall.web.reports.filings import FORMATS, filed_report
from outfall.web.reports.models import Answer, Filing
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role
from outfall.web.ui.downloads import as_file
from outfall.web.ui.lists import paged

RECENT_YEARS = 5
MOST_CHANGES = 25


def draft_of(actor: Actor, year: int) -> Draft:
    try:
        return Draft(actor, year)
    except InputError:
        raise Http404 from None


def filings_of(actor: Actor, year: int) -> QuerySet[Filing]:
    return Filing.objects.visible_to(actor).filter(year=year).select_related("town")


@town_view(Role.READ_ONLY)
def years(request: HttpRequest, actor: Actor) -> HttpResponse:
    known = Years(actor)
    filings = list(Filing.objects.visible_to(actor).select_related("town").defer("report"))
    begun = set(Answer.objects.visible_to(actor).values_list("year", flat=True).distinct())
    recent = range(max(FIRST_YEAR, known.current - RECENT_YEARS + 1), known.current + 1)
    rows = []
    for year in sorted({*recent, *begun, *(one.year for one in filings)}, reverse=True):
        own = [one for one in filings if one.year == year]
        first, last = (own[-1].first_day, own[-1].last_day) if own else known.span(year)
        due = known.permit.reporting.get("report_due")
        rows.append(
            {"year": year, "label": year_label(first, last), "first": first, "last": last, "filings": own}
            | {"begun": year in begun, "due": next((it for it in known.permit.report_dates(last) if it[1] == due), ())}
        )
    return render(request, "reports/years.html", {"rows": rows, "current": known.current, "note": NOT_THE_FORM})


@town_view(Role.READ_ONLY)
def draft(request: HttpRequest, actor: Actor, year: int) -> HttpResponse:
    report = draft_of(actor, year).report(lists=())
    files = [
        (one.label, reverse("reports:download", args=[actor.town.slug, year, end])) for end, one in FORMATS.items()
    ]
    context = {"report": report, "files": files, "last": filings_of(actor, year).defer("report").last()}
    return render(request, "reports/report.html", context | {"editable": actor.can_coordinate, "note": NOT_THE_FORM})


@town_view(Role.READ_ONLY)
def download(request: HttpRequest, actor: Actor, year: int, ending: str) -> HttpResponse:
    if ending not in FORMATS:
        raise Http404
    found, kind = draft_of(actor, year), FORMATS[ending]
    report = found.report(None if kind.every_list else found.listed)
    return as_file(kind.render(report), f"{report.file_stem}.{ending}", kind.media_type, inline=ending == "pdf")


@town_view(Role.READ_ONLY)
def filed(request: HttpRequest, actor: Actor, year: int, number: int) -> HttpResponse:
    filings = filings_of(actor, year)
    filing, last = get_object_or_404(filings, number=number), filings.defer("report").last()
    report = filed_report(filing, None if filing == last else ())
    changed = {one.id: one for one in differences(report, draft_of(actor, year).report())} if filing == last else {}
    files = [
        (one.label, reverse("files:file", args=[actor.town.slug, getattr(filing, f"{end}_id")]))
        for end, one in FORMATS.items()
    ]
    context = {"report": report, "filing": filing, "last": last, "changed": changed, "files": files}
    return render(request, "reports/report.html", context | {"note": NOT_THE_FORM})


@town_view(Role.READ_ONLY)
def records(request: HttpRequest, actor: Actor, year: int, name: str, number: int | None = None) -> HttpResponse:
    filing = None if number is None else get_object_or_404(filings_of(actor, year), number=number)
    if filing:
        report = filed_report(filing, [name])
        figure, label = report.figures.get(name), report.label
    else:
        found = draft_of(actor, year)
        question, label = found.outline.questions.get(name), found.label
        figure = found.figure(name, with_rows=True) if question and question.is_figure else None
    if figure is None:
        raise Http404
    rows = list(figure.rows)
    columns: dict[str, Getter] = {heading: itemgetter(at) for at, heading in enumerate((*figure.columns, "Adds"))}
    if file := exported(request, actor, Layout("Report records", columns), ((*it.cells, it.amount) for it in rows)):
        return file
    page = paged(request, rows)
    context = {"figure": figure, "label": label, "year": year, "filing": filing, "page": page}
    context |= {"rows": _shown(actor, figure.columns, list(page)), "adds": any(it.amount != 1 for it in rows)}
    return render(request, "reports/records.html", context | {"computed": figure.in_words(figure.computed)})


@town_view(Role.READ_ONLY)
def changes(request: HttpRequest, actor: Actor, year: int) -> HttpResponse:
    if (filing := filings_of(actor, year).last()) is None:
        raise Http404
    report = filed_report(filing)
    rows = [
        {
            "one": one,
            "lists": [
                (heading, _shown(actor, None, found[:MOST_CHANGES]), max(len(found) - MOST_CHANGES, 0))
                for heading, found in (("As filed, and not so now", one.gone), ("New or changed since", one.come))
                if found
            ],
        }
        for one in differences(report, draft_of(actor, year).report())
    ]
    return render(request, "reports/differences.html", {"report": report, "filing": filing, "rows": rows})


def _shown(actor: Actor, columns: Sequence[str] | None, rows: Sequence[Row]) -> list[dict[str, Any]]:
    return [
        {
            "url": reverse(str(row.link[0]), args=[actor.town.slug, *row.link[1:]]),
            "name": cell_text(row.cells[0]),
            "cells": list(zip((columns or row.cells)[1:], map(cell_text, row.cells[1:]), strict=True)),
            "amount": "Not known" if row.amount is None else number(row.amount),
        }
        for row in rows
    ]
